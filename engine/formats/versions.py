"""Every format's version, and the one check that tells a later release's data from damage."""

import json
import re
from binascii import crc32
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypeVar

from engine.errors import NewerFormat
from engine.games.kinds import Member, member

Format = Literal[
    "record",
    "link",
    "sitting",
    "sheet",
    "tournament",
    "history",
    "deleted",
    "backup",
    "corrections",
    "settings",
    "form",
    "lessons",
    "drill",
    "live",
    "place",
]
VERSIONS: dict[Format, int] = {
    "record": 1,
    "link": 2,
    "sitting": 2,
    "sheet": 2,
    "tournament": 1,
    "history": 2,
    "deleted": 1,
    "backup": 1,
    "corrections": 1,
    "settings": 1,
    "form": 2,
    "lessons": 1,
    "live": 2,
    "place": 1,
    "drill": 2,
}
# The games grow with no new version. In what Töa itself wrote, these mean that they have.
GROWTH = ("unknown-game", "unknown-option", "bad-option", "unknown-action", "record-newer")

LONGEST = 5_000_000  # characters of one stored value: about all that localStorage can hold
_DEEPEST = 20
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}

T = TypeVar("T")


def is_newer(format: Format, version: int) -> bool:
    return version > VERSIONS[format]


def dumps(format: Format, fields: Mapping[str, object]) -> str:
    return compact({"version": VERSIONS[format], **fields})


def compact(saved: Mapping[str, object]) -> str:
    return json.dumps(saved, ensure_ascii=False, separators=(",", ":"))


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def loads(format: Format, text: str, read: Callable[[dict[str, Any]], T]) -> T:
    """What `read` makes of a JSON object, whose "version" tells it what to migrate.

    Raises NewerFormat for a later release's data, and ValueError for anything damaged.
    """
    if len(text) > LONGEST and format != "backup":
        raise ValueError(f"the saved {format} is too long")
    try:
        saved = parsed(text)
        if is_newer(format, typed(saved["version"], int)):
            raise NewerFormat
        return read(saved)
    except (TypeError, LookupError, AttributeError, OverflowError) as error:
        raise ValueError(f"the saved {format} is damaged") from error
    except ValueError as error:
        if getattr(error, "rule", "") in (*GROWTH, "link-newer"):
            raise NewerFormat from error
        raise


def parsed(text: str) -> Any:
    """The one way to read stored JSON, also where it stands inside another's string."""
    if _too_deep(text):
        raise ValueError("the saved text is nested too deep")
    return json.loads(text)


def _too_deep(text: str) -> bool:
    """In a browser, deep JSON overflows the stack before Python can raise, and Python dies."""
    outside_strings = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
    depth = 0
    for bracket in re.finditer(r"[][{}]", "".join(outside_strings)):
        depth += _NESTING[bracket[0]]
        if not 0 <= depth <= _DEEPEST:
            return True
    return False


def typed(value: Any, kind: type[T]) -> T:
    """Stricter than isinstance, for which True is a number."""
    if type(value) is not kind:
        raise TypeError(value)
    return value


def natural(value: Any) -> int:
    """A count or an identity, which a link can hold."""
    if not 0 <= typed(value, int) < 1 << 53:
        raise TypeError(value)
    return int(value)


def listed(values: Any, kind: type[T]) -> list[T]:
    return [typed(value, kind) for value in typed(values, list)]


def known(word: Any, kind: Iterable[Member]) -> Member:
    """One of a closed set. Any other plain word is one that a later release has added."""
    found = member(typed(word, str), kind)
    if found is None:
        raise NewerFormat if re.fullmatch("[a-z][a-z-]+", word) else TypeError(word)
    return found
