"""Asking before the page is left."""

from collections.abc import Callable
from typing import Any

from web.app.platform.bridge import document, js, listen


def watch(at_risk: Callable[[], bool], ask: Callable[[str], object]) -> None:
    """Call it only once there is a risk: Firefox keeps no page that listens ready for Back.

    Safari on an iPhone sends no "beforeunload", so the page's own links are stopped as well.
    """

    def unload(event: Any) -> None:
        if at_risk():
            event.preventDefault()
            event.returnValue = True  # Chromium before 119 needs it

    def click(event: Any) -> None:
        link = event.target.closest("a[href]:not([href^='#'], [download], [target])")
        if link and not (event.ctrlKey or event.metaKey or event.shiftKey) and at_risk():
            event.preventDefault()
            ask(str(link.href))

    listen(js, "beforeunload", unload)
    listen(document, "click", click)


def go(url: str) -> None:
    js.location.assign(url)
