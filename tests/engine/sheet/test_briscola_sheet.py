"""Plain briscola with real cards."""

import json

import pytest

from engine.formats import saved_sheet
from engine.formats.link import sheets
from engine.sheet.entries import BadEntry, Call, Win
from tests.engine.formats.matches import sample
from tests.engine.sheet.evenings import NAMES, add, blank

ENTRIES = Win(0, (71, 49)), Win(None), Win(1), Win(None, (60, 60)), Win(1, (0, 120))


def table(players, **options):
    return blank("briscola", NAMES[:players], players=players, **options)


def test_partners_score_together_a_tie_passes_the_deal_on_and_the_race_ends():
    sheet = add(table(4), *ENTRIES)
    assert (sheet.totals, sheet.over) == ((1, 2, 1, 2), True)
    assert [row.number for row in sheet.rows] == [1, 2, 2, 3, 3]
    first = sheet.heading.first_dealer
    assert [row.result.dealer for row in sheet.rows] == [(first + n) % 4 for n in range(5)]
    with pytest.raises(BadEntry, match="match-won"):
        add(sheet, Win(0))


def test_a_correction_that_ends_the_match_sooner_keeps_the_later_rows_uncounted():
    sheet = add(table(2), Win(0), Win(1), Win(1)).corrected(0, Win(1))
    assert (sheet.totals, sheet.over, sheet.rows[-1].fault.rule) == ((0, 2), False, "match-won")


@pytest.mark.parametrize(
    ("players", "entry", "rule"),
    [
        (2, Win(0, (70, 60)), "wrong-sum"),
        (2, Win(0, (119, 1)), "points-impossible"),
        (2, Win(0, (130, -10)), "points-range"),
        (2, Win(1, (70, 50)), "not-this-game"),
        (3, Win(0, (50, 50, 20)), "not-this-game"),
        (3, Win(0, (70, 50)), "not-this-game"),
        (4, Win(2), "not-this-game"),
        (4, Call(0, 1, 61, 70), "not-this-game"),
    ],
)
def test_what_cannot_have_happened_is_refused(players, entry, rule):
    with pytest.raises(BadEntry, match=rule):
        add(table(players), entry)


def test_the_frozen_sheet_and_its_link_open_whole():
    frozen = json.loads(sample("sheet-briscola-v2.json"))
    for sheet in (saved_sheet.loads(frozen["saved"]), sheets.from_link(frozen["link"])):
        assert (sheet.entries, sheet.names) == (ENTRIES, tuple(NAMES[:4]))
        assert sheets.from_link(sheets.to_link(sheet)).entries == ENTRIES
        assert saved_sheet.loads(saved_sheet.dumps(sheet)).entries == ENTRIES
