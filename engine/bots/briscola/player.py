"""A thrifty player, and a beginner who sometimes plays any card."""

from engine.bots import position
from engine.bots.chance import lapse
from engine.bots.temperaments import Traits
from engine.games.briscola.view import BriscolaView
from engine.games.cards import NAMES, SUIT_OF, SUITS

_RICH = 10


def normal(view: BriscolaView, seed: int, traits: Traits) -> str:
    trump, worth = SUITS.index(view.trump), view.worth
    table, hand = position.table(view, view.rules.trick_rules(trump)), position.own_hand(view)
    hand.sort(key=lambda card: (SUIT_OF[card] == trump, worth[card]))
    if view.trick and table.winner not in view.rules.partners(view.seat):
        for card in hand:
            pays = table.pot >= _RICH if SUIT_OF[card] == trump else table.pot + worth[card]
            if pays and table.power[card] > table.best:
                return NAMES[card]
    return NAMES[min(hand, key=lambda card: worth[card] >= _RICH)]


def easy(view: BriscolaView, seed: int, traits: Traits) -> str:
    return lapse(view, seed) or normal(view, seed, traits)
