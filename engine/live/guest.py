"""A guest's role: it finds the host, repeats its requests until answered, and keeps the answer."""

from engine.live import wire
from engine.live.checks import MOST_REQUESTS
from engine.live.messages import GUEST, GuestMessage, Header, HostMessage, Position, Request
from engine.live.peer import BEAT, LOST_AFTER, VISIT, Outgoing, Peer

_FIRST_RETRY = 1.0
_DRAWING = 0.5  # seconds that a receipt waits, so that signing it delays no screen


class Guest:
    def __init__(self, peer: Peer, host: str, plays: bool) -> None:
        """`host` is the last one that this device knew."""
        self.peer, self.plays = peer, plays
        self.message: HostMessage | None = (
            None  # the last that was read, perhaps of an earlier host
        )
        self.namesake = self.leaving = False
        self._receipt_at: float | None = None
        self._rival: tuple[str, Header, float] | None = None
        self._follow(host)
        self._announces = True  # the next event is for all

    def _follow(self, host: str) -> None:
        self.host, self.found = host, False
        self.pending: tuple[Request, ...] = ()  # asked for, and not answered
        self._heard = self._seen = self._changed_at = self._seen_change = 0  # the host's serials
        self._heard_at = self.peer.clock()
        self._first = self.peer.serial  # an answer to no later message is an old one
        self.repeat()

    @property
    def silence(self) -> float:
        """For how long the host should have been heard, and was not."""
        return min(self.peer.clock() - self._heard_at, self.peer.online_for())

    @property
    def lost(self) -> bool:
        return not self.found or self.peer.clock() > self._heard_at + LOST_AFTER

    @property
    def answered(self) -> bool:
        """By the present host."""
        return bool(self._seen)

    @property
    def looks_around(self) -> bool:
        """What it shows, if anything, is of an earlier host."""
        return not self.answered

    def ask(self, action: str, move_number: int = 0) -> None:
        if len(self.pending) < MOST_REQUESTS:
            self.pending += (self.peer.request(action, self.message, move_number),)
            self.repeat()

    def repeat(self) -> None:
        self._urgent, self._retry = True, _FIRST_RETRY

    def acknowledge(self) -> None:
        self._receipt_at = self._receipt_at or self.peer.clock() + _DRAWING

    def tick(self) -> None:
        """Only a guest who has lost the host follows another."""
        if self.peer.ledger.status(self.host) == "removed":
            self.found = False
        if self._rival and self.peer.clock() > self._rival[2] + LOST_AFTER:
            self._rival = None
        if self._rival and (not self.found or self.silence > LOST_AFTER):
            (key, header, _time), self._rival = self._rival, None
            self._follow(key)
            self._hear(header)

    # Reading

    def receive(self, sender: str, header: Header, text: str, latest: bool) -> None:
        """`latest` is false if a later event of that sender has come first. Raises ValueError."""
        if header.role == GUEST:
            if latest and self._rival and self._rival[0] == sender:
                self._rival = None  # it has given way
            if sender == self.host and latest and self.found:
                self.found, self._announces = False, True
                self.repeat()
            elif text and not self.lost:  # it takes this device for the host
                self._announces = self._urgent = True
        elif sender != self.host:
            rival = self._rival
            if latest and (not rival or (header.term, sender) >= (rival[1].term, rival[0])):
                self._rival = sender, header, self.peer.clock()
        else:
            if latest:
                self._hear(header)
            if text and header.serial > self._seen:
                self._read(header, wire.host_message(text))
        self.tick()

    def _hear(self, header: Header) -> None:
        if self.lost or header.serial // VISIT != self._heard // VISIT:
            self.repeat()
        self._heard, self._changed_at = header.serial, header.changed
        self.found, self._heard_at = True, self.peer.clock()

    def _read(self, header: Header, message: HostMessage) -> None:
        if message.heard <= self._first:
            return
        self.message, self._seen, self._seen_change = message, header.serial, header.changed
        waiting = self.pending if message.welcome else ()
        self.pending = tuple([each for each in waiting if each.id > message.done])
        # The host sends a turn again until it is told that the turn has arrived.
        if message.snapshot and message.snapshot.view.legal:
            self.acknowledge()

    # Sending

    def outgoing(self, now: float) -> Outgoing | None:
        peer = self.peer
        outside = self.leaving or (self.message is not None and not self.message.welcome)
        unanswered = self.pending or not self._seen or self._seen < self._changed_at or outside
        if not (self._urgent or (self._receipt_at and now >= self._receipt_at)):
            if now < peer.sent_at + (self._retry if unanswered else BEAT):
                return None
            self._retry = min(self._retry * 1.5, BEAT) if unanswered else _FIRST_RETRY
        to = "" if self._announces or self.lost else self.host
        self._urgent, self._announces, self._receipt_at = False, False, None
        if self.host == peer.key or peer.ledger.status(self.host) == "removed":
            return Outgoing(to, self.event())
        position = self.message.position if self.message and self._seen else Position()
        message = GuestMessage(
            peer.person, self.plays, self._seen, position, self.pending, self.namesake
        )
        text = "" if self.leaving else wire.packed(message)
        return Outgoing(to, self.event(peer.ciphertext(self.host, text)))

    def event(self, *ciphertexts: str) -> str:
        return self.peer.event(self.peer.term, GUEST, self._seen_change, *ciphertexts)
