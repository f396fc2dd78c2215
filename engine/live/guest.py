"""A guest's end: it repeats its requests until the host has answered, and keeps the last answer."""

from typing import Literal

from engine.errors import NewerFormat
from engine.live import wire
from engine.live.checks import MOST_REQUESTS
from engine.live.invitation import Invitation
from engine.live.messages import GuestMessage, Person, Request
from engine.live.peer import BEAT, Clock, Peer
from engine.live.rates import Allowance

HOST_AWAY_AFTER = 14.0  # seconds: two beats lost in a row
_FIRST_RETRY = 1.0

Trouble = Literal["", "silence", "other-release", "unreadable"]


class Guest(Peer):
    def __init__(
        self,
        invitation: Invitation,
        run: int,
        cipher: wire.Cipher,
        clock: Clock,
        person: Person,
        plays: bool,
    ) -> None:
        super().__init__(invitation, run, cipher, clock)
        self.person, self.plays = person, plays
        self._first = self.serial  # an answer to no later message is from before this visit
        self._requests: tuple[Request, ...] = ()
        self._heard = self._seen = self._changed_at = 0  # serials of the host's
        self._heard_at = clock()
        self._kept = ""
        self._fault: Trouble = ""
        self._allowance = Allowance()
        self.repeat()

    @property
    def pending(self) -> tuple[Request, ...]:
        return self._requests

    @property
    def trouble(self) -> Trouble:
        return "silence" if self.clock() > self._heard_at + HOST_AWAY_AFTER else self._fault

    def ask(self, action: str, move_number: int = 0) -> None:
        if len(self._requests) < MOST_REQUESTS:
            self._requests += (self._request(action, move_number),)
            self.repeat()

    def repeat(self) -> None:
        self._urgent, self._retry = True, _FIRST_RETRY

    def receive(self, sender: str, text: str) -> None:
        if sender != self.invitation.host or not self._allowance.takes(self.clock()):
            return
        try:
            self._read(wire.event(text))
        except NewerFormat:
            self._fault, self._heard_at = "other-release", self.clock()
        except ValueError:
            self._fault = "unreadable"

    def _read(self, event: wire.Event) -> None:
        if event.serial > self._heard:
            if self.trouble == "silence":
                self.repeat()
            self._heard, self._heard_at, self._changed_at = (
                event.serial,
                self.clock(),
                event.changed,
            )
        ciphertext = event.ciphertext_for(self.cipher.key)
        if not ciphertext or event.serial <= self._seen:
            return
        message = wire.host_message(self.cipher.decrypt(self.invitation.host, ciphertext))
        if message.heard <= self._first:
            return
        self.message, self._seen, self._fault = message, event.serial, ""
        waiting = self._requests if message.welcome else ()
        self._requests = tuple([each for each in waiting if each.id > message.done])
        if message.ending:
            self._kept = message.ending.match
        # The host sends a turn again until it is told that the turn has arrived.
        self._urgent |= bool(message.snapshot and message.snapshot.view.legal)

    def _next_event(self, now: float) -> wire.Event | None:
        if self.message and not self.message.welcome:
            return None
        unanswered = self._requests or not self.message or self._seen < self._changed_at
        if not self._urgent:
            if now < self.sent_at + (self._retry if unanswered and not self._fault else BEAT):
                return None
            self._retry = min(self._retry * 1.5, BEAT) if unanswered else _FIRST_RETRY
        self._urgent = False
        host, secret = self.invitation
        serial = self._number()
        message = GuestMessage(
            serial, secret, self.person, self.plays, self._seen, self._kept, self._requests
        )
        return wire.Event(serial, 0, (wire.encrypted(self.cipher, host, wire.packed(message)),))
