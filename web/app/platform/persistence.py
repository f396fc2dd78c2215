"""The browser's promise not to clear this site's storage. A page without https cannot ask."""

from web.app.platform.bridge import js


def possible() -> bool:
    return hasattr(js and getattr(js.navigator, "storage", None), "persist")


async def granted() -> bool:
    return await _answer("persisted")


async def request() -> bool:
    return await _answer("persist")


async def _answer(question: str) -> bool:
    try:
        return bool(await getattr(js.navigator.storage, question)())
    except Exception:  # there is no such call, or storage is forbidden
        return False
