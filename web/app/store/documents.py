"""A shelf of stored documents of one kind. Each has a key, an identity and a revision."""

import time
from collections.abc import Callable, Mapping
from typing import Generic, Literal, NamedTuple, TypeVar

from engine.formats import revisions
from engine.formats.revisions import Revision
from engine.session.sitting import fresh_id
from web.app.store import deleted, safety, storage
from web.app.text.i18n import _
from web.app.ui import stage

T = TypeVar("T")
# A link's copy is new, is now the same as one here, is older than that, or has gone another way.
Kept = Literal["added", "same", "outdated", "beside"]


class Copy(NamedTuple):
    contents: str  # as this release writes them, so that equal documents have equal texts
    revision: Revision

    @property
    def text(self) -> str:
        return revisions.stamped(*self)

    @property
    def name(self) -> str:
        return self.revision.id or self.revision.now[0]


class Meeting(NamedTuple):
    key: str
    copy: Copy  # what that key is to hold
    outdated: list[str]  # the keys of the earlier copies that it stands for


def meet(here: Mapping[str, Copy], theirs: Copy) -> Meeting | None:
    """Which of ours stands for it, if any: the same, a later one, or an earlier one updated."""
    kin = {key: ours for key, ours in here.items() if ours.revision.akin(theirs.revision)}
    same = [key for key, ours in kin.items() if ours.contents == theirs.contents]
    later = [key for key, ours in kin.items() if ours.revision.follows(theirs.revision)]
    earlier = [key for key, ours in kin.items() if theirs.revision.follows(ours.revision)]
    earlier = [key for key in earlier if key not in same]
    if not (found := same or later or earlier):
        return None
    kept = kin[found[0]] if same or later else theirs
    revision = (kept.revision.united if same else kept.revision.knowing)(theirs.revision)
    for key in earlier:
        revision = revision.knowing(kin[key].revision)
    return Meeting(found[0], kept._replace(revision=revision), earlier)


class Shelf(Generic[T]):
    """`dumps` gives a JSON object, and `loads` passes over a field called "revision".

    `title` names a document to the player. `rows` is the field, if any, that grows row by row.
    """

    def __init__(
        self,
        prefix: str,
        loads: Callable[[str], T],
        dumps: Callable[[T], str],
        title: Callable[[T], str],
        rows: str = "",
    ) -> None:
        self.prefix, self.loads, self.dumps = prefix, loads, dumps
        self.title, self.rows = title, rows

    def keys(self) -> list[str]:
        """Newest first."""
        return storage.keys(self.prefix)[::-1]

    def load(self, key: str) -> T | None:
        self._rescue(key)
        return storage.load(key, self.parse)

    def all(self) -> dict[str, T]:
        keys = self.keys()
        return {key: found for key in keys if (found := self.load(key)) is not None}

    def add(self, document: T) -> str:
        """Store a new document. Returns its key."""
        return self._put(self._presumed(document, fresh_id()))

    def save(self, key: str, document: T) -> None:
        if old := self._stored(key):
            contents = self.dumps(document)
            new = Copy(contents, old.revision.changed_to(contents))
        else:
            new = self._presumed(document, fresh_id())
        storage.write(key, new.text)
        safety.ask()

    def revision(self, key: str) -> Revision | None:
        copy = self._stored(key)
        return copy.revision if copy else None

    def keep_copy(self, document: T, revision: Revision | None = None) -> tuple[str, Kept]:
        """Store what came in a link, unless a copy here stands for it. Returns the key that does.

        Without a `revision` it cannot be told from a correction, and replaces only its own kind.
        """
        new = Copy(self.dumps(document), revision) if revision else self._presumed(document, "")
        here = {key: copy for key in self.keys() if (copy := self._stored(key))}
        if not revision:
            if same := [key for key, old in here.items() if old.contents == new.contents]:
                return same[0], "same"
            here = {key: old for key, old in here.items() if not old.revision.id}
        if not (met := meet(here, new)):
            rival = any(old.revision.akin(new.revision) for old in here.values())
            return self._put(new), "beside" if rival else "added"
        if storage.write(met.key, met.copy.text):
            for key in {*met.outdated} - {met.key}:
                storage.remove(key)
        return met.key, "same" if met.copy.contents == new.contents else "outdated"

    def delete(self, key: str) -> None:
        copy = self._stored(key)
        storage.remove(key)
        if copy:
            deleted.note(copy.name, len(copy.revision.states))

    def parse(self, text: str) -> T:
        document = self.loads(text)
        revisions.stamp_of(text)
        return document

    def copy(self, key: str, text: str) -> Copy:
        """In version 1 the key was all the identity that a document had."""
        document = self.loads(text)
        if revision := revisions.stamp_of(text):
            return Copy(self.dumps(document), revision)
        return self._presumed(document, key.removeprefix(self.prefix))

    def _rescue(self, key: str) -> None:
        """What this tab could not save is kept beside what another has saved in its place."""
        if text := storage.overtaken(key):
            ours, stored = self.copy(key, text), self._stored(key)
            if stored and not stored.revision.has_been(ours.revision):
                storage.write(f"{key[:-1]}!{ours.revision.now[0]}", text)
                stage.notify(_("Another tab changed this too, so two versions are kept."))

    def _stored(self, key: str) -> Copy | None:
        return storage.load(key, lambda text: self.copy(key, text))

    def _presumed(self, document: T, identity: str) -> Copy:
        contents = self.dumps(document)
        return Copy(contents, revisions.presumed(contents, identity, self.rows))

    def _put(self, copy: Copy) -> str:
        """Under a new key, which is the time in milliseconds."""
        moment, taken = time.time_ns() // 1_000_000, self.keys()
        while (key := f"{self.prefix}{moment:013}") in taken:
            moment += 1
        storage.write(key, copy.text)
        safety.ask()
        safety.remind()
        return key
