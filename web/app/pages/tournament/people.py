"""Who is there: latecomers, those who leave, and a name to correct."""

from engine.games.seats import LONGEST_NAME
from engine.tournament.chairs import seated
from engine.tournament.draw import SMALL
from engine.tournament.names import folded
from engine.tournament.tournament import Tournament
from web.app.pages.tournament import chairs, wording
from web.app.pages.tournament.document import Document
from web.app.pages.tournament.members import Attendance
from web.app.pages.tournament.season import clubs
from web.app.text.i18n import _
from web.app.ui import stage
from web.app.ui.dialogs import Form
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button


def register(tournament: Tournament) -> Child:
    def line(player: int) -> Html:
        name, here = tournament.names[player], player not in tournament.away
        box = h("input", type="checkbox", checked=here, data_change="attend", data_arg=player)
        label = _("Change the name of %(name)s", name=name)
        rename = button(icon("edit"), "rename", player, "quiet.icon-only", aria_label=label)
        return h("li", h("label.check", box, h("bdi", name)), rename)

    order = sorted(tournament.players, key=lambda each: folded(tournament.names[each]))
    return [
        h("h2", wording.players(len(tournament.present))),
        h("p.muted", _("Untick whoever leaves. Only the ticked players are in the next draw.")),
        h("div.row.no-print", button([icon("plus"), _("Add players")], "enrol")),
        h("ul.tournament-register", map(line, order)),
    ]


class Enrol(Attendance, Form):
    kind = "tournament-dialog"

    def __init__(self, document: Document) -> None:
        now, members = document.now, {}
        if key := clubs.season_of(now):
            club = clubs.OpenSeason(key).club
            here = {club.member(club.person(now, player)) for player in now.players}
            members = {member: name for member, name in club.names.items() if member not in here}
        super().__init__(members, [now.names[player] for player in now.players])
        self.document = document
        self.title = _("Add players")

    def body(self) -> Child:
        return h("div.stack", self.attendance_fields(_("Who has arrived?")))

    def buttons(self) -> Child:
        return button(_("Save"), "save", style="primary")

    def do_save(self) -> None:
        def step(now: Tournament) -> Tournament:
            # "The same person" as one who had left is that person, back again.
            back = {player for player in now.away if folded(now.names[player]) in same}
            return self.joined(now)._replace(away=now.away - back)

        same, before = self.same_people(), self.document.now.present
        self.close_unless(self.open_question() or self.document.change(step))
        if not self.problem:
            come = [player for player in self.document.now.present if player not in before]
            chairs.find_chairs(self.document, come)


class Rename(Form):
    kind = "tournament-dialog"

    def __init__(self, document: Document, player: int) -> None:
        self.document, self.player, self.name = document, player, document.now.names[player]
        self.title = _("Change the name of %(name)s", name=self.name)

    def body(self) -> Child:
        box = h(
            "input", value=self.name, maxlength=LONGEST_NAME, data_input="name", data_focus=True
        )
        remove = button([icon("trash"), _("Remove this name")], "remove", None, "danger")
        mistake = not self.document.now.has_result(self.player) and h("div.row", remove)
        return self.form(h("label.field", _("Player"), box), mistake)

    def do_remove(self) -> None:
        """First any table that would be left short is seen to."""
        document, player = self.document, self.player
        for round in range(len(document.now.rounds)):
            if player in seated(document.now, round, SMALL):
                return stage.open(chairs.Leaver(document, round, player, self.do_remove))
        stage.close()
        return document.attempt(lambda now: now.removed(player))

    def do_name(self, name: str) -> None:
        self.name, self.problem = name, ""

    def do_save(self, _fields: object) -> None:
        self.close_unless(self.document.change(lambda now: now.renamed(self.player, self.name)))
