"""The stored matches: adding one, reading them all, and putting the unreadable aside."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from engine.errors import NewerFormat
from engine.formats import history
from engine.formats.history import Summary
from engine.formats.link.kinds import Challenge
from engine.formats.versions import checksum
from engine.session.line import last_revision
from web.app.platform import database
from web.app.platform.database import DAMAGED, MATCHES
from web.app.store import coaching, deleted, saves, unfiled


class Sorted(NamedTuple):
    matches: list[Summary]  # newest first
    newer: dict[str, str]  # written by a later Töa, and left as they are
    damaged: dict[str, str]


async def file_waiting() -> None:
    """Raises database.Unavailable, and then the matches go on waiting."""
    for new in unfiled.waiting():
        stored = await database.items(MATCHES, f"{new.id}.")
        endings = sort(stored).matches
        entry = history.to_file(new, endings)
        others = [old for old in endings if old.key != new.key]
        if entry and (entry[1] or not (new.key in stored or _any_covers(others, new))):
            gone = [old.key for old in others if _any_covers([new], old)]
            await database.change({MATCHES: {new.key: history.dumps(entry[0])}}, {MATCHES: gone})
        unfiled.release(new.key)


def _any_covers(endings: list[Summary], other: Summary) -> bool:
    return any(each.line().covers(other.line()) for each in endings)


async def delete(match: Summary) -> None:
    """For good: no copy of it, on the table or in a backup, files it again."""
    await database.change({}, {MATCHES: [match.key]})
    unfiled.withdraw(match.key)
    deleted.note(match.id, last_revision(match.undos))
    if match.contest:
        deleted.note(match.contest, match.earlier_tries + 1)
    saves.clear_finished(match.id)
    coaching.forget(match.id, match.game)


def sort(stored: Mapping[str, str]) -> Sorted:
    found = Sorted([], {}, {})
    for key, text in stored.items():
        try:
            found.matches.append(history.loads(key, text))
        except NewerFormat:
            found.newer[key] = text
        except ValueError:
            found.damaged[key] = text
    found.matches.sort(key=lambda match: match.ended.timestamp(), reverse=True)
    return found


def aside(damaged: Mapping[str, str]) -> dict[str, str]:
    """Keys under which damaged texts can never replace one another."""
    return {f"{key}~{checksum(text)}": text for key, text in damaged.items()}


async def texts() -> dict[str, str]:
    """The history as it is stored, with the matches that wait and without those withdrawn."""
    with suppress(database.Unavailable):  # it may be full, and still be read
        await file_waiting()
    stored, gone = waiting() | await database.items(MATCHES), deleted.revisions()
    withdrawn = stored.keys() & gone.keys()
    undone = {name.rpartition(".at")[0] for name in gone} - {""}
    likely = sort({key: text for key, text in stored.items() if key.rpartition(".")[0] in undone})
    withdrawn |= {each.key for each in likely.matches if each.line().ending in gone}
    # An ending no longer stands if the match has been taken back from it.
    for sitting in saves.going_on({key.partition(".")[0] for key in stored}):
        own = sort({key: text for key, text in stored.items() if key.startswith(sitting.id)})
        withdrawn |= {each.key for each in own.matches if sitting.line().covers(each.line())}
    if withdrawn:
        with suppress(database.Unavailable):
            await database.change({}, {MATCHES: withdrawn})
    return {key: text for key, text in stored.items() if key not in withdrawn}


def waiting() -> dict[str, str]:
    return {match.key: history.dumps(match) for match in unfiled.waiting()}


async def read() -> Sorted:
    """Every match. `damaged` has all that was ever set aside."""
    found = sort(await texts())
    damaged = aside(found.damaged)
    if damaged:
        # With no room to move them they stay put, which is as safe.
        with suppress(database.Unavailable):
            await database.change({DAMAGED: damaged}, {MATCHES: found.damaged})
    matches = history.numbered(reversed(found.matches))[::-1]
    return found._replace(matches=matches, damaged=await database.items(DAMAGED) | damaged)


async def result_of(contest: str) -> Summary | None:
    """The first finished try at a deal of the day or a challenge."""
    return next((each for each in await _naming(contest) if each.contest == contest), None)


async def keep_reply(challenge: Challenge) -> None:
    """Unless it was played here. Raises database.Unavailable, and then the reply waits."""
    reply = history.summarise_reply(challenge, datetime.now().astimezone())
    if not await _naming(reply.result):
        unfiled.hold_summary(reply)
        await file_waiting()


async def _naming(words: str) -> list[Summary]:
    return await those(lambda text: words in text)


async def those(wanted: Callable[[str], bool]) -> list[Summary]:
    """By their stored text, oldest first. The others are not parsed."""
    try:
        stored = await texts()
    except database.Unavailable:
        stored = waiting()
    return sort({key: text for key, text in stored.items() if wanted(text)}).matches[::-1]
