"""A deal's events as sentences, for the log and for screen readers."""

from collections.abc import Iterable

from engine.games.kinds import contract_in
from engine.games.view import Event, View
from web.app.store import settings
from web.app.text import labels
from web.app.text.i18n import G_, N_, _, join_list
from web.app.text.players import about
from web.app.ui.deck import Deck
from web.app.ui.markup import Html, h

_ABOUT_A_CARD = {
    "call": G_("%(name)s calls: %(card)s."),
    "card": G_("%(name)s plays: %(card)s."),
    "covered": G_("%(name)s plays: %(card)s."),
    "laid": G_("%(name)s plays: %(card)s."),
    "turned": N_("The covered card of %(name)s: %(card)s."),
    "returned": N_("A two comes back, to %(name)s: %(card)s."),
}
_PLAIN = {
    "dealt": G_("%(name)s deals."),
    "pass": G_("%(name)s passes."),
    "carichi": G_("%(name)s plays a carichi: alone, with no trumps."),
    "caller": G_("%(name)s wins the auction."),
}


def sentence(view: View, deck: Deck, event: Event) -> str:
    kind, name, value = event.kind, view.names[event.seat], event.value
    if kind == "dealt" and view.doubled:
        return about(name, G_("%(name)s deals. After a monte, this deal is worth double."))
    if kind in _PLAIN:
        return about(name, _PLAIN[kind])
    if kind in _ABOUT_A_CARD:
        face_down = kind == "covered"
        return about(
            name,
            _ABOUT_A_CARD[kind],
            card=deck.card_name(value[0] + "?" if face_down else value),
        )
    if kind == "bid":
        bid = labels.points(int(value)) if len(value) > 1 else deck.rank_name(value)
        return about(name, G_("%(name)s bids: %(bid)s."), bid=bid)
    if kind == "monte":
        cards = join_list(map(deck.card_name, event.cards))
        return about(name, G_("%(name)s throws the deal in, holding: %(cards)s."), cards=cards)
    if kind == "partner":
        if event.seat == view.caller:
            return about(name, G_("%(name)s had the called card, and plays alone!"))
        return about(name, G_("The partner is %(name)s!"))
    if kind == "contract":
        contract, trump = contract_in(value)
        label = labels.contract_name(contract, trump)
        if contract in view.rules.choices:
            return about(name, G_("%(name)s chooses: %(contract)s."), contract=label)
        return _("A closing deal: %(contract)s.", contract=label)
    if kind == "say":
        return _("%(name)s: “%(phrase)s”", name=name, phrase=labels.phrase(value))
    return trick_taken(view, event.seat, int(value))


def hides_points(view: View) -> bool:
    """The player has chosen to keep count unaided, until the deal is over."""
    counting = view.rules.card_points and view.phase != "done" and not view.open_hands
    return bool(counting) and settings.get("points") == "hidden"


def trick_taken(view: View, winner: int, points: int) -> str:
    name, worth = view.names[winner], labels.points(points)
    if hides_points(view) or not (points or view.rules.card_points):
        if winner == view.seat:
            return _("You take the trick.")
        return about(name, G_("%(name)s takes the trick."))
    if winner == view.seat:
        return _("You take the trick: %(points)s.", points=worth)
    return about(name, G_("%(name)s takes the trick: %(points)s."), points=worth)


def log(view: View, deck: Deck, events: Iterable[Event]) -> Html:
    return h(
        "ol.log", (h(f"li.{event.kind}-line", sentence(view, deck, event)) for event in events)
    )
