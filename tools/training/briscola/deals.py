"""Thousands of deals in step, as arrays. A test holds them to the engine, card by card."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from engine.bots.briscola import features
from engine.bots.briscola.features import SHIFTS, WIDTH

Array = np.ndarray[Any, Any]

HAND = 3
_WORTH = np.array([0, 0, 0, 0, 0, 2, 3, 4, 10, 11] * 4 + [0] * 25)  # the rest is for no card
_SHIFTS = np.array(SHIFTS)[:, None]


def _number(cards: Array) -> Array:
    return np.bitwise_count((cards - 1).view(np.uint64)).astype(np.int64)


def _shift(cards: Array) -> Array:
    return np.asarray(_number(cards) // WIDTH * WIDTH % (4 * WIDTH))


def _stacked(numbers: features.Numbers) -> Array:
    """With the deals first and the fields last."""
    return np.stack(np.broadcast_arrays(*numbers), dtype=np.int16, casting="unsafe").T


def shuffled(players: int, count: int, rng: np.random.Generator) -> Array:
    """By deal, the pack from the top: a card to each seat in turn, and the turned card last."""
    twos = {3: SHIFTS[-1:], 6: SHIFTS}.get(players, ())
    pack = np.array([card for card in range(4 * WIDTH) if card not in twos])
    packs = rng.permuted(np.tile(pack, (count, 1)), axis=1)
    return np.asarray(1 << (packs - packs[:, -1:] // WIDTH * WIDTH) % (4 * WIDTH))


@dataclass
class Deals:
    """The last axis of every array is the deal. Seats count from the leader of the trick."""

    hands: Array  # by seat
    points: Array  # by side, three of them
    stock: Array
    turned: Array
    best: Array  # the card that holds the trick
    winner: Array
    pot: Array
    tricks_left: int
    played: int = 0

    @classmethod
    def dealt(cls, packs: Array, players: int) -> "Deals":
        """With two cards each, as before any other draw."""
        zero = np.zeros(len(packs), np.int64)
        hands = (packs[:, :players] | packs[:, players : 2 * players]).T
        stock, tricks = packs[:, 2 * players :].sum(1), packs.shape[1] // players
        return cls(hands, np.stack([zero] * 3), stock, packs[:, -1], zero, zero, zero, tricks)

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def sides(self) -> int:
        return 3 if self.players == 3 else 2

    def part(self, chosen: Array) -> "Deals":
        arrays: dict[str, Any] = {
            name: each.take(chosen, -1)
            for name, each in vars(self).items()
            if isinstance(each, np.ndarray)
        }
        return replace(self, **arrays)

    def draw(self, packs: Array) -> None:
        if self.tricks_left >= HAND:
            top = packs.shape[1] - (self.tricks_left - HAND + 1) * self.players
            drawn = packs[:, top : top + self.players].T
            self.hands, self.stock = self.hands | drawn, self.stock - drawn.sum(0)

    def choices(self) -> Array:
        """The cards of the seat on turn, lowest bit first."""
        hand, cards = self.hands[self.played], []
        for _ in range(min(HAND, self.tricks_left)):
            cards.append(hand & -hand)
            hand = hand - cards[-1]
        return np.stack(cards)

    def takes(self, cards: Array) -> Array:
        suit = _shift(cards)
        higher = np.where(suit == _shift(self.best), cards > self.best, suit == 0)
        return np.asarray(higher | (self.played == 0))

    def play(self, cards: Array) -> None:
        takes = self.takes(cards)
        self.hands[self.played] -= cards
        self.best = np.where(takes, cards, self.best)
        self.winner = np.where(takes, self.played, self.winner)
        self.pot = self.pot + _WORTH[_number(cards)]
        self.played += 1

    def gather(self) -> Array:
        """End the trick, and count the seats from its winner. Returns who that was."""
        winner, players, sides = self.winner, self.players, self.sides
        self.hands = np.take_along_axis(
            self.hands, (np.arange(players)[:, None] + winner) % players, 0
        )
        self.points[:sides] = np.take_along_axis(
            self.points, (np.arange(sides)[:, None] + winner) % sides, 0
        )
        self.points[0] += self.pot
        self.best = self.winner = self.pot = np.zeros_like(winner)
        self.tricks_left, self.played = self.tricks_left - 1, 0
        return winner

    def for_policy(self) -> list[Array]:
        seat, players, sides = self.played, self.players, self.sides
        hand, cards = self.hands[seat], self.choices()
        unseen = self.hands.sum(0) + self.stock - hand
        holder = sum(
            (self.hands[(seat + n) % players] & self.turned > 0) << n for n in range(players)
        )
        winner = (self.winner - seat) % players
        fields, amounts = features.turn(
            self.tricks_left,
            [*np.roll(self.points[:sides], -seat, 0), *self.points[sides:]],
            self.turned & (unseen | hand),
            holder,
            seat,
            (seat > 0) << winner,
            (winner % sides == 0) * (seat > 0),
            self.pot,
        )
        suits = features.suit((hand, unseen, self.best), _SHIFTS)
        choices = features.choice(cards, _shift(cards), hand, unseen, self.takes(cards))
        return [_stacked(each) for each in (suits, fields, amounts, choices)]

    def for_critic(self) -> list[Array]:
        suits = features.suit((self.stock, *self.hands), _SHIFTS)
        rest = features.pause(self.tricks_left, list(self.points), self.turned & self.stock)
        return [_stacked(each) for each in (suits, *rest)]
