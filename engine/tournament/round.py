"""One round: its tables, their results and its clock."""

from typing import NamedTuple

from engine.sheet.sheet import Natural
from engine.tournament.draw import Seating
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


class Round(NamedTuple):
    seating: Seating
    reports: tuple[Report | None, ...]  # by table
    clock: Clock = Clock()
