"""The new-match form keeps what it was given."""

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
