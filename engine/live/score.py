"""A table's running score, worked out from its ledger."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.games.kinds import Game
from engine.live.ledger import Ledger
from engine.live.messages import Checkpoint, Person

EVENING = 6 * 3600  # seconds without a finished deal that end one


class Row(NamedTuple):
    person: Person
    matches: int = 0  # that were played to the end
    wins: int = 0
    points: int = 0  # of every finished deal


def this_evening(ledger: Ledger) -> list[Checkpoint]:
    since, matches = ledger.today(), []
    for match in sorted(ledger.checkpoints(), key=lambda each: -each.stamp):
        if match.stamp < since - EVENING:
            break
        since = min(since, match.stamp)
        matches.append(match)
    return matches


def totals(ledger: Ledger, matches: Iterable[Checkpoint]) -> dict[Game, list[Row]]:
    """The best first. A match in two versions counts once, and so does each deal they share."""
    games: dict[Game, dict[str, Row]] = {}
    counted: set[tuple[str, str]] = set()
    for match in sorted(matches, key=lambda each: (not each.over, each.name)):
        new = [each for each in match.deals if (match.match, each.mark) not in counted]
        whole = match.over and (match.match, "") not in counted
        counted.update([(match.match, "")], [(match.match, each.mark) for each in new])
        final = [sum(column) for column in zip(*[each.scores for each in match.deals], strict=True)]
        for seat, player in enumerate(match.players if new else ()):
            if player and (member := ledger.people.get(identity := ledger.identity(player))):
                rows = games.setdefault(match.game, {})
                _person, played, wins, points = rows.get(identity, Row(member.person))
                wins += whole and final[seat] == max(final)
                points += sum([each.scores[seat] for each in new])
                rows[identity] = Row(member.person, played + whole, wins, points)
    return {
        game: sorted(rows.values(), key=lambda row: (-row.wins, -row.points, row.person))
        for game, rows in sorted(games.items())
    }
