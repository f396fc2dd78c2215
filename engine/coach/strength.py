"""A player's strength: of all that was at stake in their decisions, the share that they kept.

So 0 is choosing at random, and 100 is losing nothing against the coach.
"""

import json
import pkgutil
from collections.abc import Mapping, Sequence
from functools import cache
from math import fsum, sqrt
from typing import NamedTuple

from engine.bots import Level
from engine.games.kinds import Game

Parts = dict[str, list[int]]  # of one deal: by part, its loss and its stake, in thousandths

FEWEST = 10  # deals that give a strength
RECENT = 50  # the deals that it rests on
FEWEST_IN_PART = 4
_PRIOR_DEALS = 4  # a part starts as so many deals played at the player's general strength
SCALE = "scale.json"


class Strength(NamedTuple):
    value: float
    margin: float  # of the 95% interval
    deals: int

    @property
    def bounds(self) -> tuple[int, int]:
        return shown(self.value - self.margin), shown(self.value + self.margin)


class Trend(NamedTuple):
    change: int  # 0 unless it is beyond the noise
    deals: int  # the latest so many, against as many before them


def shown(value: float) -> int:
    return max(0, min(100, round(value)))


def added(parts: Parts, name: str, loss: float, stake: float) -> Parts:
    """With one more decision."""
    before = parts.get(name, [0, 0])
    return {**parts, name: [before[0] + round(1000 * loss), before[1] + round(1000 * stake)]}


def _totals(deals: Sequence[Parts]) -> list[tuple[int, int]]:
    return [
        (sum([part[0] for part in deal.values()]), sum([part[1] for part in deal.values()]))
        for deal in deals
    ]


def _ratio(totals: Sequence[tuple[int, int]]) -> float:
    return sum([loss for loss, _ in totals]) / max(1, sum([stake for _, stake in totals]))


def measured(deals: Sequence[Parts]) -> Strength:
    """Of at least two deals. The error is a ratio estimator's, with the deal as the unit."""
    totals, count = _totals(deals), len(deals)
    ratio, stake = _ratio(totals), max(1, sum([each for _, each in totals]))
    spread = fsum([(loss - ratio * each) ** 2 for loss, each in totals]) * count / (count - 1)
    student = 1.96 + 2.7 / (count - 1)
    return Strength(100 * (1 - ratio), 100 * student * sqrt(spread) / stake, count)


def present(deals: Sequence[Parts]) -> Strength | None:
    """Here and below, the deals come oldest first."""
    return measured(deals[-RECENT:]) if len(deals) >= FEWEST else None


def course(deals: Sequence[Parts]) -> list[int]:
    """The strength as it stood after each deal."""
    totals = _totals(deals)
    ends = range(FEWEST, len(deals) + 1)
    return [shown(100 * (1 - _ratio(totals[max(0, end - RECENT) : end]))) for end in ends]


def trend(deals: Sequence[Parts]) -> Trend | None:
    """A slow change shows only over all the deals, so that is tried too."""
    if (half := len(deals) // 2) < FEWEST:
        return None
    for count in (min(RECENT, half), half):
        now, before = measured(deals[-count:]), measured(deals[-2 * count : -count])
        if (now.value - before.value) ** 2 > now.margin**2 + before.margin**2:
            return Trend(shown(now.value) - shown(before.value), count)
    return Trend(0, half)


def by_part(deals: Sequence[Parts]) -> dict[str, tuple[int, int]]:
    """Each part's strength and its deals: the present strength, less how far that part has lagged.

    A part with few deals is drawn toward the whole.
    """
    whole, now, found = _ratio(_totals(deals)), _ratio(_totals(deals[-RECENT:])), {}
    for name in dict.fromkeys([name for deal in deals for name in deal]):
        own = [(deal[name][0], deal[name][1]) for deal in deals if name in deal]
        lag = (_ratio(own) - whole) * len(own) / (len(own) + _PRIOR_DEALS)
        found[name] = shown(100 * (1 - now - lag)), len(own)
    return found


def weakest(parts: Mapping[str, tuple[int, int]]) -> str:
    """Nothing, until two parts have deals enough and differ."""
    known = {name: value for name, (value, deals) in parts.items() if deals >= FEWEST_IN_PART}
    return min(known, key=known.__getitem__) if len(set(known.values())) > 1 else ""


@cache
def bots(game: Game, players: int) -> dict[Level, int]:
    """Where each level stands at such a table, as `python3 -m tools.calibration` found."""
    tables = json.loads(pkgutil.get_data("engine.coach", SCALE) or b"")["tables"][game]
    nearest = min(tables, key=lambda size: abs(int(size) - players))
    return {level: shown(found[0]) for level, found in tables[nearest].items()}
