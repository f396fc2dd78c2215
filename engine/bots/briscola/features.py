"""What the networks are shown, as fields of ten bits and a few amounts.

A card is a bit, and a set of cards is their sum. A suit has ten bits, from the two up to the ace,
and trumps come first, so neither the suits' names nor the `second` option matter here. There is
only arithmetic, so that the same code serves one position in play and arrays of them in training.
"""

from collections.abc import Sequence
from typing import Any

Number = Any  # an int, or an array of them
Numbers = tuple[Number, ...]

WIDTH = 10
FIELD = (1 << WIDTH) - 1
SHIFTS = (0, WIDTH, 2 * WIDTH, 3 * WIDTH)  # by suit
AMOUNT_UNIT = 32  # the points that a network takes as 1


def _gauge(level: Number) -> Number:
    return ((1 << level) - 1) & FIELD


def _progress(tricks_left: Number, points: Sequence[Number]) -> Numbers:
    left = (1 << tricks_left) - 1
    return (left & FIELD, left >> WIDTH, *[_gauge(each // 6) for each in points])


def suit(sets: Sequence[Number], shift: Number) -> Numbers:
    """One suit's part of each set of cards.

    The policy's sets are the hand, the unseen cards and the card that holds the trick. The
    critic's are the stock and then every hand, from the leader's on.
    """
    return tuple([cards >> shift & FIELD for cards in sets])


def choice(card: Number, shift: Number, hand: Number, unseen: Number, takes: Number) -> Numbers:
    """A card that might be played, and whether it would hold the trick."""
    rank, others = card >> shift, unseen >> shift & FIELD
    trump = rank * (shift == 0)
    return (hand >> shift & FIELD, others, others & -rank, rank - trump, trump, takes * 1)


def turn(
    tricks_left: Number,
    points: Sequence[Number],
    turned: Number,
    holder: Number,
    played: Number,
    winner: Number,
    friendly: Number,
    pot: Number,
) -> tuple[Numbers, Numbers]:
    """The fields and amounts of a seat's turn.

    `points` has three sides, the seat's own first. `turned` is 0 once it has been played. `holder`,
    who has it, and `winner`, who holds the trick, are a bit for a seat counted from this one, or 0.
    """
    trick = (1 << played, winner | friendly << WIDTH - 1, _gauge((pot + 1) // 3))
    return (*_progress(tricks_left, points), turned, holder, *trick), (*points, pot)


def pause(tricks_left: Number, points: Sequence[Number], turned: Number) -> tuple[Numbers, Numbers]:
    """The same between a trick and the draw, for its winner. `turned` is 0 once it is drawn."""
    return (*_progress(tricks_left, points), turned), tuple(points)
