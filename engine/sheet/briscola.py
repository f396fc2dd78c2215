"""Checks an entry for plain briscola."""

from engine.games.briscola.result import BriscolaResult
from engine.games.briscola.rules import BriscolaRules
from engine.sheet.entries import BadEntry, Entry, Win, check_points


def seats_at(rules: BriscolaRules) -> tuple[int, ...]:
    return (rules.players,)


def refereed(rules: BriscolaRules) -> bool:
    return False


def result_of(
    rules: BriscolaRules, seats: int, dealer: int, entry: Entry, earlier: object = ()
) -> BriscolaResult:
    if not isinstance(entry, Win) or entry.side not in (None, *range(rules.sides)):
        raise BadEntry("not-this-game")
    result = rules.won_by(dealer, entry.side)
    if not entry.counts:
        return result
    if len(entry.counts) != rules.sides:
        raise BadEntry("not-this-game")
    for points in entry.counts:
        check_points(rules, points)
    if (count := sum(entry.counts)) != rules.card_points:
        raise BadEntry("wrong-sum", what="points", count=count, total=rules.card_points)
    counted = rules.settle(dealer, entry.counts)
    if counted.scores != result.scores:
        raise BadEntry("not-this-game")
    return counted


def counted(rules: BriscolaRules, counts: tuple[int, ...]) -> Win:
    """The entry for a deal in which the sides took these points."""
    scores = rules.settle(0, counts).scores
    return Win(scores.index(1) if any(scores) else None, counts)


def check_place(*place: object) -> None:
    """Any deal may follow any other."""
