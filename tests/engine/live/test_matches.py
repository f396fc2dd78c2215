"""Whole matches over a bad network, with restarts of every role."""

import re
from itertools import pairwise

import pytest

from engine.formats import record, shapes
from engine.games.cards import CARDS
from engine.games.seats import NOBODY
from engine.live import saved
from tests.engine.live.network import Network

TABLES = [
    ("biscambiggia", {"deals": 1}, 4),
    ("chiamata", {"deals": 2}, 2),
    ("king", {"rounds": 1, "finale": "combined"}, 1),
]


def secrets(match, seat):
    """The cards that this seat may not know to be anyone's, worked out from the true deal."""
    deal = match.deals[-1]
    hidden = {card for other, hand in enumerate(deal.dealt) if other != seat for card in hand}
    for event in deal.log:
        if event.kind != "covered":
            hidden -= {event.value, *event.cards}
    return hidden


@pytest.mark.parametrize(("game", "options", "guests"), TABLES)
def test_every_device_ends_with_the_same_record_and_never_reads_a_hidden_card(
    game, options, guests
):
    network = Network(game, guests, loss=0.15, delay=4, **options)
    for number in range(guests):
        network.join(f"Guest {number}")
    network.join("Tablet", plays=False)
    read = []

    def inspect(sender, text):
        if sender is not network.host or not network.room.play:
            return
        match, sitting = network.match, network.room.play.sitting
        for guest, message in network.messages(text):
            seat = network.room.seat_of(guest.key)
            assert message.seat == seat and (match.over or not message.ending)
            # A called card is named without its holder, and so is each that could be called.
            view = message.snapshot.view._replace(results=(), aside=(), legal=())
            plain = shapes.dumps(
                message._replace(snapshot=message.snapshot._replace(view=view), ending=None)
            )
            assert not secrets(match, seat) & set(re.findall(r"\b\w\w\b", plain)) & CARDS.keys()
            assert str(sitting.bot_seed) not in plain and str(sitting.deal_seed) not in plain
            assert game == "king" or view.unmasked or view.partner in (None, seat)
            read.append(seat)

    restarted = set()

    def mishaps():
        moves = sum(len(deal.moves) for deal in network.match.deals)
        if moves // 7 not in restarted:
            network.devices[len(restarted) % len(network.devices)].restart()
            restarted.add(moves // 7)

    network.watch = inspect
    network.start()
    network.play(lambda: all(each.endings for each in network.devices), meanwhile=mishaps)
    records = {
        record.dumps(saved.finished(ending).match)
        for device in network.devices
        for ending in device.endings.values()
    }
    assert records == {record.dumps(network.match)}
    assert set(read) == {NOBODY, *range(1, guests + 1)} and len(restarted) >= len(network.devices)


def test_five_people_who_never_stop_to_think_stay_within_the_budget_and_never_stall():
    network = Network("biscambiggia", loss=0.1, deals=1)
    for name in "BCDE":
        network.join(name)
    network.start()
    network.play(lambda: network.match.over, haste=1)
    times = [time for time, _text in network.host.sent]
    assert max(device.busiest_minute() for device in network.devices) <= 60
    assert max(later - time for time, later in pairwise(times)) < 10


def test_a_guest_who_missed_the_end_gets_the_match_during_the_rematch():
    network = Network("biscambiggia", deals=1)
    guest = network.join("Bice")
    network.start()
    network.play(lambda: len(network.match.deals[-1].tricks) == 7)
    guest.online = False
    network.decide("give_to_bot", 1)
    network.play(lambda: network.host.endings)
    network.start()
    guest.online = True
    network.run(lambda: guest.endings)
    assert guest.endings == network.host.endings and not guest.view.over
    assert saved.finished(*guest.endings.values(), "Bice").people == [1, 0]
    network.wait(7)
    assert not network.room.message(guest.key, ()).ending
