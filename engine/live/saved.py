"""What a device stores of a live table, so that a reload finds the same seat."""

import re
from typing import Any, NamedTuple

from engine.formats import saved_sitting, shapes, versions
from engine.formats.link.kinds import Replay, read
from engine.games.seats import NOBODY
from engine.live import wire
from engine.live.checks import seats_at
from engine.live.guest import Guest
from engine.live.host import Host
from engine.live.invitation import Invitation
from engine.live.messages import Ending, HostMessage, Person, Standing, Terms
from engine.live.peer import Clock
from engine.live.play import Play
from engine.live.room import Gone, Member, Room
from engine.session.sitting import PERSON, Origin, Sitting


class SavedRoom(NamedTuple):
    terms: Terms
    members: tuple[Member, ...]  # the host first
    chairs: tuple[str, ...]
    gone: tuple[Gone, ...] = ()
    sitting: str = ""
    ending: Ending | None = None

    @staticmethod
    def of(room: Room) -> "SavedRoom":
        sitting = saved_sitting.dumps(room.play.sitting) if room.play else ""
        people = tuple(room.members.values()), tuple(room.chairs), tuple(room.gone)
        return SavedRoom(room.terms, *people, sitting, room.ending)

    def room(self) -> Room:
        room = Room(self.terms, self.members[0])
        room.members = {each.key: each for each in self.members}
        room.chairs, room.gone, room.ending = list(self.chairs), list(self.gone), self.ending
        if len(room.chairs) != seats_at(self.terms) or not {*room.chairs} <= {"", *room.members}:
            raise ValueError("chairs")
        if self.sitting:
            room.play = Play(saved_sitting.loads(self.sitting), self.terms)
        return room


class Membership(NamedTuple):
    """What makes this device a member of one table."""

    invitation: Invitation
    private_key: str
    person: Person
    plays: bool = True
    run: int = 0
    used: int = 0  # when, in seconds since 1970
    playing: bool = False  # a match was under way
    standing: Standing = "asking"
    room: SavedRoom | None = None  # the host's

    def peer(self, cipher: wire.Cipher, clock: Clock) -> Host | Guest:
        """For a new visit."""
        if self.room:
            return Host(self.invitation, self.run + 1, cipher, clock, self.room.room())
        return Guest(self.invitation, self.run + 1, cipher, clock, self.person, self.plays)

    def following(self, message: HostMessage | None) -> "Membership":
        if not message:
            return self
        playing = message.snapshot is not None and not message.snapshot.view.over
        return self._replace(playing=playing, standing=message.standing)

    def after(self, peer: Host | Guest) -> "Membership":
        room = SavedRoom.of(peer.room) if isinstance(peer, Host) else None
        return self._replace(run=peer.run, room=room)


def dumps(membership: Membership) -> str:
    return versions.dumps("place", {"place": membership})


def loads(text: str) -> Membership:
    return versions.loads("place", text, _membership)


def _membership(saved: dict[str, Any]) -> Membership:
    membership = shapes.shaped(Membership, saved["place"])
    if not re.fullmatch("[0-9a-f]{160}", "".join([*membership.invitation, membership.private_key])):
        raise ValueError("keys")
    if membership.room:
        membership.room.room()
    return membership


class _Finished(Sitting):
    own = NOBODY

    @property
    def people(self) -> list[int]:
        """The history tells a match from the seat of the first."""
        return sorted(super().people, key=lambda seat: seat != self.own)


def finished(ending: Ending, name: str = "") -> Sitting:
    """A finished match, as the history of the player of that name keeps it. Raises ValueError."""
    replay = read(ending.replay)
    match = replay.match
    whole = isinstance(replay, Replay) and match.over and len(ending.seats) == match.players
    if not (whole and PERSON in ending.seats):
        raise ValueError("not a finished match")
    own = match.names.index(name) if name in match.names else NOBODY
    sitting = _Finished(match, [PERSON if n == own else who for n, who in enumerate(ending.seats)])
    sitting.own, sitting.id = own, ending.match
    sitting.hints, sitting.undos = ending.hints, ending.undos
    if own == NOBODY:
        sitting.origin = Origin("replay")  # others played it, so it counts in no statistics
    return sitting
