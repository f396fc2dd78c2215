"""What a review has found, in words."""

from engine.coach.review import Moment, Review
from engine.games.view import View
from web.app.coach.wording import wording_of
from web.app.glossary import subtitles
from web.app.pages.review.chart import chance
from web.app.text.i18n import N_, _, format_number, retellable
from web.app.ui.deck import Deck
from web.app.ui.markup import Child, Html, h, join
from web.app.ui.screen import button


def cost(view: View, loss: float) -> str:
    if view.rules.goal:
        text = N_("This move lowers your chance of winning the deal by about %(amount)s.")
        return _(text, amount=chance(loss))
    amount = format_number(loss, 1)
    if not view.rules.tokens:
        return _("On average this move costs about %(amount)s points.", amount=amount)
    return _("On average this move costs about %(amount)s tokens.", amount=amount)


def finding(deck: Deck, review: Review, moment: Moment) -> str:
    view, verdict = moment.view, review.verdicts[moment.step]
    words = wording_of(view, deck)

    def worded() -> Html:
        move = _("%(when)s: %(move)s", when=words.occasion(), move=words.move_name(moment.played))
        return join(h("strong", move), " ", cost(view, verdict.loss(moment.played)))

    return retellable(worded)


def subtitled(text: str) -> Child:
    return text, subtitles.under(text)


def _entry(deck: Deck, review: Review, moment: Moment) -> Html:
    """The better move is not named, so that the player can look for it first."""
    name = f"finding-{moment.step}"
    retry = button(_("Try again from here"), "retry", moment.step, aria_describedby=name)
    look = button(_("Look"), "jump", moment.step, aria_describedby=name)
    text = subtitled(finding(deck, review, moment))
    return h("li", h("p", text, id=name), h("div.ways", retry, look))


def costliest(deck: Deck, review: Review) -> Html:
    entries = [_entry(deck, review, moment) for moment in review.costliest()]
    if entries:
        return h("div", h("h2", subtitled(_("Costliest decisions"))), h("ol.findings", entries))
    return h(
        "p", not review.pending() and subtitled(_("The coach finds no clear mistake in this deal."))
    )
