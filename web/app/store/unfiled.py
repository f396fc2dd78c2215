"""Finished matches on their way to the history. They wait here for as long as that fails."""

from datetime import datetime
from functools import partial

from engine.formats import history
from engine.session.sitting import Sitting
from web.app.store import deleted, safety, storage

PREFIX = "toa.unfiled."


def hold(sitting: Sitting) -> str:
    """Returns the key that it will have in the history."""
    return hold_summary(history.summarise(sitting, datetime.now().astimezone()))


def hold_summary(ending: history.Summary) -> str:
    key = ending.key
    if key not in deleted.revisions() and storage.read(PREFIX + key) is None:
        storage.write(PREFIX + key, history.dumps(ending))
        safety.ask()
    return key


def withdraw(key: str) -> None:
    """An ending that no longer stands. If it is in the history, it goes when that is next read."""
    release(key)
    deleted.note(key)


def release(key: str) -> None:
    storage.remove(PREFIX + key)


def waiting() -> list[history.Summary]:
    keys = [key.removeprefix(PREFIX) for key in storage.keys(PREFIX)]
    return [
        found for key in keys if (found := storage.load(PREFIX + key, partial(history.loads, key)))
    ]
