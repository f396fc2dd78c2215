"""Devices at a live table, on a simulated network that drops, repeats, delays and reorders."""

import heapq
import random
from zlib import crc32

from engine.games.options import complete
from engine.live import saved, wire
from engine.live.invitation import Invitation
from engine.live.messages import Person, Terms
from engine.live.room import Member, Room
from engine.live.saved import Membership, SavedRoom
from engine.session.session import NEXT_DEAL

BOTS = ("Nina", "Beppe", "Rosa", "Checco", "Tilde")
STEP = 0.25


class Cipher:
    """Decrypts only what its peer has encrypted. It hides nothing, so that a test can look."""

    def __init__(self, key):
        self.key = self.private_key = key

    def _tag(self, peer):
        return f"{crc32(''.join(sorted([self.key, peer])).encode()):08x}"

    def encrypt(self, peer, text):
        return self._tag(peer) + text.replace(" ", "_")

    def decrypt(self, peer, text):
        return text[8:].replace("_", " ") if text[:8] == self._tag(peer) else ""


class Device:
    def __init__(self, network, membership):
        self.network, self.key = network, membership.private_key
        self.stored = saved.dumps(membership)
        self.online, self.sent, self.endings = True, [], {}
        self.restart()

    def restart(self):
        self.membership = saved.loads(self.stored)
        self.peer = self.membership.peer(Cipher(self.key), lambda: self.network.now)

    @property
    def message(self):
        return self.peer.message

    @property
    def snapshot(self):
        return self.message and self.message.snapshot

    @property
    def view(self):
        return self.snapshot and self.snapshot.view

    def ask(self, action):
        self.peer.ask(action, self.snapshot.move_number if self.snapshot else 0)

    def step(self):
        peer = self.peer
        peer.tick()
        if peer.unsaved:
            self.stored, peer.unsaved = saved.dumps(self.membership.after(peer)), False
        if self.online and (text := peer.outgoing()):
            self.sent.append((self.network.now, text))
            self.network.carry(self, text)
        if self.message and (ending := self.message.ending):
            self.endings[ending.match] = ending

    def play(self, chance):
        """As a person would who never talks."""
        if not self.view or self.peer.pending or self.message.seat < 0:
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
        room = SavedRoom.of(Room(terms, Member(key, Person("Anna"), True)))
        self.invitation = Invitation(key, self._key()[:32])
        self.host = Device(self, Membership(self.invitation, key, Person("Anna"), room=room))
        self.devices = [self.host]

    def _key(self):
        return f"{self.chance.getrandbits(256):064x}"

    @property
    def room(self):
        return self.host.peer.room

    @property
    def match(self):
        return self.room.play.match

    def join(self, name, plays=True, invitation=None):
        membership = Membership(invitation or self.invitation, self._key(), Person(name), plays)
        self.devices.append(guest := Device(self, membership))
        self.run(lambda: guest.message, 60, must=not invitation)
        return guest

    def decide(self, choice, *arguments):
        """One of the host's choices, by the name of the room's method."""
        getattr(self.room, choice)(*arguments)
        self.host.peer.changed()

    def start(self):
        self.decide("start", BOTS)
        self.run(lambda: all(each.snapshot for each in self.devices if each.online))

    def carry(self, sender, text):
        if self.watch:
            self.watch(sender, text)
        readers = self.devices[1:] if sender is self.host else [self.host]
        for reader in readers:
            copies = (self.chance.random() >= self.loss) + (self.chance.random() < self.loss)
            for _ in range(copies):
                due = self.now + self.delay * self.chance.random() ** 4
                heapq.heappush(self.flying, (due, self.chance.random(), reader, sender.key, text))

    def wait(self, seconds):
        self.run(lambda: False, seconds, must=False)

    def run(self, until, seconds=120, must=True):
        end = self.now + seconds
        while not until():
            if self.now >= end:
                assert not must, "it never happened"
                return
            self.now += STEP
            for _hop in range(2):
                while self.flying and self.flying[0][0] <= self.now:
                    *_order, reader, sender, text = heapq.heappop(self.flying)
                    if reader.online:
                        reader.peer.receive(sender, text)
                for device in self.devices:
                    device.step()

    def play(self, until, haste=0.3, meanwhile=lambda: None):
        def turn():
            meanwhile()
            for device in self.devices:
                if device.online and self.chance.random() < haste:
                    device.play(self.chance)
            return until()

        self.run(turn, 20_000)

    def messages(self, text):
        """What each guest can read of an event of the host's."""
        event = wire.event(text)
        for guest in self.devices[1:]:
            if ciphertext := event.ciphertext_for(guest.key):
                yield guest, wire.host_message(Cipher(guest.key).decrypt(self.host.key, ciphertext))
