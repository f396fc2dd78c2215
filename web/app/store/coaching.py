"""The deals that wait for the coach, those that it has judged, and the mistakes that it found."""

from typing import TypeVar

from engine.formats import coaching as formats
from engine.formats.coaching import Judged, Mistake, Queue, Waiting
from engine.games.kinds import GAMES, Game
from engine.session.line import is_last
from web.app.store import deleted
from web.app.store.storage import LongValue, Value

Found = TypeVar("Found", Judged, Mistake)

QUEUE = Value("toa.judging", formats.load_queue, formats.dump_queue, formats.joined_queues)
# A key for each game, so that adding a deal reads little.
JUDGED = {
    game: LongValue(
        f"toa.strength.{game}", formats.load_deals, formats.dump_deals, formats.joined_deals
    )
    for game in GAMES
}
MISTAKES = LongValue(
    "toa.practice", formats.load_mistakes, formats.dump_mistakes, formats.joined_mistakes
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


def forget(match: str, game: Game) -> None:
    """All that came of a match, so that no backup carries it on."""
    before = queue()
    deals = tuple([each for each in before.deals if each.match != match])
    heard = tuple([each for each in before.heard if each != match])
    if (after := before._replace(deals=deals, heard=heard)) != before:
        QUEUE.save(after)
    _remove(JUDGED[game], match)
    _remove(MISTAKES, match)


def _remove(stored: Value[list[Found]], match: str) -> None:
    before = stored.load() or []
    if len(rest := [each for each in before if each.match != match]) < len(before):
        stored.save(rest)


def own(found: list[Found]) -> list[Found]:
    """Without what a backup or another tab has brought back of a deleted match.

    Giving a match up is not deleting it.
    """
    gone = deleted.revisions()
    return [each for each in found if not is_last(gone.get(each.match, 0))]
