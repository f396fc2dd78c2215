"""Starting a tournament, and the list of the earlier ones."""

import random
from datetime import date

from engine.errors import Refusal
from engine.formats.saved_tournament import Draft
from engine.games.shuffle import SEED_BITS
from engine.tournament.plan import Plan
from engine.tournament.season import begun
from engine.tournament.tournament import Tournament
from web.app.pages.tournament import addresses, wording
from web.app.pages.tournament.members import Attendance
from web.app.pages.tournament.plan_form import PlanForm
from web.app.pages.tournament.season import clubs
from web.app.pages.tournament.season.clubs import OpenSeason
from web.app.pages.tournament.season.controls import name_field
from web.app.platform import dom
from web.app.rules_form import fields
from web.app.store.kinds import ROSTER, SEASONS, TOURNAMENTS
from web.app.text.i18n import _
from web.app.ui import router
from web.app.ui.documents import DocumentList
from web.app.ui.frame import framed, masthead
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Screen, alert, button


def _open(key: str) -> None:
    router.go(addresses.of(key))


def _open_season(key: str) -> None:
    router.go(addresses.season(key))


class Setup(Attendance, PlanForm, Screen):
    """With a season's key, it is that season's next evening.

    What is typed is kept as a draft, so that a reload or another language loses nothing.
    """

    def __init__(self, season: str = "") -> None:
        self.season = OpenSeason(season) if season else None
        self.new_season: str | None = None  # its name, if this evening is to start one
        if self.season:
            club = self.season.club
            usual, members = club.plan, club.names
            last = [club.member(club.person(e, p)) for e in club.evenings[-1:] for p in e.players]
        else:
            self.seasons = DocumentList(SEASONS, clubs.describe, _open_season)
            self.earlier = DocumentList(TOURNAMENTS, self._describe, _open)
            usual = next((each.plan for each in self.earlier.documents.values()), Plan())
            usual, members, last = usual._replace(title=""), {}, []
        draft = ROSTER.load() or Draft("", usual)
        if draft.season != season:
            draft = draft._replace(plan=usual, day=None, season=season, ticked=())
        self.kept = draft
        PlanForm.__init__(self, draft.plan, draft.day)
        Attendance.__init__(self, members, last=last)
        self.ticked = set(draft.ticked) & members.keys()
        self.answers.update(dict.fromkeys(draft.same, "one"))
        self.answers.update(dict.fromkeys(draft.different, "two"))
        self.restore(draft.roster, draft.reading, draft.edits)

    def _describe(self, tournament: Tournament) -> list[str]:
        """With its seasons, which would lose it if it were deleted."""
        return wording.describe(tournament) + [
            _("It counts in the season “%(name)s”.", name=season.name.text)
            for season in self.seasons.documents.values()
            if tournament.seed in season.seeds
        ]

    def render(self) -> Html:
        people = h("section.panel.stack", self.attendance_fields(_("Who is playing?")))
        rules = h("h2", _("Rules of the evening")), self.plan_fields(), self._season_fields()
        start = h(
            "div.row.tournament-start",
            alert(self.problem),
            button(_("Draw the tables"), "draw", style="primary"),
            button(_("Save, and draw later"), "save"),
            id="start",
        )
        parts = people, h("section.panel.stack", rules), start
        if self.season:
            key, title = self.season.key, masthead(_("Next evening"), self.season.now.name.text)
            back = h("a.button", icon("back"), _("Season"), href="#" + addresses.season(key))
            form = h("div.tournament-setup", parts, h("div.row", back))
            return framed("tournament", title, form, fragment=addresses.next_evening(key))
        title = masthead(
            _("Tournament"), _("Run an evening with real cards, for 5 to 200 players.")
        )
        seasons = self.seasons.render(
            _("Your seasons"),
            _("Delete this season"),
            _("Delete this season for good? Its tournaments stay."),
        )
        earlier = self.earlier.render(
            _("Your tournaments"),
            _("Delete this tournament"),
            _("Delete this tournament for good?"),
        )
        form = h("div.tournament-setup", parts, earlier)
        return framed("tournament", title, seasons, form, fragment=addresses.NEW)

    def _season_fields(self) -> Child:
        name = self.new_season
        return bool(self.season) and [
            fields.check("new-season", _("This evening starts a new season"), name is not None),
            name is not None and name_field(_("Name of the club or the season"), name, "season"),
        ]

    def do_new_season(self, wanted: bool) -> None:
        self.new_season = self.season.now.name.text if self.season and wanted else None

    def do_season(self, name: str) -> None:
        self.new_season, self.problem = name, ""

    # Both lists have these commands, and a key tells whose it is.

    def do_open(self, key: str) -> None:
        (_open_season if key.startswith(SEASONS.prefix) else _open)(key)

    def do_delete(self, key: str) -> None:
        (self.seasons if key.startswith(SEASONS.prefix) else self.earlier).do_delete(key)

    def revise(self, **changes: object) -> None:
        super().revise(**changes)
        self._keep()

    def roster_changed(self) -> None:
        super().roster_changed()
        self._keep()

    def _keep(self) -> None:
        listed = self.chosen, tuple(self.edits.values())
        same = tuple([name for name, answer in self.answers.items() if answer == "one"])
        different = tuple([name for name in self.answers if name not in same])
        ticked = self.kept.season, tuple(sorted(self.ticked))
        draft = Draft(self.text, self.plan, self.day, *listed, same, different, *ticked)
        if not self.refusal and self.kept != draft:
            self.kept = draft
            ROSTER.save(draft)

    def do_draw(self) -> None:
        self.do_save(draw=True)

    def do_save(self, draw: bool = False) -> None:
        seed = random.SystemRandom().getrandbits(SEED_BITS)
        try:
            self.names()
            if question := self.open_question():
                self.problem = question
                return dom.reveal(".roster-twins", "center")
            tournament = self.joined(
                Tournament(seed, self.day or date.today(), self.plan.checked())
            )
            tournament = tournament.drawn() if draw else tournament
            fresh = None if self.new_season is None else begun(self.new_season)
        except Refusal as refusal:
            self.problem = wording.explain(refusal)
            return None
        key = TOURNAMENTS.add(tournament, replaces=[ROSTER.key])
        if self.season and fresh:
            SEASONS.add(fresh.counting(self.season.now.best.value).with_evening(seed))
        elif self.season:
            self.season.change(lambda club: club.season.with_evening(seed))
        self.agreed()
        return _open(key)
