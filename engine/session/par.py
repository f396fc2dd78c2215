"""The par of a deal of the day: the expert's mean score from the player's seat.

The seeds are fixed and no search is cut short, so it is the same on every device.
"""

from collections.abc import Sequence

from engine.games.match import Match
from engine.session.daily import SEAT
from engine.session.own_score import narrowed
from engine.session.pace import Pacer
from engine.session.session import Session
from engine.session.sitting import Sitting

RUNS = 5  # the expert plays the deal with each seed below this


def score_of(match: Match) -> int:
    """What the player made: tokens or points, or card points where a deal is only won or lost."""
    taken = match.results[-1].points_of(SEAT)
    return match.scores[SEAT] if taken is None else taken


def par_of(scores: Sequence[int]) -> float:
    return sum(scores) / len(scores)


def typical(scores: Sequence[int]) -> int:
    """The run that came nearest to par."""
    return min(range(len(scores)), key=lambda run: abs(scores[run] - par_of(scores)))


def advance(sitting: Sitting, moves: Sequence[str], seed: int) -> list[str]:
    """Seat the expert at a fresh deal of the day, and go on from these moves by one search.

    Returns all the moves so far. One search is as long as a hint may be kept waiting.
    """
    sitting.seats = tuple(["expert" if n == SEAT else who for n, who in enumerate(sitting.seats)])
    match, pacer = sitting.match, Pacer(Session(sitting))
    for action in moves:
        if match.to_move is None:
            sitting.deal()
        match.apply(action)
    searched = False
    while not sitting.finished:
        if match.to_move is None:
            sitting.deal()
        pacer.plan(0)
        if turn := pacer.thinking:
            if searched:
                break
            searched = True
            pacer.answer(turn, turn.bot._replace(seed=seed).choose(narrowed(turn.view)), 0)
        pacer.move()
    return [action for deal in match.deals for action in deal.moves]
