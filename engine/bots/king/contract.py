"""Rules of thumb for the dealer's choice: the contract in which the hand most outdoes others."""

from functools import cache

from engine.bots.position import own_hand
from engine.bots.temperaments import Traits
from engine.games.cards import NAMES, RANKS
from engine.games.king.view import KingView

_HONOURS = {"A": 100, "K": 70, "Q": 40, "J": 20}
_AVERAGE_HONOUR = 18
_TASTE = 10


@cache
def edges(action: str, row: str) -> tuple[int, ...]:
    """By card: what it adds to a hand in this contract, in hundredths of a point."""
    contract, _, trump = action.removeprefix("contract:").partition(":")

    def edge(name: str) -> int:
        honour = _HONOURS.get(name[0], 0) - _AVERAGE_HONOUR
        if contract == "notrump":
            return honour
        if contract == "trump":
            return honour + 45 if name[1] == trump else honour * 2 // 3 - 27
        if contract == "misere":
            return 9 * (6 - RANKS.index(name[0]))
        return 48 - 15 * abs(row.index(name[0]) - row.index("7"))

    return tuple(map(edge, NAMES))


def taste(action: str, traits: Traits) -> int:
    """What a dealer's daring adds to a contract, in hundredths of a point."""
    return _TASTE * traits.daring * (action.split(":")[1] in ("notrump", "trump"))


def choose(view: KingView, traits: Traits) -> str:
    hand, row = own_hand(view), view.rules.row

    def appeal(action: str) -> int:
        return sum([edges(action, row)[card] for card in hand]) + taste(action, traits)

    return max(view.legal, key=appeal)
