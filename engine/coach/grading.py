"""The searches behind a player's strength and practice. Each sees one view."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from engine.bots.expert import analyse, default_playouts
from engine.bots.search.race import fmean
from engine.coach.hints import advice
from engine.coach.judging import judge, verdict_of, why_better
from engine.coach.review import Verdict, trifle
from engine.games.result import Result
from engine.games.view import View

LOOKS = 4  # whole searches, on fresh deals, that must bear a mistake out
_THRIFT = 3  # a grade's two searches are each so many times smaller than the expert's
_LOW_BIDS = 8
_HEAVIEST = 5  # in trifles: a larger stake is scaled down, so that no one decision settles it all
_CLEAR = 2  # in trifles: the least loss of a mistake that is worth practising
_STRICTNESS = 20  # the comparisons that the test of a mistake allows for


class Grade(NamedTuple):
    loss: float  # against the coach's move. Noise can make it negative, which keeps sums fair.
    stake: float  # what a choice at random would have lost
    suspect: bool  # it may be a clear mistake


def grade(view: View, played: str) -> Grade:
    verdict = judge(view, played, 0, default_playouts(view) // _THRIFT)
    losses = [max(0.0, verdict.loss(each)) for each in view.legal if each in verdict.values]
    # Nobody weighs all of dozens of bids or calls, and avoiding the absurd ones earns nothing.
    if view.phase == "auction":
        losses = [losses[0], fmean(losses[1 : 1 + _LOW_BIDS] or losses)]  # the pass comes first
    elif view.phase in ("call", "suit"):
        losses = sorted(losses)[:2]
    loss, stake = verdict.loss(played), fmean(losses)
    weight = 1 / max(1.0, stake / (_HEAVIEST * verdict.trifle))
    suspect = loss >= _CLEAR * verdict.trifle and verdict.costly(played)
    return Grade(weight * loss, weight * stake, suspect)


def part_of(view: View, result: Result) -> str:
    """The heading under which a decision counts."""
    if view.phase in ("auction", "call", "suit"):
        return "bidding"
    if view.phase == "contract":
        return "choosing"
    if view.rules.stock_size:
        return "endgame" if not view.stock_size else "answering" if view.trick else "leading"
    role = next(iter(result.roles(view.seat)), "")
    return "caller" if role == "alone" else role


def look(view: View, played: str, number: int) -> Verdict:
    """One of the LOOKS. It values every move to the end, so that any answer can be marked."""
    found = analyse(view, 100 + number, keep=view.legal)
    best, reason = advice(view, found)
    return verdict_of(best, why_better(view, played, reason), found)._replace(trifle=trifle(view))


def faults(verdict: Verdict, played: str) -> bool:
    return played in verdict.values and verdict.loss(played) >= verdict.trifle


def confirmed(looks: Sequence[Verdict], played: str) -> Verdict | None:
    """The looks as one verdict, if each finds fault with the move and together they are sure."""
    valued = [action for action in looks[0].values if all(action in v.values for v in looks)]
    values = {action: fmean([v.values[action] for v in looks]) for action in valued}
    noise = {action: hypot(*[v.noise[action] for v in looks]) / len(looks) for action in valued}
    favoured = [each for each in looks if each.best in values]
    if not (favoured and all(faults(each, played) for each in looks)):
        return None
    pooled = max(favoured, key=lambda each: values[each.best])._replace(values=values, noise=noise)
    clear = pooled.loss(played) >= _CLEAR * pooled.trifle and pooled.costly(played, _STRICTNESS)
    return pooled if clear else None


def wrong_moves(verdict: Verdict) -> dict[str, float]:
    """With their losses. One that seems as bad as a clear mistake is not right, however noisy."""
    losses = {action: verdict.loss(action) for action in verdict.values}
    return {
        action: loss
        for action, loss in losses.items()
        if verdict.costly(action) or loss >= _CLEAR * verdict.trifle
    }
