"""A table's own score sheet, and the way of its result back to the right round and table."""

from typing import NamedTuple

from engine.games.options import complete
from engine.sheet.sheet import Heading, Sheet, Ticket
from engine.tournament.refusals import BadStep
from engine.tournament.report import Report, report_of
from engine.tournament.round import Round
from engine.tournament.tournament import Tournament


class Arrival(NamedTuple):
    round: int
    table: int
    report: Report
    earlier: Report | None  # what the table has given before
    deals_missing: int = 0
    other_rules: bool = False  # than the evening has now
    # If the table has changed since its sheet was made: the sheet's players, in the order of the
    # report, and the line-ups that the report can be credited to, seat for seat.
    written: tuple[int, ...] = ()
    line_ups: tuple[tuple[int, ...], ...] = ()


def sheet_for(tournament: Tournament, round: int, table: int) -> Sheet:
    plan, players = tournament.plan, tournament.rounds[round].seating.tables[table]
    final = tournament.is_final(round)
    ticket = Ticket(tournament.seed, round, table, players, final, plan.minutes, plan.title)
    options = {**plan.options, "deals": plan.deals(len(players))}
    names = [tournament.names[player] for player in players]
    # The players have accepted the rules on the organiser's page.
    return Sheet(Heading(plan.game, options, names, 0, tournament.day, True, plan.penalty, ticket))


def continued(old: Sheet, blank: Sheet) -> Sheet | None:
    """A sheet in play, for its table with one chair changed or added. None for any other."""
    was, now = old.heading.ticket, blank.heading.ticket
    if not (was and now and was[:3] == now[:3] and old.rows) or old.full:
        return None
    moved = sum([one != other for one, other in zip(was.players, now.players, strict=False)])
    added = len(now.players) - len(was.players)
    if (moved, added) not in ((1, 0), (0, 1)):
        return None
    late = len(old.rows) if added else old.heading.late
    options = {**old.heading.options, "deals": max(blank.rules.deal_count, old.number)}
    heading = old.heading._replace(options=options, names=blank.names, ticket=now, late=late)
    return Sheet(heading, old.entries)


def arrival(tournament: Tournament, sheet: Sheet) -> Arrival:
    """Where a sheet's result belongs. It is not recorded yet."""
    if not (ticket := sheet.heading.ticket):
        raise BadStep("no-ticket")
    if ticket.tournament != tournament.seed:
        raise BadStep("other-tournament")
    round, table, players = ticket.round, ticket.table, set(ticket.players)
    if round >= len(tournament.rounds) or not _sat_at(tournament.rounds[round], table, players):
        replaced = tournament.replaced if round == len(tournament.rounds) - 1 else ()
        redrawn = any(_sat_at(each, table, players) for each in replaced)
        raise BadStep("earlier-draw" if redrawn else "other-draw")
    seated = tournament.rounds[round].seating.tables[table]
    changed = players != set(seated)
    order = ticket.players if changed else seated
    report = report_of(sheet, [ticket.players.index(player) for player in order])
    line_ups = _line_ups(tournament, round, table, order) if changed else ()
    if changed and not line_ups:
        raise BadStep("other-draw")
    given, plan = sheet.heading, tournament.plan
    due = complete(plan.game, {**plan.options, "deals": plan.deals(len(order))})
    return Arrival(
        round,
        table,
        report.checked(len(order)),
        tournament.rounds[round].reports[table],
        0 if ticket.minutes else sheet.rules.deal_count - report.deals,
        (given.game, given.options, given.penalty) != (plan.game, due, plan.penalty),
        order if changed else (),
        line_ups,
    )


def recorded(tournament: Tournament, found: Arrival, players: tuple[int, ...]) -> Tournament:
    """With the result credited to these players, seat for seat. They become the table's."""
    round, table, report = found[:3]
    seated = tournament.rounds[round].seating.tables[table]
    if set(players) != set(seated):
        return tournament.reported(round, table, report, players)
    seats = [players.index(player) for player in seated]
    tokens = tuple([report.tokens[seat] for seat in seats])
    feats = tuple([report.feats[seat] for seat in seats]) if report.feats else ()
    return tournament.reported(round, table, Report(tokens, feats, report.deals))


def _sat_at(round: Round, table: int, players: set[int]) -> bool:
    line_ups = (*enumerate(round.seating.tables), *round.former)
    return any(at == table and set(each) == players for at, each in line_ups)


def _line_ups(
    tournament: Tournament, round: int, table: int, written: tuple[int, ...]
) -> tuple[tuple[int, ...], ...]:
    """With those who took the others' chairs; and as written, if those sit nowhere else."""
    now = tournament.rounds[round]
    seated = now.seating.tables[table]
    found = []
    if len(seated) == len(written):
        heirs = iter([player for player in seated if player not in written])
        found.append(tuple([each if each in seated else next(heirs) for each in written]))
    if all(each in tournament.players and now.table_of(each) in (None, table) for each in written):
        found.append(written)
    return tuple(found)
