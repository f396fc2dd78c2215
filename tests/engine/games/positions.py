"""Matches to test with: set positions, and seeded random play."""

import itertools
import random

import pytest

import engine
from engine.games.cards import names
from engine.games.kinds import CATALOGUE
from engine.games.shuffle import piles_of

HANDS = [
    "AC 2C 3C 4D 5D 6S JS QH",
    "AH KH JH 6H 5H AD 7S 2S",
    "7C KC 4C 2D 3D 3S 4S 2H",
    "7H QC JC 7D KD AS 5S 3H",
    "5C 6C 6D JD QD KS QS 4H",
]
# C holds 2 points and may throw the deal in; E holds 3 and may not.
POOR_HANDS = [
    "AC 3C KC QC JC 7C AD 3D",
    "AH 3H KH QH JH 7H KD QD",
    "JD 2C 4C 5C 2D 4D 2H 2S",
    "AS 3S KS JS 7S 6S 7D 6C",
    "QS 5D 6D 4H 5H 6H 4S 5S",
]
SUIT_EACH = [" ".join(rank + suit for rank in "AKQJT98765432") for suit in "CDHS"]


def position(game, moves="", hands=HANDS, dealer=None, **options):
    """Unless a dealer is given, seat A speaks and leads first."""
    match = engine.new(game, dealer=len(hands) - 1 if dealer is None else dealer, **options)
    match.deal([hand.split() for hand in hands])
    return after(match, moves)


def after(match, moves):
    for action in moves.split():
        match.apply(action)
    return match


def snapshot(match):
    return engine.dumps(match), [match.view(seat) for seat in range(match.players)]


def refuses(match, action, rule):
    before = snapshot(match)
    with pytest.raises(engine.IllegalAction, match=rule) as caught:
        match.apply(action)
    assert caught.value.rule == rule
    assert snapshot(match) == before


def shuffled(match, chance):
    cards = list(names(match.rules.deck))
    chance.shuffle(cards)
    return piles_of(match.rules, cards)


def random_action(match, chance):
    asides = match.interjections(chance.randrange(match.players))
    if asides and chance.random() < 0.15:
        return chance.choice(asides)
    legal = match.legal_actions()
    if len(legal) > 1 and "pass" in legal:
        return chance.choice(["pass", "pass", legal[1], legal[1], legal[-1], chance.choice(legal)])
    return chance.choice(legal)


def finish_deal(match, seed=0):
    chance = random.Random(seed)
    while match.to_move is not None:
        match.apply(chance.choice(match.legal_actions()))
    return match.results[-1]


def steps(match, seed):
    """Plays the match at random, yielding before every move."""
    chance = random.Random(seed)
    while not match.over:
        if match.to_move is None:
            match.deal_piles(shuffled(match, chance))
        yield
        match.apply(random_action(match, chance))


MINOR = ("cappotto", "monte", "redeal", "carichi", "talk")


def every_setup(deals=3, rounds=(1, 2, 3, 4)):
    """Every game with every combination of its main options, the match's length apart.

    The minor options would multiply those, so their values take turns.
    """
    setups = []
    for game, (_, _, options) in CATALOGUE.items():
        values = {name: option.values for name, option in options.items()}
        lengths = {"rounds": rounds, "deals": [deals], "wins": [2]}
        values |= {name: lengths[name] for name in options if name in lengths}
        minor = {name: values.pop(name) for name in options if name in MINOR}
        for number, chosen in enumerate(itertools.product(*values.values())):
            named = dict(zip(values, chosen, strict=True))
            turns = enumerate(minor.items())
            named |= {name: all_[number // (1 + at % 2) % len(all_)] for at, (name, all_) in turns}
            setups.append(pytest.param(game, named, id="-".join([game, *map(str, named.values())])))
    return setups


def with_hidden_cards_swapped(match, seat, chance):
    """The same moves on a deal that differs only in two cards that the seat has not seen.

    None if those moves would not be legal there, since the seat could then tell the deals apart.
    """
    if match.rules.stock_size:
        return with_stock_reshuffled(match, seat, chance)
    deal, view = match.deals[-1], match.view(seat)
    first, second = chance.sample([other for other in range(match.players) if other != seat], 2)
    hands = [list(hand) for hand in deal.dealt]

    def unseen(other):
        own = match.view(other)
        covered = [play.card for play in own.trick if play.covered and play.seat == other]
        return [card for card in (*own.hand, *covered) if card in hands[other]]

    if not unseen(first) or not unseen(second):
        return None
    one, other = chance.choice(unseen(first)), chance.choice(unseen(second))
    if vars(view).get("called") in unseen(first) and chance.random() < 0.5:
        one = view.called  # the swap most likely to show a leak: another partner
    face_down = {play.card for play in deal.trick if play.covered}
    if {one, other} & face_down and one[0] != other[0]:
        return None
    swap = {one: other, other: one}
    twin = match.rewound(-1, 0)
    twin.deals.pop()
    twin.deal([[swap.get(card, card) for card in hand] for hand in hands])
    try:
        for action in deal.moves:
            twin.apply(swap.get(action, action))
    except engine.IllegalAction:
        return None
    return twin


def with_stock_reshuffled(match, seat, chance):
    """The same moves, with the stock and the others' present cards shuffled together."""
    deal = match.deals[-1]
    held = [card for other, hand in enumerate(deal.hands) if other != seat for card in names(hand)]
    hidden = [card for card in (*held, *deal.stock) if card != deal.dealt_stock[-1]]
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    twin = match.rewound(-1, 0)
    twin.deals.pop()
    twin.deal_piles([[swap.get(card, card) for card in pile] for pile in deal.piles])
    return after(twin, " ".join(deal.moves))
