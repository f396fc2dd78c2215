"""Works out the par of a deal of the day in the worker, whenever no bot or hint needs it."""

import asyncio
from contextlib import suppress
from datetime import date

from engine.formats.history import contest
from engine.games.view import View
from engine.session import daily
from engine.session.sitting import Sitting
from web.app.coach import thinker
from web.app.store import days
from web.app.text.regulars import REGULARS

NAMES = ["Expert", *[each.name for each in REGULARS]]


def work_out(sitting: Sitting) -> "asyncio.Future[None]":
    """It goes on from the last whole run. If the worker fails, it ends with no par."""
    return thinker.in_background(daily.link(sitting), lambda: _runs(sitting))


async def _runs(sitting: Sitting) -> None:
    day = sitting.origin.day or date.today()
    table = daily.daily(sitting.match.game, day, NAMES, daily.is_plain(sitting))
    table.deal()
    view = table.match.view(daily.SEAT)
    with suppress(thinker.Unavailable):
        while (before := days.kept_for(sitting)).par is None:
            seed = len(before.scores)
            score, replay = await _run(view, day, before.plain, seed)
            now = days.kept_for(sitting)  # another tab may have been at it too
            if len(now.scores) < seed:
                return  # with other cards or bots, and the two would undo each other for ever
            if len(now.scores) == seed:
                days.keep(contest(sitting), now.with_run(score, replay))


async def _run(view: View, day: date, plain: bool, seed: int) -> tuple[int, str]:
    moves: list[str] = []
    while True:
        moves, ending = await thinker.ask_later(
            "par", view, "soon", day=day.isoformat(), plain=plain, seed=seed, moves=moves
        )
        if ending:
            return ending[0], ending[1]
