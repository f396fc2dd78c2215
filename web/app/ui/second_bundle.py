"""The table starts with only what solo play needs. This brings the rest of the app."""

import asyncio
from collections.abc import Callable
from functools import partial, wraps
from typing import ParamSpec

from web.app.platform import loader
from web.app.text import i18n
from web.app.text.i18n import _
from web.app.ui import stage

P = ParamSpec("P")
_HEAD_START = 3  # seconds that the first deal has to itself

_fetching: "asyncio.Future[bool] | None" = None
_waiting: "asyncio.Future[None] | None" = None


def fetch_soon() -> None:
    """So that it is there if the connection goes, also where no service worker keeps the site."""
    asyncio.get_running_loop().call_later(_HEAD_START, loader.fetch_ahead)


async def arrived() -> bool:
    """False if it cannot be had just now."""
    global _fetching
    if loader.is_whole():
        return True
    if not _fetching or _fetching.done():
        _fetching = asyncio.ensure_future(_fetch())
    return await asyncio.shield(_fetching)


def missing() -> str:
    return _("The game could not be downloaded. Check your connection and reload the page.")


def when_here(route: Callable[P, None]) -> Callable[P, None]:
    """For a function that imports a page: if that has not come yet, call it again once it has."""

    @wraps(route)
    def attempt(*arguments: P.args, **keywords: P.kwargs) -> None:
        global _waiting
        if _waiting:
            _waiting.cancel()  # the player has asked for something else since
        try:
            route(*arguments, **keywords)
        except ImportError:
            if loader.is_whole():
                raise
            _waiting = asyncio.ensure_future(_again(partial(route, *arguments, **keywords)))

    return attempt


async def _fetch() -> bool:
    if catalog := await loader.fetch_second_bundle():
        i18n.install(catalog)
    return bool(catalog)


async def _again(route: Callable[[], None]) -> None:
    asked_from = stage.screen
    here = await arrived()
    if stage.screen is not asked_from:
        return
    if here:
        stage.run(route)
    elif stage.started():
        stage.notify(missing())
    else:
        stage.show(stage.Trouble(missing()))
