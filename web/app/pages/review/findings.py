"""What a review has found, in words and cards."""

from collections.abc import Collection

from engine.coach.review import Moment, Review
from web.app.coach import verdicts
from web.app.coach.hints import advice
from web.app.coach.wording import wording_of
from web.app.glossary import subtitles
from web.app.text.i18n import _, retellable
from web.app.ui.deck import Deck
from web.app.ui.markup import Child, Html, h, join
from web.app.ui.screen import button


def subtitled(text: str) -> Child:
    return text, subtitles.under(text)


class Findings:
    def __init__(
        self, deck: Deck, review: Review, kept_back: Collection[int], trumps_name: str
    ) -> None:
        """At the steps `kept_back`, the player wants to look for the better move first."""
        self.deck, self.review, self.kept_back = deck, review, kept_back
        self.trumps_name = trumps_name

    def line(self, moment: Moment) -> str:
        """For the table, when the deal is stepped through."""
        view, verdict = moment.view, self.review.verdicts[moment.step]
        words = wording_of(view, self.deck)

        def worded() -> Html:
            played, best = words.move_name(moment.played), words.move_name(verdict.best)
            title = _("%(when)s: %(move)s", when=words.occasion(), move=played)
            if moment.step not in self.kept_back:
                title = _("Your move: %(move)s. Better: %(best)s.", move=played, best=best)
            return join(h("strong", title), " ", verdicts.cost(view, verdict.loss(moment.played)))

        return retellable(worded)

    def costliest(self) -> Child:
        entries = [self._mistake(moment) for moment in self.review.costliest()]
        if entries:
            return h("h2", subtitled(_("Costliest decisions"))), h("ol.findings", entries)
        clean = _("The coach finds no clear mistake in this deal.")
        return not self.review.pending() and h("p", subtitled(clean))

    def finest(self) -> Child:
        if not (moment := self.review.finest()):
            return None
        view, verdict = moment.view, self.review.verdicts[moment.step]
        words = wording_of(view, self.deck)
        moves = (_("Yours"), moment.played), (_("Worse"), verdict.rival)
        why = advice(view, self.deck, moment.played, verdict.reason)
        saved = verdicts.cost(view, verdict.loss(verdict.rival), _("the other move"))
        entry = self._entry(moment, words.occasion(), moves, (why, saved))
        return h("h2", subtitled(_("Your best decision"))), h("div.finest", entry)

    def _mistake(self, moment: Moment) -> Html:
        view, verdict = moment.view, self.review.verdicts[moment.step]
        loss, told = verdict.loss(moment.played), moment.step not in self.kept_back
        when = wording_of(view, self.deck).occasion()
        title = _("%(when)s · %(verdict)s", when=when, verdict=verdicts.gravity(view, loss))
        moves = (_("Yours"), moment.played), (_("Better"), verdict.best * told)
        why = [advice(view, self.deck, verdict.best, verdict.reason)] * told
        retry = _button(_("Try again from here"), "retry", moment)
        cost = verdicts.cost(view, loss, _("your move"))
        return h("li", self._entry(moment, title, moves, (cost, *why), retry))

    def _entry(
        self,
        moment: Moment,
        title: str,
        moves: tuple[tuple[str, str], ...],
        sentences: tuple[str, ...],
        way: Child = None,
    ) -> Child:
        view = moment.view
        down = [self.deck.spoken_chip(play.card) for play in view.trick if "?" not in play.card]
        trumps = view.trump and (self.trumps_name, " ", self.deck.spoken_chip(view.trump))
        return (
            h("header", h("h3", subtitled(title), id=f"finding-{moment.step}"), h("span", trumps)),
            bool(down) and h("p.down", _("Already played: %(cards)s", cards=join(down))),
            verdicts.side_by_side(view, self.deck, moves),
            [h("p", subtitled(sentence)) for sentence in sentences],
            h("div.ways", way, _button(_("Look"), "jump", moment)),
        )


def _button(label: str, do: str, moment: Moment) -> Html:
    return button(label, do, moment.step, aria_describedby=f"finding-{moment.step}")
