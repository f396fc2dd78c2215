"""A move, with one reason that is true of the position."""

from collections.abc import Callable
from typing import Any, cast

from engine.bots.expert import Analysis, analyse, monte
from engine.coach.aids import Suspect, suspects
from engine.coach.reason import Reason
from engine.coach.review import TRIFLE, trifle
from engine.games.calling.view import CallingView
from engine.games.registry import Registry
from engine.games.view import View

_ALIKE = 0.03  # moves whose values are this close are equally good
COACHES = Registry[Callable[[Any, str, Suspect | None], Reason | None]](
    calling="engine.coach.calling:explain",
    king="engine.coach.king:explain",
    briscola="engine.coach.briscola:explain",
)


def hint(view: View, seed: int, playouts: int | None = None) -> tuple[str, Reason]:
    """The expert's move. A seat that is not on turn is told whether to throw its hand in."""
    thrown = monte(view, seed, playouts)
    if thrown or len(view.legal) < 2:
        action = thrown or (view.legal[0] if view.legal else "")
        reason = explain(view, action)
        assert reason
        return action, reason
    return advice(view, analyse(view, seed, playouts))


def advice(view: View, found: Analysis) -> tuple[str, Reason]:
    """The best move, or else one as good that is easier to explain."""
    suspect = suspects(cast(CallingView, view), found.partner)[0] if found.partner else None
    equals = as_good(view, found)
    for action in [found.best, *sorted(equals, key=lambda action: -found.values[action])]:
        if reason := explain(view, action, suspect):
            return action, reason
    return found.best, Reason("search")


def as_good(view: View, found: Analysis) -> list[str]:
    """The sensible moves that are worth as much as the best."""
    least = found.values[found.best] - _ALIKE * trifle(view) / TRIFLE
    return [action for action in found.sensible if found.values[action] >= least]


def explain(view: View, action: str, suspect: Suspect | None = None) -> Reason | None:
    """The plainest thing to be said for a move, if there is one."""
    if view.legal == (action,):
        return _forced(view)
    return COACHES.of(view.game)(view, action, suspect)


def _forced(view: View) -> Reason:
    if view.phase == "contract":
        return Reason("last-contract")
    if view.legal == ("pass",):
        return Reason("nothing-fits")
    if len(view.hand) == 1:
        return Reason("last-card")
    if view.phase == "domino":
        return Reason("only-fit")
    return Reason("only-follower", suit=view.legal[0][1])
