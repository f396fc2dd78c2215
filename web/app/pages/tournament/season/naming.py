"""Starting a season, and changing its name and scoring."""

from collections.abc import Callable

from engine.errors import Refusal
from engine.tournament.season import BEST, begun
from engine.tournament.tournament import Tournament
from web.app.pages.tournament import wording
from web.app.pages.tournament.season.adding import Add
from web.app.pages.tournament.season.clubs import OpenSeason
from web.app.pages.tournament.season.controls import Named, name_field
from web.app.rules_form import fields
from web.app.store.kinds import SEASONS
from web.app.text.i18n import _, ngettext
from web.app.ui import router, stage
from web.app.ui.markup import Child, h
from web.app.ui.screen import button


class Begin(Named):
    """For a tournament that is in no season. `address` is what opens next, given a season's key."""

    def __init__(self, tournament: Tournament, address: Callable[[str], str]) -> None:
        self.tournament, self.address, self.name = tournament, address, tournament.plan.title
        self.title, self.seasons = _("Start a season"), SEASONS.all()

    def body(self) -> Child:
        others = [
            button(h("bdi", season.name.text), "add-to", key)
            for key, season in self.seasons.items()
        ]
        return self.form(
            h("p", _("A season adds up a club’s evenings, and remembers its players and rules.")),
            name_field(_("Name of the club or the season"), self.name, data_focus=True),
            others and h("fieldset.row", h("legend", _("Or add it to a season")), others),
        )

    def do_save(self, _fields: object) -> None:
        try:
            season = begun(self.name).with_evening(self.tournament.seed)
        except Refusal as refusal:
            self.problem = wording.explain(refusal)
        else:
            router.go(self.address(SEASONS.add(season)))

    def do_add_to(self, key: str) -> None:
        stage.open(Add(OpenSeason(key), self.tournament, lambda: router.go(self.address(key))))


class Amend(Named):
    def __init__(self, document: OpenSeason) -> None:
        self.document, self.title = document, _("Name and scoring")
        self.name, self.best = document.now.name.text, document.now.best.value

    def body(self) -> Child:
        texts = {str(n): ngettext("The best one", "The best %(num)d", n) for n in BEST}
        texts["0"] = _("All of them")
        return self.form(
            name_field(_("Name of the club or the season"), self.name),
            fields.menu("best", _("Evenings that count for each player"), texts, str(self.best)),
        )

    def do_choose(self, choice: str) -> None:
        self.best = int(choice.partition("=")[2])

    def do_save(self, _fields: object) -> None:
        self.close_unless(
            self.document.change(lambda club: club.season.renamed(self.name).counting(self.best))
        )
