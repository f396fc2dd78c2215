"""How a backup's matches, finished or not, join this device's. A copy gives way to a later one."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice

from engine.formats import history, saved_sitting
from engine.formats.history import Summary
from engine.session.line import Line, last_revision, revision
from engine.session.sitting import Origin, OriginKind, Sitting
from web.app.store import saves
from web.app.store.outcome import Outcome

_ORDINARY: tuple[OriginKind, ...] = ("", "restored")


class Copy:
    """A match in the history or in a slot, with its key and its text there."""

    def __init__(self, key: str, text: str, match: Summary | Sitting) -> None:
        self.key, self.text, self.match = key, text, match

    @cached_property
    def line(self) -> Line:
        return self.match.line()

    def covers(self, other: "Copy") -> bool:
        ours, theirs = self.match, other.match
        if isinstance(theirs, Summary):
            if isinstance(ours, Sitting):
                return not ours.finished and self.line.covers(other.line)
            if ours.same_ending(theirs):
                return not history.to_file(theirs, [ours])
        return self.line.covers(other.line)


class Matches:
    def __init__(self, outcome: Outcome, own: Sequence[Copy]) -> None:
        self.outcome = outcome
        self.here: dict[str, list[Copy]] = {}  # by identity
        self.spent: set[str] = set()  # the slots whose match is finished, and so in the history
        self.undone = {name.partition(".")[0] for name in outcome.deleted if ".at" in name}
        self.own = set(own)  # what the device had before
        self.known: set[Copy] = set()  # those of them that stand for a finished match in the backup
        self.added: set[Copy] = set()
        for copy in own:
            if isinstance(copy.match, Sitting) and copy.match.finished:
                self.spent.add(copy.key)
            self.here.setdefault(copy.match.id, []).append(copy)

    def merge(self, arrived: Iterable[Copy]) -> None:
        # One that finds no slot may find one that a later one has freed.
        crowded = [copy for copy in arrived if not self._take(copy)]
        self.outcome.crowded += [copy.match for copy in crowded if not self._take(copy)]
        self.outcome.finished_added, self.outcome.finished_known = len(self.added), len(self.known)
        self._mark_later_tries()

    def _mark_later_tries(self) -> None:
        """A try in a slot comes second if another device has finished the same cards."""
        copies = [copy for kin in self.here.values() for copy in kin]
        filed = [copy.match for copy in copies if isinstance(copy.match, Summary)]
        newest_first = sorted(filed, key=lambda each: each.ended, reverse=True)
        firsts = {each.contest: each for each in newest_first if each.contest}
        for copy in copies:
            if isinstance(saved := copy.match, Sitting):
                first = firsts.get(history.contest(saved))
                if first and first.id != saved.id and saved.earlier_tries <= first.earlier_tries:
                    saved.earlier_tries = first.earlier_tries + 1
                    self.outcome.storage[copy.key] = saved_sitting.dumps(saved)

    def _take(self, theirs: Copy) -> bool:
        outcome, match = self.outcome, theirs.match
        kin = self.here.setdefault(match.id, [])
        if later := next((ours for ours in kin if ours.covers(theirs)), None):
            if isinstance(match, Summary) and later in self.own:
                self.known.add(later)
            return True
        earlier = [ours for ours in kin if theirs.covers(ours)]
        if not earlier and self._deleted(theirs):
            outcome.once_deleted.append(match)
            return True
        placed = theirs if isinstance(match, Summary) else self._seated(theirs, match, earlier)
        if not placed:
            return False
        for ours in earlier:
            kin.remove(ours)
            self.added.discard(ours)
            self.spent.discard(ours.key)
            self._store_of(ours).pop(ours.key, None)
        if placed.key in self.spent:
            self.spent.remove(placed.key)
            for copies in self.here.values():
                copies[:] = [copy for copy in copies if copy.key != placed.key]
        self._store_of(placed)[placed.key] = placed.text
        if isinstance(match, Summary):
            had = [ours.match for ours in earlier if ours in self.own]
            completes = any(isinstance(each, Summary) and match.same_ending(each) for each in had)
            (self.known if completes else self.added).add(placed)
        if kin:
            outcome.doubled.append(match)
        elif isinstance(match, Sitting):
            (outcome.updated if earlier else outcome.added).append(match)
        kin.append(placed)
        return True

    def _store_of(self, copy: Copy) -> dict[str, str]:
        return self.outcome.matches if isinstance(copy.match, Summary) else self.outcome.storage

    def _deleted(self, copy: Copy) -> bool:
        deleted, match = self.outcome.deleted, copy.match
        if isinstance(match, Sitting):
            return deleted.get(match.id, -1) >= revision(match.match, match.undos)
        if copy.key in deleted or deleted.get(match.id, -1) >= last_revision(match.undos):
            return True
        return match.id in self.undone and copy.line.ending in deleted

    def _seated(self, theirs: Copy, sitting: Sitting, earlier: list[Copy]) -> Copy | None:
        """In the slot of an earlier copy, or in a free one. An ordinary match has two to try."""
        own = sitting.origin.kind
        kinds = (own, *_ORDINARY) if own in _ORDINARY else (own,)
        enough = len(self.outcome.storage) + 1
        keys = {
            saves.PREFIX + slot: kind
            for kind in kinds
            for slot in islice(saves.slots_for(sitting.match.game, kind), enough)
        }
        free = [ours.key for ours in earlier if ours.key in keys]
        free += [key for key in keys if key in self.spent or key not in self.outcome.storage]
        if not free:
            return None
        if keys[free[0]] == own:
            return Copy(free[0], theirs.text, sitting)
        sitting.origin = Origin(keys[free[0]])
        return Copy(free[0], saved_sitting.dumps(sitting), sitting)
