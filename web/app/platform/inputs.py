"""Python's only listeners. Taps, keys and fields become commands; ui/screen.py lists how."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from web.app.platform.bridge import document, ffi, find, js, listen
from web.app.platform.files import Upload

_DOUBLE_TAP_SECONDS = 0.35  # as in web/static/taps.js
_ARROWS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}


class Receiver(Protocol):
    def command(self, name: str, *arguments: object) -> object: ...


by_keyboard = False
_arriving = True  # no key has been pressed yet
_tapped_at = -_DOUBLE_TAP_SECONDS


def connect(to: Receiver, address_changed: Callable[[], None]) -> None:
    js.hearTaps(ffi.create_proxy(partial(_tap, to)))
    listen(document, "keydown", _key)
    listen(document, "change", lambda event: _field(to, event.target, "data-change"))
    listen(document, "input", lambda event: _field(to, event.target, "data-input"))
    listen(document, "submit", lambda event: _submit(to, event))
    listen(document, "visibilitychange", lambda _: document.hidden or to.command("seen-again"))
    listen(find("#dialog"), "close", lambda event: event.target.open or to.command("close"))
    listen(js, "resize", lambda _: to.command("redraw"))
    listen(js, "storage", lambda event: to.command("stored-elsewhere", str(event.key)))
    listen(js, "hashchange", lambda _: address_changed())


async def settled() -> None:
    """Wait until a further tap could no longer be the second half of a double tap."""
    if (left := _tapped_at + _DOUBLE_TAP_SECONDS - time.monotonic()) > 0:
        await asyncio.sleep(left)


def _argument(element: Any) -> list[str]:
    arg = element.getAttribute("data-arg")
    return [arg] if isinstance(arg, str) else []


def _tap(to: Receiver, keyed: bool, name: str, *arguments: str) -> None:
    """A click or a drag, from web/static/taps.js."""
    global by_keyboard, _tapped_at
    by_keyboard = keyed
    if not keyed:
        _tapped_at = time.monotonic()
    to.command(name, *arguments)


def _key(event: Any) -> None:
    global by_keyboard, _arriving
    key, target = str(getattr(event, "key", "")), event.target
    if event.ctrlKey or event.metaKey or event.altKey or target.matches("input, select, textarea"):
        return
    arriving, _arriving = _arriving, False
    if key == "Tab" and arriving and target.matches("body") and not event.shiftKey:
        by_keyboard = True
        if first := find(".table [data-focus]"):
            event.preventDefault()
            first.focus()
    elif key in ("Enter", " ") and event.repeat and target.matches("button"):
        event.preventDefault()  # a held key would play card after card
    elif key.isalnum() and (
        shortcut := find(f'{"#dialog" if find("#dialog[open]") else "#app"} [data-key="{key}"]')
    ):
        event.preventDefault()
        shortcut.click()
    elif key in _ARROWS and (group := target.closest("[data-arrows]")):
        event.preventDefault()
        buttons = list(group.querySelectorAll("button"))
        if target in buttons:
            step = _ARROWS[key]
            across = key in ("ArrowUp", "ArrowDown") and _in_next_row(buttons, target, step)
            (across or buttons[(buttons.index(target) + step) % len(buttons)]).focus()


def _in_next_row(buttons: list[Any], target: Any, step: int) -> Any:
    """The nearest button of the row above or below, round the ends. None if there is one row."""
    here = target.getBoundingClientRect()
    # A fanned row is not level, so a row ends where the next button starts further left.
    rows: list[list[tuple[float, Any]]] = []
    for each in buttons:
        box = each.getBoundingClientRect()
        middle = box.x + box.width / 2
        if not rows or middle <= rows[-1][-1][0]:
            rows.append([])
        rows[-1].append((middle, each))
        if each == target:
            row = len(rows) - 1
    there = rows[(row + step) % len(rows)]
    nearest = min(there, key=lambda found: abs(found[0] - here.x - here.width / 2))
    return nearest[1] if len(rows) > 1 else None


def _field(to: Receiver, field: Any, attribute: str) -> None:
    if not (name := field.getAttribute(attribute)):
        return
    arg = _argument(field)
    if field.type == "file":
        if field.files.length:
            to.command(name, *arg, Upload(field.files.item(0)))
            field.value = ""  # so that the same file can be chosen again
    elif field.type == "checkbox" and not field.hasAttribute("value"):
        to.command(name, *arg, bool(field.checked))
    else:
        to.command(name, *arg, str(field.value))


def _submit(to: Receiver, event: Any) -> None:
    event.preventDefault()
    if name := event.target.getAttribute("data-submit"):
        to.command(
            name, {key: str(value) for key, value in js.FormData.new(event.target).entries()}
        )
