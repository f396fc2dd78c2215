"""Seeded evenings in which events are lost, late and repeated, devices die, and the table splits.

`TOA_SEEDS=300 pytest tests/engine/live/test_mishaps.py` tries that many.
"""

import os

import pytest

from engine.live import saved, score
from engine.live.messages import SIT, label
from tests.engine.live.network import BOTS, Network
from tests.engine.live.witness import Witness

SEEDS = range(int(os.environ.get("TOA_SEEDS", 6)))
TABLES = [
    ("briscola", {"players": 2, "wins": 2}, 1),
    ("biscambiggia", {"deals": 2}, 2),
    ("briscola", {"players": 4, "wins": 2}, 3),
    ("chiamata", {"deals": 2}, 2),
]


def carry_on(network):
    """What people do about a table that waits for someone who has gone."""
    chance = network.chance
    for device in network.running:
        visit, message = device.visit, device.message
        if visit.may_take_over and chance.random() < 0.2:
            visit.take_over()
        elif host := visit.host:
            room = host.room
            if not room.play and chance.random() < 0.05:
                if room.resume(device.ledger.unfinished, "resumed", deal=True):
                    host.changed()
            elif room.play and chance.random() < 0.02:
                for seat in room.play.awaited():
                    if room.chairs[seat] not in room.here:
                        room.give_to_bot(seat)
                        host.changed()
        elif message and message.seat >= 0 and not visit.pending:
            own = message.chairs[message.seat]
            if own.sitter == "stand-in":
                device.ask(SIT)


def mishap(network):
    chance = network.chance
    device = chance.choice(network.hosts * 2 + network.devices)
    match chance.choice(["die", "die", "reload", "offline", "split", "heal", "hand over", "full"]):
        case "die":
            device.running = False
        case "reload":
            device.restart()
        case "offline":
            device.online = False
        case "split":
            for each in network.devices:
                each.side = chance.randrange(2)
        case "heal":
            heal(network)
        case "hand over" if (host := device.visit.host) and host.heirs():
            host.hand_over(chance.choice(host.heirs()))
        case "full" if (host := device.visit.host) and host.room.dealing:
            # For a few moves only: a deal that ends on no device's storage is lost with the page.
            results, device.full = len(host.room.play.match.results), True
            play = host.room.play
            if min(map(len, play.match.deals[-1].hands)) > 2 and not play.match.rules.monte:
                network.play(lambda: len(play.match.results) > results, seconds=3, must=False)
                if play.match.deals[-1].phase != "done":
                    device.restart()
            device.full, device.visit.peer.unsaved = False, True


def heal(network):
    for device in network.devices:
        device.online, device.side = True, 0
        if not device.running:
            device.restart()


@pytest.mark.parametrize("seed", SEEDS)
def test_no_deal_is_lost_or_counted_twice_and_all_follow_one_host_and_no_view_leaks(seed):
    game, options, guests = TABLES[seed % len(TABLES)]
    network = Network(game, seed, loss=0.1, delay=3, terms={"pace": "instant"}, **options)
    chance, witness = network.chance, Witness(network)
    for number in range(guests):
        network.join(f"Guest {number}").skew = chance.randrange(-300, 300)
    network.join("Tablet", plays=False)
    network.settle()
    network.decide("start", BOTS)
    network.settle()

    def meanwhile():
        witness.look()
        carry_on(network)

    for _ in range(7):
        seconds = chance.choice([1, 5, 25, 70])
        network.play(lambda: False, 0.5, meanwhile, seconds, must=False)
        mishap(network)
    heal(network)
    network.run(lambda: network.hosts or meanwhile(), 90)
    network.settle(60)
    network.play(
        lambda: not any(d.ledger.unfinished for d in network.devices), 0.5, meanwhile, 3000
    )
    network.settle()
    network.wait(1)
    witness.look()

    assert witness.views and len(network.running) == len(network.devices)
    assert {device.follows for device in network.devices} == {network.host.key}
    for device in network.devices:
        ledger = saved.loads(device.stored).read_ledger()
        kept = {(c.match, d.mark): d.scores for c in ledger.checkpoints() for d in c.deals}
        assert witness.deals.items() <= kept.items()
        (rows,) = score.totals(ledger, ledger.checkpoints()).values()
        for seat, player in enumerate(network.devices[: guests + 1]):
            (row,) = [row for row in rows if row.person == ledger.member(player.key).person]
            assert (row.matches, row.points) == (1, sum(scores[seat] for scores in kept.values()))
        assert device is network.host or not saved.loads(device.stored).room
    for seat, device in enumerate(network.devices[: guests + 1]):
        own = [c for c in device.ledger.checkpoints() if label(device.key) in c.players]
        assert own and all(device.filed[each.name][1] == seat for each in own)
    assert not network.devices[-1].filed
