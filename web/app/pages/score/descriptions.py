"""A sheet's entries and refusals, in the reader's language."""

from collections.abc import Sequence

from engine.errors import Refusal
from engine.games.kinds import contract_in
from engine.sheet.entries import Verdict
from engine.sheet.sheet import Row, Sheet
from web.app.text import house_rules, rulings, tournament
from web.app.text.i18n import N_, _, ngettext, pgettext
from web.app.text.king import contract_name

REFUSALS = {
    "not-this-game": N_("This cannot happen in this game."),
    "not-accepted": N_("First the players must accept the rules."),
    "sheet-full": N_("The match has no more deals to play."),
    "match-won": N_("The match is already won."),
    "too-many-rows": N_("A sheet holds %(most)s rows at most. Start a new one."),
    "bid-range": N_("The bid must be from %(lowest)s to %(most)s points."),
    "points-range": N_("The deck holds %(most)s points: a side takes from 0 to %(most)s."),
    "points-impossible": N_("No card is worth 1 point, so %(points)s is impossible. Count again."),
    "carichi-alone": N_("A carichi is played alone, with no bid."),
    "dropped-not-void": N_("A player who drops their own cards cannot void the deal. Play on."),
    "completed-not-void": N_(
        "A completed deal is never void. If it was written by mistake, remove the row."
    ),
    "sits-out": N_("%(name)s deals, and sits this deal out."),
    "no-penalty": N_("Errors have no penalty on this sheet."),
    "contract-used": N_("%(name)s has already chosen this contract: %(contract)s."),
    "contract-imposed": N_("This deal’s contract is fixed: %(contract)s."),
    "contract-chosen": N_("In this deal the dealer chooses the contract."),
    "wrong-sum": N_("%(what)s: the sum is %(count)s, but it must be %(total)s."),
    "penalties-clash": N_(
        "These counts disagree: the jack, queen and king of hearts count as hearts too."
    ),
    "one-goes-out": N_("One player, and only one, ends with 0 cards."),
    "too-many-left": N_("%(name)s had only %(most)s cards."),
}
_COUNTED = {
    "points": N_("Points"),
    "tricks": N_("Tricks taken"),
    "left": N_("Cards left"),
    "hearts": N_("Hearts taken"),
    "queens": N_("Queens taken"),
    "men": N_("Jacks and kings taken"),
    "king-of-hearts": N_("King of hearts"),
}
_VOIDS = {
    "passed": N_("Everyone passed"),
    "monte": N_("A monte: a hand with too few points"),
    "exposed": N_("The dealer exposed cards, and someone objected at once"),
    "interrupted": N_("Stopped before the eighth trick, by a cause beyond the players’ control"),
    "dropped": N_("A player dropped their own cards"),
}
_JUDGES = {
    "onlookers": N_("Dispute settled by the onlookers"),
    "players": N_("Dispute settled by the players"),
    "owner": N_("Dispute settled by the owner of the cards"),
}


def explain(refusal: Refusal, names: Sequence[str]) -> str:
    if refusal.rule not in REFUSALS:
        return rulings.explain(refusal)
    details = {name: str(value) for name, value in refusal.details.items()}
    if "seat" in details:
        details["name"] = names[int(details["seat"])]
    if "contract" in details:
        details["contract"] = contract_name(*contract_in(details["contract"]))
    if "what" in details:
        details["what"] = counted_name(details["what"])
    return _(REFUSALS[refusal.rule], **details)


def fault(row: Row, names: Sequence[str]) -> str:
    return _("Not counted. %(reason)s", reason=explain(row.fault, names)) if row.fault else ""


def counted_name(what: str) -> str:
    return _(_COUNTED[what])


def void_reason(reason: str) -> str:
    return _(_VOIDS[reason])


def ruling(judge: str) -> str:
    return _(_JUDGES[judge])


def verdict(word: Verdict) -> str:
    return pgettext("the deal", "Won") if word == "made" else pgettext("the deal", "Lost")


def deal_name(number: int) -> str:
    return _("Deal %(number)s", number=number)


def dealt_by(name: str) -> str:
    return _("Dealer: %(name)s", name=name)


def rules(sheet: Sheet) -> list[str]:
    options, ticket = dict(sheet.heading.options), sheet.heading.ticket
    more = [tournament.penalty_rule()] * sheet.heading.penalty
    if ticket and (minutes := ticket.minutes):
        del options["deals"]
        more.append(ngettext("Play lasts %(num)d minute.", "Play lasts %(num)d minutes.", minutes))
    return house_rules.sentences(options) + more
