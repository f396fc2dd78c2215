"""The kinds of player that the expert allows for, and its guess at who is which."""

from engine.bots.chance import Dice

# A regular plays like the normal level, a strong one like the expert, an unknown in its own way.
REGULAR, UNKNOWN, STRONG = 0, 1, 2

# By kind: how likely such a player was to do what a seat did, if it holds certain cards.
FitByKind = tuple[float, float, float]
NO_EVIDENCE: FitByKind = (1.0, 1.0, 1.0)

_PRIOR: FitByKind = (0.3, 0.45, 0.25)
_ALIKE = 0.7  # the chance that a seat takes after its table, as friends and bots mostly do


def only_unknown(fit: float) -> FitByKind:
    return 0.0, fit, 0.0


def joint(one: FitByKind, other: FitByKind) -> FitByKind:
    return one[0] * other[0], one[1] * other[1], one[2] * other[2]


def scaled(fit: FitByKind, factor: float) -> FitByKind:
    return fit[0] * factor, fit[1] * factor, fit[2] * factor


def weighed(fit: FitByKind, prior: FitByKind) -> float:
    """A seat's fit, whatever its kind."""
    return fit[0] * prior[0] + fit[1] * prior[1] + fit[2] * prior[2]


def _priors() -> list[FitByKind]:
    a, b, c = scaled(_PRIOR, 1 - _ALIKE)
    return [(a + _ALIKE, b, c), (a, b + _ALIKE, c), (a, b, c + _ALIKE)]


PRIORS = _priors()  # by the kind of most of the table: the odds of a seat's own


def draw_table_kind(fits: list[FitByKind], roll: Dice) -> int:
    chances, (a, b, c) = _PRIOR, PRIORS
    for fit in fits:
        chances = joint(chances, (weighed(fit, a), weighed(fit, b), weighed(fit, c)))
    return draw_kind(chances, roll)


def draw_kind(chances: FitByKind, roll: Dice) -> int:
    a, b, c = chances
    drawn = roll() * (a + b + c)
    return REGULAR if drawn < a else UNKNOWN if drawn < a + b else STRONG
