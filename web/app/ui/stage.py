"""Keeps the page in step with the current screen and dialog, and runs their tasks."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from typing import Any

from web.app.platform import dom, inputs
from web.app.text.i18n import _
from web.app.ui.markup import Child, Html, h, join
from web.app.ui.screen import Dialog, Screen, button, tool

_LIVE_LINES = 40  # enough for a screen reader that lags behind fast bots

screen: Screen = Screen()
dialog: Dialog | None = None
standing: list[Callable[[], Child]] = []  # notices that last as long as their cause
_notices: list[str] = []
_tasks: set["asyncio.Future[Any]"] = set()
_drawn: dict[str, str] = {}


class Trouble(Screen):
    state = "error"

    def __init__(self, cause: str = "") -> None:
        self.cause = cause or _("Reload the page to go on from the last move that was saved.")

    def render(self) -> Html:
        return h(
            "div.page.stack",
            h("h1", _("Something went wrong"), tabindex=-1),
            h("p", self.cause, role="alert"),
            h(
                "div.row",
                button(_("Reload the page"), "reload", style="primary"),
                h("a.button", _("Home"), href="../"),
            ),
        )


def build() -> None:
    """Add the parts of the page that outlive every screen."""
    parts = join(
        h("dialog", id="dialog", aria_labelledby="dialog-title"),
        h("div.notices", id="notices", role="status"),
        h("div.visually-hidden", id="announcer", role="log"),
    )
    dom.append("body", parts)


def started() -> bool:
    """Has a screen taken the loader's place?"""
    return "#app" in _drawn


def show(new: Screen) -> None:
    """Replace the screen, ending the old one's tasks and closing its dialog."""
    global screen
    cancel_tasks()
    close()
    first = not started()
    screen = new
    dom.clear("#app")
    _drawn["#app"] = ""
    refresh()
    dom.scroll_to_top()
    if not first:
        dom.focus("#app h1")
    new.entered()


def take_over(new: Screen, landmark: str) -> None:
    """Show a first screen that is on the page already. Its `landmark` stays where it is."""
    global screen
    screen = new
    _drawn["#app"] = ""
    top = dom.top(landmark)
    refresh()
    dom.scroll_by(dom.top(landmark) - top)
    new.entered()


def open(new: Dialog) -> None:
    global dialog
    close()
    dialog = new
    refresh()
    dom.show_dialog("#dialog", new.kind)
    dom.focus("#dialog [data-focus]", scroll=True)
    new.entered()


def close() -> None:
    global dialog
    if dialog:
        dialog = None
        dom.close_dialog("#dialog")
        _drawn.pop("#dialog", None)
        if not dom.focus_within("#app"):
            _rescue_focus("#app")


def refresh() -> None:
    """Render again. Only what differs is touched, so focus and animations survive."""
    if type(screen) is Screen:
        return  # the first screen is still on its way
    screen.held &= screen.state == "waiting"
    if not (screen.frozen or screen.held):
        markup = screen.render()
        _morph("#app", markup)
        screen.drawn(markup)
    dom.set_state(screen.state)
    notices = join(
        [notice() for notice in (*standing, screen.notice)],
        [h("div.notice", h("p", text), tool("dismiss", _("Close"), "close")) for text in _notices],
    )
    # Whatever lies behind a dialog can be neither heard nor tapped.
    if dialog:
        _morph("#dialog", join(dialog.render(), h("div.notices", notices, role="status")))
    _morph("#notices", Html("") if dialog else notices)


def notify(text: str) -> None:
    """Show a notice until the reader dismisses it."""
    if text not in _notices:
        _notices.append(text)
        if started():
            refresh()


def dismiss() -> None:
    _notices.clear()


def announce(text: str) -> None:
    """Have a screen reader say this, once."""
    dom.append("#announcer", h("p", text), _LIVE_LINES)


def tell(text: str) -> None:
    """Render, announce, and bring a keyboard to the next thing to do, unless it is on a move."""
    refresh()
    announce(text)
    on_a_move = "[data-action][aria-disabled=false]"
    if inputs.by_keyboard and not dialog and not dom.focus_within(on_a_move):
        dom.focus("#app [data-focus]", scroll=True)


def hush() -> None:
    """Forget what was announced, which may have been for one person's ears."""
    dom.clear("#announcer")


def spawn(work: Coroutine[Any, Any, Any], lasting: bool = False) -> "asyncio.Future[Any]":
    """Run a task that ends with the current screen at the latest, unless it is `lasting`."""
    task = asyncio.ensure_future(work)
    if not lasting:
        _tasks.add(task)
    task.add_done_callback(_finished)
    return task


def cancel_tasks() -> None:
    current = asyncio.current_task() if _tasks else None
    for task in _tasks - {current}:
        task.cancel()


async def undisturbed() -> None:
    """Wait until no dialog is open."""
    while dialog:
        await asyncio.sleep(0.1)


def run(command: Callable[..., object], *arguments: object) -> None:
    """Call a command, render again, and turn any failure into a message."""
    try:
        outcome = command(*arguments)
        if asyncio.iscoroutine(outcome):
            spawn(_then_refresh(outcome))
        refresh()
    except Exception as error:
        _fail(error)


async def _then_refresh(work: Coroutine[Any, Any, Any]) -> None:
    await work
    refresh()


def _finished(task: "asyncio.Future[Any]") -> None:
    _tasks.discard(task)
    if not task.cancelled() and (error := task.exception()):
        _fail(error)


def _fail(error: BaseException) -> None:
    dom.report("".join(traceback.format_exception(error)))
    show(Trouble())


def _morph(selector: str, markup: Html) -> None:
    if _drawn.get(selector) != markup:
        _drawn[selector] = markup
        if dom.morph(selector, markup):
            _rescue_focus(selector)


def _rescue_focus(root: str) -> None:
    dom.focus(f"{root} [data-focus]", f"{root} h1", f"{root} button", "#app h1")
