"""Keeping the screen lit, and calling the player back. Plain HTTP has only the title and a buzz."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from web.app.platform.bridge import callback, document, js, to_js

_TAG = "toa-turn"
_title = ""  # the page's own, while it shows another


async def keep_awake(refused: Callable[[], object]) -> None:
    """Until cancelled. The browser lets go of the lock whenever the page is hidden.

    WebKit grants the first only within a tap, and `share()` uses the tap up, so it asks first.
    """
    locks: list[Any] = []

    async def hold(request: Any, tapped: bool) -> None:
        try:
            locks.append(await request)
        except Exception:  # to save the battery, or for want of a tap
            if tapped:
                refused()

    def ask(event: Any = None) -> None:
        locks[:] = [each for each in locks if not each.released]
        if not hasattr(js.navigator, "wakeLock"):
            if event:
                refused()
        elif not (locks or document.hidden):
            asyncio.ensure_future(hold(js.navigator.wakeLock.request("screen"), bool(event)))  # noqa: RUF006

    with callback(ask) as ring:
        js.addEventListener("click", ring, True)
        try:
            while True:
                ask()
                await asyncio.sleep(3)
        finally:
            js.removeEventListener("click", ring, True)
            for each in locks:
                each.release()


def can_vibrate() -> bool:
    return hasattr(js.navigator, "vibrate")


def vibrate() -> None:
    activation = getattr(js.navigator, "userActivation", None)
    if can_vibrate() and getattr(activation, "hasBeenActive", True):
        js.navigator.vibrate(200)


def can_notify() -> bool:
    return hasattr(js, "Notification") and hasattr(js.navigator, "serviceWorker")


async def may_notify() -> bool:
    """Asks the player, if they have not yet answered."""
    return bool(await js.Notification.requestPermission() == "granted")


def beckon(text: str, notify: bool = False) -> None:
    """If the page is in the background, put this in its title. With no text, take it out."""
    global _title
    text = text if document.hidden else ""
    if not (text or _title):
        return
    own = _title or str(document.title)
    document.title, _title = (f"{text} · {own}", own) if text else (own, "")
    if can_notify() and (notify or not text):
        asyncio.ensure_future(_notify(text))  # noqa: RUF006 - nothing waits for it


async def _notify(text: str) -> None:
    """Through the service worker, since a phone's page may not make one itself."""
    with suppress(Exception):  # the permission was withdrawn, or there is no worker yet
        worker = await js.navigator.serviceWorker.getRegistration()
        if text:
            await worker.showNotification(text, to_js({"tag": _TAG, "data": js.location.href}))
        else:
            for each in await worker.getNotifications(to_js({"tag": _TAG})):
                each.close()
