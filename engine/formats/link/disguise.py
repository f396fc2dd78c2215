"""A deal in play, as a link may hold it: with nothing that its seat has not seen."""

from itertools import chain
from zlib import crc32

from engine.games.cards import names
from engine.games.match import Match
from engine.games.shuffle import numbers
from engine.games.view import View


def disguised(match: Match, seat: int) -> Match:
    """The same moves, from cards that depend on this seat's view alone. The game has a stock."""
    twin = match.rewound(-1, 0)
    twin.deals.pop()
    twin.deal_piles(_piles(match.view(seat)))
    for move in match.deals[-1].moves:
        twin.apply(move)
    return twin


def _piles(view: View) -> list[list[str]]:
    rules = view.rules
    draws = [event for event in view.events if event.kind == "drew"]
    stock = [event.value for event in draws] + [""] * view.stock_size
    stock[-1] = view.turned
    hands = [[""] * rules.hand_size for _ in range(view.players)]
    for seat, hand in enumerate(hands):
        shown = [each.value for each in view.events if each.kind == "card" and each.seat == seat]
        held = view.hand if seat == view.seat else ()
        known = [card for card in (*shown, *held) if card not in stock]
        # Each card comes as early as it can, and so is in hand when it is played.
        places = [(hand, at) for at in range(len(hand))]
        places += [(stock, at) for at, each in enumerate(draws) if each[1:3] == (seat, "")]
        for (pile, at), card in zip(places, known, strict=False):
            pile[at] = card
    placed = [*chain(*hands, stock)]
    lots = numbers(crc32(" ".join(placed).encode()))
    unseen = sorted([c for c in names(rules.deck) if c not in placed], key=lambda _: next(lots))
    return [[card or unseen.pop() for card in pile] for pile in (*hands, stock)]
