"""What a device has in either role: its ledger, and numbered events, sent within a budget."""

from collections.abc import Callable
from typing import NamedTuple

from engine.formats import shapes
from engine.live import wire
from engine.live.gossip import Gossip
from engine.live.invitation import Invitation
from engine.live.ledger import Ledger
from engine.live.messages import Header, HostMessage, Person, Position, Request, label
from engine.live.rates import Budget

Clock = Callable[[], float]  # seconds that only rise: no two devices' clocks are ever compared

BEAT = 6.0  # seconds of silence after which a device says that it is still there
LOST_AFTER = 14.0  # two beats lost in a row
ANSWERED_WITHIN = 3.0  # by whoever is there, when a device has reached a relay
VISIT = 10**6  # more than the serials of one visit


class Outgoing(NamedTuple):
    to: str  # a key, or nothing for all at the table
    text: str


class Peer:
    def __init__(
        self, invitation: Invitation, visit: int, cipher: wire.Cipher, clock: Clock, ledger: Ledger
    ) -> None:
        self.invitation, self.cipher, self.clock, self.key = invitation, cipher, clock, cipher.key
        self.ledger, self.gossip, self.budget = ledger, Gossip(ledger), Budget()
        self.serial = self.first = visit * VISIT  # so that serials rise across a reload
        self.term = 0  # the highest that this device knows of
        self.person = Person("")  # as its player would like to appear
        self.longest = wire.LONGEST_EVENT
        self.online_since: float | None = None
        self.sent_at = clock()
        self.unsaved = True

    def online_for(self) -> float:
        """Silence means nothing while no relay is reached."""
        return 0.0 if self.online_since is None else self.clock() - self.online_since

    def number(self) -> int:
        self.serial += 1
        return self.serial

    def request(self, action: str, shown: HostMessage | None, move_number: int) -> Request:
        return Request(self.number(), action, Position(shown.run if shown else "", move_number))

    def event(self, term: int, role: int, changed: int, *ciphertexts: str) -> str:
        header = Header(label(self.key), self.number(), term, role, changed, self.ledger.sums)
        sealed = self.cipher.seal(self.invitation.secret, shapes.dumps(header))
        return wire.Event(sealed, ciphertexts).text()

    def ciphertext(self, reader: str, message: str) -> str:
        """With what the reader's ledger lacks, if one event can hold both."""
        parcel = self.gossip.head_for(reader)
        both = wire.encrypted(self.cipher, reader, message, parcel)
        fits = not parcel or len(both) + wire.LONGEST_HEADER < self.longest
        return both if fits else wire.encrypted(self.cipher, reader, message)
