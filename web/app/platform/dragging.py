"""A button marked `data-drag` follows the finger, and is played when it is let go higher up."""

from collections.abc import Callable
from contextlib import ExitStack
from math import hypot
from typing import Any

from web.app.platform.bridge import callback, document

_SLOP = 8  # pixels: a browser may give no click after a longer slide
_STILL_A_TAP = 24  # an unsteady finger slides this far
_PLAYED = 48

_dragged = False


def press(button: Any, event: Any, let_go: Callable[[str, str], object]) -> None:
    """`let_go("drop" or "move", action)` is called while the button is still where it was left."""
    global _dragged
    _dragged = False
    if button and button.hasAttribute("data-drag") and event.isPrimary and not event.button:
        _Drag(button, event, let_go)


def just_ended() -> bool:
    """Whether a click now is only the end of a drag."""
    return _dragged


class _Drag:
    """It listens only while the finger is down, so that a passing mouse costs nothing."""

    def __init__(self, held: Any, event: Any, let_go: Callable[[str, str], object]) -> None:
        self.held, self.let_go, self.action = held, let_go, held.getAttribute("data-action")
        self.pointer, self.x, self.y = event.pointerId, event.clientX, event.clientY
        self.listening = ExitStack()
        follow = self.listening.enter_context(callback(self._follow))
        for name in ("pointermove", "pointerup", "pointercancel"):
            document.addEventListener(name, follow)
            self.listening.callback(document.removeEventListener, name, follow)

    def _follow(self, event: Any) -> None:
        global _dragged
        if event.pointerId != self.pointer:
            return
        right, down = event.clientX - self.x, event.clientY - self.y
        if event.type == "pointermove":
            _dragged = _dragged or hypot(right, down) > _SLOP
            if _dragged:
                self.held.style.cssText = f"transform:translate({right}px,{down}px);z-index:9"
            return
        self.listening.close()
        if not _dragged:
            return
        command = "drop" if -down > _PLAYED else "move" * (hypot(right, down) < _STILL_A_TAP)
        if event.type == "pointerup" and command:
            self.let_go(command, self.action)
        self.held.removeAttribute("style")
