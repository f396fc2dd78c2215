"""The three stages that make a policy: imitate, improve by self-play, learn what a card tells."""

import math
from collections.abc import Iterator
from random import Random

from engine.bots.chance import Dice
from engine.bots.search.briscola_playout import BriscolaPlayout
from engine.bots.search.playout import NO_WHIM, Cast, Playout
from engine.bots.search.policy import Features, Weights, score
from tools.training.tables import Table

_STRONG_SHARE = 0.3  # of the seats at a training table
_READ_SHARE = 0.7  # and at one where strong players' tells are learned
_LAPSES = 0.1  # of the cards that those are learned from, since a search often strays from a policy
_KEPT = 0.25  # of the imitation's weights, so that self-play begins with an open mind
_TRIED = 4  # cards compared at each decision
_TEMPERATURE = 0.03  # the difference in outcome that is worth one unit of log-odds


class Learner:
    """Weights that follow their gradient by Adagrad."""

    def __init__(self, weights: Weights, rate: float, calm: float) -> None:
        self.weights = weights
        self.rate = rate
        self.squares = [calm] * len(weights)

    def chances(self, cards: list[Features]) -> list[float]:
        odds = [math.exp(score(self.weights, features)) for features in cards]
        total = math.fsum(odds)
        return [each / total for each in odds]

    def push(self, features: Features, gradient: float) -> None:
        for feature in features:
            self.squares[feature] += gradient * gradient
            self.weights[feature] += self.rate * gradient / math.sqrt(self.squares[feature])

    def observe(self, cards: list[Features], chosen: int) -> None:
        for index, chance in enumerate(self.chances(cards)):
            self.push(cards[index], (index == chosen) - chance)


def imitate(tables: list[Table], size: int) -> tuple[Weights, Weights]:
    """Weights that predict the normal level's cards: from a whole hand, and card by card."""
    style, tells = Learner([0.0] * size, rate=0.7, calm=0.5), _teller(size)
    for table in tables:
        playout = table.as_dealt()
        for card in table.cards:
            if len(cards := playout.kernel.legal()) > 1:
                style.observe(playout.features(cards, style.weights), cards.index(card))
                tells.observe(playout.tell_features(cards, tells.weights), cards.index(card))
            playout.play(card)
    return style.weights, tells.weights


def improve(tables: list[Table], regular: Weights, deals: int, random: Random) -> Weights:
    """Policy gradient: a few cards are each played out in the true deal, and the better gain."""
    learner = Learner([_KEPT * weight for weight in regular], rate=0.4, calm=100.0)
    strong, roll = learner.weights, random.random
    for playout, cast, cards in _choices(tables, regular, strong, deals, roll, _STRONG_SHARE, 0.01):
        seat = playout.kernel.turn
        unlike: dict[Features, int] = {}
        for card, each in zip(cards, playout.features(cards, strong), strict=True):
            unlike.setdefault(each, card)
        tried = sorted(unlike, key=lambda each: -_gumbel(roll) - 0.5 * score(strong, each))[:_TRIED]
        if len(tried) < 2:
            continue
        gains = [
            _reward(playout.after(unlike[each], cast), seat) / _TEMPERATURE - score(strong, each)
            for each in tried
        ]
        chances = learner.chances(tried)
        mean = math.fsum([chance * gain for chance, gain in zip(chances, gains, strict=True)])
        for each, chance, gain in zip(tried, chances, gains, strict=True):
            learner.push(each, chance * (gain - mean))
    return strong


def read(
    tables: list[Table], regular: Weights, strong: Weights, deals: int, random: Random
) -> Weights:
    """Weights that predict a strong player's cards one by one."""
    learner, roll = _teller(len(regular)), random.random
    for playout, cast, cards in _choices(tables, regular, strong, deals, roll, _READ_SHARE, 0.02):
        card = _choice(playout, cast, cards, roll, _LAPSES)
        learner.observe(playout.tell_features(cards, regular), cards.index(card))
    return learner.weights


def _teller(size: int) -> Learner:
    return Learner([0.0] * size, rate=0.25, calm=1.0)


def _choices(
    tables: list[Table],
    regular: Weights,
    strong: Weights,
    deals: int,
    roll: Dice,
    share: float,
    lapses: float,
) -> Iterator[tuple[Playout, Cast, list[int]]]:
    """Every free choice of a strong player in so many deals, played by a mix of the policies."""
    for number in range(deals):
        playout = tables[number % len(tables)].reshuffled(roll)
        kernel = playout.kernel
        styles = [strong if roll() < share else regular for _ in kernel.hands]
        cast = Cast(styles, [roll() for _ in NO_WHIM])
        while not kernel.over:
            cards = kernel.legal()
            if len(cards) > 1 and styles[kernel.turn] is strong:
                yield playout, cast, cards
            playout.play(_choice(playout, cast, cards, roll, lapses))


def _choice(playout: Playout, cast: Cast, cards: list[int], roll: Dice, lapses: float) -> int:
    if cards and roll() < lapses:
        return cards[int(roll() * len(cards))]
    return playout.best(cards, cast.styles[playout.kernel.turn], cast.whim)


def _reward(playout: Playout, seat: int) -> float:
    """Briscola learns from card points, which are steadier than tokens and serve any bid."""
    if isinstance(playout, BriscolaPlayout):
        return playout.points() / (12 if seat in (playout.caller, playout.partner) else -12)
    return playout.outcome(seat)[0]


def _gumbel(roll: Dice) -> float:
    return -math.log(-math.log(1 - roll()))
