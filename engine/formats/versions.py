"""Every format's version, and the one check that tells a later release's data from damage."""

import json
import re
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
