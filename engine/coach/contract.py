"""Reasons for the dealer's choice at King."""

from engine.coach.reason import Reason
from engine.coach.unseen import cards_out
from engine.games.cards import NAMES
from engine.games.king.contracts import TRUMP
from engine.games.king.view import KingView

# The ranks that suit each contract.
_USEFUL = {"notrump": "AKQ", "misere": "23456", "domino": "56789"}


def explain(view: KingView, action: str) -> Reason | None:
    contract, _, suit = action.removeprefix("contract:").partition(":")
    out = [NAMES[card] for card in cards_out(view)]
    if contract == TRUMP:
        held, others = (sum([card[1] == suit for card in cards]) for cards in (view.hand, out))
        if held * (view.players - 1) > others:
            return Reason("picks-trump", suit=suit, cards=held, total=others)
        return None
    held, others = (
        sum([card[0] in _USEFUL[contract] for card in cards]) for cards in (view.hand, out)
    )
    if held > 1 and held * (view.players - 1) >= others:
        return Reason(f"picks-{contract}", cards=held, total=len(view.hand))
    # A contract that this hand does not suit is worth choosing only to keep the others.
    if picks_left := int(view.options["rounds"]) - len(view.used[view.seat]) - 1:
        return Reason("spends-contract", total=picks_left)
    return None
