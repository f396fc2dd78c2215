"""Puts questions to the expert, who thinks in a worker so that the page never stutters."""

import asyncio
import json
from typing import Any

from engine.games.view import View
from engine.session.session import BotTurn
from web.app.platform import loader
from web.app.text.i18n import _
from web.app.ui import stage

# Seconds to wait for the worker. Without a cap on thinking, a slow phone needs far longer.
_PATIENCE = 20
LONG_PATIENCE = 60

_worker: "asyncio.Future[Any] | None" = None
_question: "asyncio.Future[Any] | None" = None  # the one that the worker is on, or was on last
_overdue: "asyncio.Future[Any] | None" = None
_told = False


class Unavailable(Exception):
    """The worker did not start, or failed, or does not answer."""


def warm_up() -> "asyncio.Future[Any]":
    """Start the worker, unless it has been started."""
    global _worker
    if _worker is None:
        _worker = _detached(loader.worker())
    return _worker


async def bot_action(turn: BotTurn, capped: bool) -> str:
    """Uncapped, it is the same on every device, however long that takes."""
    global _told
    bot, view, on_turn = turn.bot, turn.view, turn.on_turn
    if not turn.searches:
        return turn.answer()
    try:
        question, manner = (
            ("choose", {"temperament": bot.temperament}) if on_turn else ("monte", {})
        )
        patience = _PATIENCE if capped else LONG_PATIENCE
        return str(await ask(question, view, patience, seed=bot.seed, capped=capped, **manner))
    except Unavailable:
        if not _told:
            _told = True
            stage.notify(_("The expert is not answering, so play goes on at the normal level."))
        return turn._replace(bot=bot._replace(level="normal")).answer()


async def ask(question: str, view: View, patience: int = _PATIENCE, **arguments: object) -> Any:
    """The answer to one of the questions in worker.py. Cancelling discards it."""
    global _question
    worker = await _answer(warm_up(), patience)
    # A search cannot be interrupted. Questions wait here, where cancelling drops them, so that
    # the worker is never more than one unwanted answer behind.
    while _question and not _question.done():
        await _wait(_question, patience)
    _question = _detached(worker.answer(json.dumps([question, view.to_dict(), arguments])))
    return json.loads(await _answer(_question, patience))


def ask_here(question: str, view: View, **arguments: object) -> Any:
    """The same, with the page standing still. Await `second_bundle.arrived` first."""
    from web.app.coach import worker

    return json.loads(worker.answer(json.dumps([question, view.to_dict(), arguments])))


def _detached(work: Any) -> "asyncio.Future[Any]":
    """A task that outlives whoever waits for it, and may fail with nobody waiting."""
    task: asyncio.Future[Any] = asyncio.ensure_future(work)
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    return task


async def _answer(task: "asyncio.Future[Any]", patience: int) -> Any:
    await _wait(task, patience)
    if error := task.exception():
        raise Unavailable from error
    return task.result()


async def _wait(task: "asyncio.Future[Any]", patience: int) -> None:
    """Nobody waits twice for a task that is overdue, but if it ever ends the expert is back."""
    global _overdue
    # Second by second, so that the time a phone spends asleep does not count.
    for _second in range(0 if task is _overdue else patience):
        if not task.done():
            await asyncio.wait([task], timeout=1)
    if not task.done():
        _overdue = task
        raise Unavailable
