"""What King's contracts are called, and what they pay."""

from engine.games.kinds import Contract
from engine.games.king.contracts import CONTRACTS, PENALTIES
from engine.games.king.domino import FIRST_OUT
from web.app.text.cards import FRENCH
from web.app.text.i18n import N_, _
from web.app.text.labels import signed

_NAMES = {
    "notrump": N_("No trumps"),
    "trump": N_("Trumps"),
    "misere": N_("Misère"),
    "domino": N_("Domino"),
    "hearts": N_("No hearts"),
    "queens": N_("No queens"),
    "men": N_("No jacks or kings"),
    "king-of-hearts": N_("No king of hearts"),
    "combined": N_("All four penalties"),
}
_PENALTIES = {
    "hearts": N_("%(score)s for each heart"),
    "queens": N_("%(score)s for each queen"),
    "men": N_("%(score)s for each jack or king"),
    "king-of-hearts": N_("%(score)s for the king of hearts"),
}


def contract_name(contract: str, trump: str = "") -> str:
    return _("Trumps: %(suit)s", suit=FRENCH.suit_name(trump)) if trump else _(_NAMES[contract])


def contract_scoring(contract: Contract) -> str:
    if contract == "domino":
        first, each = signed(FIRST_OUT), signed(-1)
        return _("%(first)s for the first out, %(each)s for each card left", first=first, each=each)
    if contract in PENALTIES:
        return _(_PENALTIES[contract], score=signed(PENALTIES[contract].each))
    if per_trick := CONTRACTS[contract].per_trick:
        return _("%(score)s for each trick", score=signed(per_trick))
    hearts, queens, men, king = (signed(penalty.each) for penalty in PENALTIES.values())
    return _(
        "hearts %(hearts)s, queens %(queens)s, jacks and kings %(men)s, king of hearts %(king)s",
        hearts=hearts,
        queens=queens,
        men=men,
        king=king,
    )
