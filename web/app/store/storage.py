"""localStorage that loses nothing in silence, and never overwrites what it cannot read.

No write has a result that its caller could drop. What `write` cannot store stays in `unsaved`, for
the page to show, while `commit` and a `Handle` raise.
"""

from collections.abc import Callable, Iterable
from typing import Generic, Literal, NamedTuple, TypeVar

from engine.errors import NewerFormat
from engine.formats.versions import checksum
from web.app.platform import local

T = TypeVar("T")
PREFIX = "toa."
SET_ASIDE = "toa.damaged."
TABLES = "toa-live."  # outside PREFIX, so that a backup has their keys only if the player asks
Refusal = Literal["full", "forbidden", "newer"]
Event = Literal["unsaved", "saved", "overtaken", "damaged", "newer"]


class NotSaved(Exception):
    """Its argument is the refusal."""


class Conflict(Exception):
    """Another tab has changed or deleted the value since this one read it. Nothing was written."""


class Pending(NamedTuple):
    text: str
    over: str | None  # what the browser held when it refused
    replaces: dict[str, str | None]
    why: Refusal


unsaved: dict[str, Pending] = {}  # it reads as if it were stored, for as long as the page lives
overtaken: dict[str, str] = {}  # unsaved, and another tab has since written there: to be merged
listeners: list[Callable[[Event], None]] = []
_locked: dict[str, Refusal] = {}  # the keys of what can be neither read nor moved aside


def read(key: str) -> str | None:
    stored = local.read(key)
    if pending := unsaved.get(key):
        if stored == pending.over:
            return pending.text
        del unsaved[key]
        if stored is not None:  # what was deleted returns only if its page asks for that
            overtaken[key] = pending.text
            _tell("overtaken")
    return stored


def keys(prefix: str = PREFIX) -> list[str]:
    return sorted(key for key in local.keys() | set(unsaved) if key.startswith(prefix))


def texts(prefix: str = PREFIX) -> dict[str, str]:
    return {key: text for key in keys(prefix) if (text := read(key)) is not None}


def commit(key: str, text: str) -> None:
    """Store it now, or raise NotSaved."""
    if (answer := _locked.get(key) or local.write(key, text)) != "written":
        raise NotSaved(answer)


def write(key: str, text: str, replaces: Iterable[str] = ()) -> None:
    """Store it now, or as soon as there is room. Only then do the keys that it `replaces` go."""
    if _attempt(key, text, replaces):
        retry()


def _attempt(key: str, text: str, replaces: Iterable[str] = ()) -> bool:
    before = unsaved.pop(key, None)
    old = {other: read(other) for other in replaces} | (before.replaces if before else {})
    try:
        commit(key, text)
    except NotSaved as refusal:
        unsaved[key] = Pending(text, local.read(key), old, refusal.args[0])
        if len(unsaved) == 1 and not before:
            _tell("unsaved")
        return False
    for other in old:
        if read(other) == old[other]:
            remove(other)
    if before and not unsaved:
        _tell("saved")
    return True


def retry() -> None:
    for key in [*unsaved]:
        if (text := read(key)) is not None and key in unsaved:
            _attempt(key, text)


def remove(key: str) -> None:
    unsaved.pop(key, None)
    if local.read(key) is not None:
        local.remove(key)
        retry()


def load(key: str, parse: Callable[[str], T]) -> T | None:
    """The parsed value. What `parse` refuses is set aside, where a backup will find it."""
    if (text := read(key)) is None:
        return None
    try:
        return parse(text)
    except NewerFormat:
        _locked[key] = "newer"
        _tell("newer")
    except ValueError:
        try:
            commit(aside(key, text), text)
            remove(key)
        except NotSaved as refusal:
            _locked[key] = refusal.args[0]
        _tell("damaged")
    return None


def aside(key: str, text: str) -> str:
    """A key under which no other damaged text can replace this one."""
    return f"{SET_ASIDE}{key.removeprefix(SET_ASIDE).removeprefix(PREFIX)}.{checksum(text)}"


def _tell(event: Event) -> None:
    for listener in listeners:
        listener(event)


class Handle:
    """The one rule for a second tab: a tab writes only over the text that it last saw."""

    def __init__(self, key: str) -> None:
        self.key, self.text = key, read(key)

    @property
    def stale(self) -> bool:
        return read(self.key) != self.text

    def put(self, text: str) -> None:
        if self.stale:
            raise Conflict
        self.text = text
        write(self.key, text)


class Value(Generic[T]):
    """A stored kind with one key. `merge(ours, theirs)` joins a backup's to the device's."""

    def __init__(
        self,
        key: str,
        loads: Callable[[str], T],
        dumps: Callable[[T], str],
        merge: Callable[[T, T], T] | None = None,
    ) -> None:
        self.key, self.loads, self.dumps, self.merge = key, loads, dumps, merge

    def load(self) -> T | None:
        return load(self.key, self.loads)

    def save(self, value: T) -> None:
        write(self.key, self.dumps(value))


class LongValue(Value[T]):
    """One that is slow to parse, and is used during play. No reader may alter what it gets."""

    _last: tuple[str, T] | None = None

    def load(self) -> T | None:
        return load(self.key, self._parsed)

    def _parsed(self, text: str) -> T:
        if not self._last or self._last[0] != text:
            self._last = text, self.loads(text)
        return self._last[1]

    def save(self, value: T) -> None:
        self._last = self.dumps(value), value
        write(self.key, self._last[0])
