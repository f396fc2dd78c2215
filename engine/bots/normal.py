"""A club regular, who plays by rules of thumb."""

from engine.bots.calling import bidding
from engine.bots.calling import play as calling
from engine.bots.chance import dice
from engine.bots.king import contract, domino
from engine.bots.king import play as king
from engine.bots.temperaments import PLAIN, Traits
from engine.games.cards import NAMES
from engine.games.view import View


def choose(view: View, seed: int, traits: Traits = PLAIN) -> str:
    match view.phase:
        case "auction":
            return bidding.bid(view, dice(seed, view), traits)
        case "call" | "suit":
            return bidding.call(view)
        case "contract":
            return contract.choose(view, traits)
        case "domino":
            return NAMES[domino.card(view, traits)]
        case "play":
            return NAMES[king.card(view) if view.contract else calling.card(view, traits)]
        case "undealt" | "done":
            raise ValueError("nobody is to move")
