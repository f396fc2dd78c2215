"""Pictures made ready before they are shown. Reading a court card would hold up its move."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from web.app.platform import address
from web.app.platform.bridge import js

_HEAD_START = 3  # seconds that the first deal has to itself
_APART = 0.1  # so that a tap never waits for more than one

_ready: dict[str, Any] = {}  # the browser keeps a picture for as long as something holds it
_work: set["asyncio.Future[None]"] = set()


def prepare(assets: Iterable[str]) -> None:
    if js and (new := [name for name in assets if name not in _ready]):
        _ready.update(dict.fromkeys(new))
        _work.add(task := asyncio.ensure_future(_load(new)))
        task.add_done_callback(_work.discard)


async def _load(assets: list[str]) -> None:
    await asyncio.sleep(_HEAD_START)
    for name in assets:
        _ready[name] = image = js.Image.new()
        image.src = address.asset_url(name)
        with suppress(Exception):  # it will be asked for again when it is shown
            await image.decode()
        await asyncio.sleep(_APART)
