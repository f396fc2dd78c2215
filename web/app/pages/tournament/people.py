"""Who is there: latecomers, those who leave, and a name to correct."""

from engine.errors import Refusal
from engine.games.seats import LONGEST_NAME
from engine.tournament.roster import folded
from engine.tournament.tournament import Tournament
from web.app.pages.tournament import wording
from web.app.pages.tournament.document import Document
from web.app.pages.tournament.roster_form import RosterForm
from web.app.text.i18n import _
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

    order = sorted(range(len(tournament.names)), key=lambda each: folded(tournament.names[each]))
    return [
        h("h2", wording.players(len(tournament.present))),
        h("p.muted", _("Untick whoever leaves. Only the ticked players are in the next draw.")),
        h("div.row.no-print", button([icon("plus"), _("Add players")], "enrol")),
        h("ul.tournament-register", map(line, order)),
    ]


class Enrol(RosterForm, Form):
    kind = "tournament-dialog"

    def __init__(self, document: Document) -> None:
        super().__init__(enrolled=document.now.names)
        self.document = document
        self.title = _("Add players")

    def body(self) -> Child:
        return h("div.stack", self.roster_fields(_("Who has arrived?")))

    def buttons(self) -> Child:
        return button(_("Save"), "save", style="primary")

    def do_save(self) -> None:
        try:
            names = self.names()
        except Refusal as refusal:
            self.problem = wording.explain(refusal)
            return
        # "The same person" as one who had left is that person, back again.
        same = {folded(name) for name, answer in self.answers.items() if answer == "one"}
        back = {player for player, name in enumerate(self.enrolled) if folded(name) in same}
        self.close_unless(
            self.open_question()
            or self.document.change(lambda now: now.joined(names)._replace(away=now.away - back))
        )


class Rename(Form):
    kind = "tournament-dialog"

    def __init__(self, document: Document, player: int) -> None:
        self.document, self.player, self.name = document, player, document.now.names[player]
        self.title = _("Change the name of %(name)s", name=self.name)

    def body(self) -> Child:
        box = h(
            "input", value=self.name, maxlength=LONGEST_NAME, data_input="name", data_focus=True
        )
        return self.form(h("label.field", _("Player"), box))

    def do_name(self, name: str) -> None:
        self.name, self.problem = name, ""

    def do_save(self, _fields: object) -> None:
        self.close_unless(self.document.change(lambda now: now.renamed(self.player, self.name)))
