"""The review of a deal. Each decision is judged from the view that the seat had when it decided."""

from collections.abc import Iterator, Mapping
from math import erfc, sqrt
from typing import NamedTuple

from engine.coach.reason import Reason
from engine.games.match import Match
from engine.games.view import View

TRIFLE = 0.2  # tokens or points: a smaller loss is not worth a player's attention
_TRIFLING_CHANCE = 0.05  # the same, where a deal is only won or lost
_FALSE_ALARMS = 0.05  # the share of faultless deals in which noise may get a move flagged
_MOST_FLAGGED = 3


def trifle(view: View) -> float:
    return _TRIFLING_CHANCE if view.rules.goal else TRIFLE


class Moment(NamedTuple):
    step: int  # how many moves had been made
    view: View
    played: str  # empty unless the seat then made a real choice


class Verdict(NamedTuple):
    best: str
    reason: Reason
    values: dict[str, float]  # by action
    noise: dict[str, float]  # by action: the standard error of its loss
    trifle: float = TRIFLE
    rival: str = ""  # if the move played was the best: a tempting one that seemed worse

    def loss(self, action: str) -> float:
        return self.values[self.best] - self.values[action]

    def costly(self, action: str, comparisons: int = 1) -> bool:
        """Whether the loss matters, and is beyond what noise gives in so many comparisons."""
        loss, error = self.loss(action), self.noise[action]
        if loss < self.trifle:
            return False
        return not error or erfc(loss / error / sqrt(2)) / 2 < _FALSE_ALARMS / comparisons


class Review:
    """What has been found so far. Whoever drives it answers each of `pending()` with `record`."""

    def __init__(self, match: Match, deal: int, seat: int, contracts: bool = True) -> None:
        """Without `contracts`, the choice of one is not judged."""
        moments = _moments(match, deal, seat)
        self.moments = [each for each in moments if contracts or each.view.phase != "contract"]
        self.steps = len(match.deals[deal].moves)
        self.result = match.deals[deal].result
        self.seat = seat
        self.verdicts: dict[int, Verdict] = {}
        self.outlooks: dict[int, float | None] = {}

    def pending(self) -> list[Moment]:
        done = self.verdicts.keys() | self.outlooks.keys()
        return [moment for moment in self.moments if moment.step not in done]

    def record(self, moment: Moment, found: Verdict | float | None) -> None:
        if isinstance(found, Verdict):
            self.verdicts[moment.step] = found
        else:
            self.outlooks[moment.step] = found

    def curve(self) -> Mapping[int, float]:
        """By number of moves made: the score that the seat could then expect."""
        points = {step: value for step, value in self.outlooks.items() if value is not None}
        for moment, verdict in self._judged():
            step = moment.step
            # A contract's value counts the dealer's later deals, so it is not on this scale.
            if moment.view.phase != "contract":
                points.setdefault(step, verdict.values[verdict.best])
                points[step + 1] = verdict.values[moment.played]
        if self.result and not self.pending():
            points[self.steps] = self.result.scores[self.seat]
        return dict(sorted(points.items()))

    def costliest(self) -> list[Moment]:
        """The few decisions that lost most, in the order of play."""
        decisions = self._decisions()
        costly = [(m, v.loss(m.played)) for m, v in self._judged() if v.costly(m.played, decisions)]
        worst = sorted(costly, key=lambda each: each[1])[-_MOST_FLAGGED:]
        return sorted([moment for moment, _loss in worst], key=lambda moment: moment.step)

    def finest(self) -> Moment | None:
        """The right decision that gained most over a tempting move, once all are judged."""
        decisions = self._decisions()
        gains = [
            (verdict.loss(verdict.rival), moment)
            for moment, verdict in self._judged()
            if verdict.rival and verdict.costly(verdict.rival, decisions)
        ]
        return max(gains, key=lambda each: each[0])[1] if gains and not self.pending() else None

    def _decisions(self) -> int:
        return sum([bool(moment.played) for moment in self.moments])

    def _judged(self) -> list[tuple[Moment, Verdict]]:
        return [(m, self.verdicts[m.step]) for m in self.moments if m.step in self.verdicts]


def _moments(match: Match, deal: int, seat: int) -> Iterator[Moment]:
    """One for each move but table talk, of which there can be any amount."""
    replay = match.rewound(deal, 0)
    # Earlier results bear on no decision, and would go to the worker with every question.
    start, played = replay.view(seat)._replace(results=()), replay.deals[-1]
    for step, action in enumerate(match.deals[deal].moves):
        if not action.startswith("say:"):
            view = start._replace(**played.seen_by(seat))
            yield Moment(step, view, action if action in view.legal and len(view.legal) > 1 else "")
        played.apply(action)
