"""Who the partner probably is. The worker is asked, and the page shows its latest answer."""

import asyncio

from engine.coach.aids import Suspect, suspects
from engine.games.calling.view import CallingView
from web.app.coach import thinker
from web.app.ui import second_bundle, stage

_KEPT = 4

_asked: CallingView | None = None
_asking: "asyncio.Future[None] | None" = None
_answers: list[tuple[CallingView, list[float]]] = []  # the latest first


def of(view: CallingView, fresh: bool = False) -> list[Suspect]:
    """Empty until there is an answer. Unless `fresh`, it may be a few cards old."""
    global _asked, _asking
    if view.partner is not None or not view.called:
        return suspects(view, ())
    earlier = [answer for answer in _answers if _follows(view, answer[0])]
    seen, known = max(earlier, key=lambda answer: len(answer[0].events), default=(None, []))
    # Between the seat's own turns the worker has the bots' moves to think about.
    wanted = fresh or not known or not view.trick or view.to_move == view.seat
    if wanted and view not in (_asked, seen):
        if _asking:
            _asking.cancel()
        _asked, _asking = view, asyncio.ensure_future(_ask(view))
    return suspects(view, known)


def _follows(view: CallingView, earlier: CallingView) -> bool:
    """Not so after an undo, in another deal, or for another person at the same device."""
    same_cards = view.seat == earlier.seat and set(view.hand) <= set(earlier.hand)
    return same_cards and view.events[: len(earlier.events)] == earlier.events


async def _ask(view: CallingView) -> None:
    try:
        chances = await thinker.ask("belief", view)
    except thinker.Unavailable:
        if not await second_bundle.arrived():
            return
        chances = thinker.ask_here("quick-belief", view)
    _answers[:] = [(view, chances), *_answers[: _KEPT - 1]]
    stage.refresh()
