"""What Python keeps for the next visit, and how it goes on from there."""

import json

from tests.browser.scenes import my_turn
from tests.engine.session.sittings import played_on, sitting

KEY = "toa-early-table"


def to_play():
    return played_on(sitting("king", "contract:misere", dealer=0), my_turn("play"))


def kept(phone):
    return json.loads(phone.local[KEY])


def holds(phone):
    return all(phone.local.get(key) == text for key, text in kept(phone)["stored"].items())


def test_the_markup_is_kept_with_the_save_and_the_settings_that_it_shows(phone):
    tab = phone.sit(to_play())
    for change in (lambda: tab.tap("[data-focus]"), lambda: tab.command("suits", "italian")):
        change()
        assert kept(phone)["markup"] == tab.parts["#app"] and holds(phone)
    assert kept(phone)["stored"].keys() == {"toa.match.king", "toa.settings"}
    tab.do("menu", "abandon", "yes")
    assert KEY not in phone.local


def test_a_shared_phone_keeps_no_table(phone):
    phone.sit(to_play()).close()
    tab = phone.open("en/play/#setup=biscambiggia")  # which no bot can throw in
    tab.fill("[name=who-1]", "person")
    tab.tap("#start")
    tab.do("reveal")
    assert tab.hand() and KEY not in phone.local


def test_a_tab_that_was_left_behind_does_not_replace_it(phone):
    behind = phone.sit(to_play())
    ahead = phone.open("en/play/")
    ahead.tap("[data-focus]")
    behind.command("redraw")
    assert kept(phone)["markup"] == ahead.parts["#app"] and holds(phone)


def test_a_card_tapped_meanwhile_is_played_once(phone):
    tab = phone.sit(to_play())
    (card,) = tab.values("[data-focus]", "data-action")
    hand = set(tab.hand())
    phone.early_taps = [["move", card]] * 2
    assert set(tab.reload().hand()) == hand - {card}


def test_with_two_taps_asked_for_one_only_raises_the_card(phone):
    tab = phone.sit(to_play(), taps="two")
    (card,) = tab.values("[data-focus]", "data-action")
    phone.early_taps = [["move", card]]
    assert tab.reload().values(".raised", "data-action") == [card]
    phone.early_taps *= 2
    assert card not in tab.reload().hand()


def test_python_first_draws_what_the_page_already_shows(phone):
    tab = phone.open("en/play/#new=biscambiggia&pace=normal")
    before, phone.early_taps = tab.parts["#app"], []
    tab.shown.clear()
    tab.reload()
    assert [markup for markup in tab.shown if 'class="table' in markup] == [before]


def test_markup_goes_into_no_backup_and_comes_from_none(phone):
    phone.sit(to_play()).close()
    before = phone.local[KEY]
    tab = phone.open("en/history/")
    tab.do("backup")
    assert "markup" not in phone.downloads[-1]
    backup = json.loads(phone.downloads[-1])
    backup["storage"][KEY] = json.dumps(kept(phone) | {"markup": "<b>Anna"})
    tab.upload(json.dumps(backup).encode())
    assert phone.local[KEY] == before
