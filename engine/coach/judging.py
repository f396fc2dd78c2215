"""The searches behind the aids and the review. Each sees one view, and so has no hindsight."""

from engine.bots.expert import Analysis, analyse, partner_belief
from engine.coach.hints import advice
from engine.coach.reason import Reason
from engine.coach.review import Verdict, trifle
from engine.games.view import View

_MARGIN = 1.15  # an error is itself an estimate, from deals that resemble their neighbours
_WALKS = 4  # one walk through the possible deals can linger with one suspect


def belief(view: View) -> list[float]:
    """By seat: the chance that it holds the called card."""
    walks = [partner_belief(view, seed) for seed in range(_WALKS)]
    return [sum(chances) / _WALKS for chances in zip(*walks, strict=True)]


def judge(view: View, played: str, seed: int, playouts: int | None = None) -> Verdict:
    found = analyse(view, seed, playouts, keep=[played])
    best, reason = advice(view, found)
    if found.values[best] - found.values[played] >= trifle(view) / 2:
        # The best of many owes some of its lead to luck, so fresh deals measure the loss.
        found = analyse(view, seed + 1, playouts, keep=[played, best])
    return verdict_of(best, reason, found)._replace(trifle=trifle(view))


def verdict_of(best: str, reason: Reason, found: Analysis) -> Verdict:
    # Errors are relative to this search's own favourite, which need not be `best`.
    noise = {
        action: _MARGIN * (error + found.errors[best]) for action, error in found.errors.items()
    }
    return Verdict(best, reason, found.values, noise)
