"""The learned policies. A card's score is the sum of the weights of its few features."""

import pkgutil
import zlib
from functools import cache
from typing import NamedTuple

Weights = list[float]
Features = tuple[int, ...]

STEPS_PER_UNIT = 8  # a stored weight is a byte, in eighths of a unit of log-odds

# The ways of playing that are imitated: all the others together, the normal level, and the
# training opponents of tools/opponents.
STYLES = ("club", "normal", "counter", "bully", "miser", "gambler")
CLUB, NORMAL = 0, 1


class Policy(NamedTuple):
    strong: Weights  # improved by self-play
    styles: list[Weights]  # and last a careless one, all zero, which leaves the choice to the noise
    # These predict the same players' cards one by one, to infer hands from them.
    strong_predictor: Weights
    predictors: list[Weights]


@cache
def policy(name: str) -> Policy:
    stored = pkgutil.get_data("engine.bots.search", f"weights/{name}.bin")
    assert stored is not None
    scale = [step / STEPS_PER_UNIT for step in (*range(128), *range(-128, 0))]
    weights = list(map(scale.__getitem__, zlib.decompress(stored)))
    size = len(weights) // (2 * len(STYLES) + 2)
    sets = [weights[start : start + size] for start in range(0, len(weights), size)]
    return Policy(sets[0], [*sets[2::2], [0.0] * size], sets[1], sets[3::2])


def score(weights: Weights, features: Features) -> float:
    total = 0.0  # not sum(), whose rounding changed in Python 3.12
    for feature in features:
        total += weights[feature]
    return total
