"""Python's side of web/static/loader.js and form.js."""

import json
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from web.app.platform.bridge import js, pyscript

_WORKER = "thinker"
_SECOND = Path("/second.zip")


def catalog() -> Any:
    return json.loads(Path("/messages.json").read_bytes())


def page() -> str:
    return str(js.document.body.dataset.page)


def started() -> None:
    js.toa.started()


def is_whole() -> bool:
    """Is all of the app here? The table starts without what solo play can put off."""
    return _SECOND.exists()


def fetch_ahead() -> None:
    if not is_whole():
        js.toa.fetchAhead()


async def fetch_second_bundle() -> Any:
    """Make every module importable, and return the whole catalog. None if that fails."""
    for afresh in (False, True):  # a cache may hold a hotel's greeting
        with suppress(Exception):
            bundle, messages, *_styles = await js.toa.second(afresh)
            whole = json.loads(messages.to_bytes())
            _SECOND.write_bytes(bundle.to_bytes())
            import_module("sitecustomize").unpack(str(_SECOND))
            return whole
        _SECOND.unlink(missing_ok=True)
    return None


def early_form() -> dict[str, Any] | None:
    """If a form is on the page already: the commands `noted` from it, and the one `pressed`."""
    hand_over = getattr(js, "earlyForm", None)
    return json.loads(hand_over()) if hand_over else None


def early_table() -> list[list[str]] | None:
    """If the saved table is on the page already: the commands that were tapped on it."""
    hand_over = getattr(js, "earlyTable", None)
    return json.loads(hand_over()) if hand_over else None


def chosen_while_loading() -> list[str]:
    """The settings chosen during the download, each as "name=value"."""
    return [str(each.value) for each in js.document.querySelectorAll(".while-loading :checked")]


async def worker() -> Any:
    """What `web.app.coach.worker` exports, run by a second Python. Await each call."""
    _add_worker()
    return await pyscript.workers[_WORKER]


@cache
def _add_worker() -> None:
    js.toa.addWorker(_WORKER)
