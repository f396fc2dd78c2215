"""This device's memberships at live tables. They hold keys and cards, so no backup takes them."""

import time
from contextlib import suppress

from engine.errors import NewerFormat
from engine.live import saved
from engine.live.saved import Membership
from web.app.store import storage

PREFIX = "toa-live."  # outside `storage.PREFIX`
_MOST = 8


def load(host: str) -> Membership | None:
    """Raises NewerFormat. A damaged membership is as good as none: its guest joins afresh."""
    try:
        return saved.loads(storage.read(PREFIX + host) or "")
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
    """Forget the oldest tables, but one with a match under way last."""
    for membership in sorted(known(), key=lambda membership: not membership.playing)[_MOST - 1 :]:
        forget(membership.invitation.host)


def forget(host: str) -> None:
    storage.remove(PREFIX + host)


class Hold(storage.Handle):
    """One tab's handle on a membership. A tab that opens the table writes, and so takes it over."""

    def __init__(self, host: str) -> None:
        super().__init__(PREFIX + host)

    def write(self, membership: Membership) -> None:
        self.put(saved.dumps(membership._replace(used=int(time.time()))))
