"""A table's result, and the place points that it gives."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.sheet.entries import Call
from engine.sheet.sheet import Natural, Sheet
from engine.tournament.draw import LARGE, SMALL
from engine.tournament.refusals import BadStep

POINT = 60  # place points are counted in sixtieths, so that every shared mean is exact
REST = 3 * POINT
PLACE_POINTS = {SMALL: (5, 4, 3, 2, 1), LARGE: (5, 4, 3, 3, 2, 1)}
MOST_TOKENS = 9999


class Feats(NamedTuple):
    """What a sheet tells of a player besides the total."""

    won: int
    called: int
    peak: int  # the highest running total


class Report(NamedTuple):
    """By seat. Totals typed from paper come with no feats and no count of deals."""

    tokens: tuple[int, ...]
    feats: tuple[Feats, ...] = ()
    deals: Natural = 0

    def checked(self, seats: int) -> "Report":
        if not seats or len(self.tokens) != seats or len(self.feats) not in (0, seats):
            raise BadStep("other-draw")
        if any(
            abs(each) > MOST_TOKENS for figures in (self.tokens, *self.feats) for each in figures
        ):
            raise BadStep("total-range", most=MOST_TOKENS)
        if total := sum(self.tokens):
            raise BadStep("not-zero", total=total)
        return self


def report_of(sheet: Sheet, seats: Sequence[int]) -> Report:
    """The sheet's result, with its seats in this order."""
    played = [row for row in sheet.rows if isinstance(row.entry, Call)]
    if any(row.fault for row in sheet.rows):
        raise BadStep("rows-to-correct")
    if not played:
        raise BadStep("nothing-written")
    scored = [row for row in sheet.rows if not row.blank]
    feats = [
        Feats(
            sum([row.result.scores[seat] > 0 for row in played]),
            sum([row.result.chooser == seat for row in played]),
            max([row.totals[seat] for row in scored]),
        )
        for seat in seats
    ]
    return Report(tuple([sheet.totals[seat] for seat in seats]), tuple(feats), len(played))


def place_points(tokens: Sequence[int]) -> list[int]:
    """By seat, in sixtieths. Equal players share the mean of their places."""
    scale, ranked = PLACE_POINTS[len(tokens)], sorted(tokens, reverse=True)
    shared = [scale[ranked.index(total) :][: ranked.count(total)] for total in tokens]
    return [POINT * sum(points) // len(points) for points in shared]
