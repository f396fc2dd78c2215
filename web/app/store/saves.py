"""Matches in progress. Each game has a slot, and so has each kind of match that a link starts."""

from collections.abc import Collection, Iterator
from itertools import count

from engine.formats import history, saved_sitting
from engine.games.kinds import Game
from engine.session.line import Line, revision
from engine.session.sitting import Origin, OriginKind, Sitting
from web.app.store import deleted, safety, storage, unfiled

PREFIX = "toa.match."
default_name = ""  # what the language in use calls a player who has given no name; main.py sets it


def slot_of(sitting: Sitting) -> str:
    """Deals of the day and challenges never push one another out: each takes a free slot."""
    game, origin = sitting.match.game, sitting.origin
    if not origin.compared:
        return slot_for(game, origin.kind)
    tries = {slot: each for slot in slots() if (each := _try_in(slot, sitting))}
    own = [slot for slot, each in tries.items() if each.id == sitting.id]
    own += [slot for slot, each in tries.items() if not each.finished]
    free = (
        slot
        for slot in slots_for(game, origin.kind)
        if storage.read(PREFIX + slot) is None or _glance(slot)[1]
    )
    return own[0] if own else next(free)


def tried(fresh: Sitting) -> list[Sitting]:
    """The saved tries at this deal of the day or challenge."""
    return [each for slot in slots() if (each := _try_in(slot, fresh))]


def _try_in(slot: str, like: Sitting) -> Sitting | None:
    saved = slot.startswith(slot_for(like.match.game, like.origin.kind)) and load(slot)
    return saved if saved and saved.origin == like.origin else None


def slots_for(game: Game, kind: OriginKind) -> Iterator[str]:
    """The first, and for matches that are compared as many more as are asked for."""
    yield slot_for(game, kind)
    if Origin(kind).compared:
        yield from (f"{slot_for(game, kind)}-{number}" for number in count(2))


def slot_for(game: Game, kind: OriginKind) -> str:
    return f"{kind}-{game}" if kind else game


def slots() -> list[str]:
    return [key.removeprefix(PREFIX) for key in storage.keys(PREFIX)]


def load(slot: str) -> Sitting | None:
    sitting = storage.load(PREFIX + slot, saved_sitting.loads)
    if sitting and default_name and default_name not in sitting.match.names:
        for seat in [*sitting.unnamed][:1]:
            sitting.match = sitting.match.renamed(seat, default_name)
    return sitting


def unfinished() -> dict[str, Sitting]:
    return {slot: sitting for slot in slots() if (sitting := load(slot)) and not sitting.finished}


def going_on(identities: Collection[str]) -> list[Sitting]:
    """The unfinished matches among these."""
    glances = {slot: _glance(slot) for slot in slots()}
    wanted = [slot for slot, (which, over) in glances.items() if which in identities and not over]
    return [sitting for slot in wanted if (sitting := load(slot)) and not sitting.finished]


def clear_finished(identity: str) -> None:
    """A finished match stays in its slot, to be looked at, but not once it has been deleted."""
    for slot in slots():
        if _glance(slot) == (identity, True):
            storage.remove(PREFIX + slot)


def _glance(slot: str) -> tuple[str, bool]:
    return saved_sitting.glance(storage.read(PREFIX + slot) or "")


def _retire(sitting: Sitting) -> None:
    """Before a sitting leaves its slot: a finished one is kept, and any other is given up."""
    if sitting.finished:
        unfiled.hold(sitting)
        return
    deleted.note(sitting.id, revision(sitting.match, sitting.undos))
    if contest := history.contest(sitting):
        deleted.note(contest, sitting.earlier_tries + 1)


class Save(storage.Handle):
    """One tab's handle on a slot."""

    def __init__(self, slot: str) -> None:
        super().__init__(PREFIX + slot)
        self.slot = slot
        self._id = ""  # of the sitting, once it is written
        self._ending: tuple[str, Line] | None = None  # with its key in the history

    def write(self, sitting: Sitting) -> None:
        """Raises storage.Conflict if another tab has taken the match elsewhere, or deleted it."""
        if self.stale:
            if not ((stored := load(self.slot)) and sitting.line().covers(stored.line())):
                raise storage.Conflict
            self.text = storage.read(self.key)
        if not self._id and _glance(self.slot)[0] != sitting.id:
            self._make_room(sitting)
        if self._ending and not sitting.finished:
            key, line = self._ending
            unfiled.withdraw(key)
            deleted.note(line.ending)  # it may be filed under another key, in another language
            self._ending = None
        for seat in sitting.people:
            if sitting.match.names[seat] == default_name:
                sitting.unnamed.setdefault(seat, default_name)
        self._id = sitting.id
        self.put(saved_sitting.dumps(sitting))
        if sitting.finished and not self._ending:
            self._ending = unfiled.hold(sitting), sitting.line()
        if sitting.match.results or sitting.undo_point() is not None:
            safety.ask()

    def discard(self) -> None:
        """Give the match up, however far it has gone. Raises Conflict if it is over or gone."""
        stored = load(self.slot)
        if not stored or stored.id != self._id or stored.finished:
            raise storage.Conflict
        storage.remove(self.key)
        _retire(stored)

    def _make_room(self, sitting: Sitting) -> None:
        if old := load(self.slot):
            _retire(old)
        self.text = storage.read(self.key)  # a damaged one has just been set aside
        if contest := history.contest(sitting):
            sitting.earlier_tries = deleted.revisions().get(contest, 0)
