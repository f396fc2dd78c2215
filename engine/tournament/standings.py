"""The order of the players, and what decided it."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from itertools import groupby
from typing import Literal, NamedTuple

from engine.games.kinds import Game
from engine.games.shuffle import numbers
from engine.tournament.report import REST, Feats, place_points
from engine.tournament.round import Round

# "heats" parts finalists with equal tokens: whoever stood higher before the final.
# "level" parts nobody: while tables are playing, a tie on points and tokens waits.
TieBreak = Literal["", "tokens", "won", "called", "peak", "lot", "heats", "level"]
# After a correction that moved the line of the final: it was changed, or was kept as drawn.
Note = Literal["", "went-in", "went-out", "kept-in", "kept-out"]


class Standing(NamedTuple):
    player: int
    points: int = 0  # place points, in sixtieths
    tokens: int = 0
    feats: Feats | None = Feats(0, 0, 0)  # None once a round of theirs has only typed totals
    tie_break: TieBreak = ""  # the last one that was needed to give them their place
    final: int | None = None  # their tokens in the final
    note: Note = ""


class Board(NamedTuple):
    """The standings as they are shown, printed and sent, with no tournament behind them."""

    title: str
    game: Game
    day: date
    rounds: int  # that are complete, the final apart
    over: bool
    lines: tuple[tuple[str, Standing], ...]  # each name and its standing, best first

    @property
    def places(self) -> list[int]:
        """By line, from 1. Those who are level share one."""
        places: list[int] = []
        for at, (_name, line) in enumerate(self.lines):
            above = self.lines[at - 1][1]
            same = (line.points, line.tokens, "level") == (
                above.points,
                above.tokens,
                above.tie_break,
            )
            places.append(places[-1] if at and same else at + 1)
        return places


_Test = tuple[TieBreak, Callable[[Standing], int | None]]


def standings(players: Sequence[int], rounds: Sequence[Round], seed: int) -> list[Standing]:
    """Best first. A rest counts once its round has been played."""
    points, tokens = dict.fromkeys(players, 0), dict.fromkeys(players, 0)
    feats: dict[int, list[Feats | None]] = {player: [] for player in players}
    for round in rounds:
        for player in () if round.playing else round.seating.resting:
            points[player] += REST
        for table, report in zip(round.seating.tables, round.reports, strict=True):
            if report:
                for seat, earned in enumerate(place_points(report.tokens)):
                    points[table[seat]] += earned
                    tokens[table[seat]] += report.tokens[seat]
                    feats[table[seat]].append(report.feats[seat] if report.feats else None)
    tests: list[_Test] = [
        ("", lambda each: each.points),
        ("tokens", lambda each: each.tokens),
        ("won", lambda each: each.feats and each.feats.won),
        ("called", lambda each: each.feats and each.feats.called),
        ("peak", lambda each: each.feats and each.feats.peak),
        ("lot", lambda each: next(numbers(seed + each.player))),  # never equal for two players
    ]
    if any(round.playing for round in rounds):
        tests[2:] = [("level", lambda _each: 0)]
    lines = [Standing(each, points[each], tokens[each], _sum(feats[each])) for each in players]
    return list(_ranked(lines, tests))


def counted(rounds: Sequence[Round]) -> set[int]:
    """Those who have played or rested."""
    return {
        player
        for round in rounds
        for group, done in (
            *zip(round.seating.tables, round.reports, strict=True),
            (round.seating.resting, not round.playing),
        )
        if done
        for player in group
    }


def final_standings(before: Sequence[Standing], final: Round) -> list[Standing]:
    """The finalists come first, and once they have played, in the order of their tokens."""
    (table,), (report,) = final.seating.tables, final.reports
    first = [each for each in before if each.player in table]
    if report:
        place = {each.player: -index for index, each in enumerate(first)}
        first = [each._replace(final=report.tokens[table.index(each.player)]) for each in first]
        tests: list[_Test] = [("", lambda each: each.final), ("heats", lambda e: place[e.player])]
        first = list(_ranked(first, tests))
    return first + [each for each in before if each.player not in table]


def _sum(rounds: Sequence[Feats | None]) -> Feats | None:
    known = [each for each in rounds if each]
    if len(known) < len(rounds):
        return None
    won, called, peaks = zip(*known or [Feats(0, 0, 0)], strict=True)
    return Feats(sum(won), sum(called), max(peaks))


def _ranked(level: Sequence[Standing], tests: Sequence[_Test]) -> Iterator[Standing]:
    (name, measure), *later = tests
    if any(measure(each) is None for each in level):
        yield from _ranked(level, later)
        return
    for _value, equal in groupby(sorted(level, key=lambda each: -(measure(each) or 0)), measure):
        tied = [each._replace(tie_break=name) for each in equal]
        yield from _ranked(tied, later) if len(tied) > 1 and later else tied
