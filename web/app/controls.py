"""Taps, keys and fields become calls on the current dialog or screen. screen.py lists how."""

import asyncio
import time
from typing import Any

from web.app import stage
from web.app.browser import find, js, listen

_DOUBLE_TAP_SECONDS = 0.35
_DOUBLE_TAP_PIXELS = 24
_ARROWS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}
_COMMON = {"close": stage.close, "dismiss": stage.dismiss}

by_keyboard = False
_tapped_at = -_DOUBLE_TAP_SECONDS
_tapped = (0, 0, "")


def connect() -> None:
    document = js.document
    listen(document, "click", _click)
    listen(document, "keydown", _key)
    listen(document, "change", lambda event: _field(event.target, "data-change"))
    listen(document, "input", lambda event: _field(event.target, "data-input"))
    listen(document, "submit", _submit)
    listen(js, "resize", lambda _event: stage.refresh())
    listen(find("#dialog"), "close", _dialog_closed)


async def settled() -> None:
    """Wait until a further tap could no longer be the second half of a double tap."""
    if (left := _tapped_at + _DOUBLE_TAP_SECONDS - time.monotonic()) > 0:
        await asyncio.sleep(left)


def command(name: str, *arguments: object) -> None:
    """Call the dialog's or the screen's method of that name."""
    method = "do_" + name.replace("-", "_")
    found = getattr(stage.dialog, method, None) or getattr(stage.screen, method, None)
    if known := found or _COMMON.get(name):
        stage.run(known, *arguments)


def _argument(element: Any) -> list[str]:
    arg = element.getAttribute("data-arg")
    return [arg] if isinstance(arg, str) else []


def _click(event: Any) -> None:
    global by_keyboard
    by_keyboard = not event.detail
    target = event.target.closest("[data-action], [data-do]")
    if not target or (stage.screen.frozen and target.closest("#app")):
        return
    action, do, arg = (
        target.getAttribute("data-action"),
        target.getAttribute("data-do"),
        _argument(target),
    )
    if event.detail and _spills(event, f"{action} {do} {arg}"):
        return
    if action:
        # An illegal move gets through too, so that the screen can say why it is.
        stage.close()
        stage.run(stage.screen.act, action)
    elif target.getAttribute("aria-disabled") != "true":
        command(do, *arg)
    if stage.screen.frozen:
        target.classList.add("tapped")


def _spills(event: Any, control: str) -> bool:
    """Is this a double tap's second half, landing on what the first half brought there?"""
    global _tapped, _tapped_at
    x, y, before = _tapped
    near = max(abs(event.clientX - x), abs(event.clientY - y)) < _DOUBLE_TAP_PIXELS
    if near and control != before and time.monotonic() - _tapped_at < _DOUBLE_TAP_SECONDS:
        return True
    _tapped, _tapped_at = (event.clientX, event.clientY, control), time.monotonic()
    return False


def _key(event: Any) -> None:
    key, target = str(getattr(event, "key", "")), event.target
    if event.ctrlKey or event.metaKey or event.altKey or target.matches("input, select, textarea"):
        return
    if key in ("Enter", " ") and event.repeat and target.matches("button"):
        event.preventDefault()  # a held key would play card after card
    elif key.isalnum() and (
        shortcut := find(f'{"#dialog" if stage.dialog else "#app"} [data-key="{key}"]')
    ):
        event.preventDefault()
        shortcut.click()
    elif key in _ARROWS and (group := target.closest("[data-arrows]")):
        event.preventDefault()
        buttons = list(group.querySelectorAll("button"))
        if target in buttons:
            buttons[(buttons.index(target) + _ARROWS[key]) % len(buttons)].focus()


def _field(field: Any, attribute: str) -> None:
    if not (name := field.getAttribute(attribute)):
        return
    arg = _argument(field)
    if field.type == "file":
        if field.files.length:
            command(name, *arg, field.files.item(0))
            field.value = ""  # so that the same file can be chosen again
    elif field.type == "checkbox" and not field.hasAttribute("value"):
        command(name, *arg, bool(field.checked))
    else:
        command(name, *arg, str(field.value))


def _submit(event: Any) -> None:
    event.preventDefault()
    if name := event.target.getAttribute("data-submit"):
        command(name, {key: str(value) for key, value in js.FormData.new(event.target).entries()})


def _dialog_closed(event: Any) -> None:
    if not event.target.open:
        stage.run(stage.close)
