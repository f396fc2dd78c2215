"""The deals that wait for the coach, those that it has judged, and the mistakes that it found."""

from functools import lru_cache
from typing import TypeVar

from engine.formats import coaching as formats
from engine.formats.coaching import Judged, Mistake, Queue, Waiting
from engine.games.kinds import GAMES, Game
from engine.session.line import is_last
from web.app.store import deleted
from web.app.store.storage import Value

Found = TypeVar("Found", Judged, Mistake)

QUEUE = Value("toa.judging", formats.load_queue, formats.dump_queue, formats.joined_queues)
# A key for each game, so that adding a deal reads little. No text is parsed twice in a row.
JUDGED = {
    game: Value(
        f"toa.strength.{game}",
        lru_cache(1)(formats.load_deals),
        formats.dump_deals,
        formats.joined_deals,
    )
    for game in GAMES
}
MISTAKES = Value(
    "toa.practice",
    lru_cache(1)(formats.load_mistakes),
    formats.dump_mistakes,
    formats.joined_mistakes,
)


def queue() -> Queue:
    return QUEUE.load() or Queue()


def enqueue(more: Queue) -> None:
    before = queue()
    if (after := formats.joined_queues(before, more)) != before:
        QUEUE.save(after)


def dequeue(job: Waiting) -> None:
    before = queue()
    rest = [each for each in before.deals if (each.match, each.deal) != (job.match, job.deal)]
    QUEUE.save(before._replace(deals=tuple(rest)))


def judged(game: Game) -> list[Judged]:
    return JUDGED[game].load() or []


def keep_judged(game: Game, deal: Judged) -> None:
    JUDGED[game].save(formats.joined_deals(judged(game), [deal]))


def mistakes() -> list[Mistake]:
    return MISTAKES.load() or []


def keep_mistake(mistake: Mistake) -> None:
    MISTAKES.save(formats.joined_mistakes(mistakes(), [mistake]))


def change_mistake(changed: Mistake) -> None:
    """Unless another tab has closed it."""
    others = [each for each in mistakes() if each.name != changed.name or not each.puzzle]
    MISTAKES.save(formats.joined_mistakes(others, [changed]))


def own(found: list[Found]) -> list[Found]:
    """Without what comes from a match that was deleted from the history. Giving up is not that."""
    gone = deleted.revisions()
    return [each for each in found if not is_last(gone.get(each.match, 0))]
