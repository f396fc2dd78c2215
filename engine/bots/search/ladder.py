"""The bids of an auction as one ladder, and how far up it a player will take a hand."""

from typing import NamedTuple

from engine.bots.calling.appraisal import appraisal
from engine.bots.calling.bidding import POINTS_CAUTION, bid_terms
from engine.games.calling.rules import CallingRules

_RANK_STEP = 0.5  # points; the count sees no difference between small cards, but people do
_USUAL_COUNT = 60


def next_word(rules: CallingRules, word: str) -> str:
    """The cheapest way to outbid it. An empty word is an auction with no bid yet."""
    order = rules.order
    if rules.chiamata and len(word) < 2 and word != order[-1]:
        return order[order.index(word) + 1 if word else 0]
    return str(int(word) + 1 if len(word) > 1 else rules.lowest_points)


class Rung:
    """A bid, and the count that goes with it. Whoever says a rank may mean to call a lower one."""

    def __init__(self, rules: CallingRules, word: str) -> None:
        points, ranks = bid_terms(rules, word)
        lower = rules.order.index(ranks[0])
        self.word = word
        self.on_points = rules.chiamata and len(word) > 1
        self.count = appraisal(rules.order, rules.order[lower:])
        self.price = points + _RANK_STEP * lower - _RANK_STEP * 5 * rules.chiamata


class Nerve(NamedTuple):
    """A player's limit with a hand is logistic, about a line in the regular's count of it."""

    bias: float
    slope: float
    spread: float
    caution: float = 0.0  # about bidding points in chiamata

    def shortfall(self, rung: Rung, count: int) -> float:
        """In spreads: how far beyond its usual limit that bid would be."""
        limit = _USUAL_COUNT + self.slope * (count - _USUAL_COUNT) + self.bias
        if rung.on_points:
            limit -= self.caution
        return (rung.price - 0.5 - limit) / self.spread


# By kind of player.
NERVES = (Nerve(0, 1.0, 1.9, POINTS_CAUTION), Nerve(0, 0.85, 4.6), Nerve(0, 0.9, 3.9))
