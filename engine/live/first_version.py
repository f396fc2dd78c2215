"""A membership of version 1, from when a table had one host and no ledger."""

import json
from typing import Any, NamedTuple

from engine.formats import saved_sitting, shapes, versions
from engine.formats.link.kinds import read
from engine.live import checkpoint
from engine.live.invitation import Invitation
from engine.live.ledger import Ledger
from engine.live.messages import Member, Person, Refused, Status, Terms, label
from engine.session.sitting import Player, Sitting


class _Member(NamedTuple):
    key: str
    person: Person
    plays: bool
    heard: int = 0
    done: int = 0
    refused: Refused | None = None
    lacks_ending: bool = False


class _Gone(NamedTuple):
    key: str
    heard: int
    removed: bool


class _Ending(NamedTuple):
    match: str
    replay: str
    seats: tuple[Player, ...]
    hints: int
    undos: int


class _Room(NamedTuple):
    terms: Terms
    members: tuple[_Member, ...]  # the host first
    chairs: tuple[str, ...]
    gone: tuple[_Gone, ...] = ()
    sitting: str = ""
    ending: _Ending | None = None


class _Place(NamedTuple):
    invitation: Invitation
    private_key: str
    person: Person
    plays: bool = True
    run: int = 0
    used: int = 0
    playing: bool = False
    standing: str = "asking"
    room: _Room | None = None


def migrated(plain: Any) -> Any:
    """The same membership, as JSON of the present version. A guest's ledger comes from the host."""
    old = shapes.shaped(_Place, plain)
    ledger, key, room = Ledger(lambda: old.used), "", None
    if old.room:
        key, terms, members = old.invitation.host, old.room.terms, old.room.members
        sitting = old.room.sitting and saved_sitting.loads(old.room.sitting)
        _enter(ledger, old.room, sitting or None)
        attendees = [each[:1] + each[2:6] for each in members]
        players = [*map(label, old.room.chairs)]
        room = terms, attendees, old.room.chairs, players, old.room.sitting, label(key)
    place = old.invitation, old.private_key, key, old.person, old.plays, old.run, old.used
    return json.loads(shapes.dumps([*place, 0, "", False, (), room, ledger.text]))


def _enter(ledger: Ledger, room: _Room, sitting: Sitting | None) -> None:
    ledger.choose("terms", terms=room.terms)
    ledger.choose("chairs", *map(label, room.chairs))
    for each in room.members:
        status: Status = "plays" if each.plays or each.key in room.chairs else "watches"
        ledger.enrol(Member(each.key, 0, each.person, status))
    for gone in room.gone:
        if gone.removed:
            ledger.enrol(Member(gone.key, 0, Person("?"), "removed"))
    if ending := room.ending:
        ended = Sitting(read(ending.replay, versions.LONGEST).match, ending.seats)
        ended.id, ended.hints, ended.undos = ending.match, ending.hints, ending.undos
        labels = {each.person.name: label(each.key) for each in room.members}
        ledger.record(checkpoint.of(ended, [labels.get(name, "") for name in ended.match.names]))
    if sitting:
        ledger.record(checkpoint.of(sitting, [*map(label, room.chairs)]))
