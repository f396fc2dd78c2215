"""What the player is told about storage. "Not saved" is on every screen while it is true."""

import asyncio
from collections.abc import Callable

from engine.session.sitting import Sitting
from web.app.platform import database, leaving, persistence
from web.app.store import deleted, form, history, safety, settings, storage, unfiled
from web.app.text.i18n import _
from web.app.ui import router, stage
from web.app.ui.dialogs import Question
from web.app.ui.markup import Child, h, join
from web.app.ui.screen import button

_TRIFLES = {settings.KEY, form.FORM.key, deleted.DELETED.key}  # not worth a question on leaving
_told: set[str] = set()
_risks: set[Callable[[], bool]] = set()
_leaving = False


def connect() -> None:
    storage.listeners.append(_heard)
    stage.standing.append(_notice)


def _heard(event: storage.Event) -> None:
    """Storage may be read in the middle of a render, so the page follows after it."""
    soon = asyncio.get_running_loop().call_soon
    if event == "unsaved":
        guard(_work_is_unsaved)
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


def _work_is_unsaved() -> bool:
    return any(key.startswith(storage.PREFIX) and key not in _TRIFLES for key in storage.unsaved)


def guard(risk: Callable[[], bool]) -> None:
    """Leaving the page asks first, whenever `risk()` says that something would be lost."""
    if not _risks:
        leaving.watch(_at_risk, lambda url: stage.run(_ask_to_leave, url))
    _risks.add(risk)


def _at_risk() -> bool:
    storage.retry()
    return not _leaving and any(risk() for risk in _risks)


def _ask_to_leave(url: str) -> None:
    async def leave() -> None:
        global _leaving
        _leaving = True  # or else the browser would ask again
        leaving.go(url)
        try:
            await asyncio.sleep(1)
        finally:
            _leaving = False

    text = _("If you leave this page, the latest changes are lost.")
    stage.open(Question(_("Not saved"), text, _("Leave anyway"), leave, _("Stay here")))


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
        stage.notify(join(_advice(), safety.in_safari() and (" ", _way_out())))


def _way_out() -> Child:
    if safety.in_safari():
        return h("a", _("Move to the home screen"), href="../history/#move")
    return h("a", _("Backup"), href="../history/")


def _advice() -> str:
    if safety.in_safari():
        return _("This browser erases your matches and score sheets after a week without a visit.")
    if persistence.on_apple():
        return _("To be safe, download a backup from the history page now and then.")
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
        backup = link and not self.granted and (" ", _way_out())
        return h("p.no-print" + ".muted" * link, text, backup, id="lasting")
