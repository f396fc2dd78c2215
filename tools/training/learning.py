"""The three stages that make a policy: imitate, improve by self-play, learn to predict cards."""

import math
from collections.abc import Iterator
from random import Random

from engine.bots.chance import Dice, pick
from engine.bots.search.calling_playout import CallingPlayout
from engine.bots.search.playout import NO_NOISE, ImaginedPlayers, Playout
from engine.bots.search.policy import Features, Weights, score
from tools.training.deals import CLUB, STYLES, TrainingDeal

_STRONG_SHARE = 0.3  # of the seats at a training table
_PREDICTOR_SHARE = 0.7  # and at one where the strong player's predictor is learned
# Random cards among those that it is learned from, since a search often strays from a policy.
_RANDOM_SHARE = 0.1
_WARM_START = 0.25  # of the imitation's weights, so that self-play begins with an open mind
_TRIED = 4  # cards compared at each decision
_TEMPERATURE = 0.03  # the difference in outcome that is worth one unit of log-odds


class Learner:
    """Weights that follow their gradient by Adagrad."""

    def __init__(self, weights: Weights, rate: float, damping: float) -> None:
        self.weights = weights
        self.rate = rate
        self.squares = [damping] * len(weights)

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


def imitate(deals: list[TrainingDeal], size: int) -> tuple[list[Weights], list[Weights]]:
    """By style, weights that predict its cards: from a whole hand, and card by card."""
    imitators = [Learner([0.0] * size, rate=0.7, damping=0.5) for _ in STYLES]
    predictors = [_new_predictor(size) for _ in STYLES]
    for deal in deals:
        playout = deal.as_dealt()
        for card in deal.cards:
            if len(cards := playout.kernel.legal()) > 1:
                together = playout.features(cards, imitators[CLUB].weights)
                apart = playout.predictor_features(cards, imitators[CLUB].weights)
                for style in (CLUB, deal.styles[playout.kernel.turn]):
                    imitators[style].observe(together, cards.index(card))
                    predictors[style].observe(apart, cards.index(card))
            playout.play(card)
    return [each.weights for each in imitators], [each.weights for each in predictors]


def improve(
    deals: list[TrainingDeal], styles: list[Weights], count: int, random: Random
) -> Weights:
    """Policy gradient: a few cards are each played out in the true deal, and the better gain."""
    learner = Learner([_WARM_START * weight for weight in styles[CLUB]], rate=0.4, damping=100.0)
    strong, roll = learner.weights, random.random
    choices = _choices(deals, styles, strong, count, roll, _STRONG_SHARE, 0.01)
    for playout, imagined, cards in choices:
        seat = playout.kernel.turn
        distinct: dict[Features, int] = {}
        for card, each in zip(cards, playout.features(cards, strong), strict=True):
            distinct.setdefault(each, card)
        ranked = sorted([(-_gumbel(roll) - 0.5 * score(strong, each), each) for each in distinct])
        tried = [each for _, each in ranked[:_TRIED]]
        if len(tried) < 2:
            continue
        gains = [
            _reward(playout.after(distinct[each], imagined), seat) / _TEMPERATURE
            - score(strong, each)
            for each in tried
        ]
        chances = learner.chances(tried)
        mean = math.fsum([chance * gain for chance, gain in zip(chances, gains, strict=True)])
        for each, chance, gain in zip(tried, chances, gains, strict=True):
            learner.push(each, chance * (gain - mean))
    return strong


def fit_strong_predictor(
    deals: list[TrainingDeal], styles: list[Weights], strong: Weights, count: int, random: Random
) -> Weights:
    """Weights that predict a strong player's cards one by one."""
    learner, roll = _new_predictor(len(strong)), random.random
    choices = _choices(deals, styles, strong, count, roll, _PREDICTOR_SHARE, 0.02)
    for playout, imagined, cards in choices:
        card = _choice(playout, imagined, cards, roll, _RANDOM_SHARE)
        learner.observe(playout.predictor_features(cards, strong), cards.index(card))
    return learner.weights


def _new_predictor(size: int) -> Learner:
    return Learner([0.0] * size, rate=0.25, damping=1.0)


def _choices(
    deals: list[TrainingDeal],
    styles: list[Weights],
    strong: Weights,
    count: int,
    roll: Dice,
    strong_share: float,
    random_share: float,
) -> Iterator[tuple[Playout, ImaginedPlayers, list[int]]]:
    """Every free choice of a strong player in so many deals, played by a mix of the policies."""
    for number in range(count):
        playout = deals[number % len(deals)].reshuffled(roll)
        kernel = playout.kernel
        seat_weights = [
            strong if roll() < strong_share else pick(roll, styles) for _ in kernel.hands
        ]
        imagined = ImaginedPlayers(seat_weights, [roll() for _ in NO_NOISE])
        while not kernel.over:
            cards = kernel.legal()
            if len(cards) > 1 and seat_weights[kernel.turn] is strong:
                yield playout, imagined, cards
            playout.play(_choice(playout, imagined, cards, roll, random_share))


def _choice(
    playout: Playout, imagined: ImaginedPlayers, cards: list[int], roll: Dice, random_share: float
) -> int:
    if cards and roll() < random_share:
        return cards[int(roll() * len(cards))]
    return playout.best(cards, imagined.seat_weights[playout.kernel.turn], imagined.noise)


def _reward(playout: Playout, seat: int) -> float:
    """Briscola learns from card points, which are steadier than tokens and serve any bid."""
    if isinstance(playout, CallingPlayout):
        return playout.points() / (12 if seat in (playout.caller, playout.partner) else -12)
    return playout.outcome(seat)[0]


def _gumbel(roll: Dice) -> float:
    return -math.log(-math.log(1 - roll()))
