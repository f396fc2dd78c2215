"""Stored kinds with many documents, each with a key, an identity and a revision."""

import time
from collections.abc import Callable, Iterable
from typing import Generic, Literal, TypeVar

from engine.formats import revisions
from engine.formats.revisions import Copy, Revision
from engine.session.sitting import fresh_id
from web.app.store import deleted, safety, storage

T = TypeVar("T")
# A link's copy is new, is now the same as one here, is older than that, or has gone another way.
Kept = Literal["added", "same", "outdated", "beside"]
SECOND = "!"  # in the key of a second version. It sorts first, so the device's own is what opens


class Shelf(Generic[T]):
    """`dumps` gives a JSON object, and `loads` passes over the fields "revision" and "changed".

    `rows` is the field, if any, that grows row by row. With a `merge`, two copies that have both
    changed become one.
    """

    def __init__(
        self,
        prefix: str,
        loads: Callable[[str], T],
        dumps: Callable[[T], str],
        rows: str = "",
        merge: Callable[[T, T], T] | None = None,
    ) -> None:
        self.prefix, self.loads, self.dumps, self.rows = prefix, loads, dumps, rows
        self.merge = merge

    def keys(self) -> list[str]:
        """Newest first."""
        return storage.keys(self.prefix)[::-1]

    def parse(self, key: str, text: str) -> Copy:
        contents = self.dumps(self.loads(text))
        return revisions.stored(text, contents, key.removeprefix(self.prefix), self.rows)

    def copy(self, key: str) -> Copy | None:
        return storage.load(key, lambda text: self.parse(key, text))

    def copies(self) -> dict[str, Copy]:
        keys = self.keys()
        return {key: copy for key in keys if (copy := self.copy(key))}

    def all(self) -> dict[str, T]:
        return {key: self.loads(copy.contents) for key, copy in self.copies().items()}

    def add(self, document: T, replaces: Iterable[str] = ()) -> str:
        """Returns its key. The keys that it `replaces`, such as a draft's, go once it is stored."""
        return self._put(self._new(document, fresh_id()), replaces)

    def keep_copy(self, document: T, revision: Revision | None = None) -> tuple[str, Kept]:
        """Store what came in a link, unless a copy here stands for it. Returns the key that does.

        Without a `revision` it cannot be told from a correction, and replaces only its own kind.
        """
        new, here = self._new(document, ""), self.copies()
        if revision:
            new = new._replace(revision=revision)
        elif same := [key for key, old in here.items() if old.contents == new.contents]:
            return same[0], "same"
        else:
            here = {key: old for key, old in here.items() if not old.revision.id}
        if not (met := revisions.absorb(here, new)):
            rival = any(old.revision.akin(new.revision) for old in here.values())
            return self._put(new), "beside" if rival else "added"
        key, earlier = met
        storage.write(key, here[key].text, replaces={*earlier} - {key})
        return key, "same" if here[key].contents == new.contents else "outdated"

    def delete(self, key: str) -> None:
        copy = self.copy(key)
        storage.remove(key)
        if copy:
            deleted.note(copy.name, len(copy.revision.states))

    def _new(self, document: T, identity: str) -> Copy:
        contents = self.dumps(document)
        return Copy(contents, revisions.presumed(contents, identity, self.rows), int(time.time()))

    def _put(self, copy: Copy, replaces: Iterable[str] = ()) -> str:
        """Under a new key, which is the time in milliseconds."""
        moment, taken = time.time_ns() // 1_000_000, self.keys()
        while (key := f"{self.prefix}{moment:013}") in taken:
            moment += 1
        storage.write(key, copy.text, replaces)
        safety.ask()
        return key


class Document(storage.Handle, Generic[T]):
    """One tab's handle on a document. Raises KeyError if there is none that can be read."""

    def __init__(self, shelf: Shelf[T], key: str) -> None:
        if not (copy := shelf.copy(key)):
            raise KeyError(key)
        super().__init__(key)
        self.shelf, self.copy, self.now = shelf, copy, shelf.loads(copy.contents)
        self.deleted = False  # by another tab

    @property
    def saved(self) -> bool:
        return not self.deleted and self.key not in storage.unsaved

    def catch_up(self) -> bool:
        """Take in what another tab has done. True if that has changed the contents."""
        if not (self.stale or self.deleted):
            return False
        before, stored = self.copy.contents, self.shelf.copy(self.key)
        self.deleted = not stored
        if stored:
            self.text, self.copy = storage.read(self.key), stored
            self.now = self.shelf.loads(stored.contents)
        return self.copy.contents != before

    def save(self, new: T) -> None:
        """Raises Conflict unless it has caught up. A deleted one changes in this tab alone."""
        contents = self.shelf.dumps(new)
        copy = Copy(contents, self.copy.revision.changed_to(contents), int(time.time()))
        if not self.deleted:
            self.put(copy.text)
            safety.ask()
        self.copy, self.now = copy, new

    def undelete(self) -> None:
        self.catch_up()
        self.text, self.deleted = storage.read(self.key), False
        self.put(self.copy.text)
        deleted.forget([self.copy.name])
