"""Starting a season, adding a tournament to it, and saying who is who."""

from collections.abc import Callable

from engine.errors import Refusal
from engine.games.seats import LONGEST_NAME
from engine.tournament.club import Club, Visit
from engine.tournament.names import folded
from engine.tournament.season import BEST, Season, begun
from engine.tournament.tournament import Tournament
from web.app.pages.tournament import wording
from web.app.pages.tournament.season.clubs import OpenSeason
from web.app.rules_form import fields
from web.app.store.kinds import SEASONS
from web.app.text.escaping import person
from web.app.text.i18n import _, format_date, ngettext
from web.app.ui import router, stage
from web.app.ui.dialogs import Form, Question
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Dialog, button


def name_field(label: str, name: str, do: str = "name", **more: object) -> Html:
    box = h("input", value=name, maxlength=LONGEST_NAME, autocomplete="off", data_input=do, **more)
    return h("label.field", label, box)


def _select(do: str, arg: object, texts: dict[str, str], chosen: str) -> Html:
    options = [
        h("option", text, value=key, selected=key == chosen, translate="no" if key else None)
        for key, text in texts.items()
    ]
    return h("select", options, data_change=do, data_arg=arg)


class Named(Form):
    kind, name = "tournament-dialog", ""

    def do_name(self, name: str) -> None:
        self.name, self.problem = name, ""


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
            menu = _select("same", player, texts | {"": _("Someone else")}, self.same[player])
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


class Member(Named):
    def __init__(self, document: OpenSeason, member: int) -> None:
        self.document, self.club, self.member = document, document.club, member
        self.was = self.name = self.club.names[member]
        self.title = person(self.was)
        self.other = ""

    def body(self) -> Child:
        club, member = self.club, self.member
        others = [each for each in club.names if each != member and not club.apart(member, each)]
        others.sort(key=lambda each: folded(club.names[each]))
        texts = {"": ""} | {str(each): club.names[each] for each in others}
        menu = h(
            "label.field", _("Is the same person as"), _select("other", None, texts, self.other)
        )
        counted = club.counted(member)
        visits = [
            self._visit(at, visit, visit in counted)
            for at, visit in enumerate(club.visits[member])
            if visit.place
        ]
        return self.form(
            name_field(_("Player"), self.name),
            others and menu,
            club.last_join(member) and h("div.row", button(_("Undo the last join"), "unjoin")),
            visits and [h("h3", _("Evenings")), h("ul.season-visits", visits[::-1])],
        )

    def _visit(self, at: int, visit: Visit, counts: bool) -> Html:
        day = format_date(self.club.evenings[visit.evening].day, "medium")
        result = ngettext(
            "Place %(place)s: %(num)d point",
            "Place %(place)s: %(num)d points",
            visit.points,
            place=visit.place,
        )
        notes = [visit.name != self.was and h("bdi", visit.name), not counts and _("Not counted")]
        about = h("span", h("b", day), h("small", result), [h("small", x) for x in notes if x])
        several = len(self.club.visits[self.member]) > 1
        return h("li", about, several and button(_("Someone else"), "disown", at))

    def do_other(self, member: str) -> None:
        self.other, self.problem = member, ""

    def do_save(self, _fields: object) -> None:
        def change(club: Club) -> Season:
            renamed = self.name != self.was
            if self.other:
                return club.joined(self.member, int(self.other), self.name * renamed)
            return club.respelt(self.member, self.name) if renamed else club.season

        self.close_unless(self.document.change(change))

    def do_unjoin(self) -> None:
        if pair := self.club.last_join(self.member):
            self.close_unless(
                self.document.change(lambda club: club.season.with_join(*pair, False))
            )

    def do_disown(self, at: str) -> None:
        visit = self.club.visits[self.member][int(at)]
        seed, day = self.club.evenings[visit.evening][:2]
        text = _(
            "The result of %(day)s goes to a separate player, whom you can join to the right one.",
            day=format_date(day),
        )

        def disown() -> None:
            self.document.change(lambda club: club.season.with_stranger(seed, visit.person))

        stage.open(Question(self.title, text, _("Yes"), disown))
