"""Which of two copies of a document, such as a score sheet, is the later, or that neither is."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.formats import shapes
from engine.formats.versions import checksum
from engine.session.sitting import fresh_id


class Revision(NamedTuple):
    """A document's identity, and a hash of every state that it has been in.

    It is the checksum of the contents, so that two devices that write the same agree. A return to
    earlier contents, as by an undo, is a new state: its hash ends in a dot and a random word.
    """

    id: str  # empty for a copy from a link of version 1, which is known by its states alone
    now: tuple[str, ...]  # more than one, if equal copies have met
    states: tuple[str, ...]

    def changed_to(self, text: str) -> "Revision":
        state = _state(json.loads(text))
        if self.now[0].startswith(state):
            return self
        if state in self.states:
            state += f".{fresh_id()[-6:]}"
        return Revision(self.id, (state,), (*self.states, state))

    def has_been(self, other: "Revision") -> bool:
        return not {*other.now}.isdisjoint(self.states)

    def follows(self, other: "Revision") -> bool:
        """It has been where the other is now, and has gone on from there."""
        return self.has_been(other) and not other.has_been(self)

    def akin(self, other: "Revision") -> bool:
        """Whether they are copies of one document."""
        if self.id and other.id:
            return self.id == other.id
        # One shared state may be only the blank sheet of the same people on the same day.
        shared = {*self.states} & {*other.states}
        return len(shared) > 1 or self.has_been(other) or other.has_been(self)

    def knowing(self, other: "Revision") -> "Revision":
        """The same contents, with the past of a copy that they stand for from now on."""
        states = tuple(dict.fromkeys(self.states + other.states))
        return Revision(self.id or other.id, self.now, states)

    def united(self, equal: "Revision") -> "Revision":
        """With a copy that has the same contents, which it may have reached another way."""
        own = [state for state in self.now if state in equal.now or state not in equal.states]
        now = (*own, *[state for state in equal.now if state not in self.states])
        return self.knowing(equal)._replace(now=now or self.now)


class Copy(NamedTuple):
    """A document as it is stored."""

    contents: str  # as this release writes them, so that equal documents have equal texts
    revision: Revision
    changed: int = 0  # when, in seconds since 1970, if that is known

    @property
    def text(self) -> str:
        stamp = {"revision": self.revision._asdict(), "changed": self.changed}
        return shapes.dumps(json.loads(self.contents) | stamp)

    @property
    def name(self) -> str:
        return self.revision.id or self.revision.now[0]


def presumed(text: str, identity: str, rows: str) -> Revision:
    """For a document with no known past: as if its list of `rows`, if any, had only ever grown."""
    saved = json.loads(text)
    earlier = [saved | {rows: saved[rows][:count]} for count in range(len(saved.get(rows, ())))]
    return Revision(identity, (_state(saved),), tuple(map(_state, [*earlier, saved])))


def stored(text: str, contents: str, key: str, rows: str) -> Copy:
    """From JSON that its own format has accepted, and has written afresh as `contents`.

    Version 1 has no revision, and its key was all its identity. Raises ValueError.
    """
    saved = json.loads(text)
    if (stamp := saved.get("revision")) is None:
        return Copy(contents, presumed(contents, key, rows))
    try:
        revision = shapes.named(Revision, stamp)
        changed = shapes.typed(saved.get("changed", 0), int)
        if not (revision.now and {*revision.now} <= {*revision.states} and 0 <= changed < 1 << 33):
            raise TypeError(stamp)
        return Copy(contents, revision, changed)
    except (TypeError, LookupError) as error:
        raise ValueError("the revision is damaged") from error


def absorb(here: dict[str, Copy], theirs: Copy) -> tuple[str, list[str]] | None:
    """Let one of ours stand for it, if any can: the same, a later one, or an earlier one updated.

    Changes `here`. Returns that one's key, and the keys of the copies that were earlier.
    """
    kin = {key: ours for key, ours in here.items() if ours.revision.akin(theirs.revision)}
    same = [key for key, ours in kin.items() if ours.contents == theirs.contents]
    later = [key for key, ours in kin.items() if ours.revision.follows(theirs.revision)]
    earlier = [k for k, ours in kin.items() if theirs.revision.follows(ours.revision)]
    earlier = [key for key in earlier if key not in same]
    if not (found := same or later or earlier):
        return None
    kept = kin[found[0]] if same or later else theirs
    revision = (kept.revision.united if same else kept.revision.knowing)(theirs.revision)
    for key in earlier:
        revision = revision.knowing(here.pop(key).revision)
    here[found[0]] = kept._replace(revision=revision)
    return found[0], earlier


def _state(saved: Mapping[str, Any]) -> str:
    return checksum(json.dumps({**saved, "version": None}, sort_keys=True))
