"""Reasons for laying a card in domino."""

from engine.bots.king.domino import beyond
from engine.coach.reason import Reason
from engine.games.cards import CARDS
from engine.games.king.view import KingView


def explain(view: KingView, name: str) -> Reason:
    row, hand = view.rules.row, {CARDS[card] for card in view.hand}

    def own(card: str) -> int:
        return len(hand.intersection(beyond(row, CARDS[card])))

    def others(card: str) -> int:
        return len(beyond(row, CARDS[card])) - own(card)

    if own(name):
        return Reason("opens-own", cards=own(name))
    if not others(name):
        return Reason("ends-row")
    held_back = max([card for card in view.legal if card != name], key=others)
    if others(held_back):
        return Reason("holds-back", card=held_back, cards=others(held_back))
    return Reason("keeps-move", card=held_back)
