"""Whole matches over a bad network, with restarts of every role."""

from itertools import pairwise

from engine.formats import record
from engine.live import checkpoint
from tests.engine.live.network import Network
from tests.engine.live.witness import Witness


def test_every_player_ends_with_the_same_record_of_king_and_never_reads_a_hidden_card():
    network = Network("king", loss=0.15, delay=4, rounds=1, finale="combined")
    players = network.host, network.join("Bice")
    network.join("Tablet", plays=False)
    witness, restarted = Witness(network), set()

    def mishaps():
        moves = sum(len(deal.moves) for deal in network.match.deals)
        if moves // 17 not in restarted:
            network.devices[len(restarted) % len(network.devices)].restart()
            restarted.add(moves // 17)

    network.start()
    network.play(lambda: all(each.filed for each in players), meanwhile=mishaps)
    kept = [checkpoint.for_history(*each) for player in players for each in player.filed.values()]
    assert [record.dumps(each.match) for each in kept] == [record.dumps(network.match)] * 2
    assert witness.views and len(restarted) >= len(network.devices)


def test_five_people_who_never_stop_to_think_stay_within_the_budget_and_never_stall():
    network = Network("biscambiggia", loss=0.1, deals=1)
    for name in "BCDE":
        network.join(name)
    network.start()
    network.play(lambda: network.match.over, haste=1)
    times = [time for time, _text in network.host.sent]
    assert max(device.busiest_minute() for device in network.devices) <= 60
    assert max(later - time for time, later in pairwise(times)) < 10
