"""What the device keeps of its owner: their settings, their lessons and the words they know."""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from engine.formats import versions
from engine.formats.shapes import shaped, typed

MISSED, MASTERED = 0, 5


class Known(NamedTuple):
    level: int  # MISSED, or on how many due days it has been right since, up to MASTERED
    due: date


Memory = dict[str, Known]  # by word; one that is absent is unseen


def dump_settings(values: Mapping[str, str]) -> str:
    return versions.dumps("settings", values)


def load_settings(text: str) -> dict[str, str]:
    def words(saved: dict[str, Any]) -> dict[str, str]:
        return {name: value for name, value in saved.items() if isinstance(value, str)}

    return versions.loads("settings", text, words)


def dump_deleted(revisions: Mapping[str, int]) -> str:
    return versions.dumps("deleted", {"revisions": revisions})


def load_deleted(text: str) -> dict[str, int]:
    return versions.loads("deleted", text, lambda saved: shaped(dict[str, int], saved["revisions"]))


def dump_lessons(done: list[str]) -> str:
    return versions.dumps("lessons", {"done": done})


def load_lessons(text: str) -> list[str]:
    return versions.loads("lessons", text, lambda saved: shaped(list[str], saved["done"]))


def dump_proofreading(corrections: Mapping[str, object]) -> str:
    return versions.dumps("corrections", {"corrections": corrections})


def load_proofreading(text: str) -> dict[str, object]:
    """As web/static/proofreading.js writes it."""
    return versions.loads("corrections", text, lambda saved: typed(saved["corrections"], dict))


def dump_drill(memory: Memory) -> str:
    levels = {key: word.level for key, word in memory.items()}
    due = {key: word.due for key, word in memory.items()}
    return versions.dumps("drill", {"levels": levels, "due": due})


def load_drill(text: str) -> Memory:
    return versions.loads("drill", text, _memory)


def _memory(saved: dict[str, Any]) -> Memory:
    levels = saved["levels"]
    if not all(type(level) is int and MISSED <= level <= MASTERED for level in levels.values()):
        raise ValueError("a level is out of range")
    if saved["version"] == 1:  # it kept no days, so every word is due
        return {key: Known(level, date.min) for key, level in levels.items()}
    return {
        key: Known(level, date.fromisoformat(saved["due"][key])) for key, level in levels.items()
    }
