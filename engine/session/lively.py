"""Which of a few shuffles gives a seat most to decide. It picks the deal of the day, so no step
may ever change: it asks no bot, and counts in whole numbers."""

from engine.games.cards import CARDS, SUITS
from engine.games.rules import Rules
from engine.games.shuffle import seeded_hands

# By family, how many are compared. At King and briscola nearly any deal has plenty to decide.
_SHUFFLES = {"calling": 6}
_STRIDE = 10**9  # between the seeds of one day, which is more than between those of two days
_LENGTH = 5  # what a card adds to its suit, besides its points


def liveliest(rules: Rules, seed: int, seat: int) -> int:
    """The seed to deal from. Only the seat's own hand counts, so it tells nothing of the others."""
    seeds = range(seed, seed + _SHUFFLES.get(rules.family, 1) * _STRIDE, _STRIDE)
    if len(seeds) == 1:
        return seed
    return max(seeds, key=lambda each: _strength(rules, seeded_hands(rules, each, 0)[seat]))


def _strength(rules: Rules, hand: list[str]) -> int:
    """A hand with points and a good suit calls or is called, and has big cards to place."""
    worth = {card: rules.worth[CARDS[card]] for card in hand}
    suits = [sum([_LENGTH + worth[card] for card in hand if card[1] == suit]) for suit in SUITS]
    return sum(worth.values()) + max(suits)
