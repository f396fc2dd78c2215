"""A beginner: bids with caution, knows the rules of thumb, and forgets them unless told."""

from engine.bots import normal
from engine.bots.calling import bidding
from engine.bots.calling.play import said
from engine.bots.chance import dice, pick
from engine.bots.temperaments import Traits
from engine.games.view import View

_LAPSES = 0.5  # the share of cards played without thought
_CAUTION = 8  # points by which it undervalues a hand


def choose(view: View, seed: int, traits: Traits) -> str:
    roll = dice(seed, view)
    if view.phase == "auction":
        return bidding.bid(view, roll, traits._replace(daring=traits.daring - _CAUTION))
    if view.phase in ("play", "domino") and roll() < _LAPSES and not said(view):
        return pick(roll, view.legal)
    return normal.choose(view, seed, traits)
