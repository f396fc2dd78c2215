"""What the device keeps of each deal of the day, beside the result that is in the history."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any, NamedTuple

from engine.formats import versions
from engine.formats.shapes import shaped
from engine.session.par import RUNS, par_of, typical


class Day(NamedTuple):
    begun: date | None = None  # by the player's clock
    plain: bool = False  # the par is of the day's plain shuffle, and not of its chosen deal
    bots: int = 0  # the version that played for the par
    scores: tuple[Annotated[int, range(-999, 1000)], ...] = ()  # the expert's, by seed
    replays: tuple[str, ...] = ()  # one for each score. Once all are in, only the typical one.

    @property
    def par(self) -> float | None:
        return par_of(self.scores) if len(self.scores) == RUNS else None

    def with_run(self, score: int, replay: str) -> "Day":
        scores, replays = (*self.scores, score), (*self.replays, replay)
        if len(scores) == RUNS:
            replays = (replays[typical(scores)],)
        return self._replace(scores=scores, replays=replays)


Days = dict[str, Day]  # by the name that the history gives the contest


def merged(ours: Days, theirs: Days) -> Days:
    return ours | {name: _joined(ours.get(name, day), day) for name, day in theirs.items()}


def _joined(ours: Day, theirs: Day) -> Day:
    """The earlier start, and the par that has got further."""
    begun = min(filter(None, (ours.begun, theirs.begun)), default=None)
    return max(ours, theirs, key=lambda day: len(day.scores))._replace(begun=begun)


def dumps(days: Mapping[str, Day]) -> str:
    return versions.dumps("days", {"days": days})


def loads(text: str) -> Days:
    return versions.loads("days", text, _days)


def _days(saved: dict[str, Any]) -> Days:
    days = shaped(Days, saved["days"])
    for day in days.values():
        runs = len(day.scores)
        if runs > RUNS or len(day.replays) != (1 if runs == RUNS else runs):
            raise ValueError("the runs of a par do not add up")
    return days
