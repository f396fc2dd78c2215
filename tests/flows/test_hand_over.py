"""Several people around one device."""

import re

import engine
from tests.engine.games.positions import HANDS, POOR_HANDS
from tests.engine.session.sittings import played_on, sitting
from tests.flows.playing import LEGAL, copied, play_deal


def pass_to(tab, name):
    """No card is in the page until that person has asked."""
    assert (tab.state, tab.text("#cover h2")) == ("hand-over", f"Pass the device to {name}")
    assert not tab.find(".card, [data-action]")
    tab.do("reveal")


def test_cards_are_hidden_between_turns_after_a_reload_and_after_an_undo(phone):
    tab = phone.sit(sitting("biscambiggia", "bid:120 call:7H", HANDS, people=(0, 2)))
    pass_to(tab, "Anna")
    assert sorted(tab.hand()) == sorted(HANDS[0].split())
    tab.move("AC")
    assert "Anna plays the ace of clubs." in tab.text("#cover")
    pass_to(tab, "Carla")
    assert sorted(tab.hand()) == sorted(HANDS[2].split())
    pass_to(tab.reload(), "Carla")
    tab.do("undo")
    assert "the last move of Anna" in tab.text("#dialog")
    tab.do("yes")
    pass_to(tab, "Anna")
    tab.move("AC")
    pass_to(tab, "Carla")
    tab.move("4C")
    assert "Carla plays the four of clubs." in tab.text("#cover")
    assert "Anna plays the ace of clubs." not in tab.text("#cover")
    pass_to(tab, "Anna")
    assert play_deal(tab) == "deal-over"


def test_nobody_is_told_that_it_is_their_turn_while_anothers_cards_are_up(phone):
    made = sitting("biscambiggia", "bid:120 call:7H", HANDS, people=(0, 1, 3))
    tab = phone.sit(made, pace="normal")
    for _turn in range(6):
        if tab.state == "hand-over":
            tab.do("reveal")
        tab.tap(LEGAL)
    faces_up = [markup for markup in tab.shown if 'id="hand-' in markup]
    told = {name for markup in faces_up for name in re.findall(r">(\w+)</bdi>’s turn", markup)}
    assert told == {"Carla", "Elsa"}


def test_a_monte_is_offered_only_behind_the_hand_over(phone):
    tab = phone.sit(sitting("chiamata", hands=POOR_HANDS, people=range(5)))
    for name in ("Anna", "Beppe"):
        pass_to(tab, name)
        assert "monte" not in tab.html()
        tab.move("pass")
    pass_to(tab, "Carla")
    assert tab.move("monte:C") == "deal-over"


def test_a_sudden_end_of_the_auction_waits_until_everyone_has_looked(phone):
    tab = phone.sit(sitting("chiamata", hands=POOR_HANDS, people=(0, 1, 2)))
    pass_to(tab, "Anna")
    tab.tap("[data-arg=carichi]")
    tab.move("carichi")
    for name, offered in [("Beppe", []), ("Carla", ["monte:C"])]:
        pass_to(tab.reload(), name)
        pass_to(tab.reload(), name)
        assert tab.values('[data-action^="monte"]', "data-action") == offered
        tab.do("play-on")
    pass_to(tab, "Anna")
    assert phone.saved("chiamata").match.deals[0].moves == ["carichi"]


def test_each_person_can_have_their_own_review(phone):
    phone.expert = "held"
    tab = phone.sit(played_on(sitting("king", people=(0, 2))))
    tab.do("review")
    assert tab.texts("#dialog [data-do=review]") == ["Anna", "Carla"]
    tab.press("Carla")
    assert tab.text("h1") == "Review: Carla"


def test_only_finished_deals_can_be_shared(phone):
    made = sitting("king", people=(0, 2))
    tab = phone.sit(made)
    tab.do("menu", "share")
    assert "only when it is over" in tab.text("#dialog")
    assert not tab.find("#link, [data-do=download]")
    played_on(made).deal()
    tab = phone.sit(made)
    tab.do("menu", "share", "download")
    assert len(engine.loads(phone.downloads[-1]).deals) == 1
    assert [deal.dealt for deal in engine.from_link(copied(tab)).deals] == [
        made.match.deals[0].dealt
    ]
