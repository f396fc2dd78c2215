"""A sheet to look at, share, print or download. The reader's own adds the pencil."""

from engine.games.seats import places
from engine.sheet.sheet import Sheet
from web.app.pages.score import chart, descriptions, export, grid, handing_in, procedures
from web.app.pages.score.notation import notation_of
from web.app.share.downloads import Downloads
from web.app.share.scores import send, ways_out
from web.app.table.table import deal_title
from web.app.text import tournament
from web.app.text.i18n import _, format_date, join_names, ngettext
from web.app.ui.frame import framed, masthead
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Screen


def _section(name: str, title: str, *content: Child) -> Html:
    return h(f"section.sheet-part.part-{name}", h("h2", title, id=name), *content, id=f"of-{name}")


class Paper(Screen, Downloads):
    editable = False

    def __init__(self, sheet: Sheet, fragment: str) -> None:
        self.sheet = sheet
        self.fragment = fragment

    def lead(self) -> Child:
        """What comes first: the next deal, or where this sheet is from."""
        raise NotImplementedError

    def link(self) -> str:
        raise NotImplementedError

    def tools(self, *more: Child) -> Child:
        return ways_out(more), self.other_ways()

    def render(self) -> Html:
        sheet, own = self.sheet, notation_of(self.sheet).chart()
        ticket = sheet.heading.ticket
        kind = tournament.event_name(ticket.title) if ticket else _("Score sheet")
        title = masthead(handing_in.title(sheet), kind, format_date(sheet.heading.day))
        hint = _("The small figure is the total so far.")
        if self.editable:
            hint = h("span", hint, " ", h("span.no-print", _("Tap a deal to correct it.")))
        started = bool(sheet.rows)
        now = [
            self.lead(),
            started and _section("ranking", _("Ranking"), grid.ranking(sheet)),
            own and _section("contracts", *own),
        ]
        so_far = [
            started
            and _section("deals", _("Deals"), h("p.muted", hint), grid.deals(sheet, self.editable)),
            sheet.number > 1
            and not sheet.rules.goal  # a race of a few deals needs no chart
            and _section("chart", _("Running totals"), chart.running_totals(sheet)),
            self._rules(),
            self.tools(),
        ]
        signatures = sheet.tournament and procedures.signatures(sheet)
        body = h("div.sheet-parts", h("div.stack", now), h("div.stack", so_far))
        return framed("score", title, body, signatures, fragment=self.fragment)

    def standing(self) -> Child:
        """The winners, or whose deal it is and what they must know."""
        sheet = self.sheet
        if sheet.over:
            by_seat = zip(sheet.names, places(sheet.totals), strict=True)
            best = [name for name, place in by_seat if place == 1]
            won = ngettext(
                "Winner: %(names)s", "Winners: %(names)s", len(best), names=join_names(best)
            )
            return [h("p", _("The match is over.")), h("h2", won)]
        if sheet.full:
            return h("h2", _("Some rows need correcting"))
        timed = sheet.heading.ticket and sheet.heading.ticket.minutes
        return [
            h("p", deal_title(sheet.number, 0 if timed else sheet.deal_count)),
            h("h2", descriptions.dealt_by(sheet.names[sheet.dealer])),
            notation_of(sheet).briefing(),
            sheet.dealer not in sheet.playing(sheet.dealer) and h("p", tournament.six_rule()),
        ]

    def _rules(self) -> Html:
        sheet = self.sheet
        options = [h("li", rule) for rule in descriptions.rules(sheet)]
        more = sheet.tournament and procedures.summary(sheet, self.editable)
        return _section("rules", _("House rules"), h("ul.house-rules", options), more)

    def do_share(self) -> None:
        send(_("Score sheet"), self.link())

    def do_csv(self) -> None:
        name = f"toa-{self.sheet.heading.game}-{self.sheet.heading.day}.csv"
        self.download(name, export.spreadsheet(self.sheet), "text/csv")
