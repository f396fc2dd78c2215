"""What a device stores of a live table, so that a reload or a later evening finds the same seat."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.formats import saved_sitting, shapes, versions
from engine.live import checks, first_version
from engine.live.invitation import Invitation
from engine.live.ledger import Ledger
from engine.live.messages import Cause, Member, Parcel, Person, Terms, label
from engine.live.play import Play
from engine.live.room import Attendee, Room


class SavedRoom(NamedTuple):
    terms: Terms
    attendees: tuple[Attendee, ...]
    chairs: tuple[str, ...]
    players: tuple[str, ...] = ()
    sitting: str = ""
    run: str = ""
    cause: Cause = ""
    changed: int = 0  # the serial that told of it

    @staticmethod
    def of(room: Room, changed: int = 0) -> "SavedRoom":
        sitting = saved_sitting.dumps(room.play.sitting) if room.play else ""
        people = tuple(room.attendees.values()), tuple(room.chairs), tuple(room.players)
        return SavedRoom(room.terms, *people, sitting, room.run, room.cause, changed)

    def room(self, ledger: Ledger, host: str) -> Room:
        """Raises ValueError."""
        room = Room(ledger, host, checks.whole(self.terms))
        room.attendees = {each.key: each for each in self.attendees}
        room.chairs, room.players = list(self.chairs), list(self.players)
        room.run, room.cause = self.run, self.cause
        rows = [self.chairs, *([self.players] if self.sitting else [])]
        if not (
            {*map(len, rows)} == {checks.seats_at(room.terms)}
            and {host} <= {*room.chairs} <= {"", *room.attendees}
            and all(map(ledger.member, room.attendees))
        ):
            raise ValueError("chairs")
        if self.sitting:
            room.play = Play(saved_sitting.loads(self.sitting), room.terms)
        return room


class Membership(NamedTuple):
    """What makes this device a member of one table."""

    invitation: Invitation
    private_key: str
    key: str  # the public one. A guest of version 1 has none until the next visit
    person: Person
    plays: bool = True
    visit: int = 0  # the number of the last
    used: int = 0  # when, in seconds since 1970
    term: int = 0
    host: str = ""  # the last one's key, if it was another
    leaving: bool = False  # no other member knows yet
    filed: tuple[str, ...] = ()  # the names of the checkpoints that have gone into the history
    room: SavedRoom | None = None  # the host's
    ledger: str = "[]"  # as JSON, which is written anew only when the ledger changes

    @staticmethod
    def founding(
        key: str, private_key: str, person: Person, terms: Terms, now: int
    ) -> "Membership":
        ledger = Ledger(lambda: now)
        ledger.enrol(Member(key, 0, person))
        ledger.choose("terms", terms=terms)
        ledger.choose("chairs", label(key))
        room = SavedRoom.of(Room(ledger, key, terms))
        own = Membership(Invitation.fresh(key), private_key, key, person)
        return own._replace(used=now, room=room, ledger=ledger.text)

    def parcel(self) -> Parcel:
        return checks.parcel(shapes.shaped(Parcel, versions.parsed(self.ledger)))

    def read_ledger(self) -> Ledger:
        return Ledger(lambda: self.used, self.parcel())


def dumps(membership: Membership, home: Mapping[str, object] | None = None) -> str:
    """`home` is for the home page, which has no engine to read the rest with."""
    return versions.dumps("place", {"home": home, "place": membership})


def loads(text: str) -> Membership:
    return versions.loads("place", text, _membership)


def _membership(saved: dict[str, Any]) -> Membership:
    place = first_version.migrated(saved["place"]) if saved["version"] == 1 else saved["place"]
    membership = shapes.shaped(Membership, place)
    keys = "".join([*membership.invitation, membership.private_key])
    if not re.fullmatch(
        "[0-9a-f]{160}([0-9a-f]{64}){0,2}", keys + membership.key + membership.host
    ):
        raise ValueError("keys")
    ledger = membership.read_ledger()
    if membership.room:
        membership.room.room(ledger, membership.key)
    return membership
