"""Seeded evenings in which people do all that the screens offer, in any order, between mishaps."""

import pytest

from engine.games.options import complete
from engine.live import saved, score
from engine.live.messages import LET_IN, MOVE_TO, SIT, WATCH, Person
from tests.engine.live.network import BOTS, Network
from tests.engine.live.test_mishaps import SEEDS, carry_on, heal, mishap
from tests.engine.live.witness import Witness

NAMES = ("Anna", "Bice", "Carlo", "Dina", "Ettore")


def as_anyone(network, device):
    chance, message = network.chance, device.message
    match chance.choice(["arrive", "leave", "watch", "sit", "move", "rename"]):
        case "arrive" if len(network.devices) < 7:
            network.arrive(chance.choice(NAMES))
        case "leave" if device is not network.devices[0]:
            device.visit.leave()
        case "watch" if message:
            device.ask(WATCH)
        case "sit" if message:
            device.ask(SIT)
        case "move" if message:
            device.ask(f"{MOVE_TO}:{chance.randrange(4)}")
        case "rename" if message:
            device.visit.rename(Person(chance.choice(NAMES)))


def as_host(network, device):
    chance, room = network.chance, device.visit.host.room
    other = chance.choice([*room.attendees])
    match chance.choice(["start", "start", "start", "reopen", "resize", "remove", "bot", "seat"]):
        case "start" if not room.play or room.play.match.over:
            room.start(BOTS)
        case "reopen":
            room.reopen()
        case "resize":
            options = complete("briscola", {"players": chance.choice([2, 3, 4]), "wins": 1})
            room.agree(room.terms._replace(options=options))
        case "remove" if device.ledger.identity(other) != device.ledger.identity(
            network.invitation.host
        ):
            device.visit.remove(other)
        case "bot":
            room.give_to_bot(chance.randrange(len(room.chairs)))
        case "seat" if room.bot_seats() and other in room.here:
            room.give_seat(other, chance.choice(room.bot_seats()))
    device.visit.host.changed()


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_people_do_they_end_at_one_table_with_one_score(seed):
    network = Network("briscola", seed, 0.05, 2, {"pace": "instant"}, players=4, wins=1)
    chance, witness = network.chance, Witness(network)
    network.join("Bice")
    network.join("Carlo")

    def meanwhile():
        witness.look()
        carry_on(network)
        for device in network.running:
            if device.message and device.message.welcome and not device.visit.pending:
                for knock in device.message.knocks[:1]:
                    device.ask(f"{LET_IN}:{knock.label}")

    for _ in range(16):
        for device in network.running:
            if not device.visit.leaving and chance.random() < 0.6:
                (as_host if device.visit.host else as_anyone)(network, device)
        if chance.random() < 0.25:
            mishap(network)
        network.play(lambda: False, 0.9, meanwhile, chance.choice([1, 4, 25]), must=False)
    heal(network)
    network.play(lambda: False, 0, meanwhile, 60, must=False)
    network.loss = 0
    network.wait(20)

    for device in network.devices:
        saved.loads(device.stored)
    assert not (network.hosts and any(each.visit.leaving for each in network.running))
    there = [each for each in network.running if each.message and each.message.welcome]
    assert {device.follows for device in there} <= {each.key for each in network.hosts[:1]}
    assert len({repr(score.totals(d.ledger, d.ledger.checkpoints())) for d in there}) <= 1
