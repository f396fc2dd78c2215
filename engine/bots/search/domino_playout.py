"""Domino playouts. A card is judged by which of the cards beyond it are in the same hand."""

from functools import cache

from engine.bots.king.domino import beyond
from engine.bots.position import bits
from engine.bots.search.playout import Outcome, Playout
from engine.bots.search.policy import Features, Weights
from engine.games.cards import NAMES
from engine.games.king.domino import PASS, Domino, followers, scores

_PATTERNS = 256  # up to seven cards beyond, each held or not
SIZE = 2 * _PATTERNS


@cache
def _reach(row: str) -> list[int]:
    return [bits(beyond(row, card)) for card in range(len(NAMES))]


@cache
def _pattern(row: str, card: int, held: int) -> tuple[int, int]:
    """A feature for each way that the card opens: a seven opens two, the end of a row none."""
    sides = [0, 0]
    for side, follower in enumerate(followers(row)[card]):
        pattern = 1
        for each in (follower, *beyond(row, follower)):
            pattern = pattern * 2 + (held >> each & 1)
        sides[side] = pattern + _PATTERNS * (NAMES[card][0] == "7")
    return sides[0], sides[1]


def card_features(row: str, card: int, hand: int) -> tuple[int, int]:
    return _pattern(row, card, hand & _reach(row)[card])


class DominoPlayout(Playout):
    __slots__ = ("domino", "held", "kernel", "reach", "row")

    def __init__(self, row: str, hands: list[list[int]], first: int) -> None:
        self.row = row
        self.reach = _reach(row)
        self.kernel = self.domino = Domino(row, hands, first)
        # Never updated, since the cards beyond one that is still to lay cannot have been laid.
        self.held = [bits(hand) for hand in hands]

    def best(
        self,
        cards: list[int],
        weights: Weights,
        noise: list[float],
        features_out: list[Features] | None = None,
    ) -> int:
        top, choice, held = -1e9, PASS, self.held[self.domino.turn]
        for card in cards:
            one, two = _pattern(self.row, card, held & self.reach[card])
            score = weights[one] + weights[two] + noise[card]
            if score > top:
                top, choice = score, card
            if features_out is not None:
                features_out.append((one, two))
        return choice

    def play(self, card: int) -> None:
        self.domino.play(card)

    def copy(self) -> "DominoPlayout":
        twin = DominoPlayout.__new__(DominoPlayout)
        twin.row, twin.reach, twin.held = self.row, self.reach, self.held
        twin.kernel = twin.domino = self.domino.copy()
        return twin

    def outcome(self, seat: int) -> Outcome:
        score = scores([len(hand) for hand in self.domino.hands])[seat]
        return score, score
