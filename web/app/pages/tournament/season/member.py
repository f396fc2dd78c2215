"""One member of a season: their name, their evenings, and whom they are joined to."""

from engine.tournament.club import Club, Visit
from engine.tournament.names import folded
from engine.tournament.season import Season
from web.app.pages.tournament.season.clubs import OpenSeason
from web.app.pages.tournament.season.controls import Named, name_field, select
from web.app.text.escaping import person
from web.app.text.i18n import _, format_date, ngettext
from web.app.ui import stage
from web.app.ui.dialogs import Question
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button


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
            "label.field", _("Is the same person as"), select("other", None, texts, self.other)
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
