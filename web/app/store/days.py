"""The deals of the day: their results, which are in the history, and their pars."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from engine.bots import VERSION
from engine.formats import saved_days
from engine.formats.history import Summary
from engine.formats.history import contest as contest_of
from engine.formats.record import RecordError
from engine.formats.saved_days import Day
from engine.session import daily
from engine.session.sitting import Sitting, daily_address
from engine.session.streak import Played
from web.app.store import history
from web.app.store.storage import LongValue

DAYS = LongValue("toa.days", saved_days.loads, saved_days.dumps, saved_days.merged)
_LONGEST_PAUSE = 7  # days between the start and the end of a deal that names no day


class Result(NamedTuple):
    match: Summary
    played: Played


def kept(contest: str) -> Day:
    return (DAYS.load() or {}).get(contest, Day())


def kept_for(sitting: Sitting) -> Day:
    """Without runs of other cards or bots. A finished deal keeps the par that it had."""
    day, plain = kept(contest_of(sitting)), daily.is_plain(sitting)
    stands = day.bots == VERSION or (sitting.finished and day.par is not None)
    return day if stands and day.plain == plain else Day(day.begun, plain, VERSION)


def keep(contest: str, day: Day) -> None:
    DAYS.save((DAYS.load() or {}) | {contest: day})


async def results() -> dict[str, Result]:
    return results_among(await history.those(lambda text: '"daily"' in text))


async def result_of(contest: str) -> Result | None:
    """It parses no entry that names another day, so a deal opens as fast after years of them."""

    def wanted(text: str) -> bool:
        return contest in text or ('"daily"' in text and "daily=" not in text)

    return results_among(await history.those(wanted)).get(contest)


def results_among(matches: Iterable[Summary]) -> dict[str, Result]:
    """By contest, the first finished try."""
    days, found = DAYS.load() or {}, dict[str, Result]()
    dailies = [each for each in matches if each.kind == "daily"]
    for match in sorted(dailies, key=lambda each: each.ended.timestamp()):
        if day := _day_of(match):
            contest = daily_address(match.game, day)
            played = Played(day, days.get(contest, Day()).begun, match.ended)
            found.setdefault(contest, Result(match, played))
    return found


def _day_of(match: Summary) -> date | None:
    """The history's first version did not name the day, but the cards do."""
    with suppress(ValueError, OverflowError, RecordError):
        if match.contest:
            return date.fromisoformat(match.contest.rpartition("=")[2])
        played = match.content().match
        recent = [match.ended.date() - timedelta(back) for back in range(_LONGEST_PAUSE + 1)]
        return next((day for day in recent if daily.has_cards(played, day, plain=True)), None)
    return None
