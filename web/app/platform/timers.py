"""Waits that asyncio cannot do, or not cleanly, in a browser."""

import asyncio
from typing import Any

from web.app.platform.bridge import callback, document, js


async def drawn() -> None:
    """Wait until the page has been drawn as it is now. A hidden page never is."""
    if document.hidden:
        return
    drawing = asyncio.Event()
    with callback(lambda _time: drawing.set()) as ring:
        request = js.requestAnimationFrame(ring)
        try:
            await drawing.wait()
        finally:
            js.cancelAnimationFrame(request)
    await asyncio.sleep(0)  # whatever else has waited for the frame goes first


async def ends_within(task: "asyncio.Future[Any]", seconds: float) -> bool:
    """The task goes on either way. asyncio's own timeout would stay in memory until it is due."""
    over = asyncio.Event()

    def end(done: "asyncio.Future[Any]") -> None:
        if not done.cancelled():
            done.exception()  # a late failure may find nobody waiting
        over.set()

    task.add_done_callback(end)
    with callback(over.set) as ring:
        timer = js.setTimeout(ring, seconds * 1000)
        try:
            await over.wait()
        finally:
            js.clearTimeout(timer)
    return task.done()
