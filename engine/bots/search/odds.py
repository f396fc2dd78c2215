"""Powers of e by arithmetic alone: math.exp may differ from one Python to another."""

from bisect import bisect

_STEPS = 64  # to a unit
_MAX_STEP = 12 * _STEPS


def _powers() -> list[float]:
    table = [1.0]
    for _ in range(2 * _MAX_STEP):
        table.append(table[-1] * 1.0157477085866857)
    return [power / table[_MAX_STEP] for power in table]


_POWERS = _powers()


def odds(score: float) -> float:
    step = int(score * _STEPS + _MAX_STEP + 0.5)
    return _POWERS[0 if step < 0 else step if step < 2 * _MAX_STEP else -1]


def logistic(score: float) -> float:
    ratio = odds(score)
    return ratio / (1 + ratio)


def logit(chance: float) -> float:
    """The inverse of `logistic`."""
    return (bisect(_POWERS, chance / (1.000001 - chance)) - _MAX_STEP) / _STEPS
