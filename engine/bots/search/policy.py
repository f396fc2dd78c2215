"""The learned policies. A card's score is the sum of the weights of its few features."""

import pkgutil
import zlib
from functools import cache
from typing import NamedTuple

from engine.bots.search.player_kinds import REGULAR, STRONG, UNKNOWN

Weights = list[float]
Features = tuple[int, ...]

STEPS_PER_UNIT = 8  # a stored weight is a byte, in eighths of a unit of log-odds
CALLING = "calling"  # the one policy with every kind of player, for at King guessing gains nothing
# An unknown player may be like none in the club, so the club's weights are trusted only in part.
_KING_TRUST = 0.8  # its predictor's
_CALLING_TRUST, _CALLING_PLAY_TRUST = 0.6, 0.3  # and its player's, against the playout's noise


class Policy(NamedTuple):
    """By kind of player: the normal level, the training opponents as one club, and self-play."""

    players: dict[int, Weights]
    predictors: dict[int, Weights]  # of the same players' cards one by one, to infer hands

    @property
    def strong(self) -> Weights:
        return self.players[STRONG]


@cache
def policy(name: str) -> Policy:
    stored = pkgutil.get_data("engine.bots.search", f"weights/{name}.bin")
    assert stored is not None
    scale = [step / STEPS_PER_UNIT for step in (*range(128), *range(-128, 0))]
    weights = list(map(scale.__getitem__, zlib.decompress(stored)))
    size = len(weights) // (6 if name == CALLING else 3)
    sets = [weights[start : start + size] for start in range(0, len(weights), size)]
    strong, club, of_club, *more = sets
    if not more:
        return Policy({UNKNOWN: club, STRONG: strong}, {UNKNOWN: _trusted(of_club, _KING_TRUST)})
    normal, of_normal, of_strong = more
    return Policy(
        {REGULAR: normal, UNKNOWN: _trusted(club, _CALLING_PLAY_TRUST), STRONG: strong},
        {REGULAR: of_normal, UNKNOWN: _trusted(of_club, _CALLING_TRUST), STRONG: of_strong},
    )


def _trusted(weights: Weights, trust: float) -> Weights:
    return [trust * weight for weight in weights]


def score(weights: Weights, features: Features) -> float:
    total = 0.0  # not sum(), whose rounding changed in Python 3.12
    for feature in features:
        total += weights[feature]
    return total
