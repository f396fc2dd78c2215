"""How an auction could end, in sampled deals.

In each deal every rival has a limit, so the auction's end follows from this seat's bid and from
how far it would go on. A few playouts of that deal then price every bid at once.
"""

from engine.bots.calling.appraisal import Appraisal, appraisal
from engine.bots.calling.bidding import bid_terms
from engine.bots.chance import Dice
from engine.bots.position import bits
from engine.bots.search.auction_evidence import Bidding
from engine.bots.search.calling_playout import NO_CARD, CallingPlayout, Stakes
from engine.bots.search.ladder import NERVES, Rung
from engine.bots.search.odds import logistic, logit
from engine.bots.search.player_kinds import STRONG
from engine.bots.search.playout import ImaginedPlayers
from engine.bots.search.race import BATCH
from engine.bots.search.worlds import World
from engine.bots.temperaments import Traits
from engine.games.calling.auction import Auction
from engine.games.calling.rules import CallingRules
from engine.games.calling.settlement import stake
from engine.games.calling.values import PLAYERS
from engine.games.calling.view import CallingView
from engine.games.cards import SUIT_OF
from engine.games.pack import ALL_POINTS
from engine.games.seats import NOBODY

# Charged to its own call, for each stake. Against weaker players a call does better than its
# playouts, and among experts whoever bids most has often just hoped most.
_CALL_COST, _EXPERT_COST = -0.1, 0.4  # at any table, and for each rival who is an expert
_DARING_WORTH = 0.04  # what a point of daring takes off that
_EDGE = 4  # the points that an expert's search wins for its side beyond a playout's
_HALFWAY_JUMP = 8  # a rival whose bids jump so far on average outbids halfway to its limit


class OpenBids:
    """The auction as it stands. A step is a bid still open; step -1 is the bid to beat."""

    def __init__(self, view: CallingView, stakes: Stakes, traits: Traits) -> None:
        self.stakes, self.daring = stakes, traits.daring
        self.order = stakes.rules.order
        self.seat = view.seat
        self.first = (view.dealer + 1) % PLAYERS
        self.bidder = NOBODY if view.bidder is None else view.bidder
        self.rivals = [s for s in range(PLAYERS) if s != view.seat and view.bids[s] != "pass"]
        self.actions = _open_actions(view, stakes.rules)
        self.bids = [action for action in self.actions if action.startswith("bid:")]
        words = [bid.removeprefix("bid:") for bid in self.bids]
        words.append(words[0] if view.bidder is None else view.bids[view.bidder])
        self.steps = [bid_terms(stakes.rules, word) for word in words]
        self.rungs = [Rung(stakes.rules, word) for word in words]
        self.calls = [appraisal(self.order, ranks) for _, ranks in self.steps]
        self.made: list[Rung | None] = []  # by seat: its last bid
        self.overshoot: list[float] = []  # by seat: how much of the way to its limit it outbids
        for seat in range(PLAYERS):
            bidding = Bidding(stakes.rules, view.events, seat)
            jumps = [2, *bidding.jumps]
            self.made.append(bidding.made)
            self.overshoot.append(sum(jumps) / (sum(jumps) + _HALFWAY_JUMP * len(jumps)))


def _open_actions(view: CallingView, rules: CallingRules) -> list[str]:
    """What the next to speak may say. Only that seat's view lists it."""
    auction = Auction(rules, 0)
    if view.bidder is not None:
        auction.speak(f"bid:{view.bids[view.bidder]}")
    return auction.legal_actions()


class Forecast:
    """One sampled deal, with the rivals' limits."""

    def __init__(
        self, open_bids: OpenBids, world: World, imagined: ImaginedPlayers, roll: Dice
    ) -> None:
        self.open_bids = open_bids
        self.hands, self.kinds = world.hands, world.kinds
        self.held = [bits(hand) for hand in world.hands]
        experts = self.kinds.count(STRONG) - 1
        self.cost = _CALL_COST + _EXPERT_COST * experts - _DARING_WORTH * open_bids.daring
        self.imagined = imagined
        self.ends: dict[int, tuple[int, int]] = {}  # the partner and the points
        self.counted: Appraisal | None = None
        self.counter, self.call = NOBODY, NO_CARD
        limits = [
            (self._limit(seat, roll), seat == open_bids.bidder, seat) for seat in open_bids.rivals
        ]
        limits = sorted([*limits, (-1, False, NOBODY), (-1, False, NOBODY)])
        self.top, self.rival, self.second = limits[-1][0], limits[-1][2], limits[-2][0]

    def _limit(self, seat: int, roll: Dice) -> int:
        """The last step that this rival would take."""
        open_bids, hand = self.open_bids, self.held[seat]
        nerve, made = NERVES[self.kinds[seat]], open_bids.made[seat]
        # Its mood is at least good enough for the bid that it has made.
        least = 0.0 if made is None else logistic(nerve.shortfall(made, made.count.best(hand)[0]))
        mood = logit(least + (1 - least) * roll())
        counted, count = None, 0
        for step in range(len(open_bids.bids)):
            rung = open_bids.rungs[step]
            if rung.count is not counted:
                counted, count = rung.count, rung.count.best(hand)[0]
            if nerve.shortfall(rung, count) > mood:
                return step - 1
        return len(open_bids.bids) - 1

    def won(self, caller: int, step: int, or_lower: bool = False) -> float:
        """This seat's score if `caller` wins at that step, or with their best rank from there."""
        open_bids = self.open_bids
        count = open_bids.rungs[step].count if or_lower else open_bids.calls[step]
        if count is not self.counted or caller != self.counter:  # most steps share their call
            self.counted, self.counter, self.call = count, caller, count.best(self.held[caller])[1]
        return self.played(caller, self.call, open_bids.steps[step][0])

    def played(self, caller: int, called: int, bid: int) -> float:
        open_bids, rules = self.open_bids, self.open_bids.stakes.rules
        # One small trump in another hand is as good as the next, so they share a playout.
        small = called != NO_CARD and not rules.worth[called] and called not in self.hands[caller]
        key = (-2 - SUIT_OF[called] if small else called) * PLAYERS + caller
        if key not in self.ends:
            hands = [hand[:] for hand in self.hands]
            playout = CallingPlayout(open_bids.stakes, hands, open_bids.first, caller, called, bid)
            if rules.blind and called != NO_CARD:
                playout.play_blind([])
            playout.finish(self.imagined)
            points = playout.points()
            discount = self._discount(caller, playout.partner)
            if max(discount, 0) < points < ALL_POINTS:
                points = min(points - discount, ALL_POINTS - 1)
            self.ends[key] = playout.partner, points
        partner, points = self.ends[key]
        tokens = open_bids.stakes.tokens(caller, partner, bid, points)[open_bids.seat]
        if caller != open_bids.seat:
            return tokens
        return tokens - self.cost * (stake(bid) if rules.rising else 1) * open_bids.stakes.scale

    def _discount(self, caller: int, partner: int) -> int:
        experts = [seat for seat, kind in enumerate(self.kinds) if kind == STRONG]
        return sum([-_EDGE if seat in (caller, partner) else _EDGE for seat in experts])

    def conceded(self, step: int) -> float:
        """The score if this seat goes no further than that step, and a rival does."""
        open_bids, floor = self.open_bids, max(step, self.second)
        if self.top < 0 or (floor < 0 and self.rival == open_bids.bidder):
            return 0 if open_bids.bidder == NOBODY else self.won(self.rival, -1)
        price = min(floor + 1, self.top)
        if open_bids.steps[price][0] > open_bids.stakes.rules.target:
            price += int((self.top - price) * open_bids.overshoot[self.rival])
        return self.won(self.rival, price, or_lower=True)


class BatchTotals:
    """A batch of forecasts, by step. Each list holds a part of the batch's mean score."""

    def __init__(self, open_bids: OpenBids, batch: list[Forecast], carichi: bool) -> None:
        seat, size = open_bids.seat, len(open_bids.bids)
        self.now = [0.0] * size  # from deals in which that bid would end the auction
        self.later = [0.0] * size  # from those won at any step up to it, a step above the rivals
        self.lost = [0.0] * (size + 1)  # from those in which a rival goes further; last, a pass
        self.carichi: list[float] = []  # by deal, if it is tried
        for forecast in batch:
            top = min(forecast.top, size - 2)
            won = forecast.won(seat, top + 1, or_lower=True) / BATCH
            for step in range(top + 1, size):
                self.now[step] += forecast.won(seat, step) / BATCH
                self.later[step] += won
            for step in range(-1, top + 1):
                self.lost[step] += forecast.conceded(step) / BATCH
            if carichi:
                target = open_bids.stakes.rules.target
                self.carichi.append(forecast.played(seat, NO_CARD, target))
        self.playouts = sum([len(forecast.ends) for forecast in batch])
