"""How a backup joins this device's data. Only what a later copy stands for is ever dropped."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from engine.errors import NewerFormat
from engine.formats import history, revisions, saved_sitting
from engine.formats.history import Summary
from engine.formats.versions import checksum
from engine.session.sitting import Sitting
from web.app.store import deleted, saves, unfiled
from web.app.store.documents import SECOND, Shelf
from web.app.store.history import sort
from web.app.store.kinds import ROSTER, SHELVES, VALUES
from web.app.store.merge_matches import Copy, Matches
from web.app.store.outcome import Outcome
from web.app.store.storage import PREFIX, SET_ASIDE, aside

_VALUES = {value.key: value for value in VALUES}
_BY_IDENTITY = (saves.PREFIX, unfiled.PREFIX, *[shelf.prefix for shelf in SHELVES])


def merge(outcome: Outcome, storage: Mapping[str, str], matches: Mapping[str, str]) -> None:
    """Bring a backup's keys, and its sound finished matches, into the outcome."""
    arrived = {
        key: _read(key, text)
        for key, text in storage.items()
        if key.startswith(PREFIX) and key != deleted.DELETED.key
        if outcome.storage.get(key) != text
    }
    arrived = {
        key: read for key, read in arrived.items() if _take(outcome, key, storage[key], read)
    }
    own = {k: _read(k, text) for k, text in outcome.storage.items() if k.startswith(_BY_IDENTITY)}
    for shelf in SHELVES:
        _merge_shelf(outcome, shelf, _on(shelf, own), _on(shelf, arrived), storage)
    slots = [Copy(k, outcome.storage[k], own[k]) for k in own if isinstance(own[k], Sitting)]
    going_on = [
        Copy(key, storage[key], read)
        for key, read in arrived.items()
        if isinstance(read, Sitting) and not read.finished
    ]
    endings = _endings(matches, arrived)
    Matches(outcome, [*_filed(outcome.matches), *slots]).merge([*endings, *going_on])


def _take(outcome: Outcome, key: str, text: str, theirs: object) -> bool:
    """Settle what goes by its key. True for a sound match or document, which goes by identity."""
    stored = outcome.storage
    if isinstance(theirs, NewerFormat) and key not in stored:
        stored[key] = text
        return False
    if key.startswith(SET_ASIDE) or isinstance(theirs, ValueError):
        _set_aside(outcome, key, text)
        return False
    ours = _read(key, stored[key]) if key in stored else None
    if isinstance(ours, NewerFormat):
        outcome.crowded.append(key)
        return False
    if isinstance(ours, ValueError):
        _set_aside(outcome, key, stored.pop(key))
    if key.startswith(_BY_IDENTITY):
        return True
    value = _VALUES.get(key)
    if key not in stored:
        stored[key] = text
        outcome.progress |= bool(value and value.merge)
    elif value and value.merge and (merged := value.merge(ours, theirs)) != ours:
        stored[key], outcome.progress = value.dumps(merged), True
    elif key == ROSTER.key and ours != theirs:
        outcome.outranked.append(key)
    return False


def _read(key: str, text: str) -> Any:
    """What the key's owner makes of it, or the ValueError that it raises."""
    try:
        if key.startswith(unfiled.PREFIX):
            return history.loads(key.removeprefix(unfiled.PREFIX), text)
        if key.startswith(saves.PREFIX):
            return saved_sitting.loads(text)
        for shelf in SHELVES:
            if key.startswith(shelf.prefix):
                return shelf.parse(key, text)
        return _VALUES[key].loads(text) if key in _VALUES else text
    except ValueError as error:
        return error


def _set_aside(outcome: Outcome, key: str, text: str) -> None:
    stored = outcome.storage
    if not any(name.startswith(SET_ASIDE) and stored[name] == text for name in stored):
        keeps_its_key = key.startswith(SET_ASIDE) and key not in stored
        stored[key if keeps_its_key else aside(key, text)], outcome.set_aside = text, True


def _on(shelf: Shelf[Any], read: Mapping[str, object]) -> dict[str, revisions.Copy]:
    sound = {key: copy for key, copy in read.items() if isinstance(copy, revisions.Copy)}
    return {key: copy for key, copy in sound.items() if key.startswith(shelf.prefix)}


def _merge_shelf(
    outcome: Outcome,
    shelf: Shelf[Any],
    own: Mapping[str, revisions.Copy],
    arrived: Mapping[str, revisions.Copy],
    texts: Mapping[str, str],
) -> None:
    stored, here = outcome.storage, dict(own)

    def joins(theirs: revisions.Copy) -> bool:
        before = dict(here)
        if not (met := revisions.absorb(here, theirs)):
            return False
        key, earlier = met
        for each in earlier:
            del stored[each]
        if earlier:
            outcome.updated.append(shelf.loads(here[key].contents))
        if earlier or here[key] != before[key]:
            stored[key] = here[key].text
        return True

    def merges(theirs: revisions.Copy) -> bool:
        kin = [key for key, ours in here.items() if ours.revision.akin(theirs.revision)]
        if not (shelf.merge and kin):
            return False
        ours = here[kin[0]]
        both = shelf.merge(shelf.loads(ours.contents), shelf.loads(theirs.contents))
        contents = shelf.dumps(both)
        revision = ours.revision.knowing(theirs.revision).changed_to(contents)
        here[kin[0]] = revisions.Copy(contents, revision, max(ours.changed, theirs.changed))
        stored[kin[0]] = here[kin[0]].text
        if contents != ours.contents:
            outcome.updated.append(both)
        return True

    # What changes a document goes first, so that the rest meet each as it will stay.
    for key, copy in [(key, copy) for key, copy in arrived.items() if not joins(copy)]:
        if joins(copy) or merges(copy):
            continue
        if any(here[each].contents == copy.contents for each in here.keys() & own):
            continue
        if outcome.deleted.get(copy.name, -1) >= len(copy.revision.states):
            outcome.once_deleted.append(shelf.loads(copy.contents))
            continue
        rival = any(ours.revision.akin(copy.revision) for ours in here.values())
        (outcome.doubled if rival else outcome.added).append(shelf.loads(copy.contents))
        text = texts[key]
        while key in stored:
            key, text = f"{key[:-1]}{SECOND}{checksum(text)}", copy.text
        stored[key], here[key] = text, copy


def _filed(matches: Mapping[str, str]) -> list[Copy]:
    return [Copy(each.key, matches[each.key], each) for each in sort(matches).matches]


def _endings(matches: Mapping[str, str], stored: Mapping[str, object]) -> list[Copy]:
    """The backup's history, with the finished matches that it holds only in a slot or waiting."""
    endings = {copy.key: copy for copy in _filed(matches)}
    for read in stored.values():
        if isinstance(read, Sitting) and read.finished:
            read = history.summarise(read, datetime.now().astimezone())
        if isinstance(read, Summary):
            filed = [copy.match for copy in endings.values() if isinstance(copy.match, Summary)]
            if new := history.to_file(read, filed):
                endings = {key: copy for key, copy in endings.items() if key != new[1]}
                endings[new[0].key] = Copy(new[0].key, history.dumps(new[0]), new[0])
    return [*endings.values()]
