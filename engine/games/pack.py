"""The briscola pack: how its cards rank and what they are worth."""

from functools import cache

from engine.games.cards import NAMES

ALL_POINTS = 120

ORDERS = {"seven": "A7KQJ65432", "three": "A3KQJ76542"}  # by the rank that comes second
_VALUES = (11, 10, 4, 3, 2)


@cache
def card_values(order: str) -> tuple[int, ...]:
    """Each card's points."""
    by_rank = dict(zip(order, _VALUES, strict=False))
    return tuple(by_rank.get(name[0], 0) for name in NAMES)
