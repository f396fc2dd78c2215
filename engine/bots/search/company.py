"""The kinds of player that the expert allows for, and its guess at who is which."""

from collections.abc import Sequence

from engine.bots.chance import Dice

# Timid and wild players misjudge their hands in the auction, and careless ones play any card.
REGULAR, TIMID, WILD, CARELESS, STRONG = KINDS = range(5)
DARING = (0, -14, 14, 0, 0)  # by kind: the points that it adds to a hand

# By kind: how likely such a player was to do what a seat did, if it holds certain cards.
Fit = tuple[float, float, float, float, float]
ANY: Fit = (1.0, 1.0, 1.0, 1.0, 1.0)

_USUAL: Fit = (0.45, 0.08, 0.08, 0.09, 0.3)
_ALIKE = 0.7  # the chance that a seat takes after its table, as friends and bots mostly do
_SEATED = [
    [_ALIKE * (kind == table) + (1 - _ALIKE) * _USUAL[kind] for kind in KINDS] for table in KINDS
]


def both(one: Fit, other: Fit) -> Fit:
    a, b, c, d, e = one
    v, w, x, y, z = other
    return a * v, b * w, c * x, d * y, e * z


def scaled(fit: Fit, factor: float) -> Fit:
    a, b, c, d, e = fit
    return a * factor, b * factor, c * factor, d * factor, e * factor


def overall(fit: Fit, table: int) -> float:
    """A seat's fit whatever its kind, at a table that is mostly of one kind."""
    a, b, c, d, e = fit
    v, w, x, y, z = _SEATED[table]
    return v * a + w * b + x * c + y * d + z * e


def draw_table(fits: Sequence[Fit], roll: Dice) -> int:
    chances = list(_USUAL)
    for fit in fits:
        for table in KINDS:
            chances[table] *= overall(fit, table)
    return _draw(chances, roll)


def draw_kind(fit: Fit, table: int, roll: Dice) -> int:
    return _draw([seated * each for seated, each in zip(_SEATED[table], fit, strict=True)], roll)


def _draw(chances: Sequence[float], roll: Dice) -> int:
    a, b, c, d, e = chances
    left = roll() * (a + b + c + d + e)
    for kind in KINDS:
        left -= chances[kind]
        if left < 0:
            break
    return kind
