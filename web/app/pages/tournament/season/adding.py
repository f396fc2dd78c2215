"""Adding an earlier tournament to a season."""

from collections.abc import Callable

from engine.tournament.tournament import Tournament
from web.app.pages.tournament import wording
from web.app.pages.tournament.season.clubs import OpenSeason
from web.app.pages.tournament.season.controls import select
from web.app.text.i18n import _
from web.app.ui import stage
from web.app.ui.dialogs import Form
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Dialog, button


class Earlier(Dialog):
    kind = "tournament-dialog"

    def __init__(self, document: OpenSeason) -> None:
        self.document, self.title = document, _("Add an earlier tournament")

    def _others(self) -> dict[int, Tournament]:
        seeds, stored = self.document.now.seeds, self.document.tournaments.values()
        return {each.seed: each for each in stored if each.seed not in seeds}

    def body(self) -> Child:
        items = [
            h("li", button([h("b", title), [h("small", x) for x in lines]], "add", each.seed))
            for each in sorted(self._others().values(), key=lambda each: each.day, reverse=True)
            for title, *lines in [wording.describe(each)]
        ]
        none = _("There is no other tournament on this device. A backup brings them from another.")
        return h("ul.sheet-shelf", items) if items else h("p", none)

    def do_add(self, seed: str) -> None:
        def again() -> None:
            if self._others():
                stage.open(self)

        stage.open(Add(self.document, self._others()[int(seed)], again))


class Add(Form):
    """An equal name is proposed as the same person only where one member has it."""

    kind = "tournament-dialog"

    def __init__(
        self, document: OpenSeason, tournament: Tournament, then: Callable[[], object]
    ) -> None:
        self.document, self.tournament, self.then = document, tournament, then
        self.title, self.names = wording.describe(tournament)[0], document.club.names
        self.alike = document.club.namesakes(tournament)
        proposed = [members[0] for members in self.alike.values()]
        self.same = {
            player: str(first) if not others and proposed.count(first) == 1 else ""
            for player, (first, *others) in self.alike.items()
        }

    def body(self) -> Child:
        def question(player: int) -> Html:
            texts = {str(member): self.names[member] for member in self.alike[player]}
            menu = select("same", player, texts | {"": _("Someone else")}, self.same[player])
            return h("label.season-same", h("bdi", self.tournament.names[player]), menu)

        asked = sorted(self.alike, key=lambda player: bool(len(self.alike[player]) == 1))
        return self.form(
            asked and h("p", _("The season has these names already. Are they the same people?")),
            map(question, asked),
            h("p.muted", _("You can join two names later, under “Players”.")),
        )

    def buttons(self) -> Child:
        return h("button.primary", _("Add it to the season"), type="submit", form="entry")

    def do_same(self, player: str, member: str) -> None:
        self.same[int(player)], self.problem = member, ""

    def do_save(self, _fields: object) -> None:
        same = {player: int(member) for player, member in self.same.items() if member}
        self.close_unless(self.document.change(lambda club: club.adding(self.tournament, same)))
        if not self.problem:
            self.then()
