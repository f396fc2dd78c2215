import csv
import re
from itertools import pairwise

import pytest

from engine.sheet.entries import REASONS, Call, Void
from tests.engine.sheet.evenings import add, blank, played, tally, written
from web.app.pages.score import chart, descriptions, export
from web.app.pages.score.calling_form import CallingForm
from web.app.pages.score.editor import RowSlot
from web.app.pages.score.king_form import KingForm
from web.app.pages.score.own import Own
from web.app.pages.score.setup import Amend, Setup
from web.app.pages.score.shared import Shared
from web.app.store import storage
from web.app.store.kinds import SHEETS

NOTRUMP = tally("notrump", 4, 3, 3, 3)


def own(sheet):
    """With no browser, the sheet waits unsaved."""
    screen = Own(key := SHEETS.add(sheet))
    storage.remove(key)
    return screen


def text(markup):
    return " ".join(re.sub("<[^>]+>", " ", markup).split())


def form(sheet, at=None):
    """An editor for a new row, or to correct one, and the list that gets what it saves."""
    saved = []
    index = len(sheet.rows) if at is None else at
    place = RowSlot(sheet, index, at is not None, lambda _place, new: saved.append(new))
    kind = KingForm if sheet.heading.game == "king" else CallingForm
    return kind(place, sheet.rules, None if at is None else sheet.entries[at]), saved


def test_every_refusal_has_its_words():
    assert descriptions.REFUSALS.keys() == REASONS.keys()


@pytest.mark.parametrize("game", ["biscambiggia", "chiamata", "king"])
def test_every_row_opens_for_correction_as_it_was_written(game, language):
    options = {"players": 5, "finale": "combined", "rounds": 2} if game == "king" else {"deals": 9}
    sheet = written(played(game, 2, **options))
    assert "%(" not in own(sheet).render() + Shared(sheet, "link").render()
    for at in range(len(sheet.rows)):
        editor, saved = form(sheet, at)
        assert "%(" not in editor.render()
        editor.do_save({})
        assert saved[0].entries == sheet.entries


def test_names_stay_text():
    sheet = add(blank("chiamata", ["<i>", "=B1", "C", "D", "E"]), Call(0, 1, 70, 80))
    key = SHEETS.add(sheet)
    setup = Setup()
    storage.remove(key)
    for screen in (own(sheet), form(sheet)[0], setup):
        assert "<i>" not in screen.render() and "&lt;i&gt;" in screen.render()


def test_the_briscola_form_asks_for_whatever_is_missing():
    editor, saved = form(blank("biscambiggia"))
    steps = [
        (lambda: None, "Choose who called."),
        (lambda: editor.do_choose("caller=2"), "Choose the partner"),
        (lambda: editor.do_choose("partner=2"), "Choose whether the caller won"),
        (lambda: editor.do_counting(True), "Write the bid"),
        (lambda: editor.do_bid("60"), "Write the points"),
        (lambda: editor.do_points("7,5"), "Write the points"),
        (lambda: editor.do_points("121"), "from 61 to 120"),
        (lambda: editor.do_bid(" 75 "), "takes from 0 to 120"),
    ]
    for step, problem in steps:
        step()
        editor.do_save({})
        assert problem in editor.problem and not saved
    editor.do_others("45")
    editor.do_save({})
    assert saved[0].entries == (Call(2, 2, 75, 75),)


def test_the_bid_and_the_cappotto_are_asked_only_where_they_count():
    def asked(game, **options):
        page = form(blank(game, **options))[0].render()
        return ["kind=points" in page, 'id="cappotto"' in page, "inputmode" in page]

    assert asked("biscambiggia") == asked("chiamata", stakes="flat") == [False] * 3
    assert asked("chiamata") == [True, True, False]
    editor, saved = form(blank("chiamata"))
    for choice in ("caller=1", "partner=1", "caller=0", "kind=points"):
        editor.do_choose(choice)
    editor.do_bid("85")
    editor.do_cappotto(True)
    editor.do_verdict("failed")
    assert saved[0].entries == (Call(0, 0, 85, 0),) and saved[0].totals == (-24, 6, 6, 6, 6)


def test_a_blank_count_is_nought_except_in_domino():
    editor, saved = form(blank("king"))
    editor.do_choose("contract=domino")
    editor.do_count("3")
    editor.do_save({})
    assert editor.problem == "How many cards has Beppe left?"
    editor.do_choose("contract=misere")
    editor.do_count("12")
    editor.do_save({})
    assert editor.problem == "Tricks taken: the sum is 12, but it must be 13."
    editor.do_count("1")
    editor.do_save({})
    assert saved[0].totals == (-12, -1, 0, 0)


def test_a_correction_that_upsets_a_later_row_asks_first():
    editor, saved = form(add(blank("king"), *[NOTRUMP] * 4, tally("misere", 13, 0, 0, 0)), 0)
    editor.do_choose("contract=misere")
    editor.do_save({})
    assert "deal 5. Anna has already chosen this contract: Misère." in editor.problem and not saved
    editor.do_save({})
    assert "Deal 5 is not counted until you correct it." in own(saved[0]).render()


def test_the_dealer_is_told_which_twos_go_out_and_to_whom_they_return():
    page = own(blank("king", players=5, dealer=4)).render()
    assert re.findall('aria-label="two of (.*?)"', page) == ["clubs", "spades"] * 2
    assert "Dealer: Elsa" in text(page) and "face up: 2 Anna 2 Beppe" in text(page)


def test_equal_totals_share_the_win():
    sheet = add(blank("biscambiggia", deals=2), Call(0, 1, 61, 61), Call(1, 0, 61, 61))
    assert "Winners: Anna and Beppe" in text(own(sheet).render())


def test_the_chart_keeps_level_players_apart():
    drawn = chart.running_totals(add(blank("biscambiggia"), Call(0, 0, 61, 61)))
    heights = sorted(map(float, re.findall(r'class="name" x="\d+" y="(.*?)"', drawn)))
    assert len(heights) == 5
    assert all(lower - upper >= 14 for upper, lower in pairwise(heights))


def test_the_chart_makes_room_for_names():
    def labels(*first):
        sheet = add(blank("chiamata", [*first, "C", "D", "E"]), Call(0, 0, 61, 61))
        return re.findall(r'class="name" x="(\d+)".*?>(.*?)<', chart.running_totals(sheet))

    (start, whole), (_start, cut), *_ = labels("Giambattista", "W" * 40)
    assert (whole, cut) == ("Giambattista", "WWWWWWW…")
    assert int(start) + 12 * len(cut) <= 340  # a W is as wide as the font is high
    assert int(labels("A", "B")[0][0]) > 320


def test_the_spreadsheet_adds_up_and_runs_no_formula(speak):
    speak("it")
    names = ["=1+1", "Nicolò", "a;b", "-Gio", "Elsa"]
    sheet = add(blank("chiamata", names), Void("monte"), Call(0, 3, 75, 70), Call(1, 1, None, 60))
    head, *deals, totals, places = csv.reader(export.spreadsheet(sheet).splitlines(), delimiter=";")
    assert head[0] == "\ufeffMano" and head[3:8] == ["'=1+1", "Nicolò", "a;b", "'-Gio", "Elsa"]
    assert deals[1][:8] == ["1", "'=1+1", "'=1+1 con -Gio", "-4", "2", "2", "-2", "2"]
    assert totals[3:8] == ["-5", "6", "1", "-3", "1"] and places[3:8] == ["5", "1", "2", "4", "2"]


def test_an_english_spreadsheet_gets_commas(speak):
    speak("en")
    sheet = add(blank("chiamata", ["a,b", "1/2", "C", "D", "E"]), Call(0, 3, None, "made"))
    head, deal, *_rest = csv.reader(export.spreadsheet(sheet).splitlines())
    assert head[3:5] == ["a,b", "'1/2"] and deal[3:] == ["2", "-1", "-1", "1", "-1", "Won"]


def test_two_players_cannot_share_a_name():
    setup = Setup()
    setup.do_name("0", "Anna")
    setup.do_name("2", " anna ")
    assert setup.heading() is None and "Two players are called Anna" in setup.problem
    setup.do_name("2", "Carla")
    assert setup.heading().names == ["Anna", "B", "Carla", "D", "E"]


def test_rules_that_a_written_bid_would_break_are_refused():
    changes = []
    amend = Amend(add(blank("chiamata"), Call(0, 1, 60, 60)), lambda *pair: changes.append(pair))
    amend.do_choose("target=61")
    amend.do_save({})
    assert "Deal 1" in amend.problem and "at least 61 points" in amend.problem and not changes
