"""localStorage. Where the browser forbids it, it reads as empty."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

from web.app.platform.bridge import js, listen


def read(key: str) -> str | None:
    with suppress(Exception):
        if isinstance(text := js.localStorage.getItem(key), str):
            return text
    return None


def write(key: str, text: str) -> Literal["written", "full", "forbidden"]:
    try:
        js.localStorage.setItem(key, text)
    except Exception as error:
        return "full" if "quota" in str(error).lower() else "forbidden"
    return "written"


def remove(key: str) -> None:
    js.localStorage.removeItem(key)


def keys() -> set[str]:
    with suppress(Exception):
        return set(js.Object.keys(js.localStorage))
    return set()


def read_for_tab(key: str) -> str:
    """From sessionStorage, which outlives a reload but not the tab."""
    with suppress(Exception):
        if isinstance(text := js.sessionStorage.getItem(key), str):
            return text
    return ""


def write_for_tab(key: str, text: str) -> None:
    with suppress(Exception):
        js.sessionStorage.setItem(key, text)


def on_changed_while_away(catch_up: Callable[[], object]) -> None:
    """A page that Back restores was frozen, and heard nothing of what other pages stored."""
    left: dict[str, str | None] = {}

    def now() -> dict[str, str | None]:
        return {key: read(key) for key in keys()}

    def leave(_event: Any) -> None:
        nonlocal left
        left = now()

    listen(js, "pagehide", leave)
    listen(js, "pageshow", lambda event: event.persisted and now() != left and catch_up())
