"""Replacing, keeping and leaving matches."""

import json

from engine.formats import history, saved_sitting
from engine.formats.link.kinds import read
from tests.engine.formats.matches import sample
from tests.engine.games.positions import HANDS
from tests.engine.session.sittings import sitting

SLOT = "toa.match.biscambiggia"


def test_each_game_keeps_its_match_and_replacing_one_asks(phone):
    first = sitting("biscambiggia", "bid:120 call:7H", HANDS)
    tab = phone.sit(first)
    tab.go("new=king&rounds=1")
    assert tab.text("h1") == "Deal 1 of 8"
    assert phone.local[SLOT] == saved_sitting.dumps(first)

    tab.go("new=biscambiggia&deals=2")
    assert "takes its place" in tab.text("#dialog")
    tab.tap("footer [data-do=close]")
    assert phone.saved("biscambiggia").id == first.id
    tab.go("new=biscambiggia&deals=2")
    tab.do("yes")
    assert tab.text("h1") == "Deal 1 of 2"

    tab.go("new=king&players=9")
    assert "“players” cannot be “9”. It can be: 4, 5, 6" in tab.text("#notices")
    tab.do("dismiss")
    tab.tap("[data-do=resume][data-arg=king]")
    tab.do("menu", "abandon", "yes")
    assert len(tab.find("[data-do=resume]")) == 1
    assert "toa.match.king" not in phone.local


def test_a_stale_tab_never_overwrites_the_other(phone):
    tab = phone.sit(sitting("biscambiggia", "bid:120 call:7H", HANDS))
    other = phone.open("en/play/")
    other.move("AC")
    ahead = phone.local[SLOT]
    assert tab.move("2C") == "elsewhere"
    assert phone.local[SLOT] == ahead
    tab.do("catch-up")
    assert tab.hand() == other.hand()


def test_a_damaged_save_is_kept_aside_and_play_goes_on(phone):
    phone.local["toa.match.king"] = '{"version": 1, "rec'
    tab = phone.open("en/play/#new=king")
    assert tab.state == "your-turn"
    assert "damaged" in tab.text("#notices")
    assert [
        text for key, text in phone.local.items() if key.startswith("toa.damaged.match.king.")
    ] == ['{"version": 1, "rec']


def test_a_save_with_a_later_house_rule_is_left_alone_and_says_to_update(phone):
    later = saved_sitting.dumps(sitting("king")).replace("rounds=4", "rounds=4 jokers=yes")
    phone.local["toa.match.king"] = later
    tab = phone.open("en/play/#new=king")
    assert "newer Töa" in tab.text("#notices")
    assert "damaged" not in tab.html()
    assert phone.local["toa.match.king"] == later


def test_a_match_filed_with_a_link_of_version_1_is_not_filed_again(phone, new_phone):
    key, text = next(iter(json.loads(sample("backup-v1.json"))["matches"].items()))
    filed = history.loads(key, text)
    made = sitting(filed.game)
    made.match, made.seats = read(filed.replay).match, filed.seats
    made.id, made.undos, made.seen = filed.id, filed.undos, [0] * len(filed.seats)
    phone.database["matches"][key] = text
    assert phone.sit(made).state == "match-over"
    assert phone.database["matches"] == {key: text}

    other = new_phone()
    other.sit(made)
    other.open("en/history/").upload(sample("backup-v1.json").encode())
    assert len([key for key in other.database["matches"] if key.startswith(filed.id)]) == 1
