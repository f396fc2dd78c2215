"""Browsers clear storage to make room, and Safari after a week away, unless they promise not to."""

import asyncio
from datetime import date, timedelta

from web.app.platform import persistence, timers
from web.app.store import settings
from web.app.text.i18n import _
from web.app.ui import stage
from web.app.ui.markup import Child, h

_FIRST_REMINDER, _NEXT_REMINDER = timedelta(3), timedelta(14)
# They outlive the screen that starts them.
_asking: "asyncio.Future[None] | None" = None
_reminding: "asyncio.Future[None] | None" = None


def ask() -> None:
    """Call this when there is something to keep. The browser is asked once a day at most."""
    global _asking
    if not _asking and persistence.possible():
        _asking = asyncio.ensure_future(_ask())


async def _ask() -> None:
    # Firefox puts the question to the player.
    if not await persistence.granted() and settings.get("asked") != date.today().isoformat():
        settings.change("asked", date.today().isoformat())
        await persistence.request()


class Promise:
    """Whether the browser has agreed to keep the data, for a page that shows what is kept."""

    def __init__(self) -> None:
        self.given: bool | None = None

    async def find_out(self) -> None:
        if _asking:  # but a question that is put to the player may never be answered
            await timers.ends_within(_asking, 1)
        self.given = await persistence.granted()

    def render(self, link: bool = True) -> Child:
        if self.given is None:
            return None
        text = _("This browser has agreed not to erase your data.") if self.given else _advice()
        backup = link and not self.given and (" ", h("a", _("Backup"), href="../history/"))
        return h("p.no-print" + ".muted" * link, text, backup, id="lasting")


def remind() -> None:
    """Call this at a quiet moment, such as the end of a match. Now and then it gives a notice."""
    global _reminding
    _reminding = asyncio.ensure_future(_remind())


async def _remind() -> None:
    if await persistence.granted():
        return
    if not (due := settings.get("remind")):
        _put_off(_FIRST_REMINDER)
    elif due <= date.today().isoformat():
        _put_off(_NEXT_REMINDER)
        stage.notify(_advice())


def backed_up() -> None:
    _put_off(_NEXT_REMINDER)


def _advice() -> str:
    return _(
        "This browser may erase your matches and score sheets. Add Töa to your home screen, "
        "or download a backup from the history page."
    )


def _put_off(wait: timedelta) -> None:
    settings.change("remind", (date.today() + wait).isoformat())
