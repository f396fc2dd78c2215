"""The named bots say how they play, and an older match says that they have changed."""

from engine.bots import VERSION
from engine.formats import saved_sitting
from engine.formats.link import sittings
from tests.engine.formats.test_saved_sitting import SAMPLE
from tests.engine.session.sittings import sitting

CHANGED = "The computer players have changed since this match began"


def test_the_form_and_the_menu_introduce_the_regulars_who_are_bots(phone):
    tab = phone.open("en/play/#setup=biscambiggia")
    lines = tab.texts(".regulars li")
    assert [line.partition(":")[0] for line in lines] == ["Nina", "Beppe", "Rosa", "Checco"]
    assert len({line.partition(":")[2] for line in lines}) == 4
    assert "I like a risk" in lines[1]
    tab.fill("[name=who-1]", "person")
    assert tab.texts(".regulars li") == lines[1:]
    tab = phone.open("en/play/#new=biscambiggia&pace=instant")
    tab.do("menu")
    assert tab.texts(".regulars li") == lines


def test_a_match_of_the_first_release_opens_and_says_that_the_bots_have_changed(phone):
    old = saved_sitting.loads(SAMPLE)
    assert old.bots == 2 != VERSION
    assert CHANGED in phone.sit(old).text("body")


def test_a_new_match_does_not_say_so(phone):
    assert CHANGED not in phone.sit(sitting("chiamata")).text("body")


def test_a_challenge_names_the_bots_that_its_sender_met():
    made = sitting("biscambiggia", deals=1)
    made.bots = 2
    while not made.match.over:
        made.match.apply(made.match.legal_actions()[-1])
    assert sittings.challenge(saved_sitting.loads(saved_sitting.dumps(made)), 0).sent.bots == 2


def test_a_player_with_a_regulars_name_meets_the_same_regulars_in_the_deal_of_the_day(phone):
    phone.local["toa.settings"] = '{"version": 1, "name": "Nina", "pace": "instant"}'
    phone.open("en/play/#daily=biscambiggia")
    names = phone.saved("daily-biscambiggia").match.names
    assert names == ("Player", "Nina", "Beppe", "Rosa", "Checco")
