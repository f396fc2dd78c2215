"""What the cards that a seat has played to tricks say about those that it still holds."""

from collections.abc import Callable
from math import prod
from struct import Struct

from engine.bots import position
from engine.bots.search.odds import odds
from engine.bots.search.player_kinds import FitByKind
from engine.bots.search.playout import Playout
from engine.bots.search.policy import Features, Policy, score
from engine.games.cards import CARDS, NAMES
from engine.games.tricks import Tricks
from engine.games.view import View

MAX_ODDS = 50  # no card is taken to be likelier than the one played by more, for people do anything
_MAX_ODDS_BY_KIND = (MAX_ODDS, 12, MAX_ODDS)  # an unknown style may play any card
_EVEN = 64  # even odds; a whole hand at the longest odds still fits in a lane
_LANE = 16  # bits


class Evidence:
    """One seat's choices. The chance of each is one over the hand's odds against the card played.

    Those odds are kept for every choice, and for each kind of player, side by side in one long
    integer a card, so that a single sum weighs a hand in all of them.
    """

    def __init__(self, unseen: list[int]) -> None:
        self.possible = set(unseen)
        self.lanes = 0
        self.played_odds = 0  # the odds of the cards that the seat has played
        self.unseen_odds = [0] * len(NAMES)
        self._layout = Struct("")

    def _totals(self, cards: list[int]) -> tuple[int, ...]:
        packed = self.played_odds
        for card in cards:
            packed += self.unseen_odds[card]
        return self._layout.unpack(packed.to_bytes(2 * self.lanes, "little"))

    def chance(self, cards: list[int]) -> float:
        """Under a policy that predicts one kind of player."""
        return 1 / float(prod(self._totals(cards)))

    def likelihood(self, cards: list[int]) -> FitByKind:
        """Under a policy that predicts all three."""
        totals = self._totals(cards)
        a = b = c = 1.0
        for lane in range(0, self.lanes, 3):
            x: int = totals[lane]
            y: int = totals[lane + 1]
            z: int = totals[lane + 2]
            a, b, c = a * x, b * y, c * z
        return 1 / a, 1 / b, 1 / c

    def note(self, playout: Playout, card: int, later: list[int], policy: Policy) -> None:
        """The seat on turn plays `card`, and is known to have held `later` too."""
        cards = [card, *self._competing(playout, card, later)]
        features = playout.predictor_features(cards, policy.strong)
        played, kinds = self._scores(features[0], policy), list(policy.predictors)
        against: dict[Features, int] = {}  # many cards are alike
        for other, each in zip(cards, features, strict=True):
            if each not in against:
                against[each] = 0
                for at, appeal in enumerate(self._scores(each, policy)):
                    ratio = min(odds(appeal - played[at]), _MAX_ODDS_BY_KIND[kinds[at]])
                    against[each] |= int(_EVEN * ratio) << (self.lanes + at) * _LANE
            if other == card or other in later:
                self.played_odds += against[each]
            else:
                self.unseen_odds[other] += against[each]
        self.lanes += len(kinds)
        self._layout = Struct(f"<{self.lanes}H")

    def _scores(self, features: Features, policy: Policy) -> list[float]:
        """By kind."""
        return [score(predictor, features) for predictor in policy.predictors.values()]

    def _competing(self, playout: Playout, card: int, later: list[int]) -> list[int]:
        """The kernel says which other cards would have forbidden this one, and which competed."""
        kernel = playout.kernel
        assert isinstance(kernel, Tricks)
        hand, competing = kernel.hands[kernel.turn], []
        for other in later + sorted(self.possible):
            kernel.hands[kernel.turn] = [card, other]
            legal = kernel.legal()
            if card not in legal:
                self.possible.discard(other)
            elif other in legal:
                competing.append(other)
        kernel.hands[kernel.turn] = hand
        return competing


def placeholder_hands(view: View, unseen: list[int]) -> list[list[int]]:
    """Hands from which the deal can be replayed: the right cards played, the rest anyhow."""
    hands: list[list[int]] = [[] for _ in range(view.players)]
    for play in position.plays(view):
        hands[play.seat].append(CARDS[play.card])
    rest = iter(unseen)
    for seat, size in enumerate(view.hand_sizes):
        own = seat == view.seat
        hands[seat] += position.own_hand(view) if own else [next(rest) for _ in range(size)]
    return hands


def replay(
    view: View,
    playout: Playout,
    unseen: list[int],
    policy: Policy,
    skip: int = 0,
    suppose: Callable[[int], None] = lambda seat: None,
) -> list[Evidence]:
    """Bring the playout up to the view, from `skip` cards in, and gather each seat's evidence."""
    evidence = [Evidence(unseen) for _ in range(view.players)]
    plays = [(play.seat, CARDS[play.card]) for play in position.plays(view)][skip:]
    for index, (seat, card) in enumerate(plays):
        if seat != view.seat:
            suppose(seat)
            later = [each for player, each in plays[index + 1 :] if player == seat]
            evidence[seat].note(playout, card, later, policy)
        playout.play(card)
    return evidence
