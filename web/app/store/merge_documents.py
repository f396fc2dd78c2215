"""How a backup's score sheets, and other documents, join this device's."""

from collections.abc import Mapping
from typing import Any

from engine.formats.versions import checksum
from web.app.store.documents import Copy, Shelf, meet
from web.app.store.outcome import Outcome


def merge(outcome: Outcome, shelf: Shelf[Any], own: list[str], arrived: Mapping[str, str]) -> None:
    """`own` has the keys of the device's sound documents, and `arrived` the backup's."""
    stored = outcome.storage
    here = {key: shelf.copy(key, stored[key]) for key in own}

    def title(copy: Copy) -> str:
        return shelf.title(shelf.loads(copy.contents))

    def joins(theirs: Copy) -> bool:
        if not (met := meet(here, theirs)):
            return False
        for key in met.outdated:
            del here[key], stored[key]
        if met.outdated:
            outcome.updated.append(title(met.copy))
        if here.get(met.key) != met.copy:
            here[met.key], stored[met.key] = met.copy, met.copy.text
        return True

    # What changes a document goes first, so that the rest meet each as it will stay.
    copies = {key: shelf.copy(key, text) for key, text in arrived.items()}
    for key, copy in [(key, copy) for key, copy in copies.items() if not joins(copy)]:
        if joins(copy) or any(here[each].contents == copy.contents for each in here.keys() & own):
            continue
        if outcome.deleted.get(copy.name, -1) >= len(copy.revision.states):
            outcome.once_deleted.append(title(copy))
            continue
        rival = any(ours.revision.akin(copy.revision) for ours in here.values())
        (outcome.doubled if rival else outcome.added).append(title(copy))
        text = arrived[key]
        while key in stored:
            # The "!" makes it the older of the two, so the device's stays the one that opens.
            key, text = f"{key[:-1]}!{checksum(text)}", copy.text
        stored[key], here[key] = text, copy
