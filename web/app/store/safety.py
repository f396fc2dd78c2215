"""Browsers clear storage to make room, and Safari after a week away, unless they promise not to."""

import asyncio
from datetime import date, timedelta

from web.app.platform import persistence, timers
from web.app.store import settings

_FIRST_REMINDER, _NEXT_REMINDER = timedelta(3), timedelta(14)
_IN_SAFARI = timedelta(5)  # it clears storage after seven days
_asking: "asyncio.Future[None] | None" = None  # it outlives the screen that starts it


def ask() -> None:
    """Call this when there is something to keep. The browser is asked once a day at most."""
    global _asking
    if not _asking and persistence.possible():
        _asking = asyncio.ensure_future(_ask())


async def _ask() -> None:
    if not await persistence.granted() and settings.get("asked") != date.today().isoformat():
        settings.change("asked", date.today().isoformat())
        await persistence.request()


async def granted() -> bool:
    if _asking:  # Firefox puts the question to the player, who may never answer
        await timers.ends_within(_asking, 1)
    return await persistence.granted()


async def reminder_due() -> bool:
    """Whether it is time to advise a backup. If so, the next reminder is put off."""
    due = settings.get("remind")
    if due > date.today().isoformat() or await persistence.granted():
        return False
    put_off_reminder(_NEXT_REMINDER if due else _FIRST_REMINDER)
    return bool(due) or in_safari()  # where there may be no second visit in time


def in_safari() -> bool:
    return persistence.on_apple() == "browser"


def put_off_reminder(wait: timedelta = _NEXT_REMINDER) -> None:
    wait = _IN_SAFARI if in_safari() else wait
    settings.change("remind", (date.today() + wait).isoformat())
