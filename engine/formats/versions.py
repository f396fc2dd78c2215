"""Every format's version, and the one check that tells a later release's data from damage."""

import json
from binascii import crc32
from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeVar

from engine.errors import NewerFormat
from engine.formats import shapes

Format = Literal[
    "record",
    "link",
    "sitting",
    "sheet",
    "tournament",
    "season",
    "history",
    "deleted",
    "backup",
    "corrections",
    "settings",
    "form",
    "lessons",
    "drill",
    "judging",
    "strength",
    "practice",
    "days",
    "live",
    "place",
]
VERSIONS: dict[Format, int] = {
    "record": 1,
    "link": 2,
    "sitting": 2,
    "sheet": 3,
    "tournament": 2,
    "season": 1,
    "history": 2,
    "deleted": 1,
    "backup": 1,
    "corrections": 1,
    "settings": 1,
    "form": 2,
    "lessons": 1,
    "live": 2,
    "place": 2,
    "drill": 2,
    "judging": 1,
    "strength": 1,
    "practice": 1,
    "days": 1,
}
# The games grow with no new version. In what Töa itself wrote, these mean that they have.
GROWTH = ("unknown-game", "unknown-option", "bad-option", "unknown-action", "record-newer")

LONGEST = 5_000_000  # characters of one stored value: about all that localStorage can hold
MOST_VALUES = 500_000  # in one JSON text; a backup has one for each match
_DEEPEST = 20
_ONE_KIND = bytes.maketrans(b"{}", b"[]")
_NO_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))

T = TypeVar("T")


class TooManyValues(ValueError):
    """Over MOST_VALUES."""


def is_newer(format: Format, version: int) -> bool:
    return version > VERSIONS[format]


def dumps(format: Format, fields: Mapping[str, object]) -> str:
    return shapes.dumps({"version": VERSIONS[format], **fields})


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
        if is_newer(format, shapes.typed(saved["version"], int)):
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
    _check_outline(text)
    return json.loads(text)


def _check_outline(text: str) -> None:
    """Parsed, a value takes many times its text. And in a browser, deep JSON overflows the stack
    before Python can raise, and Python dies."""
    text = text.replace("\\\\", "").replace('\\"', "")
    if text.count('"') > 4 * MOST_VALUES:  # a value may be a string, with another for its key
        raise TooManyValues
    outside_strings = "".join(text.split('"')[::2])
    if sum(map(outside_strings.count, ",[{")) > MOST_VALUES:
        raise TooManyValues
    brackets = outside_strings.encode(errors="ignore").translate(_ONE_KIND, _NO_BRACKETS)
    for _ in range(_DEEPEST):
        brackets = brackets.replace(b"[]", b"")
    if brackets:
        raise ValueError("the saved text is nested too deep, or cut short")
