"""What a view says, in the kernels' terms."""

from engine.games.cards import CARDS
from engine.games.tricks import TrickRules, Tricks
from engine.games.view import Play, View


def bits(cards: list[int]) -> int:
    """A set of cards as a number, so that its parts can be looked up."""
    held = 0
    for card in cards:
        held |= 1 << card
    return held


def own_hand(view: View) -> list[int]:
    return [CARDS[name] for name in view.hand]


def plays(view: View) -> list[Play]:
    """Every card played to a trick so far, in order."""
    return [play for trick in view.tricks for play in trick.plays] + list(view.trick)


def unseen(view: View, deck: tuple[int, ...]) -> list[int]:
    """The cards in other hands or in the stock, or played face down."""
    seen = {*view.hand, *view.laid_out, *[play.card for play in plays(view)]}
    known = {CARDS.get(name) for name in seen}
    return [card for card in deck if card not in known]


def table(view: View, rules: TrickRules) -> Tricks:
    """The trick in progress, on a kernel in which only this seat holds cards."""
    hands: list[list[int]] = [[] for _ in range(view.players)]
    hands[view.seat] = own_hand(view)
    for play in view.trick:
        hands[play.seat].append(CARDS[play.card])
    kernel = Tricks(rules, hands, view.trick[0].seat if view.trick else view.seat)
    for play in view.trick:
        kernel.play(CARDS[play.card])
    return kernel


def yet_to_play(view: View) -> list[int]:
    """The seats that have not played to this trick, in their order."""
    assert view.to_move is not None
    return [(view.to_move + n) % view.players for n in range(view.players - len(view.trick))]
