"""Which of a person's choices were their own: made with no hint, no undo and no cards known."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.games.match import Match
from engine.games.view import Event


class Aided(NamedTuple):
    deal: int
    at: int = 0  # as `place` counts
    onward: bool = True  # for the rest of the deal, as after an undo, or for that one move


def place(events: Iterable[Event]) -> int:
    """How far a deal has got. It is the same in every seat's view, and talk does not change it."""
    return sum([event.kind != "say" for event in events])


def own_choices(match: Match, deal: int, seat: int, aided: Sequence[Aided]) -> list[int]:
    """For each, how many of the deal's moves came before it. A monte is not among them."""
    marks = [mark for mark in aided if mark.deal == deal]
    played, replay, steps = match.deals[deal], match.rewound(deal, 0).deals[-1], []
    for step, (move, chooser) in enumerate(zip(played.moves, played.choosers, strict=True)):
        if chooser == seat and not move.startswith("monte:"):
            at = place(replay.log)
            if not any(mark.at == at or (mark.onward and mark.at < at) for mark in marks):
                steps.append(step)
        replay.apply(move)
    return steps
