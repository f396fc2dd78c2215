"""The organiser's page of a season: the next evening, the standings, the evenings, the people."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import partial

from engine.formats.spreadsheet import Cell
from engine.tournament.club import Bulletin
from engine.tournament.names import folded
from web.app.pages.tournament import addresses, wording
from web.app.pages.tournament.season import adding, bulletin, naming
from web.app.pages.tournament.season.clubs import OpenSeason
from web.app.pages.tournament.season.member import Member
from web.app.share.scores import ways_out
from web.app.text.i18n import _, ngettext
from web.app.ui import saving, stage
from web.app.ui.dialogs import Question
from web.app.ui.frame import framed
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button


def _unfinished() -> str:
    return _("Not over, and so not counted yet")


class SeasonPage(bulletin.WithBulletin):
    def __init__(self, key: str) -> None:
        self.document = OpenSeason(key)
        self.parts = (self.document,)
        self.shown = "standings"
        self.persistence = saving.Persistence()

    def entered(self) -> None:
        stage.run(self.persistence.find_out, len(self.document.copy.revision.states) == 1)

    def notice(self) -> Child:
        return self.document.notice()

    def bulletin(self) -> Bulletin:
        return self.document.club.bulletin(date.today())

    def more_columns(self) -> Sequence[Sequence[Cell]]:
        club = self.document.club
        points = [
            {visit.evening: visit.points for visit in club.visits[member] if visit.place}
            for member in club.standings()
        ]
        return [
            [f"{evening.day} {evening.plan.title}".strip(), *[each.get(at, "") for each in points]]
            for at, evening in enumerate(club.evenings)
            if evening.over
        ]

    def render(self) -> Html:
        now, key = self.bulletin(), self.document.key
        tabs = {"standings": _("Standings"), "evenings": _("Evenings"), "players": _("Players")}
        buttons = [
            button(text, "show", name, id=f"show-{name}", aria_pressed=name == self.shown)
            for name, text in tabs.items()
        ]
        more = h(
            "div.sheet-tools.no-print.tournament-more",
            button([icon("settings"), _("Name and scoring")], "amend"),
            h("a.button", icon("plus"), _("New or earlier tournament"), href=f"#{addresses.NEW}"),
        )
        body = h(
            "div.tournament-desk",
            h("section.sheet-next.felt.no-print", self._next(), id="next"),
            h("div.row.tournament-tabs.no-print", buttons, id="tabs"),
            h("section.stack.tournament-part", self._part(now), id=f"part-{self.shown}"),
            more,
            self.persistence.render(),
        )
        return framed("tournament", bulletin.heading(now), body, fragment=addresses.season(key))

    def _next(self) -> Child:
        club, address = self.document.club, "#" + addresses.next_evening(self.document.key)
        last = club.evenings[-1] if club.evenings and not club.evenings[-1].over else None
        go_on = last and h(
            "a.button.primary", _("Back to the evening"), href=self._address(last.seed)
        )
        return [
            h("h2", _("Season")),
            h("p", wording.players(len(club.names))),
            h(
                "div.row",
                go_on,
                h("a.button" + ".primary" * (not last), _("Next evening"), href=address),
                button([icon("share"), _("Club link")], "share"),
            ),
        ]

    def _address(self, seed: int) -> str:
        keys = [key for key, each in self.document.tournaments.items() if each.seed == seed]
        return "#" + addresses.of(keys[-1])

    def _part(self, now: Bulletin) -> Child:
        if self.shown == "evenings":
            return self._evenings()
        if self.shown == "players":
            return self._players()
        members = list(self.document.club.standings())
        table = bulletin.standings(now, lambda at: self._member(members[at]))
        return [self._warnings(), table, bool(now.lines) and ways_out(), self.other_ways()]

    def _warnings(self) -> Child:
        club = self.document.club
        versions = Counter(each.seed for each in self.document.tournaments.values())
        absent = ngettext(
            "%(num)d evening is not on this device, and is not counted.",
            "%(num)d evenings are not on this device, and are not counted.",
            club.absent,
        )
        twice = [wording.describe(each)[0] for each in club.evenings if versions[each.seed] > 1]
        # The last evening has its own button while it lasts.
        unfinished = [
            h(
                "p.notice.no-print",
                h("a", title, href=self._address(each.seed)),
                h("br"),
                _unfinished(),
            )
            for each in club.evenings[:-1]
            if not each.over
            for title in wording.describe(each)[:1]
        ]
        return [
            unfinished,
            bool(club.absent) and h("p.notice.row", absent, button(_("Remove"), "forget")),
            [
                h("p.notice", text)
                for name in twice
                for text in [_("%(evening)s has two versions. The later one counts.", evening=name)]
            ],
        ]

    def _member(self, member: int) -> Html:
        name = h("bdi", self.document.club.names[member])
        return button(name, "member", member, "name-button")

    def _players(self) -> Child:
        names = self.document.club.names
        order = sorted(names, key=lambda member: folded(names[member]))
        return [
            h("h2", wording.players(len(names))),
            h("p.muted", _("Tap a name to correct it, or to join two that are one person.")),
            h("ul.tournament-register", [h("li", self._member(member)) for member in order]),
        ]

    def _evenings(self) -> Child:
        items = []
        for evening in self.document.club.evenings[::-1]:
            title, about, _state = wording.describe(evening)
            lines = [about] if evening.over else [about, _unfinished()]
            text = [h("b", title), [h("small", line) for line in lines]]
            label = _("Take %(evening)s out of the season", evening=title)
            out = button(
                icon("close"), "take-out", evening.seed, "quiet.icon-only", aria_label=label
            )
            items.append(h("li", h("a.button", text, href=self._address(evening.seed)), out))
        add = button([icon("plus"), _("Add an earlier tournament")], "earlier")
        return [h("h2", _("Evenings")), h("div.row.no-print", add), h("ul.sheet-shelf", items)]

    def do_show(self, part: str) -> None:
        self.shown = part

    def do_amend(self) -> None:
        stage.open(naming.Amend(self.document))

    def do_member(self, member: str) -> None:
        stage.open(Member(self.document, int(member)))

    def do_earlier(self) -> None:
        stage.open(adding.Earlier(self.document))

    def do_take_out(self, seed: str) -> None:
        text = _("The tournament stays on this device, and you can add it again.")
        out = partial(self.document.change, lambda club: club.season.with_evening(int(seed), False))
        stage.open(Question(_("Take this evening out of the season?"), text, _("Yes"), out))

    def do_forget(self) -> None:
        self.document.change(lambda club: club.without_absent())
