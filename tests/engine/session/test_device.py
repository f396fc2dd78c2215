"""One device passed round: whose cards it shows, and what it waits for."""

from engine.games.seats import NOBODY
from engine.session.device import Device
from engine.session.session import PLAY_ON, UNDO, Session
from tests.engine.games.positions import HANDS, POOR_HANDS
from tests.engine.session.sittings import sitting


def make(device, action):
    device.submit(action, device.session.move_number)
    return device.snapshot().need


def test_no_hand_shows_until_its_person_picks_the_device_up_nor_after_an_undo():
    device = Device(Session(sitting("biscambiggia", hands=HANDS, people=(0, 1))))
    assert (device.snapshot().need, device.snapshot().view.hand) == ("hand-over", ())
    device.pick_up()
    assert (device.snapshot().need, device.viewer) == ("move", 0)
    assert make(device, "bid:70") == "hand-over"
    device.pick_up()
    assert (make(device, UNDO), device.viewer) == ("hand-over", NOBODY)


def test_a_lone_person_is_asked_about_a_monte_once():
    device = Device(Session(sitting("chiamata", hands=POOR_HANDS, people=(2,))))
    assert device.snapshot().need == "monte"
    assert make(device, PLAY_ON) != "monte"


def test_the_last_look_is_the_same_with_a_monte_and_without():
    device = Device(Session(sitting("chiamata", hands=POOR_HANDS, people=(0, 1, 2))))
    device.pick_up()
    needs = [make(device, "carichi")]
    for _ in range(2):
        device.pick_up()
        needs += [device.snapshot().need, make(device, PLAY_ON)]
    assert needs == ["hand-over", "monte", "hand-over", "monte", "hand-over"]
    assert device.session.match.deals[0].moves == ["carichi"]
