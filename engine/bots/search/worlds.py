"""Sampled deals: a random walk over the ways that the unseen cards could lie, and who holds them.

It visits each in proportion to how well it explains what the other seats did (Metropolis).
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.bots.chance import Dice
from engine.bots.position import bits
from engine.bots.search.player_kinds import (
    NO_EVIDENCE,
    PRIORS,
    STRONG,
    UNKNOWN,
    FitByKind,
    draw_kind,
    draw_table_kind,
    joint,
    weighed,
)

Hands = list[list[int]]
Likelihood = Callable[[list[int]], FitByKind]

_WARM_UP = 30  # samples thrown away while the walk forgets where it began
STEPS = 10  # between two samples, unless a search asks for more
_THREE_WAY_CHANCE = 0.25  # how often a step tries for a third pile


class World(NamedTuple):
    hands: Hands  # by seat, then a pile of one for each card that another has covered
    kinds: list[int]  # of player, by seat


def _no_evidence(cards: list[int]) -> FitByKind:
    return NO_EVIDENCE


class Pile(NamedTuple):
    size: int
    possible: set[int]
    likelihood: Likelihood = _no_evidence


def worlds(
    piles: list[Pile], players: int, seat: int, hand: list[int], roll: Dice, steps: int = STEPS
) -> Iterator[World]:
    """Endless samples, with an expert holding `hand` at `seat`. That pile must have size 0."""
    walk = _Walk(piles, players, seat, roll)
    walk.hands[seat] = hand
    for _ in range(_WARM_UP):
        walk.stride(steps)
    while True:
        walk.stride(steps)
        yield walk.world()


class _Walk:
    def __init__(self, piles: list[Pile], players: int, seat: int, roll: Dice) -> None:
        self.players, self.roll = players, roll
        self.others = [other for other in range(players) if other != seat]
        self.possible = [bits(list(pile.possible)) for pile in piles]
        self.likelihoods = [pile.likelihood for pile in piles]
        self.hands = _any_hands(piles, roll)
        self.slots = [(at, index) for at, pile in enumerate(piles) for index in range(pile.size)]
        self.fits = [pile.likelihood(cards) for pile, cards in zip(piles, self.hands, strict=True)]
        self.table_kind = UNKNOWN
        self.held = [bits(cards) for cards in self.hands]
        # Late in a deal, hands recur.
        self.fit_cache: list[dict[int, FitByKind]] = [{} for _ in piles]

    def world(self) -> World:
        kinds = [STRONG] * self.players
        for other in self.others:
            chances = joint(self.fits[other], PRIORS[self.table_kind])
            kinds[other] = draw_kind(chances, self.roll)
        return World([sorted(cards, reverse=True) for cards in self.hands], kinds)

    def stride(self, steps: int) -> None:
        """Move the cards for a while, then think again about what kind of table this is."""
        fits, kind = self.fits, self.table_kind
        weights = [weighed(fits[at], PRIORS[kind]) for at in range(len(fits))]
        for _ in range(steps if self.slots else 0):
            self._step(weights)
        self.table_kind = draw_table_kind([fits[o] for o in self.others], self.roll)

    def _step(self, weights: list[float]) -> None:
        """Pass a card each round two or three piles, and keep that as often as it deserves."""
        # Swaps alone would get stuck when three seats are each out of a different suit.
        possible, hands, slots, roll = self.possible, self.hands, self.slots, self.roll
        count = len(slots)
        a, i = slots[int(roll() * count)]
        b, j = slots[int(roll() * count)]
        if a == b or not possible[b] >> hands[a][i] & 1:
            return
        c, k = slots[int(roll() * count)] if roll() < _THREE_WAY_CHANCE else (a, i)
        if c in (a, b):
            c, k = a, i
        one, two, three = hands[a][i], hands[b][j], hands[c][k]
        if not possible[c] >> two & possible[a] >> three & 1:
            return
        hands[a][i], hands[b][j], hands[c][k] = three, one, two
        self._exchange(a, b, c, one, two, three)
        moved, before, now = [a, b] if c == a else [a, b, c], 1.0, 1.0
        for at in moved:
            before *= weights[at]
            now *= weighed(self._fit(at), PRIORS[self.table_kind])
        if roll() * before < now:
            for at in moved:
                self.fits[at] = fit = self._fit(at)
                weights[at] = weighed(fit, PRIORS[self.table_kind])
        else:
            hands[a][i], hands[b][j], hands[c][k] = one, two, three
            self._exchange(a, b, c, one, two, three)

    def _exchange(self, a: int, b: int, c: int, one: int, two: int, three: int) -> None:
        """Doing it twice undoes it."""
        held = self.held
        held[a] ^= 1 << one ^ 1 << three
        held[b] ^= 1 << two ^ 1 << one
        held[c] ^= 1 << three ^ 1 << two

    def _fit(self, at: int) -> FitByKind:
        fit = self.fit_cache[at].get(self.held[at])
        if fit is None:
            fit = self.fit_cache[at][self.held[at]] = self.likelihoods[at](self.hands[at])
        return fit


def _any_hands(piles: list[Pile], roll: Dice) -> Hands:
    """Some way to place every card, moving others aside where one has nowhere left to go."""
    hands: Hands = [[] for _ in piles]

    def place(card: int, tried: set[int]) -> bool:
        homes = [at for at, pile in enumerate(piles) if card in pile.possible and at not in tried]
        for at in homes:
            if len(hands[at]) < piles[at].size:
                hands[at].append(card)
                return True
        tried.update(homes)
        for at in homes:
            for index, other in enumerate(hands[at]):
                if place(other, tried):
                    hands[at][index] = card
                    return True
        return False

    cards = sorted({card for pile in piles if pile.size for card in pile.possible})
    for card in sorted(cards, key=lambda _: roll()):
        if not place(card, set()):
            raise ValueError("no deal fits this view")
    return hands
