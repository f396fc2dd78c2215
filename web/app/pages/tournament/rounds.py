"""One round on the organiser's page: its tables, and what can be done with them."""

from functools import partial

from engine.formats.link.sheets import to_link
from engine.tournament.draw import repeats
from engine.tournament.tickets import sheet_for
from engine.tournament.tournament import Tournament
from web.app.pages.tournament import addresses, tables
from web.app.pages.tournament.arrivals import Inbox, Receive
from web.app.pages.tournament.document import Document
from web.app.pages.tournament.totals import Totals
from web.app.share.send import ShowDialog
from web.app.text.i18n import _, ngettext
from web.app.text.tournament import place_name, round_name
from web.app.ui import stage
from web.app.ui.dialogs import Question
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button


class Rounds:
    def __init__(self, document: Document, inbox: Inbox) -> None:
        self.document, self.inbox = document, inbox
        self.round = 0  # the one that was last shown
        self.swapping = False
        self.picked: int | None = None

    def render(self, round: int) -> Child:
        now, self.round = self.document.now, round
        seating, reports, _clock = now.rounds[round]
        last = round == len(now.rounds) - 1
        self.swapping &= last
        unplayed = last and not any(reports)
        undraw = button([icon("undo"), _("Undo the draw")], "undraw")
        name = self._pickable if self.swapping else tables.plain(now)
        cards = [
            tables.card(now, round, table, name, not self.swapping and self._tools(table))
            for table in range(len(reports))
        ]
        again = repeats(seating, [each.seating for each in now.rounds[:round]])
        met = ngettext("%(num)d pair meets again.", "%(num)d pairs meet again.", again)
        met = met if again else _("No two players meet again.")
        swap = button(_("Swap two people"), "swap", id="swap", aria_pressed=self.swapping)
        return [
            h("h2", round_name(round, now.is_final(round))),
            unplayed and self._outdated(),
            h(
                "div.sheet-tools.no-print",
                self._printout("slips", _("Table slips")),
                self._printout("sheets", _("Paper sheets")),
                last and not all(reports) and swap,
                id="round-tools",
            ),
            self.swapping and h("p.notice", _("Tap the two people who change places.")),
            h("div.tournament-tables", cards, tables.bench(now, round, name), id="tables"),
            round > 0 and not now.is_final(round) and h("p.muted", met),
            unplayed and h("div.row.no-print", undraw),
        ]

    def _printout(self, show: addresses.Show, label: str) -> Html:
        address = "#" + addresses.of(self.document.key, show, self.round)
        return h("a.button", icon("print"), label, href=address)

    def _outdated(self) -> Html | None:
        now = self.document.now
        final = now.is_final(self.round)
        if set(now.finalists() if final else now.present) == {*now.rounds[-1].seating.players}:
            return None
        text = h("p", _("The players have changed since this draw."))
        return h("div.notice.row.no-print", text, button(_("Draw again"), "redraw-round"))

    def _pickable(self, player: int) -> Child:
        name = tables.plain(self.document.now)(player)
        return button(name, "pick", player, id=f"pick-{player}", aria_pressed=player == self.picked)

    def _tools(self, table: int) -> Html:
        done = self.document.now.rounds[self.round].reports[table]
        totals = _("Correct the result") if done else _("Type the totals")
        about = {"aria_describedby": f"table-{table + 1}-name"}
        return h(
            "div.row.no-print",
            not done and button(_("QR code"), "ticket", table, "", **about),
            button(totals, "totals", table, "", **about),
        )

    def do_ticket(self, table: str) -> None:
        now = self.document.now
        title = place_name(self.round, int(table), now.is_final(self.round))
        link = to_link(sheet_for(now, self.round, int(table)))
        stage.open(ShowDialog(title, link, _("Scan it to keep the score on a phone.")))

    def do_totals(self, table: str) -> None:
        stage.open(Totals(self.inbox, self.round, int(table)))

    def do_receive(self) -> None:
        stage.open(Receive(self.inbox))

    def do_swap(self) -> None:
        self.swapping, self.picked = not self.swapping, None

    def do_pick(self, player: str) -> None:
        one, other = self.picked, int(player)
        self.picked = other if one is None else None
        if one is not None and one != other:
            self.document.attempt(lambda now: now.swapped(one, other), self.document.same_draw())
            self.swapping = False

    def do_redraw_round(self) -> None:
        self.document.attempt(lambda now: now.undrawn().drawn(), self.document.same_draw())

    def do_undraw(self) -> None:
        text = _("Slips and sheets that are already at the tables may no longer fit.")
        undo = partial(self.document.attempt, Tournament.undrawn, self.document.same_draw())
        stage.open(Question(_("Undo the draw"), text, _("Yes"), undo))
