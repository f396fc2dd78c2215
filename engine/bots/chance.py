"""Chance that comes out the same in every Python.

Of `random.Random`, only `random()` is promised never to change, so bots use nothing else.
"""

import random
from collections.abc import Callable, Sequence
from typing import TypeVar
from zlib import crc32

from engine.games.view import View

Dice = Callable[[], float]
T = TypeVar("T")

_LAPSES = 0.5  # the share of cards that a beginner plays without thought


def dice(seed: int, view: View) -> Dice:
    """Numbers from 0 to 1 that depend on the seed and on the position as this seat sees it."""
    position = f"{seed} {view.seat} {len(view.events)} {' '.join(view.hand)}"
    return random.Random(crc32(position.encode())).random


def pick(roll: Dice, choices: Sequence[T]) -> T:
    return choices[int(roll() * len(choices))]


def lapse(view: View, seed: int) -> str:
    """Now and then, any card that may be played."""
    roll = dice(seed, view)
    return pick(roll, view.legal) if view.phase in ("play", "domino") and roll() < _LAPSES else ""
