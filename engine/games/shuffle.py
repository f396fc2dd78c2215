"""Cards from a seed. Saved games and links depend on every step here, so none may ever change."""

from collections.abc import Iterator

from engine.games.cards import names
from engine.games.rules import Rules

SEED_BITS = 48  # exact in JSON and JavaScript, and short in a link
_MASK = (1 << 64) - 1


def numbers(seed: int) -> Iterator[int]:
    """SplitMix64: the same 64-bit numbers in every Python."""
    state = seed & _MASK
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        yield mixed ^ mixed >> 31


def seeded_hands(rules: Rules, seed: int, deal: int) -> list[list[str]]:
    """The piles of a match's `deal`-th deal, counting from 0 and counting void deals."""
    stream = numbers(next(numbers(seed)) ^ deal)
    cards = list(names(sorted(rules.deck)))
    for last in range(len(cards) - 1, 0, -1):
        other = next(stream) % (last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return piles_of(rules, cards)


def piles_of(rules: Rules, cards: list[str]) -> list[list[str]]:
    """Each seat's hand from a shuffled deck, and then the stock if the game has one."""
    dealt = rules.players * rules.hand_size
    hands = [cards[seat : dealt : rules.players] for seat in range(rules.players)]
    return [*hands, cards[dealt:]] if rules.stock_size else hands
