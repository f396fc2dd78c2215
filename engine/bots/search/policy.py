"""The learned policies. A card's score is the sum of the weights of its few features."""

import pkgutil
import zlib
from functools import cache
from typing import NamedTuple

Weights = list[float]
Features = tuple[int, ...]

STEPS_PER_UNIT = 8  # a stored weight is a byte, in eighths of a unit of log-odds
_KINDS = 3
_TRUST = 0.8  # in the club's predictor, for an unknown player may be like none in it


class Policy(NamedTuple):
    """By kind of player: the normal level, the training opponents as one club, and self-play."""

    players: list[Weights]
    predictors: list[Weights]  # of the same players' cards one by one, to infer hands from them

    @property
    def strong(self) -> Weights:
        return self.players[-1]


@cache
def policy(name: str) -> Policy:
    stored = pkgutil.get_data("engine.bots.search", f"weights/{name}.bin")
    assert stored is not None
    scale = [step / STEPS_PER_UNIT for step in (*range(128), *range(-128, 0))]
    weights = list(map(scale.__getitem__, zlib.decompress(stored)))
    size = len(weights) // (2 * _KINDS)
    sets = [weights[start : start + size] for start in range(0, len(weights), size)]
    strong, club, normal = sets[1::2]
    return Policy(sets[4::-2], [normal, [_TRUST * weight for weight in club], strong])


def score(weights: Weights, features: Features) -> float:
    total = 0.0  # not sum(), whose rounding changed in Python 3.12
    for feature in features:
        total += weights[feature]
    return total
