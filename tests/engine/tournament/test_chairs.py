"""People come late, leave and change places, and results are corrected."""

import random
from contextlib import suppress

import pytest

from engine.formats import saved_tournament
from engine.formats.link import sheets
from engine.sheet.entries import Call
from engine.tournament import chairs, tickets
from engine.tournament.refusals import BadStep
from engine.tournament.report import REST, Report, place_points
from tests.engine.sheet.evenings import add
from tests.engine.tournament.evenings import evening, filled, played, typed, upset


def taken_in(tournament, sheet, line_up=0):
    found = tickets.arrival(tournament, sheet)
    seated = tournament.rounds[found.round].seating.tables[found.table]
    return tickets.recorded(tournament, found, (found.line_ups or [seated])[line_up])


def tokens(tournament):
    return {tournament.names[each.player]: each.tokens for each in tournament.standings()}


def test_a_latecomer_on_a_sixth_chair_spoils_no_sheet():
    drawn = evening(10).drawn()
    one, two = (filled(tickets.sheet_for(drawn, 0, at), random.Random(at), 3) for at in (0, 1))
    late = chairs.added(drawn.joined(["Zeno"]), 0, 0, 10)
    assert not tickets.arrival(late, two).written
    assert tokens(taken_in(late, one)) == dict(zip(one.names, one.totals, strict=True))

    six = tickets.continued(one, tickets.sheet_for(late, 0, 0))
    assert (six.totals, six.dealer, six.playing(3)) == ((*one.totals, 0), 3, [0, 1, 2, 4, 5])
    six = add(six, Call(5, 0, None, "made"))
    assert six.rows[-1].result.scores == (1, -1, -1, 0, -1, 2)
    assert sheets.from_link(sheets.to_link(six)).totals == six.totals
    assert six.removed(0).heading.late == 2 and six.inserted(0, one.entries[0]).heading.late == 4
    assert tokens(taken_in(late, six))["Zeno"] == 2


def test_a_chair_changes_hands_after_another_table_has_reported():
    drawn = evening(10).drawn().reported(0, 1, Report((0,) * 5))
    sheet = filled(tickets.sheet_for(drawn, 0, 0), random.Random(1))
    leaver, done = (table[2] for table in drawn.rounds[0].seating.tables)
    now = chairs.exchanged(drawn.joined(["Zeno"]), 0, leaver, 10).attending(leaver, False)
    for line_up, names in enumerate([("Zeno", sheet.names[2]), (sheet.names[2], "Zeno")]):
        assert [tokens(taken_in(now, sheet, line_up)).get(name, 0) for name in names] == [
            *(sheet.totals[2], 0)
        ]
    assert tickets.continued(sheet.before(4), tickets.sheet_for(now, 0, 0)).names[2] == "Zeno"
    for step, rule in [
        (lambda: chairs.exchanged(now, 0, done, leaver), "table-played"),
        (lambda: chairs.dropped(now, 0, 10), "five-or-six"),
        (lambda: now.removed(10), "five-or-six"),
        (lambda: now.removed(done), "has-played"),
    ]:
        with pytest.raises(BadStep, match=rule):
            step()
    assert now.removed(leaver).joined([sheet.names[2]]).players[-1] == 11


def test_a_table_closes_and_another_opens():
    drawn = evening(10).drawn().reported(0, 1, Report((0,) * 5))
    leaver, *others = drawn.rounds[0].seating.tables[0]
    closed = chairs.closed(drawn, 0, leaver)
    points = {each.player: each.points for each in closed.standings()}
    assert not closed.missing and [points[each] for each in (leaver, *others)] == [0, *[REST] * 4]
    again = chairs.opened(closed.attending(leaver, False).joined(["Zeno"]), 0, 10).rounds[0]
    assert (again.tables, again.seating.tables[2]) == ([1, 2], (10, *others))


def test_a_new_draw_can_be_undone_until_it_has_a_result():
    drawn = evening(10).drawn().joined(["Zeno"])
    again = drawn.redrawn()
    assert 10 in again.rounds[0].seating.players and again.restored() == drawn
    with pytest.raises(BadStep, match="round-played"):
        again.reported(0, 0, Report((0,) * 5)).restored()


def test_a_correction_that_moves_the_line_of_the_final_waits_for_the_organiser():
    final, report = upset()
    mended = final.reported(0, 0, report)
    *_, fifth, sixth = [each.player for each in final.standings()[:6]]
    assert not final.upset() and mended.upset()[:2] == ((sixth,), (fifth,))
    for keep, notes in [(True, ("kept-in", "kept-out")), (False, ("went-out", "went-in"))]:
        now = mended.settled(keep)
        assert not now.upset() and (fifth in now.rounds[1].seating.players) == keep
        now = now.reported(1, 0, Report((0,) * 5))
        noted = {each.player: each.note for each in now.standings() if each.note}
        assert noted == dict(zip((fifth, sixth), notes, strict=True))
    back = mended.settled(True).reported(0, 0, final.rounds[0].reports[0])
    assert back.standings() == final.standings()
    assert not played(evening(6, rounds=1)).drawn().attending(fifth, False).upset()


ACTS = ["come", "leave", "add", "drop", "heir", "close", "open", "swap", "remove", "settle"]
ACTS += ["redraw", "undo", "unreport", *["draw", "issue", "hand in", "type"] * 3]


@pytest.mark.parametrize("seed", range(25))
def test_no_result_is_lost_or_credited_to_the_wrong_person(seed):
    """The ledger is by name, and knows only what each table handed in."""
    chance = random.Random(seed)
    plan = {"rounds": 1} if seed % 2 else {"rounds": 3, "final": False}
    now = evening(chance.randint(5, 12 if seed % 2 else 19), seed, **plan).drawn()
    ledger, issued = {}, []
    for step in range(120):
        round = chance.randrange(len(now.rounds))
        table = chance.choice(now.rounds[round].tables)
        one, other = chance.choices(now.players, k=2)
        act = chance.choice(ACTS)
        with suppress(BadStep):
            match act:
                case "come":
                    now = now.joined([f"Late {step}"])
                case "leave":
                    now = now.attending(one, one in now.away)
                case "add":
                    now = chairs.added(now, round, table, one)
                case "drop":
                    now = chairs.dropped(now, round, one)
                case "heir":
                    now = chairs.exchanged(now, round, one, other)
                case "close":
                    now = chairs.closed(now, round, one)
                case "open":
                    now = chairs.opened(now, round, one)
                case "swap":
                    now = chairs.swapped(now, round, one, other)
                case "remove":
                    now = now.removed(one)
                case "draw" | "redraw" | "undo":
                    now = {"draw": now.drawn, "redraw": now.redrawn, "undo": now.restored}[act]()
                case "settle" if now.upset():
                    now = now.settled(keep := chance.random() < 0.5)
                    ledger = {at: x for at, x in ledger.items() if keep or not now.is_final(at[0])}
                case "issue":
                    issued.append(filled(tickets.sheet_for(now, round, table), chance, 2))
                case "hand in" if issued:
                    sheet = chance.choice(issued)
                    found = tickets.arrival(now, sheet)
                    seated = now.rounds[found.round].seating.tables[found.table]
                    chosen = chance.choice(found.line_ups or [seated])
                    now = tickets.recorded(now, found, chosen)
                    names = [now.names[each] for each in chosen] if found.written else sheet.names
                    for name, written in zip(names, sheet.names, strict=True):
                        assert name == written or name not in sheet.names
                    ledger[found[:2]] = dict(zip(names, sheet.totals, strict=True))
                case "type":
                    names = [now.names[each] for each in now.rounds[round].seating.tables[table]]
                    now = now.reported(round, table, report := typed(len(names), chance))
                    ledger[round, table] = dict(zip(names, report.tokens, strict=True))
                case "unreport":
                    now = now.reported(round, table, None)
                    ledger.pop((round, table), None)
        assert saved_tournament.loads(saved_tournament.dumps(now)) == now
        due = {}
        finals = {name: line.final for name, line in now.board().lines if line.final is not None}
        assert finals == ledger.get((now.plan.rounds, 0), {})
        for result in [each for at, each in ledger.items() if not now.is_final(at[0])]:
            for (name, total), points in zip(
                result.items(), place_points([*result.values()]), strict=True
            ):
                due[name] = [
                    a + b for a, b in zip(due.get(name, (0, 0)), (points, total), strict=True)
                ]
        for name, line in now.board().lines:
            rests = sum(line.player in e.seating.resting for e in now.rounds if not e.playing)
            assert [line.points - REST * rests, line.tokens] == due.pop(name, [0, 0])
        assert not due
