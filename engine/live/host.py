"""The host's role: it reads the guests' messages, and sends each guest one of their own."""

from engine.live import requests, wire
from engine.live.checks import MOST_DEVICES
from engine.live.messages import (
    ALONE,
    FOLLOWED,
    GUEST,
    RETURNING,
    GuestMessage,
    Header,
    HostMessage,
    Standing,
)
from engine.live.peer import ANSWERED_WITHIN, BEAT, LOST_AFTER, Outgoing, Peer
from engine.live.room import Room

AWAY_AFTER = 20.0  # seconds: three beats lost in a row
_PATIENCE = 1.5  # before a message is sent again
_STEP = 256  # messages are padded to a multiple of it


class Host:
    pending = ()  # its own requests are answered at once

    def __init__(self, peer: Peer, room: Room, stored: int | None = None) -> None:
        """If the room was read from storage, `stored` is the serial of its last change."""
        self.peer, self.room = peer, room
        self.term = peer.term
        self.heir, self._offered_at = "", 0.0
        self.changed_at = 0
        self._stored = None if stored is None else (stored, room.position)
        self._heard_at: dict[str, float] = {}
        self._seen: dict[str, int] = {}
        self._told_at: dict[str, float] = {}
        self._owed: list[str] = []  # the guests who are due a message
        self._outside: dict[str, HostMessage] = {}
        self._urgent = True
        self.changed()

    @property
    def role(self) -> int:
        """Guests count only if they have spoken since this device was last out of reach."""
        peer = self.peer
        since = peer.clock() - min(LOST_AFTER, peer.online_for())
        guests = self.room.here - {peer.key}
        if peer.online_since is not None and any(self._heard_at[key] >= since for key in guests):
            return FOLLOWED
        return ALONE if peer.online_for() >= ANSWERED_WITHIN else RETURNING

    @property
    def looks_around(self) -> bool:
        """It has only just come, and cannot yet tell who is there."""
        return self.role == RETURNING

    # What happens

    def changed(self, urgent: bool = True) -> None:
        """Call it after any change to the room. What is not urgent may wait for the next event."""
        room = self.room
        self._advance()
        room.record()
        self.message, self.peer.unsaved = requests.message(room, room.host), True
        self.changed_at = self.peer.serial + 1
        for key in room.attendees:
            self._owe(key, urgent)

    def _advance(self) -> bool:
        """Bots wait until it is known that no other device has taken the table meanwhile."""
        now = self.peer.clock()
        free = not self.looks_around and self.peer.budget.allows(now)
        return not self.heir and self.room.advance(now, free)

    def ask(self, action: str, move_number: int = 0) -> None:
        peer = self.peer
        request = peer.request(action, self.message, move_number)
        requests.carry_out(self.room, peer.key, request, peer.person, peer.clock())
        self.changed()

    def heirs(self) -> list[str]:
        """The guests who could take the table."""
        room = self.room
        bots = room.bot_seats()
        seated = [key for seat, key in enumerate(room.chairs) if seat not in bots]
        return [key for key in seated if key in room.here and key != room.host]

    def hand_over(self, key: str) -> None:
        """The match stands still until that guest has taken it, or has failed to."""
        if key in self.heirs():
            self.heir, self._offered_at = key, self.peer.clock()
            self.changed()

    def repeat(self) -> None:
        for key in self.room.attendees:
            self._owe(key)
        self._urgent = True

    def tick(self) -> None:
        room, now = self.room, self.peer.clock()
        silent = {key for key, at in self._heard_at.items() if now > at + AWAY_AFTER}
        gone = silent & (room.here | room.door.waiting.keys())
        room.here -= gone
        for key in silent:
            room.door.waiting.pop(key, None)
            del self._heard_at[key]
        if failed := bool(self.heir) and now > self._offered_at + LOST_AFTER:
            self.heir = ""
        if (moved := self._advance()) or gone or failed:
            room.fill()
            self.changed(urgent=moved)
        # The table stands still until these guests have seen what it waits for.
        awaited = [room.chairs[seat] for seat in room.play.awaited()] if room.play else []
        for key in (*awaited, self.heir):
            if key in self._heard_at and self._seen.get(key, 0) < self.changed_at:
                patience = max(_PATIENCE, (now - self._heard_at[key]) / 2)
                if now >= self._told_at.get(key, 0) + patience:
                    self._owe(key)

    # Other hosts

    def gives_way_to(self, key: str, rival: Header, known: bool) -> bool:
        """The higher term wins, then the higher key. A host in a higher role raises its term.

        So a guest who was alone in losing the table cannot take it from those who play on.
        """
        peer, room = self.peer, self.room
        if key in room.here and key != self.heir:
            room.here.remove(key)
            self.changed()
        if (rival.term, key) > (self.term, peer.key):
            if key == self.heir or (known and rival.role >= self.role):
                return True
            self.term = peer.term = max(peer.term, rival.term) + 1
            peer.unsaved = True
        self._urgent |= known
        return False

    # Reading

    def receive(self, sender: str, header: Header, text: str) -> None:
        """Raises ValueError."""
        if header.role != GUEST:
            return
        if not text:  # someone looks for the table, or sends only a parcel
            # One who has left waits for a parcel, for which such answers would leave no budget.
            gone = self.room.ledger.status(sender) == "left"
            self._urgent |= not gone and sender not in self.room.here
        elif self._lets_in(sender, header, message := wire.guest_message(text)):
            self._notice_loss(header, message)
            self._read(sender, header, message)

    def _lets_in(self, key: str, header: Header, message: GuestMessage) -> bool:
        room, ledger = self.room, self.room.ledger
        if key in room.attendees and header.serial <= room.attendees[key].heard:
            return False
        if ledger.status(key) in ("left", "removed"):
            return False
        self._heard_at[key] = self.peer.clock()
        if key in room.here:
            return True
        before, twin = room.door.knocks, room.twin_of(key)
        standing: Standing = "full"
        if key not in room.attendees and len(room.here) >= MOST_DEVICES and not twin:
            pass
        elif not (ledger.member(key) or room.door.enter(key, message, self._identities())):
            standing = "knocking" if key in room.door.waiting else "full"
            standing = "kept-out" if key in room.door.kept_out else standing
        elif twin == room.host or (twin in room.here and message.seen and key in self._seen):
            standing = "moved"  # the browser that was opened last has the seat
        elif room.admit(key):
            self._outside.pop(key, None)
            self.changed()
            return True
        if len(self._outside) < MOST_DEVICES:
            self._outside[key] = requests.at_the_door(room, key, standing, header.serial)
        if room.door.knocks != before:
            self.changed()
        return False

    def _identities(self) -> set[str]:
        return set(map(self.room.ledger.identity, self.room.here))

    def _notice_loss(self, header: Header, message: GuestMessage) -> None:
        """A guest has seen more than this device could store, and so cards that it would replay."""
        if not self._stored or not self._stored[0] < header.changed < self.peer.first:
            return
        if message.position.run and message.position != self._stored[1]:
            self._stored = None
            self.room.resume(self.room.ledger.current, "lost", deal=True)
            self.changed()

    def _read(self, key: str, header: Header, message: GuestMessage) -> None:
        room = self.room
        room.amend(key, heard=header.serial)
        self._seen[key] = message.seen
        for request in message.requests:
            if key in room.attendees and request.id > room.attendees[key].done:
                requests.carry_out(room, key, request, message.person, self.peer.clock())
                self.changed()
        if message.seen < self.changed_at:
            self._owe(key)

    # Sending

    def _owe(self, key: str, urgent: bool = True) -> None:
        if key != self.room.host and key in self.room.here:
            self._urgent |= urgent
            if key not in self._owed:
                self._owed.append(key)

    def outgoing(self, now: float) -> Outgoing | None:
        peer = self.peer
        self._owed = [key for key in self._owed if key in self.room.here]
        waiting = (self._owed or self._outside) and peer.budget.ample(now)
        if not (self._urgent or waiting or now >= peer.sent_at + BEAT):
            return None
        ciphertexts = self._ciphertexts(now) if self._owed or self._outside else []
        self._urgent &= bool(self._owed)
        return Outgoing("", self.event(*ciphertexts))

    def event(self, *ciphertexts: str) -> str:
        return self.peer.event(self.term, self.role, self.changed_at, *ciphertexts)

    def _ciphertexts(self, now: float) -> list[str]:
        room, ciphertexts = self.room, list[str]()
        readers = {*self._owed, *(room.here & {*room.chairs})} - {room.host}
        texts = {key: wire.packed(requests.message(room, key, key == self.heir)) for key in readers}
        # All are of one length, or it would show who knows more than the others.
        length = -(-max(map(len, texts.values()), default=0) // _STEP) * _STEP
        due = [(key, texts[key].ljust(length)) for key in self._owed]
        due += [(key, wire.packed(message)) for key, message in self._outside.items()]
        size = wire.LONGEST_HEADER
        for key, text in due:
            ciphertext = self.peer.ciphertext(key, text)
            size += len(ciphertext) + 1
            if ciphertexts and size >= self.peer.longest:
                break
            ciphertexts.append(ciphertext)
            if key in self._owed:
                self._owed.remove(key)
                self._told_at[key] = now
            else:
                del self._outside[key]
        return ciphertexts
