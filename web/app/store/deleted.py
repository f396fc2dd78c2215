"""What was deleted on this device, so that neither a backup nor another tab brings it back."""

from collections.abc import Collection

from engine.formats.progress import dump_deleted, load_deleted
from web.app.store import storage

DELETED = storage.Value("toa.deleted", load_deleted, dump_deleted)
_MOST = 2000  # the oldest are forgotten


def revisions() -> dict[str, int]:
    """By name, the revision that each had reached."""
    return DELETED.load() or {}


def note(name: str, revision: int = 0) -> None:
    known = revisions()
    known[name] = max(revision, known.pop(name, 0))
    DELETED.save(dict([*known.items()][-_MOST:]))


def forget(names: Collection[str]) -> None:
    known = revisions()
    if any(name in known for name in names):
        DELETED.save({name: known[name] for name in known if name not in names})
