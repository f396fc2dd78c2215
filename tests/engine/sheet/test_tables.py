"""Six at a table, the penalty, and deals written with no count of points."""

import pytest

from engine.formats import saved_sheet
from engine.formats.link import sheets
from engine.sheet.entries import BadEntry, Call, Foul, Void
from engine.sheet.sheet import Sheet
from tests.engine.sheet.evenings import NAMES, add, blank, played, written
from web.app.pages.score import chart


def strict(names=NAMES[:5], **options):
    return Sheet(blank("chiamata", names, **options).heading._replace(penalty=True))


@pytest.mark.parametrize("game", ["biscambiggia", "chiamata"])
def test_with_six_the_dealer_sits_out_and_the_others_score_as_five(game):
    five, six = written(played(game, 3, deals=12)), blank(game, NAMES, deals=12)
    for row in five.rows:
        entry, dealer = row.entry, six.dealer
        if isinstance(entry, Call):
            seats = [seat for seat in range(6) if seat != dealer]
            entry = entry._replace(caller=seats[entry.caller], partner=seats[entry.partner])
        six = add(six, entry)
        scores = row.result.scores
        assert six.rows[-1].result.scores == (*scores[:dealer], 0, *scores[dealer:])
    assert six.over and {row.result.dealer for row in six.rows} == set(range(6))


def test_the_dealer_of_six_cannot_call_and_a_row_that_says_so_is_kept():
    sheet = add(strict(NAMES), Call(1, 2, None, "made"), Call(0, 2, None, "made"))
    for entry in (Call(2, 0, None, 70), Call(0, 2, None, 70), Foul(2)):
        with pytest.raises(BadEntry, match="sits-out"):
            add(sheet, entry)
    (row,) = sheet.removed(0).rows
    assert row.fault.rule == "sits-out" and row.totals == (0,) * 6


def test_an_error_costs_four_and_the_deal_is_played_again():
    sheet = add(strict(dealer=3), Foul(1))
    assert (sheet.totals, sheet.dealer, sheet.number) == ((1, -4, 1, 1, 1), 3, 1)
    assert add(strict(NAMES), Foul(1)).totals == (0, -4, 1, 1, 1, 1)
    assert "−4" in chart.running_totals(sheet)
    with pytest.raises(BadEntry, match="no-penalty"):
        add(blank("chiamata"), Foul(1))
    with pytest.raises(BadEntry, match="not-this-game"):
        add(blank("biscambiggia"), Foul(1))
    lenient = Sheet(sheet.heading._replace(penalty=False), sheet.entries)
    assert (lenient.totals, lenient.dealer, lenient.entries) == ((0,) * 5, 3, sheet.entries)


@pytest.mark.parametrize("stakes", ["rising", "flat"])
def test_won_or_lost_scores_as_the_points_would(stakes):
    sheet = blank("chiamata", stakes=stakes)
    for bid in (None, 61, 71, 95, 118, 120):
        for points in (2, 59, 60, 80, 118, *[120] * (bid == 120)):
            verdict = "made" if points >= (bid or 60) else "failed"
            quick = add(sheet, Call(0, 3, bid, verdict))
            assert quick.totals == add(sheet, Call(0, 3, bid, points)).totals
    assert add(blank("biscambiggia"), Call(2, 2, None, "failed")).totals == (1, 1, -4, 1, 1)


def test_all_of_it_comes_back_from_storage_and_from_a_link():
    entries = (
        Call(1, 2, 75, "made"),
        Foul(3, "owner"),
        Void("monte"),
        Call(5, 5, None, "failed", True),
    )
    sheet = add(strict(NAMES), *entries)
    stored, linked = saved_sheet.dumps(sheet), sheets.to_link(sheet)
    for copy in (saved_sheet.loads(stored), sheets.from_link(linked)):
        assert (copy.heading, copy.entries) == (sheet.heading, entries)
