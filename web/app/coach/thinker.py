"""Puts questions to the expert, who thinks in a worker so that the page never stutters."""

import asyncio
import json
from collections.abc import Callable, Coroutine, Mapping
from typing import Any, Literal, get_args

from engine.bots import weight_files
from engine.formats.coaching import Waiting
from engine.games.view import View
from engine.session.session import BotTurn
from web.app.platform import address, files, loader
from web.app.text.i18n import _
from web.app.ui import stage

# Seconds to wait for the worker. Without a cap on thinking, a slow phone needs far longer.
_PATIENCE = 20
LONG_PATIENCE = 60
_SLICE = 0.25
_LULL = 1.5  # seconds after an answer, in which its asker is likely to be back for another

# A bot, a hint or a review asks "now". "soon" is for what will be awaited, such as the par.
Urgency = Literal["now", "soon", "spare"]
_URGENCIES: tuple[Urgency, ...] = get_args(Urgency)

_worker: "asyncio.Future[Any] | None" = None
_question: "asyncio.Future[Any] | None" = None  # the one that the worker is on, or was on last
_overdue: "asyncio.Future[Any] | None" = None
_told = False
_supplied: set[str] = set()  # the files of weights that the worker has
_asking: list[Urgency] = []  # one for each question that is waiting or being answered
_answered: dict[Urgency, float] = {}  # when the last one was
_chores: dict[str, "asyncio.Future[Any]"] = {}


class Unavailable(Exception):
    """The worker did not start, or failed, or does not answer."""


def warm_up() -> "asyncio.Future[Any]":
    """Start the worker, unless it has been started."""
    global _worker
    if _worker is None:
        _worker = _detached(loader.worker())
    return _worker


async def bot_action(turn: BotTurn, capped: bool) -> tuple[str, float]:
    """The move of a bot on turn, and the seconds that its search took.

    Uncapped, it is the same on every device, however long that takes.
    """
    global _told
    bot, patience = turn.bot, _PATIENCE if capped else LONG_PATIENCE
    try:
        manner = {"seed": bot.seed, "temperament": bot.temperament, "capped": capped}
        action, took = await _timed("choose", turn.view, patience, manner)
        return str(action), took
    except Unavailable:
        if not _told:
            _told = True
            stage.notify(_("The expert is not answering, so play goes on at the normal level."))
        return turn._replace(bot=bot._replace(level="normal")).answer(), 0


async def ask(question: str, view: View, patience: int = _PATIENCE, **arguments: object) -> Any:
    """The answer to one of the questions in worker.py. Cancelling discards it."""
    return (await _timed(question, view, patience, arguments))[0]


async def ask_later(
    question: str, view: View | Waiting, urgency: Urgency = "spare", **arguments: object
) -> Any:
    """The same, once nothing more urgent wants the worker. Keep it to one search.

    A search cannot be interrupted, so that is the longest that a bot or a hint waits for it.
    """
    return (await _timed(question, view, LONG_PATIENCE, arguments, urgency))[0]


def in_background(name: str, work: Callable[[], Coroutine[Any, Any, Any]]) -> "asyncio.Future[Any]":
    """Start work that outlives moves and screens, unless that of this name is under way."""
    if name not in _chores or _chores[name].done():
        _chores[name] = stage.spawn(work(), lasting=True)
    return _chores[name]


def _weights_file(view: View | Waiting) -> str:
    name = weight_files.name_of(view.game, view.players)
    return name and f"weights/{name}.txt"


async def weights(view: View | Waiting, patience: int = _PATIENCE) -> str:
    """Those that a question about this view needs, if they are in no bundle."""
    if not (name := _weights_file(view)):
        return ""
    await _wait(fetching := _detached(files.fetch(address.asset_url(name))), patience)
    if not fetching.result():
        raise Unavailable
    return str(fetching.result())


async def _timed(
    question: str,
    view: View | Waiting,
    patience: int,
    arguments: Mapping[str, object],
    urgency: Urgency = "now",
) -> tuple[Any, float]:
    """The time leaves out the worker's start, and the wait behind another question."""
    global _question
    _asking.append(urgency)
    try:
        starting, file = warm_up(), _weights_file(view)
        if file and file not in _supplied:
            arguments = {**arguments, "weights": await weights(view, patience)}
        await _wait(starting, patience)
        worker = _result(starting)
        await _turn(urgency, patience)
        text = json.dumps([question, view.to_dict(), arguments])
        _question = own = _detached(worker.answer(text))
        took = await _wait(own, patience)
    finally:
        _asking.remove(urgency)
        _answered[urgency] = asyncio.get_running_loop().time()
    found = json.loads(_result(own))
    _supplied.add(file)
    return found, took


async def _turn(urgency: Urgency, patience: int) -> None:
    """A search cannot be interrupted. Questions wait here, where cancelling drops them, so that
    the worker is never more than one unwanted answer behind."""
    clock, above = asyncio.get_running_loop().time, _URGENCIES[: _URGENCIES.index(urgency)]
    while True:
        if any(each in _asking or clock() < _answered.get(each, -_LULL) + _LULL for each in above):
            await asyncio.sleep(_SLICE)
        elif _question and not _question.done():
            await _wait(_question, patience)
        else:
            return


def ask_here(question: str, view: View, **arguments: object) -> Any:
    """The same, with the page standing still. Await `second_bundle.arrived` and `weights` first."""
    from web.app.coach import worker

    return json.loads(worker.answer(json.dumps([question, view.to_dict(), arguments])))


def _detached(work: Any) -> "asyncio.Future[Any]":
    """A task that outlives whoever waits for it, and may fail with nobody waiting."""
    task: asyncio.Future[Any] = asyncio.ensure_future(work)
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    return task


def _result(task: "asyncio.Future[Any]") -> Any:
    if error := task.exception():
        raise Unavailable from error
    return task.result()


async def _wait(task: "asyncio.Future[Any]", patience: int) -> float:
    """Returns the seconds. Nobody waits twice for an overdue task, but its end brings it back."""
    global _overdue
    clock, waited = asyncio.get_running_loop().time, 0.0
    # A little at a time, so that the time a phone spends asleep does not count.
    while not task.done() and task is not _overdue and waited < patience:
        began = clock()
        await asyncio.wait([task], timeout=_SLICE)
        waited += min(clock() - began, _SLICE)
    if not task.done():
        _overdue = task
        raise Unavailable
    return waited
