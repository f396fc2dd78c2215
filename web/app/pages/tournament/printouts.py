"""What goes to a round's tables on paper: slips with their QR codes, or sheets to write on."""

from engine.formats.link.sheets import to_link
from engine.sheet.sheet import Sheet
from engine.tournament.tickets import sheet_for
from web.app.pages.tournament import addresses, regulation
from web.app.pages.tournament.document import Document
from web.app.platform import address
from web.app.share import qr
from web.app.text import tournament as words
from web.app.text.i18n import _, format_date
from web.app.ui import stage
from web.app.ui.frame import framed
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Screen, button

_SPARE_ROWS, _TIMED_ROWS = 3, 20  # void deals and penalties take a row too
_FEW_ROWS = 12  # leave room for taller ones, and for larger letters


class Printout(Screen):
    state = "printout"

    def __init__(self, document: Document, round: int, show: addresses.Show) -> None:
        self.key, self.tournament, self.round, self.show = document.key, document.now, round, show
        tables = document.now.rounds[round].tables
        self.sheets = {table: sheet_for(document.now, round, table) for table in tables}
        self.codes: dict[int, Html] | None = None

    def entered(self) -> None:
        stage.run(self._encode)

    async def _encode(self) -> None:
        try:
            self.codes = {
                table: await qr.code(f"{address.site_url()}#{to_link(sheet)}")
                for table, sheet in self.sheets.items()
            }
        except Exception:
            self.codes = {}
            stage.notify(_("The QR code could not be loaded. Check the connection."))

    def render(self) -> Html:
        slips = self.show == "slips"
        waiting = self.codes is None
        back = h("a.button", icon("back"), _("Tournament"), href="#" + addresses.of(self.key))
        go = button([icon("print"), _("Print")], "print", None, "primary", aria_disabled=waiting)
        tools = h(
            "div.stack.no-print",
            h("h1", _("Table slips") if slips else _("Paper sheets")),
            h("p.muted", _("A phone needs to have opened Töa once, while it had a network.")),
            h("div.row", back, go),
        )
        pages = [(self._slip if slips else self._paper)(*each) for each in self.sheets.items()]
        fragment = addresses.of(self.key, self.show, self.round)
        return framed(
            "tournament", tools, h(f"div.tournament-{self.show}", pages), fragment=fragment
        )

    def _head(self, table: int) -> Child:
        now = self.tournament
        return [
            h("h2", words.place_name(self.round, table, now.is_final(self.round))),
            h("p", words.event_name(now.plan.title), " · ", format_date(now.day)),
        ]

    def _code(self, table: int) -> Html:
        about = h("figcaption", _("Scan it to keep the score on a phone."))
        return h("figure", [self.codes[table], about] if self.codes else None)

    def _slip(self, table: int, sheet: Sheet) -> Html:
        return h(
            "article",
            h("header", self._head(table)),
            regulation.signatures(sheet.names, "ol"),
            self._code(table),
            h(
                "footer",
                h("p", _("Sit in this order, counter-clockwise. The first player deals.")),
                h("p", _("Sign above your name to accept the rules.")),
            ),
        )

    def _paper(self, table: int, sheet: Sheet) -> Html:
        seats, minutes = len(sheet.names), self.tournament.plan.minutes
        deals = _TIMED_ROWS if minutes else sheet.rules.deal_count
        names = [h("th", name, scope="col", translate="no") for name in sheet.names]
        blanks, out = [h("td")] * seats, h("td.sits-out", _("sits out"))
        rows = [
            h(
                "tr",
                h("td", deal + 1),
                [h("td") if seat in playing else out for seat in range(seats)],
            )
            for deal in range(deals)
            for playing in [sheet.playing(deal % seats)]
        ]
        grid = h(
            "table",
            h("thead", h("tr", h("th", _("Deal"), scope="col"), names)),
            h("tbody", rows, [h("tr", h("td"), blanks)] * _SPARE_ROWS),
            h("tfoot", h("tr", h("th", _("Total"), scope="row"), blanks)),
        )
        plan = self.tournament.plan
        notes = [
            _("Sit in this order, counter-clockwise. The first player deals."),
            *[words.six_rule()] * (len(sheet.playing(0)) < seats),
            *regulation.scoring(plan),
            *[words.penalty_rule()] * plan.penalty,
            _("Each row adds up to 0. If everyone passes, cross the row out and use a spare one."),
        ]
        head = h("header", self._head(table), h("ul", [h("li", note) for note in notes]))
        style = "article" + ".roomy" * (deals <= _FEW_ROWS)
        return h(style, head, self._code(table), grid, regulation.signatures(sheet.names))
