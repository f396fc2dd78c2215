"""Which words come next."""

from collections.abc import Sequence
from datetime import date
from random import Random

from engine.formats.progress import MISSED, Memory
from web.app.coach.schedule import is_due

ROUND = 8
_ROOM_FOR_NEW = 3
# What a newcomer hears first at the table.
_FIRST = ("trick", "auction", "partner", "suit", "jack", "hearts", "trump", "king")


def next_round(
    memory: Memory, keys: Sequence[str], today: date, random: Random, met: Sequence[str] = ()
) -> list[str]:
    """Missed words, those that are due, new ones, and last those that could wait."""
    mixed = random.sample(keys, len(keys))
    unseen = [key for key in (*met, *_FIRST, *mixed) if key in keys and key not in memory]
    seen = sorted((key for key in mixed if key in memory), key=lambda key: memory[key].due)
    missed = [key for key in seen if memory[key].level == MISSED]
    due = missed + [key for key in seen if key not in missed and is_due(memory[key], today)]
    first = due[: max(len(missed), ROUND - _ROOM_FOR_NEW)]
    return list(dict.fromkeys(first + unseen[:_ROOM_FOR_NEW] + due + unseen + seen))[:ROUND]
