"""The matches of the history that the coach has not judged, and may be asked to."""

from collections import Counter
from collections.abc import Callable, Sequence

from engine.coach.strength import RECENT
from engine.formats.coaching import Queue, Waiting
from engine.formats.history import Summary
from engine.games.kinds import GAMES
from engine.session import own_score
from web.app.coach import examiner, thinker
from web.app.store import coaching

_REACH = 2 * RECENT  # deals of each game: enough for a strength and its trend


def _deals(match: Summary) -> int:
    """A deal of King counts under its contract and again under who chose it."""
    return sum(
        [each[0] for part, each in match.parts.items() if part not in ("chooser", "follower")]
    )


class Backlog:
    def __init__(self, newest_first: Sequence[Summary]) -> None:
        queue = coaching.queue()
        heard, reached = set(queue.heard), Counter[str]()
        known = Counter([each.match for game in GAMES for each in coaching.judged(game)])
        known.update([each.match for each in queue.deals])
        self.matches: list[Summary] = []
        self.untold = 0  # matches that do not say which moves were the player's own
        for match in newest_first:
            if reached[match.game] >= _REACH or not match.solo or match.received:
                continue
            if not match.judgeable:
                self.untold += match.aided is None and not match.earlier_tries
                continue
            reached[match.game] += _deals(match)
            if match.id not in heard and known[match.id] < _deals(match):
                self.matches.append(match)
        self.total = sum(map(_deals, self.matches))
        self.done = 0  # deals, like the total

    async def work_off(self, advanced: Callable[[], object]) -> None:
        """Raises thinker.Unavailable. A deal that has been judged is passed over at once."""
        while self.matches:
            match = self.matches[0]
            ended, players = int(match.ended.timestamp()), len(match.seats)
            aided = *(match.aided or ()), *own_score.unjudged(match.game, match.kind)
            job = Waiting(match.id, 0, ended, match.game, players, match.seat, match.replay, aided)
            count = await thinker.ask_later("deal-count", job)
            before = self.total - sum(map(_deals, self.matches))
            for deal in range(count):
                await examiner.examine(job._replace(deal=deal))
                self.done = max(self.done, before + _deals(match) * (deal + 1) // count)
                advanced()
            coaching.enqueue(Queue(heard=(match.id,)))
            del self.matches[0]
