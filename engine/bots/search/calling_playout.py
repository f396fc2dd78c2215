"""Briscola playouts. No seat acts on a partner that it could not know, only on its suspicion."""

from functools import cache

from engine.bots.calling.play import blind_card
from engine.bots.calling.sides import clue
from engine.bots.search.playout import Outcome, Playout
from engine.bots.search.policy import Features, Weights
from engine.games.calling.rules import CallingRules
from engine.games.calling.settlement import settle
from engine.games.calling.values import PLAYERS
from engine.games.cards import NAMES, NO_SUIT, SUIT_OF, deck
from engine.games.pack import ALL_POINTS
from engine.games.seats import NOBODY
from engine.games.tricks import Tricks, powers

NO_CARD = -1
_POINT_WORTH = 0.015  # what a card point is worth in steering, in tokens at single stakes

# A feature is a class of card in a situation. Each of four tables sees the situation differently.
_CLASSES = 32
_ROLES = 9
_CALLER, _PARTNER, _DEFENDER, _PARTNER_KNOWN, _ALONE, _CARICHI = 0, 1, 2, 3, 6, 7
_BY_POT = _ROLES * 4 * 12
_BY_CARD = _BY_POT + _ROLES * 4 * 10
_BY_HAND = _BY_CARD + _ROLES * 4 * 15
SIZE = (_BY_HAND + _ROLES * 2 * 16) * _CLASSES
_POT = [0] + [1] * 3 + [2] * 6 + [3] * 5 + [4] * ALL_POINTS
# By the cards in the trick, then by a seat's distance: has it played, is it to come, is it last?
_WHEN = [
    [0 if away > left or not away else 1 if away < left else 2 for away in range(PLAYERS)]
    for left in reversed(range(PLAYERS))
]
# The parts of a feature's index that need no more than a look-up, as a playout's time goes here.
_POT_AT = [[(_BY_POT + pot * 2 + last) * _CLASSES for pot in _POT] for last in (0, 0, 0, 0, 1)]
_GRIP_AT = [[(_BY_CARD + grip * 3 + n) * _CLASSES for grip in range(5)] for n in (2, 2, 2, 1, 0)]
_HAND_AT = [
    [(_BY_HAND + (size - 1) // 2 * 4 + min(trumps, 3)) * _CLASSES for trumps in range(9)]
    for size in range(9)
]


def _card_classes(
    order: str, trump: int, led: int, best: int, master: int
) -> tuple[list[int], int]:
    """The class of each card, and how firmly the trick is held, from 0 to 4."""
    card_classes, grip = [0] * len(NAMES), 0
    power = powers(order, trump)[led]
    for card in deck(order):
        rank, wins = order.index(NAMES[card][0]), power[card] > best or not best
        if SUIT_OF[card] != trump:
            card_classes[card] = min(rank, 5) + 6 * wins
        elif card == master and wins:
            card_classes[card] = 28 + min(rank, 3)
        else:
            card_classes[card] = 12 + min(rank, (rank + 6) // 2) + 8 * wins
        if best and power[card] == best:
            top = master == NO_CARD or power[master] < best
            grip = int(rank < 2) if SUIT_OF[card] != trump else 4 if top else 2 + (rank < 4)
    return card_classes, grip


@cache
def _card_class_cache(order: str, trump: int) -> dict[int, tuple[list[int], int]]:
    """For `_card_classes`, with one number as its key, which is quicker than five arguments."""
    return {}


@cache
def _trumps(order: str, trump: int) -> tuple[int, ...]:
    return tuple([card for card in deck(order) if SUIT_OF[card] == trump])


def _suspects(clues: list[int]) -> tuple[int, int]:
    """The two seats that look most like the partner, if any do."""
    one, two, most, next_most = NOBODY, NOBODY, 2, 2
    for seat, count in enumerate(clues):
        if count >= most:
            one, two, most, next_most = seat, one, count, most
        elif count >= next_most:
            two, next_most = seat, count
    return one, two


class Stakes:
    """What a bid pays, by the points taken."""

    def __init__(self, rules: CallingRules, doubled: bool = False) -> None:
        self.rules, self.doubled = rules, doubled
        self.scale = 2 if doubled else 1  # for the margins that are counted in tokens
        self._paid: dict[int, tuple[int, ...]] = {}

    def tokens(self, caller: int, partner: int, bid: int, points: int) -> tuple[int, ...]:
        # Only three things about the points matter: none, enough, all.
        points = points if points in (0, ALL_POINTS) else bid if points >= bid else 1
        key = ((points * 128 + bid) * PLAYERS + caller) * PLAYERS + partner
        if (paid := self._paid.get(key)) is None:
            result = settle(self.rules, caller, caller, partner, bid, points, doubled=self.doubled)
            paid = self._paid[key] = result.scores
        return paid


class CallingPlayout(Playout):
    __slots__ = (
        "bid", "called", "caller", "card_classes", "clues", "kernel", "order", "partner",
        "partner_known", "stakes", "suspects", "tricks", "trumps",
    )  # fmt: skip

    def __init__(
        self, stakes: Stakes, hands: list[list[int]], first: int, caller: int, called: int, bid: int
    ) -> None:
        """A carichi calls NO_CARD."""
        trump = NO_SUIT if called == NO_CARD else SUIT_OF[called]
        self.kernel = self.tricks = Tricks(stakes.rules.trick_rules(trump), hands, first)
        self.stakes = stakes
        self.order = stakes.rules.order
        self.card_classes = _card_class_cache(self.order, trump)
        self.caller, self.called, self.bid = caller, called, bid
        self.partner = caller
        self.partner_known = called == NO_CARD
        self.trumps = [*_trumps(self.order, trump), NO_CARD]  # not yet played, from the top
        self.clues = [0] * PLAYERS
        self.suspects = NOBODY, NOBODY
        self.find_partner()

    def find_partner(self) -> None:
        for seat, hand in enumerate(self.tricks.hands):
            if self.called in hand:
                self.partner = seat

    def play_blind(self, played: list[int]) -> None:
        """The first trick: the cards played so far, then those of players who know no trumps."""
        kernel, rules = self.tricks, self.stakes.rules
        for card in played:
            self.play(card)
        for _ in range(PLAYERS - len(played)):
            trump = kernel.trump if kernel.turn == self.caller else NO_SUIT
            self.play(blind_card(rules, kernel.hands[kernel.turn], kernel.trick, trump))
        self.clues = [0] * PLAYERS
        self.suspects = NOBODY, NOBODY

    def best(
        self,
        cards: list[int],
        weights: Weights,
        noise: list[float],
        features_out: list[Features] | None = None,
    ) -> int:
        kernel, caller, trump = self.tricks, self.caller, self.tricks.trump
        seat = kernel.turn
        mate = self.partner
        role = _CALLER if seat == caller else _PARTNER if seat == mate else _DEFENDER
        if seat == caller == mate:
            role = _CARICHI if trump == NO_SUIT else _ALONE
        elif self.partner_known:
            role = _CARICHI + 1 if trump == NO_SUIT else role + _PARTNER_KNOWN
        elif role != _PARTNER:
            mate = self.suspects[1] if self.suspects[0] == seat else self.suspects[0]
        scene, played = role * 4, len(kernel.trick)
        if played:
            scene += 1 if kernel.winner == caller else 2 if kernel.winner == mate else 3
            pot, led, beat, d = kernel.pot, kernel.led, kernel.best, role * (32 * _CLASSES)
        else:
            pot, led, beat, d = 0, 0, 0, role * (32 * _CLASSES) + 16 * _CLASSES
        key = (beat * 4 + led) * 64 + self.trumps[0]
        if (known := self.card_classes.get(key)) is None:
            known = _card_classes(self.order, trump, led, beat, self.trumps[0])
            self.card_classes[key] = known
        card_classes, grip = known
        held, when = 0, _WHEN[played]
        for card in cards:
            if SUIT_OF[card] == trump:
                held += 1
        seats = when[caller - seat] * 4 + (3 if mate == NOBODY else when[mate - seat])
        a = (scene * 12 + seats) * _CLASSES
        b = scene * 10 * _CLASSES + _POT_AT[played][pot]
        c = scene * 15 * _CLASSES + _GRIP_AT[played][grip]
        d += _HAND_AT[len(kernel.hands[seat])][held]
        top, choice = -1e9, NO_CARD
        for card in cards:
            k = card_classes[card]
            score = weights[a + k] + weights[b + k] + weights[c + k] + weights[d + k] + noise[card]
            if score > top:
                top, choice = score, card
        if features_out is not None:
            features_out += [
                (a + k, b + k, c + k, d + k) for k in map(card_classes.__getitem__, cards)
            ]
        return choice

    def play(self, card: int) -> None:
        kernel = self.tricks
        if not self.partner_known:
            seat = kernel.turn
            if card == self.called:
                self.partner_known, self.partner = True, seat
            elif seat != self.caller and (hint := clue(kernel, card, self.caller)):
                self.clues[seat] += hint
                self.suspects = _suspects(self.clues)
        if SUIT_OF[card] == kernel.trump:
            self.trumps.remove(card)
        kernel.play(card)

    def copy(self) -> "CallingPlayout":
        twin = CallingPlayout.__new__(CallingPlayout)
        twin.kernel = twin.tricks = self.tricks.copy()
        twin.trumps, twin.clues, twin.suspects = self.trumps[:], self.clues[:], self.suspects
        twin.stakes, twin.order, twin.bid = self.stakes, self.order, self.bid
        twin.caller, twin.called, twin.partner = self.caller, self.called, self.partner
        twin.partner_known, twin.card_classes = self.partner_known, self.card_classes
        return twin

    def points(self) -> int:
        """What the caller's side has taken."""
        points = self.tricks.points
        return points[self.caller] + (points[self.partner] if self.partner != self.caller else 0)

    def outcome(self, seat: int) -> Outcome:
        points = self.points()
        tokens = self.stakes.tokens(self.caller, self.partner, self.bid, points)[seat]
        share = self.stakes.tokens(self.caller, self.partner, self.bid, 1)[seat]
        return tokens, tokens - share * _POINT_WORTH * points
