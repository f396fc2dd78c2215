"""The browser's promise not to clear this site's storage. A page without https cannot ask."""

from typing import Literal

from web.app.platform.bridge import js


def possible() -> bool:
    return hasattr(js and getattr(js.navigator, "storage", None), "persist")


def on_apple() -> Literal["browser", "home-screen", ""]:
    """Only there does an installed app have storage of its own. Only WebKit has this property."""
    standalone = getattr(js and js.navigator, "standalone", None)
    return ("home-screen" if standalone else "browser") if isinstance(standalone, bool) else ""


async def granted() -> bool:
    return await _answer("persisted")


async def request() -> bool:
    return await _answer("persist")


async def _answer(question: str) -> bool:
    try:
        return bool(await getattr(js.navigator.storage, question)())
    except Exception:  # there is no such call, or storage is forbidden
        return False
