"""Elements that glide."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from web.app.platform.bridge import find, to_js

_starting: list[tuple[Any, Any, Any]] = []


@contextmanager
def together() -> Iterator[None]:
    """Glides are asked for inside this, and start at its end.

    Each would otherwise have the page laid out again before the next one is measured.
    """
    try:
        yield
        for element, frames, timing in _starting:
            element.animate(frames, timing)
    finally:
        _starting.clear()


def box(selector: str) -> Any:
    element = find(selector)
    return element.getBoundingClientRect() if element else None


def thrown(selector: str) -> bool:
    """Has web/static/taps.js set this card moving? It then sees it to its place."""
    return bool(find(f"{selector}:is(.thrown, .sent)"))


def glide_in(selector: str, origin: Any, seconds: float, faint: bool, delay: float = 0) -> None:
    """Move an element to its place from the box where it, or its owner, was."""
    if origin and (element := find(selector)):
        start = {"transform": _shift(element, origin, faint), "opacity": 0 if faint else 1}
        frames = [start, {"opacity": 1, "offset": 0.3}]
        _animate(element, frames, seconds, "backwards", delay)


def glide_out(selector: str, target: Any, seconds: float) -> None:
    if target and (element := find(selector)):
        end = {"transform": _shift(element, target, small=True), "opacity": 0}
        _animate(element, [{"opacity": 1, "offset": 0.7}, end], seconds, "forwards")


def fly(selector: str, origin: Any, target: Any, seconds: float, delay: float) -> None:
    """Show an element that is otherwise transparent on its way from one box to another."""
    if origin and target and (element := find(selector)):
        frames = [
            {"transform": _shift(element, origin, small=False), "opacity": 1},
            {"opacity": 1, "offset": 0.95},
            {"transform": _shift(element, target, small=False) + " rotate(180deg)", "opacity": 0},
        ]
        _animate(element, frames, seconds, delay=delay)


def turn_over(selector: str, seconds: float) -> None:
    if element := find(selector):
        frames = [{"transform": "scale(0, 1.2)"}, {"transform": "scale(1.2)", "offset": 0.7}]
        _animate(element, frames, seconds)


def stop(selector: str) -> None:
    if element := find(selector):
        for animation in element.getAnimations(to_js({"subtree": True})):
            animation.cancel()


def _shift(element: Any, other: Any, small: bool) -> str:
    here = element.getBoundingClientRect()
    x = other.x + other.width / 2 - here.x - here.width / 2
    y = other.y + other.height / 2 - here.y - here.height / 2
    return f"translate({x}px, {y}px) scale({0.5 if small else 1})"


def _animate(
    element: Any, frames: list[Any], seconds: float, fill: str = "none", delay: float = 0
) -> None:
    timing = {"duration": seconds * 1000, "delay": delay * 1000, "fill": fill}
    timing["easing"] = "cubic-bezier(.3,.6,.3,1)"
    _starting.append((element, to_js(frames), to_js(timing)))
