"""Presets, "our rules", and a doubled deal."""

import pytest

from tests.engine.games.positions import POOR_HANDS
from tests.engine.session.sittings import sitting
from tests.engine.tournament.evenings import people
from tests.flows.phone import Phone
from tests.flows.playing import copied, play_deal
from tests.flows.test_tournament import stored

BAR = {"target": 61, "blind": "no", "carichi": "no", "stakes": "flat", "cappotto": "always"}


def pressed(tab):
    return tab.texts(".presets [aria-pressed=true]")


def ours(phone):
    tab = phone.open("en/play/#setup=chiamata")
    tab.press("Our rules")
    return set(tab.values("[checked]", "value"))


@pytest.mark.parametrize("route", ["play/", "score/", "tournament/", "play/#host=chiamata"])
def test_a_preset_belongs_to_a_game_and_leaves_the_game_and_the_deck(phone, route):
    tab = phone.open(f"en/{route}")
    if tab.state == "lobby":
        tab.do("terms")
    offered = {
        "biscambiggia": ["By points"],
        "chiamata": ["Tournament rules", "At the bar"],
    }
    for game, names in offered.items():
        tab.choose(f"game={game}")
        assert tab.texts(".presets > :not([hidden]) button") == names
        for name in names:
            tab.press(name)
            assert pressed(tab) == [name]
            assert tab.values("[name=game][checked]", "value") == [f"game={game}"]
    assert "suits" not in phone.local.get("toa.settings", "")


def test_a_set_of_rules_says_what_it_contains(phone):
    tab = phone.open("en/play/#setup=chiamata")
    assert "at least 60 points. The first trick is played blind." in tab.text("#preset-tournament")
    assert tab.text("#preset-bar") == (
        "The caller’s side needs at least 61 points. "
        "The caller names the suit before the first trick. The bid does not change the tokens. "
        "A cappotto always pays double. Nobody may go a carichi."
    )
    tab.choose("monte=4", "deals=2")
    tab.do("send-rules", "close")
    assert tab.text("#preset-ours") == "A hand of 4 points or fewer may be thrown in."


def test_the_lobby_and_the_printed_rules_are_sentences(phone):
    said = "Si può andare a monte con 4 punti o meno."
    assert said in phone.open("it/play/#host=chiamata&monte=4").texts("#rules li")
    tab = phone.open("it/score/")
    tab.choose("game=chiamata", "monte=4")
    tab.tap("#start")
    assert said in tab.texts(".house-rules li")
    tab = phone.open("it/tournament/")
    tab.fill("[name=roster]", "\n".join(people(10)))
    tab.choose("monte=4")
    tab.do("draw")
    tab.tap("#show-rules")
    assert said in tab.texts(".tournament-rules li")


def test_a_preset_sets_every_rule_but_the_length(phone):
    tab = phone.open("en/play/#setup=chiamata")
    assert pressed(tab) == ["Tournament rules"]
    tab.choose("deals=2", "talk=no")
    assert not pressed(tab)
    tab.press("At the bar")
    tab.tap("#start")
    options = phone.saved("chiamata").match.options
    assert options.items() >= (BAR | {"deals": 2, "talk": "yes"}).items()


def test_the_score_sheet_takes_a_preset(phone):
    tab = phone.open("en/score/")
    tab.choose("game=chiamata")
    tab.press("At the bar")
    assert {"game=chiamata", "cappotto=always"} <= set(tab.values("[checked]", "value"))


def test_a_doubled_deal_says_so_before_the_first_bid_and_at_its_end(phone):
    tab = phone.sit(sitting("chiamata", "monte:C", POOR_HANDS, redeal="double", stakes="flat"))
    assert "The next deal that counts is worth double." in tab.text("#app")
    tab.do("next-deal")
    assert tab.values("[data-action=carichi], [data-arg=carichi]", "data-arg")
    assert not any(phone.saved("chiamata").match.view(0).bids)
    assert "After a monte" in tab.text(".facts")
    play_deal(tab, prefer=["bid:A"])
    assert "Doubled after a monte" in tab.text("#app")


def test_a_live_table_takes_a_preset_and_keeps_its_length_and_remembers(phone):
    tab = phone.open("en/play/#host=chiamata&deals=2&talk=no")
    tab.do("terms")
    tab.press("At the bar")
    assert pressed(tab) == ["At the bar"]
    assert tab.values("#dialog [selected]", "value") == ["deals=2"]
    tab.choose("game=king", "players=6", "game=chiamata")
    assert pressed(tab) == ["At the bar"]
    tab.choose("monte=5")
    tab.do("close", "start")
    assert ours(phone) >= {"monte=5", "target=61", "talk=yes"}


def test_a_tournament_takes_a_preset_and_remembers_its_own_rules(phone):
    tab = phone.open("en/tournament/")
    tab.fill("[name=roster]", "\n".join(people(10)))
    tab.choose("game=biscambiggia")
    tab.press("By points")
    assert {"game=biscambiggia", "second=three"} <= set(tab.values("[checked]", "value"))
    tab.choose("game=chiamata")
    tab.press("At the bar")
    tab.do("draw")
    assert stored(phone).plan.rules.options.items() >= BAR.items()
    assert "may erase" in tab.text("#lasting")
    tab.tap("#show-rules")
    tab.do("replan")
    assert pressed(tab) == ["At the bar"]
    tab.choose("redeal=double")
    tab.tap("[type=submit]")
    assert ours(phone) >= {"redeal=double", "target=61"}
    tab.go("new")
    tab.choose("game=chiamata")
    tab.press("Our rules")
    assert {"redeal=double", "target=61"} <= set(tab.values("[checked]", "value"))


@pytest.mark.parametrize("route", ["play/", "score/", "tournament/", "play/#host=chiamata"])
def test_single_rules_stay_behind_the_presets_until_they_match_none(phone, route):
    tab = phone.open(f"en/{route}")
    if tab.state == "lobby":
        tab.do("terms")
    tab.choose("game=chiamata")
    tab.press("At the bar")
    folded = set(tab.values(".presets + details:not([open]) [name]", "name"))
    assert folded == {*BAR, "monte", "redeal", "talk"}
    tab.choose("monte=4")
    assert tab.find(".presets + details[open]") and not pressed(tab)


def test_our_rules_outlast_a_preset_and_reach_a_friend(phone):
    tab = phone.open("en/play/#setup=chiamata")
    tab.choose("monte=4", "redeal=double")
    tab.do("send-rules")
    link = copied(tab)
    tab.press("At the bar")
    tab.reload().press("Our rules")
    sent = tab.values("[checked]", "value")
    assert {"monte=4", "redeal=double", "target=60"} <= set(sent)

    friend = Phone().open("it/play/#setup=chiamata")
    friend.choose("talk=no")
    assert friend.go(link) == "setup"
    assert friend.values("[checked]", "value") == sent
    friend.go("setup=chiamata&monte=3")
    assert "2, 4, 5, no" in friend.text("#notices")
    friend.close()


@pytest.mark.parametrize(("stakes", "said"), [("rising", "71 ×2"), ("flat", "71")])
def test_a_bid_that_raises_the_stakes_says_so(phone, stakes, said):
    tab = phone.sit(sitting("chiamata", "bid:70 bid:71", people=(2,), stakes=stakes))
    assert [tab.text(f"#seat-{seat} .bubble") for seat in (0, 1)] == ["70", said]
