"""What the coach keeps of a player: deals to judge, deals judged, and mistakes to practise."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from typing import Annotated, Any, NamedTuple, TypeVar

from engine.coach.reason import Reason
from engine.formats import versions
from engine.formats.progress import MASTERED, Known
from engine.formats.shapes import shaped
from engine.games.kinds import Game
from engine.session.aided import Aided

T = TypeVar("T")
_Count = Annotated[int, range(10**6)]
_Thousandths = Annotated[int, range(-(10**8), 10**8)]

MOST_WAITING = 30
MOST_JUDGED = 200  # of each game
MOST_OPEN, _MOST_CLOSED = 60, 400
_MOST_HEARD = 1000


class Waiting(NamedTuple):
    match: str  # the sitting's id
    deal: _Count
    ended: int  # Unix time
    game: Game
    players: _Count
    seat: _Count
    source: str  # a record, or a replay's fragment
    aided: tuple[Aided, ...]

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


class Queue(NamedTuple):
    deals: tuple[Waiting, ...] = ()  # oldest first
    asked: bool = False  # for the history to be judged
    heard: tuple[str, ...] = ()  # the matches of the history that have been gone through


class Judged(NamedTuple):
    cards: str  # a checksum of them, so that no deal counts twice
    match: str
    deal: _Count
    ended: int
    players: _Count
    parts: dict[str, list[_Thousandths]]  # by part, the loss and the stake. Empty if all was aided.


class Mistake(NamedTuple):
    """One that is solved for good, or dropped, is closed: it has no position."""

    name: str  # the cards' checksum and the move's number
    match: str
    game: Game
    made: int  # Unix time
    known: Known
    tried: date | None = None
    puzzle: str = ""  # a puzzle's fragment
    best: str = ""
    reason: Reason = Reason("")
    wrong: dict[str, _Thousandths] = {}  # noqa: RUF012 - by action, its loss. The rest are right.

    def closed(self) -> "Mistake":
        return Mistake(self.name, self.match, self.game, self.made, self.known, self.tried)


def _first_of_each(things: Iterable[T], name: Callable[[T], object]) -> list[T]:
    found: dict[object, T] = {}
    for each in things:
        found.setdefault(name(each), each)
    return [*found.values()]


def joined_queues(ours: Queue, theirs: Queue) -> Queue:
    deals = sorted(ours.deals + theirs.deals, key=lambda each: each.ended)
    deals = _first_of_each(deals, lambda each: (each.match, each.deal))
    heard = [*dict.fromkeys(ours.heard + theirs.heard)]
    return Queue(tuple(deals[-MOST_WAITING:]), ours.asked, tuple(heard[-_MOST_HEARD:]))


def joined_deals(ours: list[Judged], theirs: list[Judged]) -> list[Judged]:
    """Oldest first. Of two plays of the same cards, only the earlier counts."""
    both = sorted(ours + theirs, key=lambda each: (each.ended, each.match, each.deal))
    return _first_of_each(both, lambda each: each.cards)[-MOST_JUDGED:]


def joined_mistakes(ours: list[Mistake], theirs: list[Mistake]) -> list[Mistake]:
    """Oldest first. A closed one stays closed, and otherwise the later answer stands."""

    def standing(each: Mistake) -> tuple[bool, date, int]:
        return not each.puzzle, each.tried or date.min, -each.known.level

    both = _first_of_each(sorted(ours + theirs, key=standing, reverse=True), lambda each: each.name)
    # Room is made among those that were never tried, so that no work on one is lost.
    both.sort(key=lambda each: (bool(each.tried), each.made, each.name))
    kept = [each for each in both if each.puzzle][-MOST_OPEN:]
    kept += [each for each in both if not each.puzzle][-_MOST_CLOSED:]
    return sorted(kept, key=lambda each: (each.made, each.name))


def dump_queue(queue: Queue) -> str:
    return versions.dumps("judging", {"queue": queue})


def load_queue(text: str) -> Queue:
    return versions.loads("judging", text, lambda saved: shaped(Queue, saved["queue"]))


def dump_deals(deals: list[Judged]) -> str:
    return versions.dumps("strength", {"deals": deals})


def _deals(saved: dict[str, Any]) -> list[Judged]:
    deals = shaped(list[Judged], saved["deals"])
    if not all(len(part) == 2 and part[1] >= 0 for each in deals for part in each.parts.values()):
        raise ValueError("a part is not a loss and a stake")
    return deals


def dump_mistakes(mistakes: list[Mistake]) -> str:
    return versions.dumps("practice", {"mistakes": mistakes})


def _mistakes(saved: dict[str, Any]) -> list[Mistake]:
    mistakes = shaped(list[Mistake], saved["mistakes"])
    for each in mistakes:
        if not 0 <= each.known.level <= MASTERED or min(each.wrong.values(), default=1) <= 0:
            raise ValueError("a level or a loss is out of range")
    return mistakes


load_deals = partial(versions.loads, "strength", read=_deals)
load_mistakes = partial(versions.loads, "practice", read=_mistakes)
