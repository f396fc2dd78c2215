"""This device's places at live tables. They hold keys and cards, so no backup takes them."""

import time

from engine.errors import NewerFormat
from engine.live import saved
from engine.live.saved import Place
from web.app.store import storage

PREFIX = "toa-live."  # outside `storage.PREFIX`
_MOST = 8


def load(host: str) -> Place | None:
    """Raises NewerFormat. A damaged place is as good as none: its guest joins afresh."""
    try:
        return saved.loads(storage.read(PREFIX + host) or "")
    except NewerFormat:
        raise
    except ValueError:
        return None


def known() -> list[Place]:
    """Those that this release can read, the last used first."""
    places = []
    for key in storage.keys(PREFIX):
        try:
            places.append(load(key.removeprefix(PREFIX)))
        except NewerFormat:
            continue
    return sorted(filter(None, places), key=lambda place: -place.used)


def make_room() -> None:
    """Forget the oldest tables, but one with a match under way last."""
    for place in sorted(known(), key=lambda place: not place.playing)[_MOST - 1 :]:
        forget(place.invitation.host)


def forget(host: str) -> None:
    storage.remove(PREFIX + host)


class Hold(storage.Handle):
    """One tab's handle on a place. A tab that opens the table writes, and so takes it over."""

    def __init__(self, host: str) -> None:
        super().__init__(PREFIX + host)

    def write(self, place: Place) -> None:
        self.put(saved.dumps(place._replace(used=int(time.time()))))
