"""Means and ratios, with 95% intervals."""

from math import sqrt
from statistics import fmean


def margin(values, groups=1):
    """Half the interval of the mean, by Student's t (its series in 1 / degrees of freedom).

    The values take turns among so many fixed groups, whose differences are not chance.
    """
    freedom = len(values) - groups
    t = 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
    means = [fmean(values[group::groups]) for group in range(groups)]
    squares = sum((value - means[at % groups]) ** 2 for at, value in enumerate(values))
    return t * sqrt(squares / freedom / len(values))


def mean(values, groups=1):
    if len(values) <= groups:
        return "too few"
    return f"{fmean(values):+.2f} ± {margin(values, groups):.2f} ({len(values)})"


def share(parts, wholes):
    """The ratio of two paired means, by the delta method."""
    whole = fmean(wholes)
    if not whole:
        return "undefined"
    ratio = fmean(parts) / whole
    rests = [part - ratio * each for part, each in zip(parts, wholes, strict=True)]
    return f"{ratio:.0%} ± {margin(rests) / abs(whole):.0%} ({len(parts)})"
