"""The moves worth thinking about. Normal, the expert and the coach choose only among these."""

from engine.bots.king.play import Outlook
from engine.games.cards import CARDS, NAMES, SUIT_OF, SUITS
from engine.games.king.contracts import CONTRACTS, TRUMP
from engine.games.king.view import KingView

_SHORTER = 2  # the most cards by which trumps may fall short of its longest suit
_DEAR = -2  # a queen or the king of hearts, when they count
_KING_OF_HEARTS = -8


def sensible(view: KingView) -> list[str]:
    lengths = {suit: sum([card[1] == suit for card in view.hand]) for suit in SUITS}
    if view.phase == "contract":
        least = max(lengths.values()) - _SHORTER
        barred = [f"contract:{TRUMP}:{suit}" for suit in SUITS if lengths[suit] < least]
    elif view.phase == "domino":
        opening = all(card[0] == "7" for card in view.legal)
        barred = [f"7{suit}" for suit in SUITS if lengths[suit] == 1 and not opening]
    elif view.trick:
        rule = _winning if CONTRACTS[view.contract].per_trick > 0 else _ducking
        barred = [NAMES[card] for card in rule(Outlook(view))]
    else:
        barred = []
    return [action for action in view.legal if action not in barred] or list(view.legal)


def _outdone(look: Outlook, cards: list[int], sign: int) -> list[int]:
    """Those with a lower (-1) or a higher (+1) card of the suit among them, as dear or dearer."""
    worth = look.table.worth
    return [
        card
        for card in cards
        if any(
            SUIT_OF[other] == SUIT_OF[card]
            and sign * (other - card) > 0
            and worth[other] <= worth[card]
            and (worth[other] < worth[card] or look.above(other) != look.above(card))
            for other in cards
        )
    ]


def _winning(look: Outlook) -> list[int]:
    """It loses a trick, or wins it as the last to play, with the lowest card that does so."""
    losers, trump = [card for card in look.legal if card not in look.winners], look.table.trump
    barred = _outdone(look, losers, -1)
    if any(SUIT_OF[card] != trump for card in look.legal):
        barred += [card for card in losers if SUIT_OF[card] == trump]
    if look.last and look.winners:
        following = SUIT_OF[look.legal[0]] == look.table.led
        barred += _outdone(look, look.winners, -1) + (losers if following else [])
    return barred


def _ducking(look: Outlook) -> list[int]:
    """It ducks with its highest card that does so, and takes no dear card that it can avoid."""
    losers, worth = [card for card in look.legal if card not in look.winners], look.table.worth
    king = CARDS["KH"]
    if king in losers and worth[king] <= _KING_OF_HEARTS:
        return [card for card in look.legal if card != king]
    barred = _outdone(look, losers, +1)
    if look.last and losers and any(worth[card] <= _DEAR for card in look.table.trick):
        return barred + look.winners
    if not all(worth[card] for card in look.legal):
        sure = [card for card in look.winners if look.last or not look.above(card)]
        barred += [card for card in sure if worth[card] <= _DEAR]
    return barred
