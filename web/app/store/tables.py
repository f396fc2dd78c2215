"""This device's memberships at live tables."""

from collections.abc import Mapping
from contextlib import suppress

from engine.errors import NewerFormat
from engine.formats.versions import parsed
from engine.live import saved
from engine.live.saved import Membership
from web.app.store import storage

PREFIX = storage.TABLES
_MOST_IDLE = 8


def load(table: str) -> Membership | None:
    """Raises NewerFormat. A damaged membership is as good as none: its guest joins afresh."""
    try:
        return saved.loads(storage.read(PREFIX + table) or "")
    except NewerFormat:
        raise
    except ValueError:
        return None


def known() -> list[Membership]:
    """Those that this release can read, the last used first."""
    memberships = []
    for key in storage.keys(PREFIX):
        with suppress(NewerFormat):
            memberships.append(load(key.removeprefix(PREFIX)))
    return sorted(filter(None, memberships), key=lambda membership: -membership.used)


def make_room() -> None:
    """Forget the oldest of the tables that were left, or that nobody else came to."""
    if len(storage.keys(PREFIX)) >= _MOST_IDLE:
        for membership in [each for each in known() if _idle(each)][_MOST_IDLE - 1 :]:
            forget(membership.invitation.host)


def _idle(membership: Membership) -> bool:
    ledger = membership.read_ledger()
    if ledger.status(membership.key) in ("left", "removed"):
        return not membership.leaving
    return len(ledger.people) < 2 and not ledger.unfinished


def forget(table: str) -> None:
    storage.remove(PREFIX + table)


def for_backup() -> dict[str, str]:
    """Without the deal under way, whose cards only the host may hold."""
    kept = {PREFIX + each.invitation.host: each._replace(room=None) for each in known()}
    return {key: saved.dumps(each, _home(storage.read(key))) for key, each in kept.items()}


def restore(texts: Mapping[str, str]) -> int:
    """Add a backup's tables, but for those that this device has. Returns how many."""
    added = 0
    for key, text in texts.items():
        if key.startswith(PREFIX) and storage.read(key) is None:
            with suppress(ValueError):
                if key == PREFIX + saved.loads(text).invitation.host:
                    storage.write(key, text)
                    added += 1
    return added


def _home(text: str | None) -> Mapping[str, object] | None:
    home: Mapping[str, object] | None = parsed(text or "{}").get("home")
    return home


class Hold(storage.Handle):
    """One tab's handle on a membership. A tab that opens the table writes, and so takes it over."""

    def __init__(self, table: str) -> None:
        super().__init__(PREFIX + table)

    def write(self, membership: Membership, home: Mapping[str, object] | None) -> None:
        self.put(saved.dumps(membership, home))
