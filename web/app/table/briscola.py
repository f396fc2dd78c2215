"""Plain briscola: the sides, the race for deals, and the turned card."""

from collections.abc import Mapping

from engine.games.briscola.view import BriscolaView
from engine.games.view import Event, Trick
from web.app.glossary.lookup import mark_terms
from web.app.table.moments import Moment
from web.app.table.scene import Scene, said
from web.app.text import labels
from web.app.text.i18n import G_, _, join_names
from web.app.text.players import about
from web.app.ui.deck import Deck
from web.app.ui.markup import Child, h
from web.app.ui.portraits import Mood


class Briscola(Scene):
    view: BriscolaView

    def __init__(self, view: BriscolaView, deck: Deck) -> None:
        super().__init__(view, deck)
        self.style = f".briscola.seats-{view.players}"

    def facts(self) -> Child:
        view, rules = self.view, self.view.rules
        score = h("b", labels.own_first(view.scores[: rules.sides], view.seat))
        if view.deal_count:  # a challenge or a deal of the day, which is no race
            race = _("Deals won: %(score)s", score=score)
        else:
            race = _("Deals won: %(score)s, first to %(goal)s", score=score, goal=rules.goal)
        name = h("dt", h("bdi", labels.briscola_for(view.players)))
        return h("div.contract", name, h("dd", mark_terms(race))), view.trump and self.trumps()

    def hand(self) -> list[str]:
        """In the order in which they came, as people hold three cards."""
        drawn = [event.value for event in self.view.events if event.kind == "drew"]
        return sorted(super().hand(), key=lambda name: drawn.index(name) if name in drawn else -1)

    def word(self, seat: int) -> Child:
        """Everyone saw who drew the turned card, so it shows until it is played."""
        view = self.view
        if seat != view.turned_holder or seat == view.seat or view.open_hands:
            return super().word(seat)
        label = _("Holds the turned card: %(card)s", card=self.deck.card_name(view.turned))
        return super().word(seat), self.deck.chip(view.turned, label)

    def pile_key(self) -> str:
        if not self.view.rules.partners(0):
            return super().pile_key()
        return _("On the table, this shows the points that a player’s side has taken in the deal.")

    def moods(self, just_taken: Trick | None = None) -> list[Mood]:
        looks = super().moods(just_taken)
        if just_taken:
            for seat in self.view.rules.partners(just_taken.winner):
                looks[seat] = looks[just_taken.winner]
        return looks

    def prompt(self) -> str:
        if not self.view.last_draw:
            return super().prompt()
        return _("Your turn. After this trick the last cards are drawn.")

    def book_section(self) -> str:
        return "draw" if self.view.last_draw else super().book_section()

    def own_moments(self, latest: Mapping[str, Event]) -> list[Moment]:
        view = self.view
        ended = "trick" in latest and view.phase == "done"
        if ended and view.rules.card_points in view.side_points:
            return [Moment("cappotto", view.points.index(max(view.points)), _("Cappotto!"))]
        return []

    def headline(self) -> str:
        view, result = self.view, self.view.results[-1]
        score = "–".join(map(str, sorted(result.counts, reverse=True)))
        winners = [seat for seat in range(view.players) if result.won(seat)]
        if not winners:
            return _("A tie: %(score)s", score=score)
        if winners == [view.seat]:
            return _("You win the deal: %(score)s", score=score)
        if view.seat in winners:
            return _("Your side wins the deal: %(score)s", score=score)
        names = join_names([view.names[seat] for seat in winners])
        if winners[1:]:
            return _("%(names)s win the deal: %(score)s", names=names, score=score)
        return about(view.names[winners[0]], G_("%(name)s wins the deal: %(score)s"), score=score)

    verdict = headline

    def explanation(self) -> Child:
        view = self.view
        if view.results[-1].void or view.over or view.deal_count:
            return super().explanation()
        return said(labels.first_to(view.rules.goal))

    def played(self, deal: int) -> Child:
        return labels.own_first(self.view.results[deal].counts, self.view.seat)

    def part(self, deal: int, seat: int) -> Child:
        return labels.points(self.view.results[deal].points_of(seat) or 0)
