"""Deals to learn from, as the normal level and the training opponents played them."""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from engine.bots import PLAYERS as BOTS
from engine.bots.chance import Dice
from engine.bots.search import calling_playout, domino_playout, king_playout
from engine.bots.search.calling_playout import NO_CARD, CallingPlayout, Stakes
from engine.bots.search.domino_playout import DominoPlayout
from engine.bots.search.king_playout import KingPlayout
from engine.bots.search.playout import Playout
from engine.bots.search.policy import CALLING
from engine.bots.search.worlds import Hands
from engine.bots.temperaments import PLAIN
from engine.games.calling.deal import CallingDeal
from engine.games.calling.values import PLAYERS
from engine.games.cards import CARDS
from engine.games.king.contracts import CHOICES, CONTRACTS, DOMINO
from engine.games.king.deal import KingDeal
from engine.games.king.domino import PASS
from engine.games.king.rules import KingRules
from engine.games.match import Match, new
from engine.games.presets import PRESETS
from engine.games.shuffle import seeded_hands
from engine.games.view import View
from tools.opponents import TRAINING

SIZES = {
    CALLING: calling_playout.SIZE,
    DOMINO: domino_playout.SIZE,
    **dict.fromkeys(CONTRACTS, king_playout.SIZE),
}
# The five-player games are dealt as often under each of these.
_CALLING_RULES: tuple[tuple[str, Mapping[str, int | str]], ...] = (
    ("biscambiggia", {}),
    ("chiamata", PRESETS["chiamata"]["tournament"]),
    ("chiamata", PRESETS["chiamata"]["bar"]),
)
_CARICHI_SHARE = 0.06  # of the deals that allow one, as it is too seldom bid to learn from
# The ways of playing that are imitated. The first is all the others together.
STYLES = ("club", "normal", *TRAINING)
CLUB, NORMAL = 0, 1


def _normal(view: View, seed: int) -> str:
    return str(BOTS.of(view.game).by_rule(view, seed, PLAIN)) if view.legal[1:] else view.legal[0]


_PLAYERS: dict[str, Callable[[View, int], str]] = {
    "normal": _normal,
    **{name: opponent.choose for name, opponent in TRAINING.items()},
}


class TrainingDeal(NamedTuple):
    # The playout at its first free card, from the hands and any cards of a blind trick.
    start: Callable[[Hands, list[int]], Playout]
    hands: Hands
    chooser: int  # the seat whose hand decided the call or the contract
    blind: list[int]
    cards: list[int]  # played after those
    styles: list[int]  # by seat

    def as_dealt(self) -> Playout:
        return self.start([hand[:] for hand in self.hands], self.blind)

    def reshuffled(self, roll: Dice) -> Playout:
        """The same call or contract, with new cards for all but the seat that chose it."""
        others = [hand for seat, hand in enumerate(self.hands) if seat != self.chooser]
        cards = sorted([card for hand in others for card in hand])
        for last in range(len(cards) - 1, 0, -1):
            other = int(roll() * (last + 1))
            cards[last], cards[other] = cards[other], cards[last]
        rest = iter(cards)
        hands = [
            sorted(hand if seat == self.chooser else [next(rest) for _ in hand], reverse=True)
            for seat, hand in enumerate(self.hands)
        ]
        return self.start(hands, [])


def played_deal(name: str, random: Random) -> TrainingDeal:
    """A deal for the policy of that name."""
    styles = [random.randrange(CLUB + 1, len(STYLES)) for _ in range(6)]
    return _briscola(styles, random) if name == CALLING else _king(name, styles, random)


def _step(match: Match, styles: list[int]) -> None:
    assert match.to_move is not None
    match.apply(_PLAYERS[STYLES[styles[match.to_move]]](match.view(match.to_move), 0))


def _finish(match: Match, styles: list[int]) -> list[int]:
    """Play the deal out, and list its cards and domino passes."""
    while match.to_move is not None:
        _step(match, styles)
    passes = ("pass",) if any(event.kind == "laid" for event in match.deals[0].log) else ()
    return [CARDS.get(m, PASS) for m in match.deals[0].moves if m in CARDS or m in passes]


def _briscola(styles: list[int], random: Random) -> TrainingDeal:
    game, options = random.choice(_CALLING_RULES)
    match = new(game, dealer=0, names=None, deals=1, **options)
    match.deal(seeded_hands(match.rules, random.getrandbits(48), 0))
    deal = match.deals[0]
    assert isinstance(deal, CallingDeal)
    hands = [hand[:] for hand in deal.hands]
    carichi = deal.rules.carichi and random.random() < _CARICHI_SHARE
    richest = max(hands, key=lambda hand: sum([deal.rules.worth[card] for card in hand]))
    while not deal.kernel and not deal.result:
        if carichi:
            match.apply("carichi" if hands[deal.turn] == richest else "pass")
        else:
            _step(match, styles)
    if deal.caller is None:
        return _briscola(styles, random)
    stakes, bid = Stakes(deal.rules), deal.auction.points
    first, caller, called = deal.first, deal.caller, CARDS.get(deal.called, NO_CARD)
    blind = PLAYERS * len(deal.tricks)

    def begin(hands: Hands, covered: list[int]) -> Playout:
        playout = CallingPlayout(stakes, hands, first, caller, called, bid)
        if blind:
            playout.play_blind(covered)
        return playout

    cards = _finish(match, styles)
    return TrainingDeal(begin, _sorted(hands), caller, cards[:blind], cards[blind:], styles)


def _king(contract: str, styles: list[int], random: Random) -> TrainingDeal:
    players, ace = random.choice((4, 4, 4, 5, 6)), random.choice(("low", "high"))
    match = new("king", dealer=0, players=players, domino_ace=ace)
    match.deal(seeded_hands(match.rules, random.getrandbits(48), 0))
    rules, hands = match.rules, match.deals[0].dealt
    assert isinstance(rules, KingRules)
    others = tuple(name for name in CHOICES if name != contract)
    imposed = "" if contract in CHOICES else contract
    match.deals[0] = deal = KingDeal(rules, 0, hands, (others,) * players, imposed)
    if not imposed:
        _step(match, styles)
    trump, held = deal.trump, _sorted(deal.hands)

    def begin(hands: Hands, covered: list[int]) -> Playout:
        if contract == DOMINO:
            return DominoPlayout(rules.row, hands, 1)
        return KingPlayout(CONTRACTS[contract], trump, hands, 1)

    return TrainingDeal(begin, held, 0, [], _finish(match, styles), styles)


def _sorted(hands: Hands) -> Hands:
    return [sorted(hand, reverse=True) for hand in hands]
