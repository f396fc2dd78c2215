"""What the expert has learned of each seat from the match's finished deals."""

from functools import lru_cache
from math import fsum, sqrt
from typing import NamedTuple

from engine.bots.chance import Dice
from engine.bots.search.hindsight import Choice, Conduct, conduct
from engine.bots.search.ladder import Nerve
from engine.bots.search.odds import odds
from engine.bots.search.player_kinds import NO_EVIDENCE, REGULAR, STRONG, FitByKind, joint, scaled
from engine.bots.search.playout import NO_NOISE, ImaginedPlayers
from engine.bots.search.policy import CLUB, NORMAL, STYLES, Policy
from engine.games.rules import Rules

_DOUBT = 0.002  # no kind is ever ruled out, since people change their ways
_SLIP = 0.02  # the chance of a card that its player's way does not explain
_RATE, _DAMPING = 0.12, 10.0  # of learning a style; faster, it misreads players unlike any known
_FIRST_TRUST = 0.8  # in the club's predictor, for an unknown style may be like none in it
_LEAST_SHARE = 0.05  # of each style in the playouts of an unknown one
_CAREFUL = 0.6  # a blend that adds up to less is partly careless


def _nerves(bias: float, width: float, slopes: list[float], spreads: list[float]) -> list[Nerve]:
    """Those that a kind of player may have, all equally likely."""
    biases = [bias + width * z for z in (-1.7, -1.0, -0.55, -0.2, 0.2, 0.55, 1.0, 1.7)]
    return [Nerve(b, slope, spread) for b in biases for slope in slopes for spread in spreads]


_NERVES = [  # by kind
    _nerves(0, 3, [1.0], [0.8]),
    _nerves(0, 7, [0.75, 0.95], [1.5, 3.0]),
    _nerves(0, 3, [0.9], [3.5]),
]


class Habits(NamedTuple):
    kind: FitByKind
    nerves: list[Nerve]  # by the kind that it may be
    jumps: list[int]  # of its bids, over the cheapest
    blend: list[float]  # if its style is unknown: the weight of each style's predictor
    shares: list[float]  # and how often each style stands for it in playouts, added up


@lru_cache(8)
def habits(rules: Rules, earlier: tuple[str, ...], me: int) -> list[Habits]:
    """By seat."""
    deals = [seats for text in earlier if (seats := conduct(rules, text))]
    by_seat = [[deal[seat] for deal in deals] for seat in range(rules.players)]
    fits = [[[_reach(own, n) for n in nerves] for nerves in _NERVES] for own in by_seat]
    learned = []
    for seat, own in enumerate(by_seat):
        others = [each for other, each in enumerate(fits) if other not in (seat, me)]
        (a, x), (b, y), (c, z) = [
            _nerve(nerves, fits[seat][kind], [each[kind] for each in others])
            for kind, nerves in enumerate(_NERVES)
        ]
        blend, kind = _style([choice for deal in own for choice in deal.choices])
        kind = joint(kind, (a, b, c))
        jumps: list[int] = []
        for hand, bidding, _ in own:
            if bidding is not None:
                first, _, _, usual = bidding.counts(hand)
                kind, jumps = joint(kind, bidding.manner(first, usual)), jumps + bidding.jumps
        a, b, c = scaled(kind, 1 / max(kind))
        kind = a + _DOUBT, b + _DOUBT, c + _DOUBT
        learned.append(Habits(kind, [x, y, z], jumps, blend, _shares(blend)))
    return learned


def _reach(own: list[Conduct], nerve: Nerve) -> float:
    chance = 1.0
    for deal in own:
        if deal.bidding is not None:
            _, last, passed, _ = deal.bidding.counts(deal.hand)
            chance *= deal.bidding.reach(nerve, last, passed)
    return chance


def _nerve(nerves: list[Nerve], own: list[float], others: list[list[float]]) -> tuple[float, Nerve]:
    """How well these explain a seat's bids, and the one nerve that sums them up."""
    weights = own
    for fits in others:  # those who play together come to bid somewhat alike
        weights = [weight * sqrt(sqrt(fit)) for weight, fit in zip(weights, fits, strict=True)]
    total = fsum(weights)
    pairs = [(weight / total, nerve) for weight, nerve in zip(weights, nerves, strict=True)]
    bias = fsum([share * each.bias for share, each in pairs])
    slope = fsum([share * each.slope for share, each in pairs])
    # A logistic's variance is about 3.3 times its spread squared.
    squares = [
        share * (each.spread * each.spread + (each.bias - bias) * (each.bias - bias) / 3.3)
        for share, each in pairs
    ]
    return fsum(own) / len(own), Nerve(bias, slope, sqrt(fsum(squares)))


def blended(blend: list[float], scores: list[float]) -> float:
    total = 0.0
    for style, part in enumerate(blend):
        total += part * scores[style]
    return total


def _style(choices: list[Choice]) -> tuple[list[float], FitByKind]:
    """Fits the blend choice by choice, and judges each kind on a choice before learning from it."""
    blend = [_FIRST_TRUST * (style == CLUB) for style in range(len(STYLES))]
    squares, fit = [_DAMPING] * len(blend), NO_EVIDENCE
    for cards in choices:
        chances = _chances([blended(blend, scores) for scores in cards])
        regular = _chances([scores[NORMAL] for scores in cards])[0]
        strong = _chances([scores[-1] for scores in cards])[0]
        fit = joint(fit, (regular + _SLIP, chances[0] + _SLIP, strong + _SLIP))
        for style in range(len(blend)):
            expected = fsum([chance * cards[at][style] for at, chance in enumerate(chances)])
            gradient = cards[0][style] - expected
            squares[style] += gradient * gradient
            blend[style] = max(0.0, blend[style] + _RATE * gradient / sqrt(squares[style]))
    return blend, fit


def _chances(scores: list[float]) -> list[float]:
    top = max(scores)
    weights = [odds(each - top) for each in scores]
    total = fsum(weights)
    return [weight / total for weight in weights]


def _shares(blend: list[float]) -> list[float]:
    careless = 3 * max(0.0, _CAREFUL - fsum(blend))
    parts = [*[part + _LEAST_SHARE for part in blend], careless]
    return [fsum(parts[: style + 1]) / fsum(parts) for style in range(len(parts))]


def imagine(learned: Policy, kinds: list[int], table: list[Habits], roll: Dice) -> ImaginedPlayers:
    seat_weights = []
    for seat, kind in enumerate(kinds):
        style = NORMAL
        if kind not in (REGULAR, STRONG):
            shares, drawn, style = table[seat].shares, roll(), 0
            while drawn >= shares[style]:
                style += 1
        seat_weights.append(learned.strong if kind == STRONG else learned.styles[style])
    return ImaginedPlayers(seat_weights, [roll() for _ in NO_NOISE])
