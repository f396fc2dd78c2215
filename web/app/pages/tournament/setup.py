"""Starting a tournament, and the list of the earlier ones."""

import random
from datetime import date

from engine.errors import Refusal
from engine.formats import saved_tournament
from engine.games.shuffle import SEED_BITS
from engine.tournament.plan import Plan
from engine.tournament.tournament import Tournament
from web.app.pages.tournament import addresses, wording
from web.app.pages.tournament.plan_form import PlanForm
from web.app.pages.tournament.roster_form import RosterForm
from web.app.platform import dom
from web.app.store import storage
from web.app.store.shelves import TOURNAMENTS
from web.app.text import labels
from web.app.text.i18n import _
from web.app.ui import router, stage
from web.app.ui.dialogs import Question
from web.app.ui.frame import framed
from web.app.ui.icons import icon
from web.app.ui.markup import Html, h
from web.app.ui.screen import Screen, button

_DRAFT = "toa.roster"


class Setup(RosterForm, PlanForm, Screen):
    """What is typed is kept as a draft, so that a reload or another language loses nothing."""

    def __init__(self) -> None:
        self.earlier = TOURNAMENTS.all()
        usual = next((each.plan._replace(title="") for each in self.earlier.values()), Plan())
        text, plan = storage.load(_DRAFT, saved_tournament.load_draft) or ("", usual)
        self.kept = text, plan
        PlanForm.__init__(self, plan)
        RosterForm.__init__(self, text)

    def render(self) -> Html:
        title = h(
            "header.sheet-title",
            h("h1", _("Tournament")),
            h("p.muted", _("Run an evening with real cards, for 5 to 200 players.")),
        )
        people = h("section.panel.stack", self.roster_fields(_("Who is playing?")))
        rules = h("section.panel.stack", h("h2", _("Rules of the evening")), self.plan_fields())
        start = h(
            "div.row.tournament-start",
            wording.alert(self.problem),
            button(_("Draw the tables"), "draw", style="primary"),
            button(_("Save, and draw later"), "save"),
            id="start",
        )
        stored = [self._stored(*each) for each in self.earlier.items()]
        earlier = stored and h(
            "section", h("h2", _("Your tournaments")), h("ul.sheet-shelf", stored)
        )
        form = h("div.tournament-setup", people, rules, start, earlier)
        return framed("tournament", title, form, fragment=addresses.NEW)

    def _stored(self, key: str, tournament: Tournament) -> Html:
        about = [
            h("b", TOURNAMENTS.title(tournament)),
            h("small", labels.game_name(tournament.plan.game)),
            h("small", wording.players(len(tournament.names))),
        ]
        label = _("Delete this tournament")
        delete = button(icon("trash"), "delete", key, "quiet.icon-only", aria_label=label)
        return h("li", button(about, "open", key), delete)

    def revise(self, **changes: object) -> None:
        super().revise(**changes)
        self._keep()

    def do_roster(self, text: str) -> None:
        super().do_roster(text)
        self._keep()

    def _keep(self) -> None:
        if not self.refusal and self.kept != (self.text, self.plan):
            self.kept = self.text, self.plan
            storage.write(_DRAFT, saved_tournament.dump_draft(*self.kept))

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
        key = TOURNAMENTS.add(tournament)
        storage.remove(_DRAFT)
        self.agreed()
        return self.do_open(key)

    def do_open(self, key: str) -> None:
        router.go(addresses.of(key))

    def do_delete(self, key: str) -> None:
        def delete() -> None:
            TOURNAMENTS.delete(key)
            del self.earlier[key]

        name = TOURNAMENTS.title(self.earlier[key])
        stage.open(Question(_("Delete this tournament for good?"), name, _("Delete"), delete))
