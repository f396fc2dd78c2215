"""One device's visit to a table, in which it may be a guest and the host by turns."""

from typing import Literal

from engine.errors import NewerFormat
from engine.live import wire
from engine.live.filing import Filing
from engine.live.guest import Guest
from engine.live.host import Host
from engine.live.invitation import Invitation
from engine.live.ledger import Ledger
from engine.live.messages import (
    GUEST,
    RENAME,
    Cause,
    Checkpoint,
    Header,
    HostMessage,
    Parcel,
    Person,
    Request,
)
from engine.live.peer import ANSWERED_WITHIN, LOST_AFTER, VISIT, Clock, Outgoing, Peer
from engine.live.rates import Senders
from engine.live.room import Room
from engine.live.saved import Membership, SavedRoom
from engine.live.score import EVENING

TAKE_OVER_AFTER = 20.0  # seconds of the host's silence: by then every guest has lost it too
_PAUSED_FOR = 2 * 3600  # seconds in which the host of an unfinished match may well come back
_SMALLEST_EVENT = 4096  # what nostr-relay takes unless it is told otherwise

Trouble = Literal["", "silence", "other-release", "unreadable"]
# Why this device has no more part in the table.
End = Literal["", "left", "removed", "full", "kept-out", "moved"]


class Visit:
    """After anything happens, and a few times a second: `tick`, store `to_store`, send `outgoing`.

    In that order, so that a restart contradicts nothing that was sent.
    """

    def __init__(self, stored: Membership, cipher: wire.Cipher, clock: Clock, today: Clock) -> None:
        self.stored = stored
        self.ledger = ledger = Ledger(today, stored.parcel())
        # By the calendar too, since the last visit may not have been stored, or not on this device.
        self._number = max(stored.visit + 1, int(today()))
        self.peer = peer = Peer(stored.invitation, self._number, cipher, clock, ledger)
        peer.term, peer.person = stored.term, stored.person
        self.leaving, self.filing = stored.leaving, Filing(ledger, peer.key, stored.filed)
        self.end: End = ""
        self._fault: Trouble = ""
        self._faulty_at = 0.0
        self._senders = Senders()
        self._shut_out: list[str] = []  # those to be told that they were removed
        self._revision = ledger.revision
        self.role: Host | Guest = Guest(peer, stored.host or stored.invitation.host, stored.plays)
        if stored.room and not self.leaving:
            room = stored.room.room(ledger, peer.key)
            if room.play and room.play.match.over and today() > stored.used + EVENING:
                room.reopen()
            self.role = Host(peer, room, stored.room.changed)
        self._settle()

    @property
    def invitation(self) -> Invitation:
        return self.peer.invitation

    @property
    def host(self) -> Host | None:
        return self.role if isinstance(self.role, Host) else None

    @property
    def message(self) -> HostMessage | None:
        """What this device shows."""
        return self.role.message

    @property
    def pending(self) -> tuple[Request, ...]:
        return self.role.pending

    @property
    def trouble(self) -> Trouble:
        if isinstance(guest := self.role, Host):
            return ""
        if self._fault and self.peer.clock() < self._faulty_at + LOST_AFTER:
            return self._fault
        patience = LOST_AFTER if guest.found or guest.message else ANSWERED_WITHIN
        return "silence" if guest.silence > patience else ""

    # What the player does

    def ask(self, action: str, move_number: int = 0) -> None:
        """A request, in answer to the position of that number."""
        self.role.ask(action, move_number)

    def rename(self, person: Person) -> None:
        self.peer.person, self.peer.unsaved = person, True
        self.ask(RENAME)

    def disown_name(self) -> None:
        """This player is not the member who has the same name."""
        if isinstance(self.role, Guest):
            self.role.namesake = True
            self.role.repeat()

    def remove(self, key: str) -> None:
        """The host's choice."""
        if host := self.host:
            host.room.remove(key)
            host.changed()
            self._shut_out.append(key)

    def leave(self) -> None:
        """For good. It is over when another member knows, which may be at a later visit."""
        self.leaving = self.peer.unsaved = True
        if (host := self.host) and (heirs := host.heirs()):
            host.hand_over(heirs[0])
        self._settle()

    @property
    def may_take_over(self) -> bool:
        guest, message = self.role, self.message
        if isinstance(guest, Host) or guest.silence < TAKE_OVER_AFTER or not self._may_host:
            return False
        watches = message and message.snapshot and message.standing != "seated"
        return not (watches and self.ledger.unfinished)

    @property
    def _may_host(self) -> bool:
        able = self.ledger.status(self.peer.key) == "plays" and self.ledger.terms is not None
        return able and not self.leaving and self.trouble != "other-release"

    def take_over(self) -> None:
        if self.may_take_over:
            self._host("taken-over")

    def _host(self, cause: Cause) -> None:
        guest, peer, terms = self.role, self.peer, self.ledger.terms
        assert isinstance(guest, Guest) and terms
        peer.term += 1
        room, shown = Room(self.ledger, peer.key, terms), guest.message
        if shown and not shown.snapshot:
            room.seat([chair.label for chair in shown.chairs])
        elif cause:
            match = self.ledger.current if shown else self.ledger.unfinished
            lost = guest.host if cause == "taken-over" else ""
            room.resume(match, cause, deal=not shown or shown.dealing, lost=lost)
        self.role = Host(peer, room)

    def _step_down(self, to: str) -> None:
        """The deal under way goes with the room. The lobby or the last result stays in sight."""
        shown, self.role = self.message, Guest(self.peer, to, plays=True)
        self.role.message, self.peer.unsaved = shown, True

    # What happens by itself

    def tick(self, online: bool) -> None:
        peer = self.peer
        if online != (peer.online_since is not None):
            peer.online_since = peer.clock() if online else None
        self.role.tick()
        self._settle()
        if isinstance(guest := self.role, Guest) and guest.lost and not guest.message:
            match = self.ledger.unfinished
            paused = match and self.ledger.today() < match.stamp + _PAUSED_FOR
            if guest.silence >= ANSWERED_WITHIN and self._may_host and not paused:
                self._host("")

    def _settle(self) -> None:
        """Follow what the ledger says of this device, unless its player has said otherwise."""
        ledger, key = self.ledger, self.peer.key
        own, status = ledger.member(key), ledger.status(key)
        if status == "removed":
            self.end = "removed"
        elif not self.leaving:
            if own and status == "left":
                back = own._replace(person=self.peer.person, status="plays")
                ledger.enrol(back if self.stored.plays else back._replace(status="watches"))
        elif not (self.host and self.host.heir):
            if self.host:
                self._step_down(key)
            assert isinstance(self.role, Guest)
            self.role.leaving = True
            if own and status != "left":
                ledger.enrol(own._replace(status="left"))
                self.role.repeat()
            if not (own and any(each.status == "plays" for each in ledger.people.values())):
                self.end = "left"  # there is nobody to tell

    def repeat(self) -> None:
        """Say everything again: a relay is newly reached, or none took the last event."""
        self.role.repeat()

    def slow_down(self) -> None:
        self.peer.budget.slow_down(self.peer.clock())
        self.repeat()

    def shorten(self) -> bool:
        """The relays refused an event for its size. False if messages go one at a time already."""
        peer = self.peer
        before, peer.longest = peer.longest, max(peer.longest // 4, _SMALLEST_EVENT)
        if shorter := peer.longest < before:
            self.repeat()
        return shorter

    # Reading

    def receive(self, sender: str, text: str) -> None:
        """An event whose signature has been checked. Nothing else about it is trusted."""
        peer, role = self.peer, self.role
        hosts = isinstance(role, Guest) and sender == role.host
        known = hosts or self.ledger.member(sender) is not None
        if self.end or not self._senders.may_speak(sender, known, peer.clock()):
            return
        try:
            event = wire.event(text)
            header = wire.header(peer.cipher.unseal(self.invitation.secret, event.header), sender)
            hosts |= isinstance(role, Guest) and role.lost and header.role != GUEST
            if sender != peer.key:
                self._read(sender, header, event.ciphertext_for(peer.key))
            elif header.serial > peer.first + VISIT:
                self._moved(header.serial)
        except ValueError as error:
            if hosts or (known and isinstance(role, Guest) and role.lost):
                self._fault = "other-release" if isinstance(error, NewerFormat) else "unreadable"
                self._faulty_at = peer.clock()

    def _moved(self, serial: int) -> None:
        """A backup has taken this key to another device. The next visit here takes it back."""
        self.end, self._number, self.peer.unsaved = "moved", serial // VISIT, True

    def _read(self, sender: str, header: Header, ciphertext: str) -> None:
        peer, ledger, status = self.peer, self.ledger, self.ledger.status(sender)
        if status == "removed":
            self._shut_out = [*{*self._shut_out, sender}]
            return
        text, parcel = wire.decrypted(peer.cipher, sender, ciphertext) if ciphertext else ("", None)
        latest = self._senders.is_latest(sender, header.serial)
        # A host may have been let in on an evening that this device missed.
        hosts = isinstance(self.role, Guest) and sender == self.role.host
        known = bool(status) or hosts or not ledger.guarded
        if known and parcel:
            self._merge(parcel)
        self.filing.catching_up &= header.sums != ledger.sums
        if known and header.term > peer.term:
            peer.term, peer.unsaved = header.term, True
        if (host := self.host) and latest:
            if header.role != GUEST and host.gives_way_to(sender, header, known):
                self._step_down(sender)
            else:
                host.receive(sender, header, text)
        if latest and (ledger.member(sender) or (known and header.role != GUEST)):
            peer.gossip.heard(sender, header.sums, parcel, peer.clock())
            if self.leaving and ledger.status(peer.key) == "left" and peer.gossip.agrees(sender):
                self.end = "left"
        if isinstance(guest := self.role, Guest):
            before = guest.message
            guest.receive(sender, header, text, latest)
            if guest.message and guest.message is not before:
                self._fault = ""
            self._heed(guest)

    def _merge(self, parcel: Parcel) -> None:
        if self.ledger.merge(parcel):
            self.filing.catching_up = True
            self._settle()
            if isinstance(role := self.role, Guest):
                role.acknowledge()
            elif not self.end:
                role.room.reconcile()
                role.changed()

    def _heed(self, guest: Guest) -> None:
        if not (message := guest.message) or not guest.answered or self.end:
            return
        if message.standing in ("full", "kept-out", "moved"):
            self.end = message.standing
        elif message.heir and self._may_host and self.peer.gossip.agrees(guest.host):
            self._host("handed-over")

    # Sending and storing

    def outgoing(self) -> Outgoing | None:
        """The event to send now, if any."""
        peer, now = self.peer, self.peer.clock()
        if self.end or peer.online_since is None or not peer.budget.allows(now):
            return None
        if event := self.role.outgoing(now):
            peer.sent_at = now
        elif peer.budget.ample(now) and (due := self._parcel(now)):
            event = Outgoing(
                due[0], self.role.event(wire.encrypted(peer.cipher, due[0], "", due[1]))
            )
        else:
            return None
        peer.budget.spend(now)
        return event

    def _parcel(self, now: float) -> tuple[str, Parcel] | None:
        """One who was removed is sent that, and nothing else."""
        ledger = self.ledger
        due = None if self._shut_out else self.peer.gossip.next(now, self.peer.longest // 3)
        key = due[0] if due else self._shut_out.pop() if self._shut_out else ""
        if ledger.status(key) == "removed":
            return key, Parcel(members=(ledger.people[ledger.identity(key)],))
        return due

    def to_store(self) -> Membership | None:
        """The membership, if it has changed."""
        peer, role, ledger = self.peer, self.role, self.ledger
        host = role.host if isinstance(role, Guest) else ""
        leaving = self.leaving and self.end != "left"
        unchanged = (host, leaving) == (self.stored.host, self.stored.leaving)
        if unchanged and not peer.unsaved and self._revision == ledger.revision:
            return None
        peer.unsaved, self._revision = False, ledger.revision
        hosting = None if self.end else self.host
        self.stored = self.stored._replace(
            key=peer.key,
            person=peer.person,
            visit=self._number,
            used=int(ledger.today()),
            term=peer.term,
            host=host,
            leaving=leaving,
            filed=tuple(sorted(self.filing.filed)),
            room=SavedRoom.of(hosting.room, hosting.changed_at) if hosting else None,
            ledger=ledger.text,
        )
        return self.stored

    def to_file(self) -> list[tuple[Checkpoint, int]]:
        if ended := self.filing.take():
            self.peer.unsaved = True
        return ended
