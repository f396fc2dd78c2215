"""What makes the held-out opponents a match for normal: they choose among sound cards only."""

from engine.bots import PLAYERS
from engine.bots.chance import dice
from engine.games.calling.view import CallingView
from engine.games.cards import names
from engine.games.king.view import KingView
from engine.games.view import View
from tools.opponents.opponent import ScriptedOpponent, ordered
from tools.opponents.seat import BriscolaSeat, KingSeat

_LOAD = 10


class CarefulOpponent(ScriptedOpponent):
    def choose(self, view: View, seed: int) -> str:
        if len(view.legal) > 1 and view.phase in ("play", "domino"):
            view = view._replace(legal=tuple(PLAYERS.of(view.game).sensible(view)))
            if isinstance(view, CallingView) and view.called and not ordered(view):
                view = view._replace(legal=names(_thrifty(BriscolaSeat(view, dice(seed, view)))))
            elif isinstance(view, KingView) and view.contract in ("trump", "notrump"):
                view = view._replace(legal=names(_cashing(KingSeat(view, dice(seed, view)))))
        return super().choose(view, seed)


def _thrifty(seat: BriscolaSeat) -> list[int]:
    """It banks an ace when it can, and neither trumps a poor trick nor risks an ace on hope."""
    if not seat.later and (banked := [c for c in seat.overtakers if seat.worth[c] >= _LOAD]):
        return banked
    if len(seat.cards) <= 3 or not seat.under(_LOAD, seat.plain):
        return seat.legal
    cards = seat.plain if seat.pot < (_LOAD if seat.later else 4) else seat.legal
    ours = not seat.leading and seat.friend(seat.winner)
    if ours or not seat.attacking or (seat.later and seat.friend(seat.later[-1])):
        return cards
    return [card for card in cards if card in seat.trumps or seat.worth[card] < _LOAD]


def _cashing(seat: KingSeat) -> list[int]:
    """It cashes a master, or else leads its longest suit. It throws no master and no guard."""
    if seat.leading:
        longest = max(map(seat.length, seat.legal))
        return seat.masters or [card for card in seat.legal if seat.length(card) == longest]
    if seat.following:
        return [card for card in seat.winners if card in seat.masters] or seat.legal
    spare = [card for card in seat.plain if seat.above(card) >= seat.length(card)]
    return seat.winners or spare or seat.legal
