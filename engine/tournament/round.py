"""One round: its tables, their results and its clock."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.sheet.sheet import Natural
from engine.tournament.draw import LARGE, SMALL, Seating
from engine.tournament.refusals import BadStep
from engine.tournament.report import Report


class Clock(NamedTuple):
    """The time, in seconds, is always given to it."""

    used: Natural = 0  # before it was last started
    since: Natural | None = None  # None while it stands still

    def left(self, minutes: int, now: int) -> int:
        return max(0, 60 * minutes - self._elapsed(now))

    def switched(self, now: int) -> "Clock":
        """Started if it stood still, and stopped if it ran."""
        return Clock(self._elapsed(now), now if self.since is None else None)

    def _elapsed(self, now: int) -> int:
        return self.used + (0 if self.since is None else max(0, now - self.since))


class LineUp(NamedTuple):
    table: Natural
    players: tuple[Natural, ...]


class Round(NamedTuple):
    """A table that was closed has no players, and so the others keep their numbers."""

    seating: Seating
    reports: tuple[Report | None, ...]  # by table
    clock: Clock = Clock()
    former: tuple[LineUp, ...] = ()  # who sat at a table before, and so may be on its sheet

    @property
    def tables(self) -> list[int]:
        """Those that are not closed."""
        return [table for table, players in enumerate(self.seating.tables) if players]

    @property
    def playing(self) -> list[int]:
        """The tables that have yet to give their result."""
        return [table for table in self.tables if not self.reports[table]]

    def table_of(self, player: int) -> int | None:
        return next((at for at, each in enumerate(self.seating.tables) if player in each), None)

    def sat(self, table: int, players: Sequence[int]) -> "Round":
        """With these at the table, or at one more. Any of them who rested does so no longer."""
        tables, reports, former = list(self.seating.tables), self.reports, self.former
        if table == len(tables):
            tables, reports = [*tables, ()], (*reports, None)
        if reports[table]:
            raise BadStep("table-played", table=table + 1)
        if tables[table] and (was := LineUp(table, tables[table])) not in former:
            former += (was,)
        tables[table] = tuple(players)
        resting = tuple([each for each in self.seating.resting if each not in players])
        return Round(Seating(tuple(tables), resting), reports, self.clock, former)

    def rested(self, players: Iterable[int]) -> "Round":
        """With these, and no others, resting."""
        return self._replace(seating=self.seating._replace(resting=tuple(players)))

    def without(self, player: int) -> "Round":
        """It may leave a table short, which `checked` refuses."""
        if (table := self.table_of(player)) is None:
            return self.rested(each for each in self.seating.resting if each != player)
        return self.sat(table, [each for each in self.seating.tables[table] if each != player])

    def checked(self, final: bool) -> "Round":
        sizes, players = [len(table) for table in self.seating.tables], self.seating.players
        if len(set(players)) < len(players) or len(sizes) != len(self.reports):
            raise BadStep("other-draw")
        if final and (sizes != [SMALL] or self.seating.resting):
            raise BadStep("final-of-five")
        if not (any(sizes) and {*sizes} <= {0, SMALL, LARGE}):
            raise BadStep("five-or-six")
        for size, report in zip(sizes, self.reports, strict=True):
            if report:
                report.checked(size)
        return self
