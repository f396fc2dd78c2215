import random

import pytest

from engine.sheet.entries import Call, Foul, Void
from engine.sheet.sheet import Sheet
from engine.tournament import tickets
from engine.tournament.chairs import swapped
from engine.tournament.draw import Seating
from engine.tournament.refusals import BadStep
from engine.tournament.report import Feats, Report
from engine.tournament.round import Clock, Round
from engine.tournament.standings import standings
from tests.engine.sheet.evenings import add, blank
from tests.engine.tournament.evenings import evening, filled, people, played

TWO_TABLES = Seating(((0, 1, 2, 3, 4), (5, 6, 7, 8, 9)), (10,))


def winners(*tops):
    """The standings' first two, when each table's first seat wins with these tokens and feats."""
    reports = [
        Report((tokens, 0, 0, 0, -tokens), (Feats(*feats),) * 5 if feats else ())
        for tokens, *feats in tops
    ]
    ranked = standings(range(11), [Round(TWO_TABLES, tuple(reports))], 1)
    return [(each.player, each.tie_break) for each in ranked[:2]]


@pytest.mark.parametrize(
    ("better", "tie_break"),
    [
        ((6, 0, 0, 0), "tokens"),
        ((5, 4, 0, 0), "won"),
        ((5, 3, 3, 0), "called"),
        ((5, 3, 2, 8), "peak"),
    ],
)
def test_each_tie_break_in_its_turn(better, tie_break):
    assert winners((5, 3, 2, 7), better) == [(5, tie_break), (0, tie_break)]
    assert winners(better, (5, 3, 2, 7)) == [(0, tie_break), (5, tie_break)]


def test_typed_totals_leave_a_tie_to_the_lot():
    by_lot = winners((5, 3, 2, 7), (5, 3, 2, 7))
    assert {tie_break for _player, tie_break in by_lot} == {"lot"}
    assert winners((5, 9, 9, 9), (5,)) == winners((5,), (5, 9, 9, 9)) == by_lot


def test_only_what_has_been_played_counts():
    drawn = evening(13).drawn()
    (resting,), (first, second) = drawn.rounds[0].seating[::-1]
    assert not drawn.standings()
    half = drawn.reported(0, 0, Report((2, 2, -1, -1, -1, -1)))
    assert {each.player for each in half.standings()} == set(first)
    assert half.board().places == [1, 1, 3, 3, 3, 3]
    assert "lot" not in {each.tie_break for each in half.standings()}
    whole = half.reported(0, 1, Report((0,) * len(second)))
    assert {each.player: each.points for each in whole.standings()}[resting] == 180
    assert whole.board().places == [*range(1, 14)]


def test_the_final_decides_the_first_five_and_no_more():
    heats = played(played(evening(23), paper=[1]))
    before = [each.player for each in heats.standings()]
    final = heats.drawn()
    (table,) = final.rounds[2].seating.tables
    assert sorted(table) == sorted(before[:5]) and not final.over
    tokens = dict(zip(before, (-4, 1, -4, 1, 6), strict=False))
    ended = final.reported(2, 0, Report(tuple(tokens[player] for player in table)))
    after = ended.standings()
    assert [each.player for each in after] == [before[at] for at in (4, 1, 3, 0, 2)] + before[5:]
    assert [each.tie_break for each in after[:5]] == ["", *["heats"] * 4] and ended.over
    assert heats.attending(before[0], False).finalists() == before[1:6]


def test_a_correction_moves_the_standings_and_no_draw():
    ended = played(played(played(evening(23))))
    old = ended.rounds[0].reports[0]
    mended = ended.reported(0, 0, Report(tuple(-tokens for tokens in old.tokens)))
    assert [each.seating for each in mended.rounds] == [each.seating for each in ended.rounds]
    assert mended.standings() != ended.standings()
    assert [each.player for each in mended.standings()[:5]] != mended.finalists()
    assert {each.player for each in mended.standings()[:5]} == {*ended.rounds[2].seating.players}


def test_a_sheet_gives_its_totals_and_feats():
    drawn = evening(6, penalty=True).drawn()
    sheet = tickets.sheet_for(drawn, 0, 0)
    assert (len(sheet.names), sheet.rules.deal_count) == (6, 12)
    sheet = add(sheet, Call(1, 2, None, "made"), Foul(2), Void("monte"), Call(2, 2, 75, "failed"))
    found = tickets.arrival(drawn, sheet)
    assert found.report.tokens == (3, 2, -11, 2, 2, 2) and found.deals_missing == 10
    assert found.report.feats[:3] == (Feats(1, 0, 3), Feats(1, 1, 2), Feats(1, 1, 1))


def test_a_result_finds_its_own_table_or_says_why_not():
    drawn = evening(11).drawn().drawn()
    sheet = filled(tickets.sheet_for(drawn, 0, 1), random.Random(1))
    found = tickets.arrival(drawn, sheet)
    assert found == (0, 1, found.report, None, 0, False, (), ())
    assert tickets.arrival(drawn.reported(*found[:3]), sheet).earlier == found.report
    flat = drawn.planned(drawn.plan._replace(options={"stakes": "flat"}))
    assert tickets.arrival(flat, sheet).other_rules

    first = drawn.undrawn()
    _one, two = first.rounds[0].seating.tables
    reseated = tickets.arrival(swapped(first, 0, two[0], two[1]).renamed(two[0], "Zeno"), sheet)
    assert reseated.report.tokens == (sheet.totals[1], sheet.totals[0], *sheet.totals[2:])
    faulty = Sheet(sheet.heading, [*sheet.entries, sheet.entries[0]])
    for tournament, given, rule in [
        (first.joined(people(23)[11:]).redrawn(), sheet, "earlier-draw"),
        (first.undrawn(), sheet, "other-draw"),
        (evening(11, seed=2).drawn(), sheet, "other-tournament"),
        (drawn, blank("chiamata"), "no-ticket"),
        (drawn, sheet.before(0), "nothing-written"),
        (drawn, faulty, "rows-to-correct"),
    ]:
        with pytest.raises(BadStep, match=rule):
            tickets.arrival(tournament, given)


def test_typed_totals_must_add_up_to_nought():
    with pytest.raises(BadStep, match="add up to 1"):
        evening(5).drawn().reported(0, 0, Report((2, 1, -1, -1, 0)))


def test_the_clock_runs_stops_and_runs_on():
    stopped = Clock().switched(1000).switched(1100)
    assert (Clock().left(10, 5000), stopped.left(10, 5000)) == (600, 500)
    assert [stopped.switched(2000).left(10, now) for now in (1990, 2030, 9000)] == [500, 470, 0]
