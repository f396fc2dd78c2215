"""Seeded deals of every kind, and the positions in them."""

import random
from functools import cache

import engine
from engine.games.shuffle import seeded_hands
from tests.engine.games.positions import with_stock_reshuffled

TABLES = [
    ("biscambiggia", {}),
    ("biscambiggia", {"second": "three"}),
    ("chiamata", {}),
    ("chiamata", {"blind": "no", "target": 61}),
    ("king", {"rounds": 4}),
    ("king", {"players": 5, "rounds": 1, "domino_ace": "high"}),
    ("king", {"players": 6, "rounds": 1, "finale": "combined"}),
    ("chiamata", {"monte": 5, "redeal": "double", "carichi": "no", "cappotto": "never"}),
    ("chiamata", {"monte": "no", "talk": "no", "stakes": "flat", "cappotto": "always"}),
    ("briscola", {"wins": 4}),
    ("briscola", {"wins": 2, "players": 3, "second": "seven"}),
    ("briscola", {"wins": 3, "players": 4}),
    ("briscola", {"wins": 3, "players": 6}),
]
POOR_HAND = """toa 1
game: chiamata
deal
dealer: E
A: 2C 4C 5C 6C 7C 2D 4D JD
B: AC 3C KC QC JC AD 3D KD
C: QD 7D 6D 5D AH 3H KH QH
D: JH 7H 6H 5H 4H 2H AS 3S
E: KS QS JS 7S 6S 5S 4S 2S
moves:
"""


def random_move(match, whim):
    """Random play after a modest auction. A caller may first ask for the called card."""
    view = match.view(match.to_move)
    if vars(view).get("called") and whim.random() < 0.2 and match.interjections(view.caller):
        match.apply(match.interjections(view.caller)[0])
    if "carichi" in view.legal and whim.random() < 0.02:
        return "carichi"
    return whim.choice(["pass"] * 3 + [*view.legal[:3]] if view.phase == "auction" else view.legal)


def play_deal(match, seed):
    """No bot takes part, so retraining one changes nothing."""
    whim = random.Random(seed * 100 + len(match.deals))
    match.deal_piles(seeded_hands(match.rules, seed, len(match.deals)))
    while match.to_move is not None:
        match.apply(random_move(match, whim))


@cache
def matches():
    played = []
    for seed, (game, options) in enumerate(TABLES):
        deals = 3 if "monte" in options else 18
        match = engine.new(
            game, dealer=0, **options, **({} if game in ("king", "briscola") else {"deals": deals})
        )
        while not match.over:
            play_deal(match, seed)
        played.append(match)
    return played


def long_match(deals, phrases):
    """The same deal of chiamata so many times. The last has so many phrases of table talk."""
    match = engine.new("chiamata", dealer=0, deals=50, blind="no")
    hands = seeded_hands(match.rules, 0, 0)
    for number in range(deals):
        first = (match.next_dealer + 1) % 5
        match.deal([hands[(seat - first) % 5] for seat in range(5)])
        called = match.view((first + 1) % 5).hand[0]  # so it falls in the first trick
        for action in ["bid:" + called[0], *["pass"] * 4, "trump:" + called[1]]:
            match.apply(action)
        while match.to_move is not None:
            if number == deals - 1 and len(match.deals[-1].tricks) == 1:
                for _ in range(phrases // 5):
                    match.apply("say:A:load-it")
            match.apply(match.legal_actions()[0])
    return match


def positions(match, every=1):
    """The match before each move. It is one object that moves on, so copy what you keep."""
    for index, deal in list(enumerate(match.deals))[::every]:
        replay = match.rewound(index, 0)
        for action in deal.moves:
            yield replay
            replay.apply(action)


def with_unseen_swapped(match, seat, whim):
    """The same moves from another deal that this seat cannot tell apart, or None."""
    if match.rules.stock_size:
        twin = with_stock_reshuffled(match, seat, whim)
        return twin if twin.open_view(seat).open_hands != match.open_view(seat).open_hands else None
    deal = match.deals[-1]
    held = match.open_view(seat).open_hands
    one, other = whim.sample([each for each in range(match.players) if each != seat], 2)
    cards = [[card for card in deal.dealt[each] if card in held[each]] for each in (one, other)]
    if not all(cards):
        return None
    first, second = whim.choice(cards[0]), whim.choice(cards[1])
    swap = {first: second, second: first}
    twin = match.rewound(-1, 0)
    twin.deals.pop()
    twin.deal([[swap.get(card, card) for card in hand] for hand in deal.dealt])
    try:
        for action in deal.moves:
            twin.apply(action)
    except engine.IllegalAction:
        return None
    return twin


def king_of_hearts(moves="3H KH 4H"):
    """The last deal of a match of King. Seat D can stay under the king of hearts, or take it."""
    match = engine.new("king", dealer=0, rounds=1, names=["Anna", "Beppe", "Carla", "Dario"])
    for index in range(7):
        match.deal(seeded_hands(match.rules, 0, index))
        while match.to_move is not None:
            match.apply(match.legal_actions()[0])
    match.deal(
        hand.split()
        for hand in (
            "3H 5H 6H 7H 8H AC KC QC AD KD QD AS KS",
            "KH JC TC 9C 8C JD TD 9D 8D QS JS TS 9S",
            "4H 9H TH JH QH 7C 6C 5C 7D 6D 8S 7S 6S",
            "AH 2H 4C 3C 2C 5D 4D 3D 2D 5S 4S 3S 2S",
        )
    )
    for action in moves.split():
        match.apply(action)
    return match
