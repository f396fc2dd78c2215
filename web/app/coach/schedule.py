"""When a word of the drill, or a mistake in practice, comes back."""

from datetime import date, timedelta

from engine.formats.progress import MASTERED, MISSED, Known, Memory

_DAYS = (0, 1, 3, 7, 16, 35)  # until it is due again, by its level


def is_due(item: Known, today: date) -> bool:
    # A day further off than any wait was written by a wrong clock.
    return not 0 < (item.due - today).days <= _DAYS[MASTERED]


def after(memory: Memory, key: str, right: bool, today: date) -> Memory:
    """It rises only when it is due: knowing it twice in one evening proves little."""
    item = memory.get(key, Known(MISSED, today))
    if right and not is_due(item, today):
        return memory
    level = min(item.level + 1, MASTERED) if right else MISSED
    return memory | {key: Known(level, today + timedelta(_DAYS[level]))}
