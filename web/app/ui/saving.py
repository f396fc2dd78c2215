"""What the player is told about storage. "Not saved" is on every screen while it is true."""

import asyncio

from engine.session.sitting import Sitting
from web.app.platform import database
from web.app.store import history, safety, storage, unfiled
from web.app.text.i18n import _
from web.app.ui import router, stage
from web.app.ui.markup import Child, h
from web.app.ui.screen import button

_told: set[str] = set()


def connect() -> None:
    storage.listeners.append(_heard)
    stage.standing.append(_notice)


def _heard(event: storage.Event) -> None:
    """Storage may be read in the middle of a render, so the page follows after it."""
    soon = asyncio.get_running_loop().call_soon
    if event == "overtaken":
        soon(stage.run, router.go, router.Unsaved(overtaken=True))
    elif event == "saved":
        soon(stage.refresh)
    else:
        # Each cause is spelled out once. After that the standing notice is enough.
        text = reasons() if event == "unsaved" else _why(event)
        if text not in _told:
            _told.add(text)
            soon(stage.notify, text)
        elif event == "unsaved":
            soon(stage.refresh)


def _notice() -> Child:
    """Small, since it cannot be dismissed and play must go on beneath it."""
    if not storage.unsaved:
        return None
    return button([_("Not saved"), h("span", " · ", _("Keep a copy"))], "unsaved", id="unsaved")


def reasons() -> str:
    return " ".join(sorted({_why(pending.why) for pending in storage.unsaved.values()}))


def _why(cause: str) -> str:
    return {
        "full": _("This device’s storage is full. You can go on, but nothing new is saved."),
        "forbidden": _("This browser does not allow saving. You can go on, but nothing is saved."),
        "newer": _("Some saved data comes from a newer Töa. Reload the page to update."),
        "damaged": _(
            "Some saved data is damaged. It is kept aside: you can download it from the history."
        ),
    }[cause]


def explain(trouble: database.Unavailable) -> str:
    if trouble.args[0] == "QuotaExceededError":
        return _("This device’s storage is full, so the history could not be saved.")
    if trouble.args[0] == "VersionError":
        return _("The history comes from a newer Töa. Reload the page to update.")
    return _("This browser does not let Töa use the history. You can still play.")


async def file_finished(sitting: Sitting | None = None) -> None:
    """At a match's end. One that was played in a slot is waiting already, and need not be given."""
    if sitting:
        unfiled.hold(sitting)
    try:
        await history.file_waiting()
    except database.Unavailable as trouble:
        stage.notify(explain(trouble))
    await remind()


async def remind() -> None:
    """Call this at a quiet moment. Now and then it advises a backup."""
    if await safety.reminder_due():
        stage.notify(_advice())


def _advice() -> str:
    return _(
        "This browser may erase your matches and score sheets. Add Töa to your home screen, "
        "or download a backup from the history page."
    )


class Persistence:
    """Whether the browser has agreed to keep the data, for a page that shows what is kept."""

    granted: bool | None = None

    async def find_out(self, new: bool = False) -> None:
        self.granted = await safety.granted()
        if new:
            await remind()

    def render(self, link: bool = True) -> Child:
        if self.granted is None:
            return None
        text = _("This browser has agreed not to erase your data.") if self.granted else _advice()
        backup = link and not self.granted and (" ", h("a", _("Backup"), href="../history/"))
        return h("p.no-print" + ".muted" * link, text, backup, id="lasting")
