"""Has finished deals judged, one search at a time, whenever nothing else wants the worker."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date

from engine.coach import strength
from engine.coach.reason import Reason
from engine.formats.coaching import Judged, Mistake, Queue, Waiting
from engine.formats.progress import MISSED, Known
from engine.games.view import View
from engine.session.aided import Aided
from web.app.coach import thinker
from web.app.store import coaching

SETTLING = 10  # seconds that a table has to itself, before the worker is started for this
_MOST_MISTAKES = 2  # of one deal

listeners: list[Callable[[], object]] = []  # told of each deal that has been judged


def submit(
    match: str, view: View, deal: int, seat: int, source: str, aided: Iterable[Aided]
) -> None:
    marks = tuple([mark for mark in aided if mark.deal == deal])
    job = Waiting(match, deal, int(time.time()), view.game, view.players, seat, source, marks)
    coaching.enqueue(Queue((job,)))
    resume()


def resume(at_once: bool = False) -> "asyncio.Future[bool]":
    """Ends with whether no deal is left. One that the worker fails on waits for another time."""

    async def work_off() -> bool:
        await asyncio.sleep(0 if at_once else SETTLING)
        tried = set()
        while jobs := [each for each in coaching.queue().deals if each[:2] not in tried]:
            tried.add(jobs[0][:2])
            with suppress(thinker.Unavailable):
                await examine(jobs[0])
                coaching.dequeue(jobs[0])
                for listener in listeners:
                    listener()
        return not coaching.queue().deals

    return thinker.in_background("judging", work_off)


async def examine(job: Waiting) -> None:
    """Raises thinker.Unavailable."""
    known = coaching.judged(job.game)
    if any((each.match, each.deal) == (job.match, job.deal) for each in known):
        return
    cards, steps = await thinker.ask_later("choices", job)
    if not cards or any(each.cards == cards and each.ended <= job.ended for each in known):
        return
    parts: strength.Parts = {}
    suspects = []
    for step in steps:
        part, (loss, stake, suspect) = await thinker.ask_later("grade", job, step=step)
        parts = strength.added(parts, part, loss, stake)
        suspects += [(loss, step)] * suspect
    for _loss, step in sorted(suspects)[-_MOST_MISTAKES:]:
        await _confirm(job, cards, step)
    coaching.keep_judged(
        job.game, Judged(cards, job.match, job.deal, job.ended, job.players, parts)
    )


async def _confirm(job: Waiting, cards: str, step: int) -> None:
    looks, found = await thinker.ask_later("confirm", job, step=step, looks=[])
    while looks:
        looks, found = await thinker.ask_later("confirm", job, step=step, looks=looks)
    if found:
        puzzle, best, reason, wrong = found
        new = Mistake(
            f"{cards}.{step}", job.match, job.game, job.ended, Known(MISSED, date.today())
        )
        coaching.keep_mistake(
            new._replace(puzzle=puzzle, best=best, reason=Reason(*reason), wrong=wrong)
        )
