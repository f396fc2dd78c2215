"""What the device is like, and what it can do for the player."""

from collections.abc import Awaitable, Coroutine
from functools import cache
from typing import Any

from web.app.platform import address
from web.app.platform.bridge import document, find, js, pyscript, to_js


def matches(media_query: str) -> bool:
    return bool(js and _watched(media_query).matches)


@cache
def _watched(media_query: str) -> Any:
    return js.matchMedia(media_query)


def languages() -> list[str]:
    return [tag.partition("-")[0] for tag in js.navigator.languages] if js else []


def can_share() -> bool:
    return hasattr(js.navigator, "share")


# Safari allows these two only during the tap itself, so each starts before any await.
def share(message: dict[str, str]) -> Coroutine[Any, Any, bool]:
    """Open the system's share sheet. False if the browser refuses."""
    return _allowed(js.navigator.share(to_js(message)))


def copy(text: str) -> Coroutine[Any, Any, bool]:
    clipboard = getattr(js.navigator, "clipboard", None)  # a page served without https has none
    return _allowed(clipboard.writeText(text)) if clipboard else _answer(_copy_selected(text))


def _copy_selected(text: str) -> bool:
    """The older way, which copies what is selected. Outside an open dialog nothing can be."""
    field, focused = document.createElement("textarea"), document.activeElement
    field.value, field.readOnly, field.className = text, True, "visually-hidden"
    (find("dialog[open]") or document.body).append(field)
    field.select()
    field.setSelectionRange(0, field.textLength)  # for an iPhone, where select() does not
    copied = bool(document.execCommand("copy"))
    field.remove()
    focused.focus()
    return copied


async def _answer(given: bool) -> bool:
    return given


async def _allowed(work: Awaitable[object]) -> bool:
    try:
        await work
    except Exception as error:
        return "AbortError" in str(error)  # that one is the sender's change of mind
    return True


async def qr_modules(text: str, border: int) -> list[list[bool]]:
    """The squares of a QR code. The encoder is fetched when it is first wanted."""
    library = await pyscript.js_import(address.asset_url("qr.js"))
    return list(library[0].encode(text, to_js({"border": border})).data.to_py())
