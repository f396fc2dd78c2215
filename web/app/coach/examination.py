"""The worker's side of judging a finished deal. It reads the match, so that the page need not.

Each search still gets only the view that the seat had.
"""

from functools import lru_cache
from typing import Any

from engine.coach import grading
from engine.coach.reason import Reason
from engine.coach.review import Verdict
from engine.formats import record, versions
from engine.formats.coaching import Waiting
from engine.formats.link import sittings
from engine.formats.link.kinds import read
from engine.games.match import Match
from engine.games.view import View
from engine.session.aided import Aided, own_choices


@lru_cache(1)
def _match(source: str) -> Match:
    return record.loads(source) if "\n" in source else read(source, versions.LONGEST).match


def _decision(job: Waiting, step: int) -> tuple[View, str]:
    match = _match(job.source)
    view = match.rewound(job.deal, step).view(job.seat)._replace(results=())
    return view, match.deals[job.deal].moves[step]


def deal_count(job: Waiting) -> int:
    """None of them, if the match cannot be read."""
    try:
        match = _match(job.source)
    except ValueError:
        return 0
    sound = (match.game, match.players) == (job.game, job.players) and job.seat < match.players
    return len(match.results) if sound else 0


def choices(job: Waiting) -> tuple[str, list[int]]:
    """The name of the deal's cards, and the decisions that count. No name, if there is no deal."""
    if job.deal >= deal_count(job):
        return "", []
    match, aided = _match(job.source), [Aided(*mark) for mark in job.aided]
    cards = " ".join([job.game, *[card for pile in match.deals[job.deal].piles for card in pile]])
    return versions.checksum(cards), own_choices(match, job.deal, job.seat, aided)


def grade(job: Waiting, step: int) -> tuple[str, grading.Grade]:
    view, played = _decision(job, step)
    return grading.part_of(view, _match(job.source).results[job.deal]), grading.grade(view, played)


def confirm(job: Waiting, step: int, looks: list[Any]) -> tuple[list[Verdict], tuple[object, ...]]:
    """One more look at a suspect move. Returns the looks so far, for as long as more are needed.

    Then, if it is a clear mistake: the position, the best move, why, and the wrong moves.
    """
    view, played = _decision(job, step)
    found = [Verdict(best, Reason(*reason), *rest) for best, reason, *rest in looks]
    found.append(grading.look(view, played, len(looks)))
    if len(found) < grading.LOOKS:
        return (found if grading.faults(found[-1], played) else []), ()
    if not (verdict := grading.confirmed(found, played)):
        return [], ()
    wrong = {action: round(1000 * loss) for action, loss in grading.wrong_moves(verdict).items()}
    position = sittings.puzzle(_match(job.source), job.deal, step).fragment()
    return [], (position, verdict.best, verdict.reason, wrong)
