"""What a hand is worth to a caller, as a regular counts it."""

from collections.abc import Iterable
from functools import cache

from engine.bots.position import bits
from engine.games.cards import CARDS, NAMES, RANKS, SUITS

# The points that the caller's side can count on: a base, so much for each trump held and for the
# one called, by rank from the ace down, and a little for each ace or second of another suit.
_BASE = 28
_HELD = (23, 18, 11, 9, 7, 5, 5, 5, 5, 5)
_CALLED = (18, 12, 5, 3, 1, 0, 0, 0, 0, 0)
_ALONE = -22
_SIDE_CARD = 1
_MOST = 110

_SUITS = len(SUITS)
_WIDTH = len(RANKS)
_SUIT_BITS = (1 << _WIDTH) - 1


class Appraisal:
    """For a caller who may call any of `ranks`."""

    def __init__(self, order: str, ranks: str) -> None:
        self.order = order
        self.ranks = ranks
        self._suits: list[tuple[int, int, int] | None] = [None] * (_SUIT_BITS + 1)

    def best(self, hand: int) -> tuple[int, int]:
        """The points to expect from the best call with this hand, and the card to call."""
        most, called, aside = -_MOST, 0, _BASE
        for suit in range(_SUITS):
            holding = hand >> suit * _WIDTH & _SUIT_BITS
            gain, plain, rank = self._suits[holding] or self._count(holding)
            aside += plain
            if gain > most:
                most, called = gain, suit * _WIDTH + rank
        return min(aside + most, _MOST), called

    def with_trumps(self, hand: int, trump: int) -> int:
        """The points to expect from the best call in one suit."""
        points = _BASE
        for suit in range(_SUITS):
            holding = hand >> suit * _WIDTH & _SUIT_BITS
            gain, plain, _ = self._suits[holding] or self._count(holding)
            points += plain + gain * (suit == trump)
        return min(points, _MOST)

    def _count(self, holding: int) -> tuple[int, int, int]:
        """A suit's gain from being trumps, its worth otherwise, and the rank to call in it."""
        held = [at for at, rank in enumerate(self.order) if holding >> RANKS.index(rank) & 1]
        missing = [at for at in map(self.order.index, self.ranks) if at not in held]
        plain = _SIDE_CARD * sum([at < 2 for at in held])
        as_trumps = sum([_HELD[at] for at in held]) + (_CALLED[missing[0]] if missing else _ALONE)
        rank = self.order[missing[0]] if missing else self.ranks[0]
        self._suits[holding] = counted = as_trumps - plain, plain, RANKS.index(rank)
        return counted


@cache
def appraisal(order: str, ranks: str) -> Appraisal:
    return Appraisal(order, ranks)


def best_call(order: str, hand: Iterable[str], ranks: str) -> tuple[int, str]:
    points, called = appraisal(order, ranks).best(bits([CARDS[name] for name in hand]))
    return points, NAMES[called]
