"""Ticking who came, from among a season's members, beside the box for new names."""

from collections.abc import Iterable, Mapping, Sequence

from engine.tournament.names import folded, told_apart
from engine.tournament.tournament import Tournament
from web.app.pages.tournament.roster_form import RosterForm
from web.app.text.i18n import _, ngettext
from web.app.ui.markup import Child, h
from web.app.ui.screen import button


class Attendance(RosterForm):
    """`members` are those who can be ticked, and `last` those of them who came last time."""

    def __init__(
        self, members: Mapping[int, str], enrolled: Sequence[str] = (), last: Iterable[int] = ()
    ) -> None:
        listed = [*enrolled, *members.values()]
        listed = told_apart(listed, dict.fromkeys(listed, "two"))
        self.members = dict(zip(members, listed[len(enrolled) :], strict=True))
        self.last, self.ticked = set(last), set[int]()
        super().__init__(listed)

    def joined(self, tournament: Tournament) -> Tournament:
        """A name that was typed, and is "the same person" as a member, ticks that member."""
        same = self.same_people()
        known = {
            name: member
            for member, name in self.members.items()
            if member in self.ticked or folded(name) in same
        }
        return tournament.joined([*known, *self.names()], known)

    def attendance_fields(self, label: str) -> Child:
        if not self.members:
            return self.roster_fields(label)
        boxes = [
            h("li", h("label.check", box, h("bdi", name)))
            for member, name in sorted(self.members.items(), key=lambda each: folded(each[1]))
            for ticked in [member in self.ticked]
            for box in [
                h("input", type="checkbox", checked=ticked, data_change="tick", data_arg=member)
            ]
        ]
        count = ngettext("%(num)d is ticked.", "%(num)d are ticked.", len(self.ticked))
        again = bool(self.last) and button(_("Tick last evening’s players"), "tick-last")
        return [
            h("fieldset", h("legend", label), again, h("ul.season-ticks", boxes), id="members"),
            h("p", h("b", count), role="status", id="ticked"),
            self.roster_fields(_("New players"), rows=3),
        ]

    def do_tick(self, member: str, came: bool) -> None:
        (self.ticked.add if came else self.ticked.discard)(int(member))
        self.roster_changed()

    def do_tick_last(self) -> None:
        self.ticked |= self.last
        self.roster_changed()
