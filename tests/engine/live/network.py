"""Devices at a live table, on a simulated network that drops, repeats, delays and reorders."""

import heapq
import random
from zlib import crc32

from engine.games.options import complete
from engine.live import saved, wire
from engine.live.messages import GUEST, Person, Terms
from engine.live.play import Play
from engine.live.saved import Membership
from engine.live.visit import Visit
from engine.session.session import NEXT_DEAL

BOTS = ("Nina", "Beppe", "Rosa", "Checco", "Tilde")
STEP = 0.25
EPOCH = 1_800_000_000


class Cipher:
    """Decrypts only what its peer has encrypted. It hides nothing, so that a test can look."""

    def __init__(self, key):
        self.key = self.private_key = key

    def encrypt(self, peer, text):
        return self.seal("".join(sorted([self.key, peer])), text)

    def decrypt(self, peer, text):
        return self.unseal("".join(sorted([self.key, peer])), text)

    def seal(self, secret, text):
        return f"{crc32(secret.encode()):08x}" + text.replace(" ", "_")

    def unseal(self, secret, text):
        return text[8:].replace("_", " ") if text[:8] == self.seal(secret, "") else ""


class Device:
    def __init__(self, network, membership, stored=None):
        self.network, self.key = network, membership.private_key
        self.stored = stored or saved.dumps(membership)
        self.online, self.running, self.full = True, True, False  # `full` is its storage
        self.side = self.skew = 0  # which half of a split table; seconds that its calendar is out
        self.sent, self.filed = [], {}
        self.restart()

    def restart(self):
        network, self.running = self.network, True
        self.visit = Visit(
            saved.loads(self.stored),
            Cipher(self.key),
            lambda: network.now,
            lambda: EPOCH + network.now + self.skew,
        )

    @property
    def ledger(self):
        return self.visit.ledger

    @property
    def message(self):
        return self.visit.message

    @property
    def snapshot(self):
        return self.message and self.message.snapshot

    @property
    def view(self):
        return self.snapshot and self.snapshot.view

    @property
    def follows(self):
        """The key of the host that it is in touch with."""
        role = self.visit.role
        return self.key if self.visit.host else role.answered and not role.lost and role.host

    def ask(self, action):
        self.visit.ask(action, self.snapshot.move_number if self.snapshot else 0)

    def step(self):
        visit = self.visit
        visit.tick(self.online)
        for checkpoint, seat in visit.to_file():
            self.filed[checkpoint.name] = checkpoint, seat
        if (membership := visit.to_store()) and not self.full:
            self.stored = saved.dumps(membership)
        if event := visit.outgoing():
            self.sent.append((self.network.now, event.text))
            self.network.carry(self, *event)

    def play(self, chance):
        """As a person would who never talks."""
        if not self.view or self.visit.pending or self.message.seat < 0:
            return
        if self.snapshot.need == "move":
            passes = "pass" in self.view.legal and chance.random() < 0.6
            self.ask("pass" if passes else chance.choice(self.view.legal[:13]))
        elif self.view.phase == "done" and not (
            self.view.over or self.message.seat in self.message.ready
        ):
            self.ask(NEXT_DEAL)

    def busiest_minute(self):
        times = [time for time, _text in self.sent]
        return max(sum(start <= time <= start + 60 for time in times) for start in times)


class Network:
    def __init__(self, game="chiamata", seed=0, loss=0.0, delay=0.0, terms=None, **options):
        self.chance, self.loss, self.delay = random.Random(seed), loss, delay
        self.now, self.flying, self.watch = 100.0, [], None
        key = self._key()
        terms = Terms(game, complete(game, options), "easy")._replace(**terms or {})
        founder = Membership.founding(key, key, Person("Anna"), terms, EPOCH)
        self.invitation = founder.invitation
        self.devices = [Device(self, founder)]

    def _key(self):
        return f"{self.chance.getrandbits(256):064x}"

    @property
    def running(self):
        return [each for each in self.devices if each.running and not each.visit.end]

    @property
    def hosts(self):
        return [each for each in self.running if each.visit.host]

    @property
    def host(self):
        (only,) = self.hosts
        return only

    @property
    def room(self):
        return self.host.visit.host.room

    @property
    def match(self):
        return self.room.play.match

    def arrive(self, name, plays=True, invitation=None):
        key = self._key()
        membership = Membership(invitation or self.invitation, key, key, Person(name), plays)
        self.devices.append(guest := Device(self, membership))
        return guest

    def join(self, name, plays=True, invitation=None):
        guest = self.arrive(name, plays, invitation)
        self.run(lambda: guest.message, 60, must=not invitation)
        return guest

    def decide(self, choice, *arguments):
        """One of the host's choices, by the name of the room's method."""
        getattr(self.room, choice)(*arguments)
        self.host.visit.host.changed()

    def start(self):
        self.decide("start", BOTS)
        self.settle()

    def put(self, sitting):
        """A match of the test's own making, in place of a shuffled one."""
        room = self.room
        room.start(BOTS)
        room.play = Play(sitting, room.terms)
        self.host.visit.host.changed()
        return room.play

    def settle(self, seconds=120):
        """Until all who are in reach follow one host, have its last message, and agree."""

        def settled():
            there = [each for each in self.running if each.online]
            states = {(each.follows, each.ledger.sums) for each in there}
            passing_on = any(each.visit.host and each.visit.host.heir for each in there)
            if len(states) > 1 or not there[0].follows or passing_on:
                return False
            return len({each.message.position for each in there if each.message.welcome}) == 1

        self.run(settled, seconds)

    def carry(self, sender, to, text):
        if self.watch:
            self.watch(sender, text)
        for reader in self.devices:
            if reader is not sender and reader.side == sender.side and to in ("", reader.key):
                copies = (self.chance.random() >= self.loss) + (self.chance.random() < self.loss)
                for _ in range(copies):
                    due = self.now + self.delay * self.chance.random() ** 4
                    heapq.heappush(
                        self.flying, (due, self.chance.random(), reader, sender.key, text)
                    )

    def wait(self, seconds):
        self.run(lambda: False, seconds, must=False)

    def run(self, until, seconds=120, must=True):
        end = self.now + seconds
        while not until():
            if self.now >= end:
                assert not must, "it never happened"
                return
            self.now += STEP
            for hop in range(2):
                busy = set() if hop else set(self.devices)
                while self.flying and self.flying[0][0] <= self.now:
                    *_order, reader, sender, text = heapq.heappop(self.flying)
                    if reader.online and reader.running:
                        reader.visit.receive(sender, text)
                        busy.add(reader)
                for device in self.devices:
                    if device.running and device in busy:
                        device.step()

    def play(self, until, haste=0.3, meanwhile=lambda: None, seconds=20_000, must=True):
        def turn():
            meanwhile()
            for device in self.running:
                if device.online and self.chance.random() < haste:
                    device.play(self.chance)
            return until()

        self.run(turn, seconds, must)

    def contents(self, sender, text):
        """Each reader of an event, with the host's message and the parcel that it can read."""
        event, cipher = wire.event(text), Cipher(sender.key)
        header = wire.header(cipher.unseal(self.invitation.secret, event.header), sender.key)
        for reader in self.devices:
            if ciphertext := event.ciphertext_for(reader.key):
                packed, parcel = wire.decrypted(Cipher(reader.key), sender.key, ciphertext)
                told = packed and header.role != GUEST
                yield reader, wire.host_message(packed) if told else None, parcel
