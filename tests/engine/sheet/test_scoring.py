import csv
from operator import attrgetter

import pytest

from engine.errors import Refusal
from engine.formats.spreadsheet import to_csv
from engine.sheet.entries import Call, Tally, Void
from engine.sheet.sheet import MOST_ROWS, Sheet
from tests.engine.sheet.evenings import add, blank, played, tally, written

NOTRUMP = tally("notrump", 4, 3, 3, 3)
MISERE = tally("misere", 13, 0, 0, 0)
WON = Call(0, 1, 70, 80)


def refusal(change):
    with pytest.raises(Refusal) as caught:
        change()
    assert caught.value.rule in str(caught.value)
    return caught.value.rule


def faults(sheet):
    return {index: row.fault.rule for index, row in enumerate(sheet.rows) if row.fault}


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("biscambiggia", {"deals": 20}),
        ("chiamata", {"deals": 30}),
        ("chiamata", {"deals": 20, "target": 61, "stakes": "flat"}),
        ("king", {}),
        ("king", {"players": 5, "finale": "combined"}),
        ("king", {"players": 6, "rounds": 2}),
        ("king", {"players": 6, "rounds": 1, "finale": "combined"}),
    ],
)
def test_every_deal_the_engine_plays_is_accepted_and_scored_alike(game, options):
    for seed in range(3):
        match = played(game, seed, **options)
        sheet = written(match)
        told = attrgetter("dealer", "outcome", "scores")
        assert [told(row.result) for row in sheet.rows] == list(map(told, match.results))
        assert sheet.over and list(sheet.totals) == match.scores


def test_running_totals_with_rising_stakes():
    sheet = add(blank("chiamata"), Call(0, 1, None, 60), Call(2, 2, 81, 120), Call(4, 0, 71, 70))
    assert [row.totals for row in sheet.rows] == [
        (2, 1, -1, -1, -1),
        (-4, -5, 23, -7, -7),
        (-6, -3, 25, -5, -11),
    ]


@pytest.mark.parametrize(
    ("game", "entry", "rule"),
    [
        ("biscambiggia", Call(0, 1, 70, 121), "points-range"),
        ("biscambiggia", Call(0, 1, 70, -1), "points-range"),
        ("biscambiggia", Call(0, 1, 70, 119), "points-impossible"),
        ("biscambiggia", Call(0, 1, 70, 1), "points-impossible"),
        ("biscambiggia", Call(0, 1, 60, 70), "bid-range"),
        ("biscambiggia", Call(0, 1, 121, 70), "bid-range"),
        ("biscambiggia", Call(0, 5, 70, 70), "bad-seat"),
        ("biscambiggia", Call(0, 1, None, 70), "not-this-game"),
        ("biscambiggia", Void("monte"), "not-this-game"),
        ("biscambiggia", Void("passed", "owner"), "not-this-game"),
        ("biscambiggia", NOTRUMP, "not-this-game"),
        ("chiamata", Call(0, 1, None, 70, carichi=True), "carichi-alone"),
        ("chiamata", Void("dropped"), "dropped-not-void"),
        ("king", WON, "not-this-game"),
        ("king", tally("notrump", 13, 0, 0), "not-this-game"),
        ("king", tally("notrump", 14, -1, 0, 0), "not-this-game"),
        ("king", tally("notrump", 4, 4, 3, 3), "wrong-sum"),
        ("king", tally("misere", 3, 3, 3, 3), "wrong-sum"),
        ("king", tally("domino", 0, 0, 2, 3), "one-goes-out"),
        ("king", tally("domino", 1, 1, 2, 3), "one-goes-out"),
        ("king", tally("domino", 0, 14, 2, 3), "too-many-left"),
        ("king", tally("queens", 1, 1, 1, 1), "contract-chosen"),
    ],
)
def test_an_impossible_entry_is_refused(game, entry, rule):
    assert refusal(lambda: add(blank(game), entry)) == rule


def test_a_dealer_cannot_repeat_a_contract():
    sheet = add(blank("king"), *[NOTRUMP] * 4)
    assert refusal(lambda: add(sheet, NOTRUMP)) == "contract-used"


def test_only_those_who_got_a_two_back_can_be_left_with_eleven_cards():
    sheet = blank("king", players=5, dealer=4)
    assert add(sheet, tally("domino", 11, 11, 1, 0, 10)).totals == (-11, -11, -1, 5, -10)
    assert refusal(lambda: add(sheet, tally("domino", 1, 1, 11, 0, 1))) == "too-many-left"


def test_the_closing_deals_come_in_order_and_six_players_have_twelve_hearts():
    sheet = add(blank("king", players=6, rounds=1), *[tally("trump", 8, 0, 0, 0, 0, 0)] * 6)
    assert refusal(lambda: add(sheet, tally("queens", 4, 0, 0, 0, 0, 0))) == "contract-imposed"
    assert refusal(lambda: add(sheet, tally("hearts", 13, 0, 0, 0, 0, 0))) == "wrong-sum"
    assert add(sheet, tally("hearts", 12, 0, 0, 0, 0, 0)).totals[0] == 48 - 12


def test_whoever_took_the_king_of_hearts_took_a_heart_and_a_king():
    sheet = add(blank("king", rounds=1, finale="combined"), *[NOTRUMP] * 4)
    rest = ((12, 1, 0, 0), (4, 0, 0, 0), (7, 1, 0, 0))
    row = add(sheet, Tally("combined", (*rest, (0, 1, 0, 0)))).rows[-1]
    assert row.result.scores == (-27, -10, 0, 0)
    clash = Tally("combined", (*rest, (0, 0, 1, 0)))
    assert refusal(lambda: add(sheet, clash)) == "penalties-clash"


@pytest.mark.parametrize(
    ("reason", "dealer"), [("passed", 1), ("monte", 0), ("exposed", 0), ("interrupted", 0)]
)
def test_a_void_deal_does_not_count(reason, dealer):
    sheet = add(blank("chiamata"), Void(reason))
    assert (sheet.number, sheet.dealer, sheet.totals) == (1, dealer, (0,) * 5)


def test_a_tournament_needs_its_rules_accepted_and_never_voids_a_completed_deal():
    sheet = blank("chiamata")
    unsigned = Sheet(sheet.heading._replace(accepted=False))
    assert refusal(lambda: add(unsigned, WON)) == "not-accepted"
    assert refusal(lambda: add(sheet, WON).corrected(0, Void("monte"))) == "completed-not-void"


def test_a_sheet_has_an_end():
    assert refusal(lambda: add(blank("biscambiggia", deals=1), WON, WON)) == "sheet-full"
    endless = Sheet(blank("biscambiggia").heading, [Void("passed")] * MOST_ROWS)
    assert refusal(lambda: add(endless, WON)) == "too-many-rows"


def test_two_swapped_contracts_are_corrected_one_after_the_other():
    sheet = add(blank("king"), *[NOTRUMP] * 4, MISERE)
    halfway = sheet.corrected(0, MISERE)
    assert faults(halfway) == {4: "contract-used"}
    assert halfway.entries[4] == MISERE
    assert (halfway.totals, halfway.dealer) == ((-1, 9, 9, 9), sheet.dealer)
    mended = halfway.corrected(4, NOTRUMP)
    assert not faults(mended) and mended.totals == sheet.totals


def test_removing_a_row_keeps_the_later_ones_and_inserting_it_again_mends_them():
    sheet = written(played("king", 1))
    shorter = sheet.removed(2)
    assert len(shorter.rows) == 19 and "contract-chosen" in faults(shorter).values()
    assert shorter.inserted(2, sheet.entries[2]).rows == sheet.rows


def test_a_row_pushed_past_the_end_waits_for_a_longer_match():
    sheet = add(blank("biscambiggia", deals=1), Void("passed"), WON).corrected(0, WON)
    assert faults(sheet) == {1: "sheet-full"} and sheet.totals[0] == 2 and not sheet.over
    longer = Sheet(sheet.heading._replace(options={"deals": 2}), sheet.entries)
    assert longer.over and longer.totals[0] == 4


def test_a_bid_of_a_rank_follows_a_corrected_target():
    sheet = add(blank("chiamata"), Call(0, 1, None, 60))
    stricter = Sheet(sheet.heading._replace(options={"target": 61}), sheet.entries)
    assert (sheet.totals[0], stricter.totals[0]) == (2, -2)


def test_csv_for_an_italian_spreadsheet():
    text = to_csv([["=1+1", "-Gio", "@x", "+39", 'Nicolò; "Nico"'], [-3, 0, 12]], ",")
    assert text == '\ufeff\'=1+1;\'-Gio;\'@x;\'+39;"Nicolò; ""Nico"""\r\n-3;0;12\r\n'
    assert next(csv.reader(text.splitlines(), delimiter=";"))[-1] == 'Nicolò; "Nico"'
