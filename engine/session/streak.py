"""Which deals of the day were played on their day, and how many days in a row.

Only the player's own dates are compared, so summer time changes nothing.
"""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import Literal, NamedTuple

Timing = Literal["on-time", "late", "early"]

_DATE_LINE = timedelta(hours=12)  # a clock put forward so far may have skipped a date
_ZONES = timedelta(days=2)  # the most by which dates differ around the world
_ONE_DEAL = timedelta(minutes=15)


class Played(NamedTuple):
    day: date
    begun: date | None  # earlier releases did not keep it
    ended: datetime  # by the player's clock, with its offset

    @property
    def timing(self) -> Timing:
        """A deal may be finished after midnight, and a friend to the east may send tomorrow's."""
        after = (self.ended.date() - self.day).days
        begun = self.begun or (self.ended - _ONE_DEAL).date()
        if after > 1 or (after == 1 and begun > self.day):
            return "late"
        return "early" if after < -1 else "on-time"


class Streak(NamedTuple):
    days: int  # up to today or, while today's deal is still to play, up to yesterday
    longest: int


def streak(results: Iterable[Played], now: datetime) -> Streak:
    today = now.date()
    # A day to come counts only if it has already been, before a flight to the west. One that is
    # further off was played by a wrong clock, and would stand as the last day until it came.
    counted = {
        each.day: each.ended
        for each in results
        if each.timing == "on-time" and each.day <= max(today, each.ended.date())
        if each.day - today <= _ZONES
    }
    run = longest = 0
    last: tuple[date, datetime] | None = None
    for day, ended in sorted(counted.items()):
        run = run + 1 if last and _follows(*last, day, ended) else 1
        last, longest = (day, ended), max(run, longest)
    return Streak(run if last and _follows(*last, today, now) else 0, longest)


def _follows(day: date, clock: datetime, next_day: date, next_clock: datetime) -> bool:
    forward = (next_clock.utcoffset() or timedelta()) - (clock.utcoffset() or timedelta())
    return (next_day - day).days <= 1 + (forward >= _DATE_LINE)
