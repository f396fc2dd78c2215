"""The host's end: it reads the guests' messages, and sends each guest one of their own."""

from engine.live import wire
from engine.live.checks import MOST_DEVICES
from engine.live.invitation import Invitation
from engine.live.messages import GuestMessage, HostMessage
from engine.live.peer import BEAT, Clock, Peer
from engine.live.rates import Allowance
from engine.live.room import Room

AWAY_AFTER = 20.0  # seconds: three beats lost in a row
_PATIENCE = 1.5  # before a message is sent again
_SMALLEST_EVENT = 4096  # what nostr-relay takes unless it is told otherwise
_STEP = 256  # messages are padded to a multiple of it


class Host(Peer):
    def __init__(
        self, invitation: Invitation, run: int, cipher: wire.Cipher, clock: Clock, room: Room
    ) -> None:
        super().__init__(invitation, run, cipher, clock)
        self.room = room
        self.away: set[str] = set()
        self._heard_at = dict.fromkeys(room.members, clock())
        self._seen: dict[str, int] = {}
        self._told_at: dict[str, float] = {}
        self._allowances: dict[str, Allowance] = {}
        self._owed: list[str] = []  # the guests who are due a message
        self._turned_away: dict[str, HostMessage] = {}
        self._changed_at = 0
        self._urgent = False
        self._longest = wire.LONGEST_EVENT
        self.changed()

    # What happens

    def changed(self, urgent: bool = True) -> None:
        """Call it after any change to the room. What is not urgent may wait for the next event."""
        room = self.room
        self._advance()
        self.message, self.unsaved = room.message(room.host, self.away), True
        self._changed_at = self.serial + 1
        for key in room.members:
            self._owe(key, urgent)

    def _advance(self) -> bool:
        now = self.clock()
        return self.room.advance(now, self.away, self.budget.allows(now))

    def ask(self, action: str, move_number: int = 0) -> None:
        self.room.carry_out(self.room.host, self._request(action, move_number), self.clock())
        self.changed()

    def remove(self, key: str) -> None:
        if member := self.room.members.get(key):
            self._turn_away(key, self.room.farewell("removed", member.heard))
            self.room.dismiss(key, removed=True)
            self.changed()

    def repeat(self) -> None:
        for key in self.room.members:
            self._owe(key)
        self._urgent = True

    def shorten(self) -> bool:
        """The relays refused an event for its size. False if messages go one at a time already."""
        before, self._longest = self._longest, max(self._longest // 4, _SMALLEST_EVENT)
        if shorter := self._longest < before:
            self.repeat()
        return shorter

    # Reading

    def receive(self, sender: str, text: str) -> None:
        room, now = self.room, self.clock()
        # Strangers share one allowance, since a new key costs nothing.
        allowance = self._allowances.setdefault(sender * (sender in room.members), Allowance())
        if sender == room.host or not allowance.takes(now):
            return
        try:
            ciphertext = wire.event(text, wire.LONGEST_GUEST_MESSAGE).ciphertext_for(room.host)
            message = wire.guest_message(self.cipher.decrypt(sender, ciphertext))
        except ValueError:
            return  # a guest of another release learns that from the next beat
        if message.secret == self.invitation.secret and self._knows(sender, message):
            self._read(sender, message, now)

    def _knows(self, key: str, message: GuestMessage) -> bool:
        """Whether the message is a member's, or a newcomer's who has just become one."""
        room = self.room
        if key in room.members:
            return message.serial > room.members[key].heard
        past = [each for each in room.gone if each.key == key]
        if past and message.serial <= past[-1].heard:
            return False
        if room.closed or (past and (past[-1].removed or message.requests)):
            self._turn_away(
                key, room.farewell("closed" if room.closed else "removed", message.serial)
            )
        elif room.admit(key, message.person, message.plays, self.away):
            self._turned_away.pop(key, None)
            self.changed()
        else:
            self._turn_away(key, room.farewell("full", message.serial))
        return key in room.members

    def _read(self, key: str, message: GuestMessage, now: float) -> None:
        room = self.room
        room.amend(key, heard=message.serial)
        self._heard_at[key], self._seen[key] = now, message.seen
        if room.ending and message.kept == room.ending.match:
            room.amend(key, lacks_ending=False)
        if key in self.away:
            self.away.remove(key)
            self.changed()
        for request in message.requests:
            if key in room.members and request.id > room.members[key].done and not room.closed:
                room.carry_out(key, request, now)
                self.changed()
        if key not in room.members:
            self._turn_away(key, room.farewell("removed", message.serial))
        elif message.seen < self._changed_at:
            self._owe(key)

    # Sending

    def _owe(self, key: str, urgent: bool = True) -> None:
        if key != self.room.host:
            self._urgent |= urgent
            if key not in self._owed:
                self._owed.append(key)

    def _turn_away(self, key: str, message: HostMessage) -> None:
        if len(self._turned_away) < MOST_DEVICES:
            self._turned_away[key] = message

    def tick(self) -> None:
        room, now = self.room, self.clock()
        guests = room.members.keys() - {room.host}
        away = {key for key in guests if now > self._heard_at.get(key, now) + AWAY_AFTER}
        if (moved := self._advance()) or away != self.away:
            self.away = away
            self.changed(urgent=moved)
        # The table stands still until this guest has seen whose turn it is.
        for seat in room.play.awaited() if room.play else ():
            key = room.chairs[seat]
            unseen = key in guests - away and self._seen.get(key, 0) < self._changed_at
            silence = now - self._heard_at.get(key, now)
            if unseen and now >= self._told_at.get(key, 0) + max(_PATIENCE, silence / 2):
                self._owe(key)

    def _next_event(self, now: float) -> wire.Event | None:
        waiting = (self._owed or self._turned_away) and self.budget.ample(now)
        if not (self._urgent or waiting or now >= self.sent_at + BEAT):
            return None
        ciphertexts = self._ciphertexts(now) if self._owed or self._turned_away else []
        self._urgent &= bool(self._owed)
        return wire.Event(self._number(), self._changed_at, tuple(ciphertexts))

    def _ciphertexts(self, now: float) -> list[str]:
        room, ciphertexts = self.room, list[str]()
        self._owed = [key for key in self._owed if key in room.members]
        readers = {*self._owed, *filter(None, room.chairs)} - {room.host}
        texts = {key: wire.packed(room.message(key, self.away)) for key in readers}
        # All are of one length, or it would show who knows more than the others.
        length = -(-max(map(len, texts.values()), default=0) // _STEP) * _STEP
        due = [(key, texts[key].ljust(length)) for key in self._owed]
        due += [(key, wire.packed(message)) for key, message in self._turned_away.items()]
        for key, text in due:
            ciphertext = wire.encrypted(self.cipher, key, text)
            longer = wire.Event(self.serial, self._changed_at, (*ciphertexts, ciphertext))
            if ciphertexts and len(longer.text()) >= self._longest:
                break
            ciphertexts.append(ciphertext)
            if not self._turned_away.pop(key, None):
                self._owed.remove(key)
                self._told_at[key] = now
        return ciphertexts
