"""What a seat's words in the auction, and a caller's call, say about its hand and its kind."""

from collections.abc import Sequence

from engine.bots.calling.appraisal import appraisal
from engine.bots.calling.bidding import raises_stakes
from engine.bots.position import bits
from engine.bots.search.hindsight import reputation
from engine.bots.search.ladder import NERVES, Nerve, Rung, next_word
from engine.bots.search.odds import logistic, odds
from engine.bots.search.player_kinds import NO_EVIDENCE, FitByKind, joint, scaled
from engine.games.calling.rules import CallingRules
from engine.games.calling.view import CallingView
from engine.games.cards import CARDS, NAMES, SUIT_OF
from engine.games.view import Event

_UNEXPLAINED_BID = 0.003  # the chance of a bid that no count explains
_UNEXPLAINED_PASS = 0.02  # and of a pass, which may be a wish to be called
_UNEXPLAINED_CALL = 0.004
_CARICHI_POINTS = 45  # in hand, below which a carichi is ever less likely
# How much likelier than others an expert is to skip so many points in a raise...
_EXPERT_JUMPS = (0.6, 1.0, 4.0, 2.0)
_TO_RAISE, _FOR_NOTHING = 6.0, 0.2  # ...and to skip more, by whether that raises the stakes


class Bidding:
    """One seat's part in an auction. Its limit lies between its last bid and the one it refused."""

    def __init__(self, rules: CallingRules, events: Sequence[Event], seat: int) -> None:
        self.made: Rung | None = None
        self.refused: Rung | None = None
        self.opening: Rung | None = None  # the cheapest bid open to it when it first bid
        self.first_word = ""
        self.jumps: list[int] = []  # by which its bids of points exceeded the cheapest
        self.expert_odds = 1.0  # by those jumps
        self.lowest_points = rules.lowest_points
        cheapest = next_word(rules, "")
        for event in events:
            if event.kind == "bid":
                if event.seat == seat:
                    self._note(rules, cheapest, event.value)
                cheapest = next_word(rules, event.value)
            elif event.kind == "pass" and event.seat == seat:
                self.refused = Rung(rules, cheapest)

    def _note(self, rules: CallingRules, cheapest: str, word: str) -> None:
        self.made = Rung(rules, word)
        if self.opening is None:
            self.opening, self.first_word = Rung(rules, cheapest), word
        if len(word) > 1:
            jump = int(word) - (int(cheapest) if cheapest[1:] else self.lowest_points)
            self.jumps.append(jump)
            if jump < len(_EXPERT_JUMPS):
                self.expert_odds *= _EXPERT_JUMPS[jump]
            else:
                self.expert_odds *= _TO_RAISE if raises_stakes(rules, int(word)) else _FOR_NOTHING

    def counts(self, hand: int) -> tuple[int, int, int, bool]:
        """Its count at its first bid, its last and its pass, and if it opened as a regular."""
        opening, made, refused = self.opening, self.made, self.refused
        if opening is None or made is None:
            return 0, 0, 0 if refused is None else refused.count.best(hand)[0], False
        first, card = opening.count.best(hand)
        last = first if made.count is opening.count else made.count.best(hand)[0]
        passed = last
        if refused is not None and refused.count is not made.count:
            passed = refused.count.best(hand)[0]
        return first, last, passed, NAMES[card][0] == self.first_word

    def reach(self, nerve: Nerve, last: int, passed: int) -> float:
        """The chance that such a player goes that far, and no further."""
        made, refused = self.made, self.refused
        low = 0.0 if made is None else logistic(nerve.shortfall(made, last))
        if refused is None:
            return 1 - low + _UNEXPLAINED_BID
        high = logistic(nerve.shortfall(refused, passed))
        return high - low + _UNEXPLAINED_PASS * (1 - low + _UNEXPLAINED_BID)

    def manner(self, first: int, usual: bool) -> FitByKind:
        """The chance of its first bid among those it could afford. Later ones say much the same."""
        if self.opening is None:
            return NO_EVIDENCE
        cheapest, word = self.opening.word, self.first_word
        if len(word) == 1:
            anyhow = 0.5 * (word == cheapest) + 0.2 * usual + 0.04
            return 0.85 if usual else 0.02, anyhow, 0.7 if usual else anyhow / 3
        jump = self.jumps[0]
        creeping = 0.3 / ((1 + jump / 3) * (1 + jump / 3))
        if len(cheapest) == 1:
            return 0.01 * creeping, 0.1 * creeping, 0.05 * creeping
        room = max(first - int(cheapest), 0)
        # A regular goes about a third of the way to its limit.
        regular = 0.85 * _bell(jump - 0.35 * room + 0.3, 0.4 + 0.07 * room) + 0.15 * creeping
        return regular, creeping, creeping


def _bell(miss: float, width: float) -> float:
    chance = logistic(miss / width)
    return chance * (1 - chance) / width


class AuctionEvidence:
    """One seat's, for the cards that it holds unseen, on top of its reputation."""

    def __init__(self, view: CallingView, rules: CallingRules, seat: int) -> None:
        events = [event for event in view.events if event.seat == seat]
        self.shown = [CARDS[event.value] for event in events if event.kind in ("card", "turned")]
        self.known = bits(self.shown)
        self.bidding = Bidding(rules, view.events, seat)
        self.reputation = reputation(rules, view.earlier, seat)
        self.worth = rules.worth
        self.carichi = view.carichi and seat == view.caller
        self.trump = SUIT_OF[CARDS[view.called]] if view.called and seat == view.caller else None
        self.choices = appraisal(rules.order, view.called_rank if rules.chiamata else rules.order)
        self.chosen = appraisal(rules.order, view.called[:1] or rules.order)
        self._fits: dict[tuple[int, int, int, bool], FitByKind] = {}

    def likelihood(self, cards: list[int]) -> FitByKind:
        if self.carichi:
            short = sum([self.worth[card] for card in cards + self.shown]) - _CARICHI_POINTS
            return scaled(self.reputation, odds(min(0, short) / 3))
        hand, bidding = self.known | bits(cards), self.bidding
        counts = bidding.counts(hand)
        if (fit := self._fits.get(counts)) is None:
            first, last, passed, usual = counts
            a, b, c = [bidding.reach(nerve, last, passed) for nerve in NERVES]
            fit = joint((a, b, c * bidding.expert_odds), bidding.manner(first, usual))
            fit = self._fits[counts] = joint(fit, self.reputation)
        if self.trump is None:
            return fit
        regret = self.choices.best(hand)[0] - self.chosen.with_trumps(hand, self.trump)
        floor = _UNEXPLAINED_CALL / (1 + regret / 4)
        loosely = 0.8 * odds(-regret / 3) + floor
        return joint(fit, (odds(-regret / 1.5) + floor, loosely, loosely))
