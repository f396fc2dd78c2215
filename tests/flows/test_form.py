"""The new-match form keeps what it was given."""

import json
from pathlib import Path

import pytest

from tests.engine.session.sittings import NAMES, sitting


def filled(tab):
    names, who = tab.values(".seat-row input", "value"), tab.values(".seat-row [selected]", "value")
    return names, who, set(tab.values("input[checked]", "value"))


def test_the_form_outlasts_a_change_of_language_and_the_default_name_follows_it(phone):
    tab = phone.open("en/play/#setup=king")
    tab.choose("players=6", "domino_ace=high")
    tab.fill("[name=name-5]", "Zia")
    tab.fill("[name=who-5]", "person")
    names, *rest = filled(tab)
    assert filled(tab.reload()) == (names, *rest)
    assert filled(phone.open("it/play/#setup=king")) == (["Giocatore", *names[1:]], *rest)
    tab.tap("#start")
    assert phone.saved("king").match.names == tuple(names)
    table = phone.open("it/play/")
    table.command("scores")
    assert "Giocatore" in table.html() and "Player" not in table.html()


def test_a_new_match_starts_from_the_people_and_rules_of_the_last(phone):
    tab = phone.sit(sitting("chiamata", people=(1, 2), stakes="flat"))
    tab.do("menu", "setup")
    names, who, chosen = filled(tab)
    assert (names, who) == (NAMES[:5], ["bot", "person", "person", "bot", "bot"])
    assert "stakes=flat" in chosen


def test_a_value_that_no_longer_exists_is_passed_over(phone):
    phone.local["toa.form"] = '{"version": 1, "fields": {"players": "players=9", "who-77": "x"}}'
    assert "players=4" in filled(phone.open("en/play/#setup=king"))[2]


def chosen(tab):
    return set(
        tab.values("[data-change=choose] [selected], [data-change=choose][checked]", "value")
    )


@pytest.mark.parametrize("route", ["play/", "score/", "play/#host=biscambiggia"])
def test_options_are_kept_for_each_game(phone, route):
    tab = phone.open(f"en/{route}")
    if tab.state == "lobby":
        tab.do("terms")
    tab.choose("deals=2", "game=chiamata")
    assert "deals=5" in chosen(tab)
    tab.choose("deals=9", "game=biscambiggia")
    assert "deals=2" in chosen(tab)
    assert "deals=9" in chosen(phone.open("en/play/#setup=chiamata"))


def test_a_links_rules_win_over_the_remembered_ones(phone):
    phone.open("en/play/#setup=chiamata").choose("deals=10", "talk=no")
    tab = phone.open("en/play/#setup=chiamata&deals=5&level=easy")
    assert {"deals=5", "talk=yes", "level=easy"} <= chosen(tab)
    assert {"deals=5", "talk=yes", "level=easy"} <= chosen(tab.reload())


def test_a_script_can_read_how_each_game_was_last_played(phone):
    phone.open("en/play/#new=chiamata&monte=4&level=expert")
    tab = phone.open("en/play/#setup=king")
    tab.choose("players=5", "level=easy")
    tab.fill("[name=who-1]", "person")
    tab.fill("[name=name-1]", "Zia")
    tab.tap("#start")
    phone.open("en/play/#setup=king").choose("players=6")  # chosen, but never played
    played = json.loads(phone.local["toa.form"])["played"]
    assert list(played) == ["king", "chiamata"]
    king, chiamata = played.values()
    assert (chiamata["options"]["monte"], chiamata["level"]) == (4, "expert")
    assert (king["options"]["players"], king["level"]) == (5, "easy")
    assert (king["seats"]["who-1"], king["seats"]["name-1"]) == ("person", "Zia")


def test_an_address_can_seat_those_who_last_played_that_game(phone):
    shared = sitting("king", people=(1, 2))
    shared.match = shared.match.renamed(1, "Zia")
    tab = phone.sit(shared)  # as an earlier release left it, with no form
    phone.open("en/play/#new=chiamata&seats=last")
    assert phone.saved("chiamata").people == [0]
    for _match in range(2):
        tab = phone.open("en/play/#new=king&players=5&level=easy&seats=last")
        tab.tap("#dialog .danger, #dialog .primary")
        made = phone.saved("king")
        assert made.seats == ("easy", "person", "person", "easy", "easy")
        assert made.match.names[1] == "Zia"


def test_a_match_that_is_declined_is_not_remembered_as_played(phone):
    phone.open("en/play/#new=king&players=6")
    phone.open("en/play/#new=king").do("close")
    assert json.loads(phone.local["toa.form"])["played"]["king"]["options"]["players"] == 6


@pytest.mark.parametrize("version", [1, 2])
def test_a_frozen_form_opens_whole(phone, version):
    sample = Path(__file__).parents[1] / "samples" / f"form-v{version}.json"
    phone.local["toa.form"] = sample.read_text("utf-8")
    tab = phone.open("en/play/#setup=king")
    names, who, _chosen = filled(tab)
    assert (names[5], who) == ("Zêna", ["person", *["bot"] * 4, "person"])
    assert {"players=6", "rounds=2", "domino_ace=high"} <= chosen(tab)
    tab.choose("finale=combined", "game=chiamata")
    assert {"deals=10", "monte=no", "target=61"} <= chosen(tab.reload())
    tab.choose("game=biscambiggia")
    assert {"deals=10", "second=three"} <= chosen(tab)
