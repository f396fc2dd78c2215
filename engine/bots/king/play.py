"""Rules of thumb for King's tricks. Within a suit, a higher card is a higher number."""

from engine.bots import position
from engine.games.cards import CARDS, RANKS, SUIT_OF
from engine.games.king.contracts import CONTRACTS
from engine.games.king.view import KingView


class Outlook:
    def __init__(self, view: KingView) -> None:
        rules = CONTRACTS[view.contract].trick_rules(view.trump)
        self.table = table = position.table(view, rules)
        self.hand = position.own_hand(view)
        self.legal = [CARDS[name] for name in view.legal]
        self.out = position.unseen(view, view.rules.deck)
        self.last = len(view.trick) == view.players - 1
        self.winners = [card for card in self.legal if table.power[card] > table.best]

    def above(self, card: int) -> int:
        """How many cards of its suit that others hold would beat it."""
        return sum([SUIT_OF[other] == SUIT_OF[card] and other > card for other in self.out])

    def below(self, card: int) -> int:
        return sum([SUIT_OF[other] == SUIT_OF[card] and other < card for other in self.out])

    def length(self, card: int) -> int:
        return sum([SUIT_OF[other] == SUIT_OF[card] for other in self.hand])


def card(view: KingView) -> int:
    look = Outlook(view)
    return _win(look) if CONTRACTS[view.contract].per_trick > 0 else _duck(look)


def _rank(card: int) -> int:
    return card % len(RANKS)


def _win(look: Outlook) -> int:
    table = look.table
    if not table.trick:
        if masters := [card for card in look.legal if not look.above(card)]:
            return max(masters, key=look.length)
        return min(look.legal, key=lambda c: (SUIT_OF[c] == table.trump, -look.length(c), _rank(c)))
    ruffing = SUIT_OF[look.legal[0]] != table.led or len({SUIT_OF[c] for c in look.legal}) > 1
    if sure := [card for card in look.winners if look.last or ruffing or not look.above(card)]:
        return min(sure)
    if look.winners and len(table.trick) == table.players - 2:
        return max(look.winners)
    return min(look.legal, key=lambda card: (SUIT_OF[card] == table.trump, -look.above(card)))


def _duck(look: Outlook) -> int:
    table = look.table
    worth = table.worth

    def risk(card: int) -> int:
        """How likely the card is to take a trick, and how dear that would be."""
        below, above = look.below(card), look.above(card)
        return 20 * (below + (not above)) // (below + above + 1) - worth[card]

    if not table.trick:
        return min(look.legal, key=lambda card: (risk(card), look.length(card)))
    if losers := [card for card in look.legal if card not in look.winners]:
        return max(losers, key=lambda card: (-worth[card], risk(card), _rank(card)))
    if look.last:
        return max(look.legal, key=lambda card: (worth[card], card))
    return min(look.legal, key=lambda card: (-worth[card], card))
