"""People come late, leave and change places. Only a table that has not reported can change."""

from engine.tournament.draw import LARGE, SMALL, rests
from engine.tournament.refusals import BadStep
from engine.tournament.tournament import Tournament


def waiting(tournament: Tournament, round: int) -> list[int]:
    """Who is there, and neither plays nor rests in this round."""
    drawn = set(tournament.rounds[round].seating.players)
    return [player for player in tournament.present if player not in drawn]


def free(tournament: Tournament, round: int) -> list[int]:
    """Who could take a chair without leaving one. For the final, the best placed come first."""
    resting = [p for p in tournament.rounds[round].seating.resting if p not in tournament.away]
    found = waiting(tournament, round) + resting
    if not tournament.is_final(round):
        return found
    return [each.player for each in tournament.standings() if each.player in found]


def seated(tournament: Tournament, round: int, size: int = 0) -> list[int]:
    """Who sits at a table that has not reported, or at such a table of this size."""
    now = tournament.rounds[round]
    tables = [now.seating.tables[table] for table in now.playing]
    return [player for table in tables if size in (0, len(table)) for player in table]


def vacant(tournament: Tournament, round: int) -> list[int]:
    """Who has left, and still has a chair at a table that has not reported."""
    return [player for player in seated(tournament, round) if player in tournament.away]


def with_room(tournament: Tournament, round: int) -> list[int]:
    """The tables that can take a sixth player."""
    now = tournament.rounds[round]
    tables = [] if tournament.is_final(round) else now.playing
    return [table for table in tables if len(now.seating.tables[table]) < LARGE]


def added(tournament: Tournament, round: int, table: int, player: int) -> Tournament:
    """On a sixth chair."""
    now = tournament.rounds[round].without(player)
    now = now.sat(table, (*now.seating.tables[table], player))
    return tournament.with_round(round, now).attending(player, True)


def dropped(tournament: Tournament, round: int, player: int) -> Tournament:
    """They miss the round, and the other five play on."""
    return tournament.with_round(round, tournament.rounds[round].without(player))


def exchanged(tournament: Tournament, round: int, leaver: int, heir: int) -> Tournament:
    """The leaver misses the round. The heir may come from a table of six."""
    now = tournament.rounds[round].without(heir)
    if (table := now.table_of(leaver)) is None:
        raise BadStep("other-draw")
    now = now.sat(table, [heir if each == leaver else each for each in now.seating.tables[table]])
    return tournament.with_round(round, now).attending(heir, True)


def closed(tournament: Tournament, round: int, leaver: int) -> Tournament:
    """The leaver misses the round, and the others of their table rest."""
    now = tournament.rounds[round]
    if (table := now.table_of(leaver)) is None:
        raise BadStep("other-draw")
    gone = tournament.away | {leaver}
    others = [player for player in now.seating.tables[table] if player not in gone]
    return tournament.with_round(round, now.sat(table, ()).rested((*now.seating.resting, *others)))


def opened(tournament: Tournament, round: int, player: int) -> Tournament:
    """One more table, for this player and others who are free."""
    now = tournament.rounds[round]
    players = [player, *[each for each in free(tournament, round) if each != player]]
    size = LARGE if len(players) % SMALL else SMALL
    return tournament.with_round(round, now.sat(len(now.reports), players[:size]))


def swapped(tournament: Tournament, round: int, one: int, other: int) -> Tournament:
    """Two people change places."""
    old = now = tournament.rounds[round]
    if not {one, other} <= set(old.seating.players):
        raise BadStep("other-draw")
    trade = {one: other, other: one}
    for table, players in enumerate(old.seating.tables):
        if one in players or other in players:
            now = now.sat(table, [trade.get(player, player) for player in players])
    now = now.rested(trade.get(player, player) for player in old.seating.resting)
    rested = rests([each.seating for each in tournament.rounds[:round]])
    for player in set(now.seating.resting) - set(old.seating.resting):
        if any(rested[each] < rested[player] for table in now.seating.tables for each in table):
            raise BadStep("rests-twice", name=tournament.names[player])
    return tournament.with_round(round, now)
