"""At a live table only this device knows which of its seat's moves its player made, unaided."""

from collections.abc import Iterable

from engine.live.messages import Checkpoint
from engine.session.aided import Aided, place
from engine.session.session import HINT
from engine.session.snapshot import Snapshot
from web.app.coach import examiner


class OwnMoves:
    """What happened before a reload is unknown, and so does not count."""

    def __init__(self, first: Snapshot, hinted: bool) -> None:
        self._made: dict[int, set[int]] = {}  # by deal, the places
        self._aided = [_here(first, onward=False)] * hinted
        self._undos = first.undos if first.fresh else 0

    def submitted(self, snapshot: Snapshot, action: str) -> None:
        here = _here(snapshot, onward=False)
        if action == HINT:
            self._aided.append(here)
        elif action in snapshot.view.legal:
            self._made.setdefault(here.deal, set()).add(here.at)

    def follow(self, snapshot: Snapshot, checkpoints: Iterable[Checkpoint]) -> None:
        """A deal goes to the coach once its cards have come, in a checkpoint."""
        view = snapshot.view
        if snapshot.undos > self._undos:
            self._aided.append(_here(snapshot, onward=True))
        self._undos = snapshot.undos
        scores = [each.scores for each in view.results]
        for saved in checkpoints:
            if saved.replay and [each.scores for each in saved.deals] == scores and view.seat >= 0:
                for deal in [each for each in self._made if each < len(scores)]:
                    made = self._made.pop(deal)
                    others = [Aided(deal, at, False) for at in range(max(made)) if at not in made]
                    aided = [*self._aided, *others, Aided(deal, max(made) + 1)]
                    examiner.submit(saved.match, view, deal, view.seat, saved.replay, aided)


def _here(snapshot: Snapshot, onward: bool) -> Aided:
    return Aided(len(snapshot.view.results), place(snapshot.view.events), onward)
