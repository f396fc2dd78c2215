"""Making a backup of this device, and restoring one into it."""

from collections.abc import Mapping

from engine.formats.backup import Backup
from engine.formats.versions import LONGEST
from web.app.platform import database
from web.app.platform.database import DAMAGED, MATCHES
from web.app.store import deleted, history, safety, saves, settings, storage, unfiled
from web.app.store.merge import merge
from web.app.store.outcome import Outcome


async def gather() -> Backup:
    """It holds what is unsaved too. Raises database.Unavailable."""
    return Backup(await history.texts(), await database.items(DAMAGED), storage.texts())


def with_tables(backup: Backup) -> Backup:
    from web.app.store import tables  # it loads the live protocol, which most never need

    return backup._replace(storage=backup.storage | tables.for_backup())


async def restore(whole: Backup, even_deleted: bool = False) -> Outcome:
    backup = Backup(*[{k: v for k, v in part.items() if len(k + v) <= LONGEST} for part in whole])
    for slot in saves.slots():  # so that a finished match can give up its slot
        if (sitting := saves.load(slot)) and sitting.finished:
            unfiled.hold(sitting)
    try:
        set_aside, filed = (await history.read()).damaged, await history.texts()
    except database.Unavailable:
        set_aside, filed = {}, history.waiting()
    before, theirs = storage.texts(), history.sort(backup.matches)
    outcome = Outcome(before, filed, {} if even_deleted else deleted.revisions())
    outcome.too_large = [k for n, part in enumerate(whole) for k in part if k not in backup[n]]
    outcome.finished_damaged = len(theirs.damaged)
    merge(outcome, backup.storage, {each.key: backup.matches[each.key] for each in theirs.matches})
    new, writes = _changed(filed, theirs.newer | outcome.matches), _changed(before, outcome.storage)
    damaged = _changed(set_aside, {**backup.damaged, **history.aside(theirs.damaged)})
    # Nothing is taken away before what stands for it is safe.
    try:
        await database.change({MATCHES: new, DAMAGED: damaged})
        sittings = [key.partition(".")[0] for key in new]
        deleted.forget([*new, *sittings, *_endings(new)] if even_deleted else new)
    except database.Unavailable as trouble:
        outcome.trouble = trouble
        for key in [key for key in before if key.startswith(saves.PREFIX)]:
            writes.pop(key, None)
    try:
        _write(writes, before)
        outcome.unsaved = [key for key in writes if key in storage.unsaved]
    except (storage.NotSaved, storage.Conflict):
        outcome.unsaved = [
            k for k in writes if k in storage.unsaved or storage.read(k) != writes[k]
        ]
    if not (outcome.unsaved or outcome.trouble):
        for key in before.keys() - outcome.storage.keys():
            if storage.read(key) == before[key]:
                storage.remove(key)
        for key in filed.keys() - outcome.matches.keys():
            unfiled.withdraw(key)
    if any(key.startswith(storage.TABLES) for key in backup.storage):
        from web.app.store import tables

        outcome.tables = tables.restore(backup.storage)
    settings.reread()
    safety.ask()
    return outcome


def _endings(matches: Mapping[str, str]) -> list[str]:
    undone = {name.partition(".")[0] for name in deleted.revisions()}
    return [each.line().ending for each in history.sort(matches).matches if each.id in undone]


def _changed(before: Mapping[str, str], after: Mapping[str, str]) -> dict[str, str]:
    return {key: text for key, text in after.items() if before.get(key) != text}


def _write(writes: Mapping[str, str], before: Mapping[str, str]) -> None:
    """What is set aside goes first: if that fails, nothing may be written over its original."""
    for key in sorted(writes, key=lambda key: not key.startswith(storage.SET_ASIDE)):
        if storage.read(key) != before.get(key):  # another tab wrote while the history changed
            raise storage.Conflict
        (storage.commit if key.startswith(storage.SET_ASIDE) else storage.write)(key, writes[key])
