"""Starting a tournament, and the list of the earlier ones."""

import random
from datetime import date

from engine.errors import Refusal
from engine.games.shuffle import SEED_BITS
from engine.tournament.plan import Plan
from engine.tournament.tournament import Tournament
from web.app.pages.tournament import addresses, wording
from web.app.pages.tournament.plan_form import PlanForm
from web.app.pages.tournament.roster_form import RosterForm
from web.app.platform import dom
from web.app.store.kinds import ROSTER, TOURNAMENTS
from web.app.text.i18n import _
from web.app.ui import router
from web.app.ui.documents import DocumentList
from web.app.ui.frame import framed, masthead
from web.app.ui.markup import Html, h
from web.app.ui.screen import Screen, alert, button


def _open(key: str) -> None:
    router.go(addresses.of(key))


class Setup(RosterForm, PlanForm, Screen):
    """What is typed is kept as a draft, so that a reload or another language loses nothing."""

    def __init__(self) -> None:
        self.earlier = DocumentList(TOURNAMENTS, wording.describe, _open)
        self.parts = (self.earlier,)
        usual = next((each.plan for each in self.earlier.documents.values()), Plan())
        text, plan = ROSTER.load() or ("", usual._replace(title=""))
        self.kept = text, plan
        PlanForm.__init__(self, plan)
        RosterForm.__init__(self, text)

    def render(self) -> Html:
        about = _("Run an evening with real cards, for 5 to 200 players.")
        people = h("section.panel.stack", self.roster_fields(_("Who is playing?")))
        rules = h("section.panel.stack", h("h2", _("Rules of the evening")), self.plan_fields())
        start = h(
            "div.row.tournament-start",
            alert(self.problem),
            button(_("Draw the tables"), "draw", style="primary"),
            button(_("Save, and draw later"), "save"),
            id="start",
        )
        earlier = self.earlier.render(
            _("Your tournaments"),
            _("Delete this tournament"),
            _("Delete this tournament for good?"),
        )
        form = h("div.tournament-setup", people, rules, start, earlier)
        return framed("tournament", masthead(_("Tournament"), about), form, fragment=addresses.NEW)

    def revise(self, **changes: object) -> None:
        super().revise(**changes)
        self._keep()

    def do_roster(self, text: str) -> None:
        super().do_roster(text)
        self._keep()

    def _keep(self) -> None:
        if not self.refusal and self.kept != (self.text, self.plan):
            self.kept = self.text, self.plan
            ROSTER.save(self.kept)

    def do_draw(self) -> None:
        self.do_save(draw=True)

    def do_save(self, draw: bool = False) -> None:
        seed = random.SystemRandom().getrandbits(SEED_BITS)
        try:
            names = self.names()
            if question := self.open_question():
                self.problem = question
                return dom.reveal(".roster-twins", "center")
            tournament = Tournament(seed, date.today(), self.plan.checked()).joined(names)
            tournament = tournament.drawn() if draw else tournament
        except Refusal as refusal:
            self.problem = wording.explain(refusal)
            return None
        key = TOURNAMENTS.add(tournament, replaces=[ROSTER.key])
        self.agreed()
        return _open(key)
