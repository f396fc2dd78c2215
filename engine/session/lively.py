"""Which of a few shuffles gives a seat most to decide. It picks the deal of the day, so no step
may ever change: it asks no bot, and counts in whole numbers."""

from collections.abc import Callable, Iterator
from typing import cast

from engine.games.briscola.rules import ENOUGH, BriscolaRules
from engine.games.cards import CARDS, SUIT_OF, SUITS
from engine.games.rules import Rules
from engine.games.shuffle import numbers, seeded_hands
from engine.games.tricks import Tricks

Piles = list[list[str]]

_STRIDE = 10**9  # between the seeds of one day, which is more than between those of two days
_TRIALS = 8
_TRUMP = 5  # what a trump is worth, besides its points


def liveliest(rules: Rules, seed: int, seat: int) -> int:
    """The seed to deal from. A family that is not listed keeps the one that it is given."""
    if rules.family not in _MEASURES:
        return seed
    count, measure = _MEASURES[rules.family]
    seeds = range(seed, seed + count * _STRIDE, _STRIDE)
    return max(seeds, key=lambda each: measure(rules, seeded_hands(rules, each, 0), seat))


def _strength(rules: Rules, piles: Piles, seat: int) -> int:
    """A hand with points and a good suit calls or is called, and has big cards to place."""
    worth = {card: rules.worth[CARDS[card]] for card in piles[seat]}
    suits = [sum([_TRUMP + worth[card] for card in worth if card[1] == suit]) for suit in SUITS]
    return sum(worth.values()) + max(suits)


def _courts(rules: Rules, piles: Piles, seat: int) -> int:
    """A court card takes a trick or not according to its timing, most of all in an even hand."""
    hand = piles[seat]
    lengths = [sum([card[1] == suit for card in hand]) for suit in SUITS]
    return 8 * sum([card[0] in "JQK" for card in hand]) - sum([n * n for n in lengths])


def _suspense(rules: Rules, piles: Piles, seat: int) -> int:
    """Nothing matters once a side has won. This counts the cards that are played before that."""
    dice = numbers(0)
    return sum([_undecided(cast(BriscolaRules, rules), piles, n, dice) for n in range(_TRIALS)])


def _undecided(rules: BriscolaRules, piles: Piles, trial: int, dice: Iterator[int]) -> int:
    *hands, stock = [[CARDS[card] for card in pile] for pile in piles]
    trump, players = SUIT_OF[stock[-1]], rules.players
    table = Tricks(rules.trick_rules(trump), hands, trial % players)

    def merit(card: int) -> int:
        points = rules.worth[card]
        takes = bool(table.trick) and table.power[card] > table.best
        pot = table.pot + points if table.trick else points
        return (pot if takes else -pot) - (SUIT_OF[card] == trump) * (_TRUMP + 1 + points)

    played = 0
    while hands[table.turn]:
        hand, roll = hands[table.turn], next(dice)
        played += 1
        if table.play(hand[roll // 10 % len(hand)] if roll % 10 < 3 else max(hand, key=merit)):
            if max(rules.by_side(table.points)) >= ENOUGH:
                break
            for behind in range(players if stock else 0):
                hands[(table.turn + behind) % players].append(stock.pop(0))
    return played


# By family: how many shuffles are compared, and by what.
_MEASURES: dict[str, tuple[int, Callable[[Rules, Piles, int], int]]] = {
    "calling": (6, _strength),
    "king": (12, _courts),
    "briscola": (8, _suspense),
}
