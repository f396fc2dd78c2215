"""A race between actions: all are tried in the same sampled deals, and laggards drop out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import fsum, sqrt
from typing import NamedTuple

from engine.bots.search.playout import Outcome

# Samples one deal, and plays each of the given actions out in it.
Trial = Callable[[Sequence[str]], list[Outcome]]
Stop = Callable[[], bool]

BATCH = 8  # deals between two looks at the standings; neighbouring samples are much alike
_MIN_DEALS = 3 * BATCH  # before any action drops out
_TIE_DEALS = 12 * BATCH  # after so many deals with no difference, none is expected


class Analysis(NamedTuple):
    best: str
    values: dict[str, float]  # by action: the score that this seat expects from the deal
    errors: dict[str, float]  # by action: the standard error of its difference from the best
    partner: tuple[float, ...] = ()  # by seat: the chance that it holds the called card
    playouts: int = 0
    sensible: tuple[str, ...] = ()  # the actions among which the best was chosen


class Budget(NamedTuple):
    playouts: int
    stop: Stop | None = None
    keep: Sequence[str] = ()  # actions that stay in the race to its end
    values_all: bool = True  # also the actions that make no sense, for the coach

    def spent(self, playouts: int) -> bool:
        return playouts >= self.playouts or bool(self.stop and self.stop())


def fmean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)


def gap(ones: Sequence[float], others: Sequence[float]) -> tuple[float, float]:
    """The mean difference over the batches that both ran, and its standard error."""
    gaps = [one - other for one, other in zip(ones, others, strict=False)]
    mean = fmean(gaps)
    spread = fsum([(each - mean) * (each - mean) for each in gaps])
    return mean, sqrt(spread / (len(gaps) * max(len(gaps) - 1, 1)))


def summary(
    best: str, scores: Mapping[str, Sequence[float]], playouts: int, sensible: Iterable[str]
) -> Analysis:
    """From each action's mean score in each batch."""
    level = fmean(scores[best])
    gaps = {action: gap(batches, scores[best]) for action, batches in scores.items()}
    values = {action: level + mean for action, (mean, _) in gaps.items()}
    errors = {action: error for action, (_, error) in gaps.items()}
    return Analysis(best, values, errors, (), playouts, tuple(sensible))


def race(
    trial: Trial,
    head_starts: Mapping[str, float],
    budget: Budget,
    legal: Iterable[str] = (),
    doubt: float = 0.0,
) -> Analysis:
    """Only the actions that have a head start, be it zero, can win. Other legal ones are valued.

    The one with the most is the natural move, and yields only to a lead of `doubt` errors.
    """
    running = list(head_starts)
    natural = max(running, key=head_starts.__getitem__)
    idle = [action for action in legal if action not in head_starts and budget.values_all]
    scores: dict[str, list[float]] = {action: [] for action in running + idle}
    merits: dict[str, list[float]] = {action: [] for action in running + idle}
    playouts = deals = 0
    while True:
        batch = [trial(running + idle) for _ in range(BATCH)]
        for action, outcomes in zip(running + idle, zip(*batch, strict=True), strict=True):
            scores[action].append(fsum([score for score, _ in outcomes]) / BATCH)
            merit = fsum([merit for _, merit in outcomes]) / BATCH
            merits[action].append(merit + head_starts.get(action, 0.0))
        deals += BATCH
        kept = [action for action in idle if action in budget.keep]
        playouts += BATCH * len(running + kept)
        best = max(running, key=lambda action: fsum(merits[action]))
        if deals > BATCH and budget.spent(playouts):
            break
        if deals < _MIN_DEALS:
            continue
        idle = kept
        # Doubt is dearer as the budget runs out, and an error from few batches is itself unsure.
        errors_allowed = 2.2 - 1.4 * playouts / budget.playouts + 4 * BATCH / deals
        gaps = {action: gap(merits[best], merits[action]) for action in running}
        running = [
            action
            for action, (behind, error) in gaps.items()
            if action == best
            or action in budget.keep
            or (behind < errors_allowed * error if error > 1e-9 else deals < _TIE_DEALS)
        ]
        if len(running + kept) == 1 and (deals >= _TIE_DEALS or not budget.keep):
            break
    lead, error = gap(merits[best], merits[natural])
    best = natural if lead < doubt * error else best
    return summary(best, scores, playouts, head_starts)
