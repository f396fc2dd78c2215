"""A rule of thumb for domino: open the way for your own cards, and for nobody else's."""

from engine.bots.temperaments import Traits
from engine.games.cards import CARDS
from engine.games.king.domino import followers
from engine.games.king.view import KingView

_RELUCTANCE = 6


def beyond(row: str, card: int) -> list[int]:
    """The cards that cannot be laid before this one."""
    return [each for after in followers(row)[card] for each in (after, *beyond(row, after))]


def withheld(view: KingView, traits: Traits) -> list[str]:
    """The sevens that a secretive player would rather not lay yet."""
    return [name for name in view.legal if name[0] == "7"] if traits.secretive else []


def card(view: KingView, traits: Traits) -> int:
    hand = {CARDS[name] for name in view.hand}

    kept = [CARDS[name] for name in withheld(view, traits)]

    def gain(card: int) -> int:
        opened = sum([3 if each in hand else -1 for each in beyond(view.rules.row, card)])
        return opened - _RELUCTANCE * (card in kept)

    return max([CARDS[name] for name in view.legal], key=gain)
