"""How a backup's matches, finished or not, join this device's. A copy gives way to a later one."""

from collections.abc import Iterable
from functools import cached_property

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
    def __init__(self, outcome: Outcome, own: Iterable[Copy]) -> None:
        self.outcome = outcome
        self.here: dict[str, list[Copy]] = {}  # by identity
        self.spent: set[str] = set()  # the slots whose match is finished, and so in the history
        for copy in own:
            if isinstance(copy.match, Sitting) and copy.match.finished:
                self.spent.add(copy.key)
            self.here.setdefault(copy.match.id, []).append(copy)

    def merge(self, arrived: Iterable[Copy]) -> None:
        # One that finds no slot may find one that a later one has freed.
        crowded = [copy for copy in arrived if not self._take(copy)]
        for copy in crowded:
            self.outcome.crowded |= not self._take(copy)

    def _take(self, theirs: Copy) -> bool:
        outcome, match = self.outcome, theirs.match
        kin = self.here.setdefault(match.id, [])
        if any(ours.covers(theirs) for ours in kin):
            outcome.finished_known += isinstance(match, Summary)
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
            self.spent.discard(ours.key)
            self._store_of(ours).pop(ours.key, None)
        if placed.key in self.spent:
            self.spent.remove(placed.key)
            for copies in self.here.values():
                copies[:] = [copy for copy in copies if copy.key != placed.key]
        self._store_of(placed)[placed.key] = placed.text
        if isinstance(match, Summary):
            filed = [ours.match for ours in earlier if isinstance(ours.match, Summary)]
            completes = any(map(match.same_ending, filed))
            outcome.finished_known += completes
            outcome.finished_added += not completes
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
        return copy.key in deleted or deleted.get(match.id, -1) >= last_revision(match.undos)

    def _seated(self, theirs: Copy, sitting: Sitting, earlier: list[Copy]) -> Copy | None:
        """In the slot of an earlier copy, or in a free one. An ordinary match has two to try."""
        own = sitting.origin.kind
        kinds = (own, *_ORDINARY) if own in _ORDINARY else (own,)
        keys = {saves.PREFIX + saves.slot_for(sitting.match.game, kind): kind for kind in kinds}
        free = [ours.key for ours in earlier if ours.key in keys]
        free += [key for key in keys if key in self.spent or key not in self.outcome.storage]
        if not free:
            return None
        if keys[free[0]] == own:
            return Copy(free[0], theirs.text, sitting)
        sitting.origin = Origin(keys[free[0]])
        return Copy(free[0], saved_sitting.dumps(sitting), sitting)
