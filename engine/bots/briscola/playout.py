"""A deal with every card in a known place, as the networks see it and play it."""

from collections.abc import Sequence
from functools import cache
from math import fsum
from typing import Any

from engine.bots.briscola import features
from engine.bots.briscola.features import SHIFTS, WIDTH
from engine.bots.briscola.network import networks
from engine.bots.search.odds import odds
from engine.bots.search.playout import Outcome
from engine.games.briscola.rules import ENOUGH, BriscolaRules
from engine.games.cards import CARDS, SUIT_OF, SUITS
from engine.games.tricks import Tricks

POINT = 0.001  # in wins: enough to go on playing well when the deal is decided


@cache
def card_bits(order: str, trump: int) -> dict[int, int]:
    """Each card as features.py has it."""
    return {
        CARDS[rank + name]: 1 << SHIFTS[suit - trump] + WIDTH - 1 - place
        for suit, name in enumerate(SUITS)
        for place, rank in enumerate(order)
    }


class Playouts:
    """Plays on kernels of one deal. Stocks have the top card last, and are never changed."""

    def __init__(self, rules: BriscolaRules, turned: int) -> None:
        self.rules, self.turned = rules, turned
        self.players, self.sides = rules.players, rules.sides
        self.trump = SUIT_OF[turned]
        self.networks = networks(rules.players)
        self._bit = card_bits(rules.order, self.trump)

    def _bits(self, cards: Sequence[int]) -> int:
        return sum(map(self._bit.__getitem__, cards))

    def _points(self, table: Tricks, seat: int) -> list[int]:
        points, sides = self.rules.by_side(table.points), self.sides
        return [points[(seat + side) % sides] if side < sides else 0 for side in range(3)]

    def for_policy(self, table: Tricks, stock: Sequence[int]) -> tuple[Any, ...]:
        """What the seat on turn knows. It cannot tell the stock from the other hands."""
        seat, played, players, bit = table.turn, len(table.trick), self.players, self._bit
        cards, turned = table.hands[seat], self.turned
        hand = self._bits(cards)
        unseen = sum(map(self._bits, table.hands), self._bits(stock)) - hand
        holder = 0
        for other, held in enumerate(() if stock else table.hands):
            holder |= (turned in held) << (other - seat) % players
        winner = (table.winner - seat) % players if played else 0
        best = bit[table.trick[winner - players + played]] if played else 0
        rest = features.turn(
            len(cards) + len(stock) // players,
            self._points(table, seat),
            bit[turned] & (hand | unseen),
            holder,
            played,
            (played > 0) << winner,
            played > 0 and winner % self.sides == 0,
            table.pot if played else 0,
        )
        choices = [
            features.choice(
                bit[card],
                SHIFTS[SUIT_OF[card] - self.trump],
                hand,
                unseen,
                not played or table.power[card] > table.best,
            )
            for card in cards
        ]
        return [features.suit((hand, unseen, best), shift) for shift in SHIFTS], *rest, choices

    def for_critic(self, table: Tricks, stock: Sequence[int]) -> tuple[Any, ...]:
        seat, hands = table.turn, table.hands
        sets = list(map(self._bits, [stock, *hands[seat:], *hands[:seat]]))
        left, turned = len(hands[0]) + len(stock) // self.players, self._bit[self.turned] & sets[0]
        rest = features.pause(left, self._points(table, seat), turned)
        return [features.suit(sets, shift) for shift in SHIFTS], *rest

    def advantages(self, table: Tricks, stock: Sequence[int]) -> list[float]:
        """By card of the seat on turn."""
        return self.networks.advantages(*self.for_policy(table, stock))

    def finish_trick(self, table: Tricks, stock: Sequence[int]) -> None:
        """Everyone who has not yet played follows the policy."""
        while table.trick:
            self.move(table, stock)

    def play_trick(self, table: Tricks, stock: Sequence[int]) -> None:
        self.move(table, stock)
        self.finish_trick(table, stock)

    def move(self, table: Tricks, stock: Sequence[int]) -> None:
        hand = table.hands[table.turn]
        found = self.advantages(table, stock) if len(hand) > 1 else [0.0]
        table.play(hand[found.index(max(found))])

    def draw(self, table: Tricks, stock: Sequence[int]) -> Sequence[int]:
        """Returns what is left of the stock."""
        for after in range(self.players if stock else 0):
            table.hands[(table.turn + after) % self.players].append(stock[-1 - after])
        return stock[: -self.players]

    def judged(self, table: Tricks, stock: Sequence[int], seat: int) -> Outcome:
        """What the critic expects for a seat, between a trick and the draw."""
        log_odds, more = self.networks.outlook(*self.for_critic(table, stock))
        points, side = self._points(table, table.turn), (seat - table.turn) % self.sides
        if max(points) >= ENOUGH:
            chance = float(points[side] >= ENOUGH)
        else:
            chance = 1 / fsum([odds(each - log_odds[side]) for each in log_odds[: self.sides]])
        return chance, chance + POINT * (points[side] + more[side])

    def solved(self, table: Tricks, seat: int) -> Outcome:
        """What a seat gets once the stock is gone, if all see all the cards and play their best."""
        return self._outcome(self._best_end(table), seat)

    def _best_end(self, table: Tricks) -> tuple[int, ...]:
        """The points by side. It uses the kernel up."""
        while len(hand := table.hands[table.turn]) == 1:
            table.play(hand[0])
        if not hand:
            return self.rules.by_side(table.points)
        seat, ends = table.turn, []
        for card in hand:
            tried = table.copy()
            tried.play(card)
            ends.append(self._best_end(tried))
        return max(ends, key=lambda end: self._outcome(end, seat))

    def _outcome(self, points: tuple[int, ...], seat: int) -> Outcome:
        own = points[seat % self.sides]
        chance = 1 / points.count(own) if own == max(points) else 0.0
        return chance, chance + POINT * own
