"""What it is worth to a King dealer to have contracts still in hand."""

import math
from itertools import combinations, islice
from random import Random

from engine.bots.search.king_search import contract_trial, hand_pile
from engine.bots.search.worlds import worlds
from engine.games.cards import CARDS
from engine.games.king.contracts import CHOICES
from engine.games.king.rules import KingRules
from engine.games.match import new
from engine.games.shuffle import seeded_hands

_HANDS = 300
_DEALS_A_HAND = 40
_SAMPLE_SPACING = 5


def kept_contracts_worth(random: Random) -> dict[str, float]:
    """By "players picks contract contract...": the lead to expect from the picks to come."""
    worth: dict[str, float] = {}
    for players in (4, 5, 6):
        hands = [_leads(players, random) for _ in range(_HANDS)]
        for picks in range(1, len(CHOICES)):
            for size in range(picks, len(CHOICES)):
                for kept in combinations(CHOICES, size):
                    later = {
                        name: worth.get(_key(players, picks - 1, kept, name), 0.0) for name in kept
                    }
                    best = [max([hand[name] + later[name] for name in kept]) for hand in hands]
                    worth[_key(players, picks, kept)] = round(math.fsum(best) / _HANDS, 2)
    return worth


def _key(players: int, picks: int, kept: tuple[str, ...], spent: str = "") -> str:
    return " ".join([str(players), str(picks), *[name for name in kept if name != spent]])


def _leads(players: int, random: Random) -> dict[str, float]:
    """By contract: how far a random dealer's hand should finish ahead of the table."""
    match = new("king", dealer=0, players=players)
    rules = match.rules
    assert isinstance(rules, KingRules)
    match.deal(seeded_hands(rules, random.getrandbits(48), 0))
    own, *others = [[CARDS[name] for name in hand] for hand in match.deals[0].dealt]
    rest = {card for hand in others for card in hand}
    piles = [hand_pile(0, set()), *[hand_pile(len(hand), rest) for hand in others]]
    totals = dict.fromkeys(match.legal_actions(), 0.0)
    samples = worlds(piles, players, 0, own, random.random)
    # Neighbouring samples are much alike.
    for world in islice(samples, 0, _DEALS_A_HAND * _SAMPLE_SPACING, _SAMPLE_SPACING):
        for action in totals:
            totals[action] += contract_trial(rules, action, world, 0, random.random)
    return {
        name: max([total for action, total in totals.items() if action.split(":")[1] == name])
        / _DEALS_A_HAND
        for name in CHOICES
    }
