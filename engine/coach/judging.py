"""The searches behind the aids and the review. Each sees one view, and so has no hindsight."""

from engine.bots import Bot
from engine.bots.expert import Analysis, analyse, partner_belief
from engine.coach.hints import advice, as_good, explain
from engine.coach.reason import Reason
from engine.coach.review import Verdict, trifle
from engine.games.view import View

_MARGIN = 1.15  # an error is itself an estimate, from deals that resemble their neighbours
_OF_A_WHOLE_SUIT = ("blind-short", "shortens", "long-suit")  # reasons that single out no card
_WALKS = 4  # one walk through the possible deals can linger with one suspect


def belief(view: View) -> list[float]:
    """By seat: the chance that it holds the called card."""
    walks = [partner_belief(view, seed) for seed in range(_WALKS)]
    return [sum(chances) / _WALKS for chances in zip(*walks, strict=True)]


def judge(
    view: View, played: str, seed: int, playouts: int | None = None, praise: bool = False
) -> Verdict:
    """With `praise`, a right move is measured against its rival too, which takes a search more."""
    found = analyse(view, seed, playouts, keep=[played])
    best, reason = advice(view, found)
    if praise and played in as_good(view, found) and (rival := _rival(view, played, found, seed)):
        _action, reason = advice(view, found._replace(best=played, sensible=(played,)))
        found = analyse(view, seed + 1, playouts, keep=[played, rival])
        return verdict_of(played, reason, found)._replace(trifle=trifle(view), rival=rival)
    if found.values[best] - found.values[played] >= trifle(view) / 2:
        # The best of many owes some of its lead to luck, so fresh deals measure the loss.
        found = analyse(view, seed + 1, playouts, keep=[played, best])
        reason = why_better(view, played, reason)
    return verdict_of(best, reason, found)._replace(trifle=trifle(view))


def why_better(view: View, played: str, reason: Reason) -> Reason:
    """The better move's reason, unless it is true of the move played too, and so is not why."""
    same_suit = reason.code in _OF_A_WHOLE_SUIT and played[1:] == reason.suit
    return Reason("search") if same_suit or explain(view, played) == reason else reason


def _rival(view: View, played: str, found: Analysis, seed: int) -> str:
    """What made a decision real: the normal bot goes wrong, or every other sensible card does.

    Not to bid on a poor hand is no feat, and neither is avoiding a howler.
    """
    values, tempting = found.values, [Bot("normal", seed).choose(view)]
    others = [action for action in found.sensible if values[action] != values[played]]
    if others and view.phase in ("play", "domino"):
        tempting.append(max(others, key=values.__getitem__))
    least = values[played] - trifle(view)
    return next((action for action in tempting if values.get(action, least) < least), "")


def verdict_of(best: str, reason: Reason, found: Analysis) -> Verdict:
    # Errors are relative to this search's own favourite, which need not be `best`.
    noise = {
        action: _MARGIN * (error + found.errors[best]) for action, error in found.errors.items()
    }
    return Verdict(best, reason, found.values, noise)
