"""What the host and a guest have in common: numbered events, sent within a budget."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from engine.live import wire
from engine.live.invitation import Invitation
from engine.live.messages import HostMessage, Request
from engine.live.rates import Budget

Clock = Callable[[], float]  # seconds that only rise: no two devices' clocks are ever compared

BEAT = 6.0  # seconds of silence after which a device says that it is still there
_RUN = 10**7  # more than the events of one visit


class Peer(ABC):
    """After anything happens, and a few times a second: `tick`, store if `unsaved`, `outgoing`.

    In that order, so that a restart contradicts nothing that was sent.
    """

    def __init__(self, invitation: Invitation, run: int, cipher: wire.Cipher, clock: Clock) -> None:
        self.invitation, self.cipher, self.clock = invitation, cipher, clock
        self.run = run  # counts this device's visits, so that its serials rise across a reload
        self.serial = run * _RUN
        self.unsaved = True
        self.budget = Budget()
        self.sent_at = clock()
        self.message: HostMessage | None = None  # what this device shows

    @abstractmethod
    def receive(self, sender: str, text: str) -> None:
        """An event whose signature has been checked. Nothing else about it is trusted."""

    @abstractmethod
    def ask(self, action: str, move_number: int = 0) -> None:
        """This device's own request, in answer to the position of that number."""

    @abstractmethod
    def repeat(self) -> None:
        """Say everything again: a relay is newly reached, or none took the last event."""

    @abstractmethod
    def _next_event(self, now: float) -> wire.Event | None: ...

    @property
    def pending(self) -> tuple[Request, ...]:
        """What this device has asked for, and the host has not answered."""
        return ()

    def tick(self) -> None:  # noqa: B027
        """Let the time that has passed have its effect."""

    def outgoing(self) -> str:
        """The event to send now, if any."""
        now = self.clock()
        if not self.budget.allows(now) or not (event := self._next_event(now)):
            return ""
        self.budget.spend(now)
        self.sent_at = now
        return event.text()

    def slow_down(self) -> None:
        self.budget.slow_down(self.clock())
        self.repeat()

    def _number(self) -> int:
        self.serial += 1
        return self.serial

    def _request(self, action: str, move_number: int) -> Request:
        snapshot = self.message.snapshot if self.message else None
        return Request(self._number(), action, snapshot.match if snapshot else "", move_number)
