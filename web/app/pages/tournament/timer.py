"""The clock of the round being played."""

import asyncio
import time

from engine.tournament.tournament import Tournament
from web.app.pages.tournament.document import Document
from web.app.platform import dom
from web.app.text.i18n import _
from web.app.ui import stage
from web.app.ui.markup import Html, h, join


def now() -> int:
    return int(time.time())


def left(tournament: Tournament) -> int | None:
    """In seconds, or None if no clock is wanted just now."""
    if not (tournament.plan.minutes and tournament.rounds) or not tournament.rounds[-1].playing:
        return None
    return tournament.rounds[-1].clock.left(tournament.plan.minutes, now())


def face(tournament: Tournament) -> Html:
    """Always on the page, so that `tick` can find it."""
    return h("p.tournament-clock", _reading(left(tournament)), id="clock", role="timer")


def _reading(seconds: int | None) -> Html:
    if seconds == 0:
        return h("b", _("Time is up"))
    return join(seconds and f"{seconds // 60}:{seconds % 60:02}")


async def tick(document: Document) -> None:
    """Only the clock is drawn again, and not forty tables with it."""
    shown = left(document.now)
    while True:
        await asyncio.sleep(0.25)
        before, shown = shown, left(document.now)
        if shown != before:
            dom.morph("#clock", _reading(shown))
            if shown == 0:
                stage.announce(_("Time is up"))
