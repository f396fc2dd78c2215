"""The expert's bids."""

from collections.abc import Iterator
from math import fsum, inf

from engine.bots.calling.appraisal import appraisal
from engine.bots.calling.bidding import LEAP
from engine.bots.calling.sense import sensible as sensible_bids
from engine.bots.position import bits
from engine.bots.search.calling_search import CallingSearch
from engine.bots.search.forecast import BatchTotals, Forecast, OpenBids
from engine.bots.search.race import BATCH, Analysis, Budget, fmean, gap, summary
from engine.bots.search.worlds import World
from engine.bots.temperaments import PLAIN, Traits
from engine.games.calling.view import CallingView

# Its manners, in the tokens that it will give up for them: to raise by a modest step rather than
# jump, to leave the stakes as they are rather than leap, and to bid at all with a decent hand.
_STEP_ALLOWANCE = 0.01
_LOUD_ALLOWANCE = 0.15
_FIRST_LOUD_ALLOWANCE = 0.6  # in place of that, until it has seen the table play a deal
_LOUD_DOUBT = 1.5  # and the standard errors by which a leap must lead, on top of that
_SPEAKING_ALLOWANCE = 0.015
_DECENT = 3  # the most points by which the count of such a hand falls short of the cheapest bid
_BLUFF_MARGIN = 0.03  # for each further point: such a bid pays only if the rivals are read aright
_SKIPPED = 2  # points that it skips in a raise if it can; auction_evidence.py knows it by that
_STRIDE = 3  # more points or ranks, for each unit of a temperament's stride above the plain one
_MAX_OVERBID = 25  # it plans no further than so many points above the regular's count of its hand
_CHECK_EVERY = 4  # batches between two looks at whether a pass is clear

_NEW_DEAL_VALUE = 0.5  # about what an expert expects from a deal that it has not seen


class AuctionSearch(CallingSearch):
    def __init__(self, view: CallingView, seed: int, traits: Traits = PLAIN) -> None:
        super().__init__(view, seed, traits)
        self.open_bids = OpenBids(view, self.stakes, traits)

    def run(self, worlds: Iterator[World], budget: Budget) -> Analysis:
        totals: list[BatchTotals] = []
        playouts = 0
        # Off turn it only asks what staying in is worth.
        legal = self.view.legal or tuple(self.open_bids.actions)
        sensible = sensible_bids(self.view._replace(legal=legal))
        while True:
            batch = [self._forecast(next(worlds)) for _ in range(BATCH)]
            totals.append(BatchTotals(self.open_bids, batch, self._tries_carichi(totals)))
            playouts += totals[-1].playouts
            done = len(totals) > 1 and budget.spent(playouts)
            if done or len(totals) % _CHECK_EVERY == 0:
                scores = self._scores(totals)
                open_ = {action: scores[action] for action in ("pass", *sensible)}
                margin = self._margin() if "pass" in sensible else -inf
                if done or (_pass_is_clear(open_, margin) and not budget.keep):
                    best = self._best(open_, margin)
                    # Its margins and manners chose among the bids, so no other is as good.
                    return summary(best, scores, playouts, [best])

    def throws_in(self, budget: Budget) -> bool:
        redeal = _NEW_DEAL_VALUE * (2 if self.rules.double_redeal else 1)
        leading = self.view.bidder == self.view.seat
        return not leading and self.value_of_staying_in(self.worlds(), budget) < redeal

    def value_of_staying_in(self, worlds: Iterator[World], budget: Budget) -> float:
        """What a seat, on turn or not, expects from the deal if it does not throw it in."""
        found = self.run(worlds, budget)
        return found.values["pass" if self.view.bids[self.view.seat] == "pass" else found.best]

    def _forecast(self, world: World) -> Forecast:
        return Forecast(self.open_bids, world, self.imagine_players(self.policy, world), self.roll)

    def _tries_carichi(self, totals: list[BatchTotals]) -> bool:
        """Few hands can win one, and the first deals are enough to tell."""
        first = [score for each in totals[:_CHECK_EVERY] for score in each.carichi]
        return self.rules.carichi and (len(totals) < _CHECK_EVERY or fmean(first) > -1)

    def _scores(self, totals: list[BatchTotals]) -> dict[str, list[float]]:
        """By action, its mean in each batch if it goes on to the best limit."""
        open_bids = self.open_bids
        scores = {"pass": [each.lost[-1] for each in totals]}
        count = appraisal(open_bids.order, open_bids.order).best(bits(self.hand))[0]
        limit, most = 0, -1e9
        for step in reversed(range(len(open_bids.bids))):
            worth = fsum([each.later[step] + each.lost[step] for each in totals])
            if worth >= most or open_bids.steps[step][0] >= count + _MAX_OVERBID:
                limit, most = step, worth
            scores[open_bids.bids[step]] = [
                each.now[step] + each.later[limit] - each.later[step] + each.lost[limit]
                for each in totals
            ]
        scores["carichi"] = [fmean(each.carichi) for each in totals if each.carichi]
        return {action: scores[action] for action in open_bids.actions}

    def _margin(self) -> float:
        """What a bid must promise over a pass."""
        cheapest = self.open_bids.rungs[0]
        short = cheapest.price - cheapest.count.best(bits(self.hand))[0] - _DECENT
        if short <= 0 and not self.traits.secretive:
            return -_SPEAKING_ALLOWANCE * self.stakes.scale
        bluff = _BLUFF_MARGIN * max(0, min(short, _MAX_OVERBID))
        return (_SPEAKING_ALLOWANCE + bluff) * self.stakes.scale

    def _best(self, scores: dict[str, list[float]], margin: float) -> str:
        means = {action: fmean(batches) for action, batches in scores.items()}
        least = means.pop("pass") + margin
        bids, scale = self.open_bids.bids, self.stakes.scale
        quiet = [action for action in means if not self._is_loud(action)]
        usual = max(quiet, key=means.__getitem__, default="pass")
        if usual == "pass" or means[usual] < least:
            usual = "pass"
        loud = max([each for each in means if each not in quiet], key=means.__getitem__, default="")
        if loud and means[loud] >= least:
            lead, error = gap(scores[loud], scores[usual])
            allowance = _LOUD_ALLOWANCE if self.view.earlier else _FIRST_LOUD_ALLOWANCE
            if lead > scale * allowance + _LOUD_DOUBT * error:
                return loud
        if usual == "pass":
            return usual
        allowed = max(least, means[usual] - scale * _STEP_ALLOWANCE)
        steps = [step for step, bid in enumerate(bids) if bid in quiet and means[bid] >= allowed]
        wished = _STRIDE * (self.traits.stride - 1) + (0 if _is_rank(bids[0]) else _SKIPPED)
        return bids[min(steps, key=lambda step: abs(step - wished))]

    def _is_loud(self, action: str) -> bool:
        """A carichi, or a bid of chiamata that skips the ranks or leaps."""
        if action == "carichi":
            return True
        if not self.rules.chiamata or _is_rank(action):
            return False
        return _is_rank(self.open_bids.bids[0]) or int(action[4:]) >= self.view.bid + LEAP


def _is_rank(bid: str) -> bool:
    return len(bid.removeprefix("bid:")) == 1


def _pass_is_clear(scores: dict[str, list[float]], margin: float) -> bool:
    bid = max(scores, key=lambda action: (action != "pass", fmean(scores[action])))
    lead, error = gap(scores[bid], scores["pass"])
    return bid == "pass" or lead + 2 * error < margin
