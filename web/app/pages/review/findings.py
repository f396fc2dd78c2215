"""What a review has found, in words."""

from engine.coach.review import Moment, Review
from engine.games.view import View
from web.app.coach.wording import wording_of
from web.app.text.i18n import _, format_number
from web.app.ui.deck import Deck
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button


def cost(view: View, loss: float) -> str:
    amount = format_number(loss, 1)
    if not view.rules.tokens:
        return _("On average this move costs about %(amount)s points.", amount=amount)
    return _("On average this move costs about %(amount)s tokens.", amount=amount)


def finding(deck: Deck, review: Review, moment: Moment) -> Child:
    view, verdict = moment.view, review.verdicts[moment.step]
    words = wording_of(view, deck)
    move = _("%(when)s: %(move)s", when=words.occasion(), move=words.move_name(moment.played))
    return h("strong", move), " ", cost(view, verdict.loss(moment.played))


def costliest(deck: Deck, review: Review) -> Html:
    """The better move is not named, so that the player can look for it first."""
    ways = {"retry": _("Try again from here"), "jump": _("Look")}
    entries = [
        h(
            "li",
            h("p", finding(deck, review, moment), id=f"finding-{moment.step}"),
            h(
                "div.ways",
                [
                    button(label, do, moment.step, aria_describedby=f"finding-{moment.step}")
                    for do, label in ways.items()
                ],
            ),
        )
        for moment in review.costliest()
    ]
    if entries:
        return h("div", h("h2", _("Costliest decisions")), h("ol.findings", entries))
    return h("p", not review.pending() and _("The coach finds no clear mistake in this deal."))
