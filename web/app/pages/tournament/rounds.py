"""One round on the organiser's page: its tables, and what can be done with them."""

from functools import partial

from engine.formats.link.sheets import to_link
from engine.tournament.chairs import swapped, vacant, waiting
from engine.tournament.draw import repeats
from engine.tournament.tickets import sheet_for
from engine.tournament.tournament import Tournament
from web.app.pages.tournament import addresses, chairs, tables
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
        self.picked: int | None = None  # to swap with someone

    def render(self, round: int) -> Child:
        now = self.document.now
        shown, last = now.rounds[round], round == len(now.rounds) - 1
        if round != self.round or self.picked not in shown.seating.players or not shown.playing:
            self.round, self.picked = round, None
        unplayed = last and not any(shown.reports)
        undraw = button([icon("undo"), _("Undo the draw")], "undraw")
        cards = [
            tables.card(now, round, table, tables.plain(now), self._tools(table))
            if shown.reports[table]
            else tables.card(now, round, table, self._name, self._tools(table))
            for table in shown.tables
        ]
        bench = tables.bench(now, round, self._name if shown.playing else tables.plain(now))
        again = repeats(shown.seating, [each.seating for each in now.rounds[:round]])
        met = ngettext("%(num)d pair meets again.", "%(num)d pairs meet again.", again)
        met = met if again else _("No two players meet again.")
        return [
            h("h2", round_name(round, now.is_final(round))),
            bool(shown.playing) and self._news(last),
            h(
                "div.sheet-tools.no-print",
                self._printout("slips", _("Table slips")),
                self._printout("sheets", _("Paper sheets")),
                id="round-tools",
            ),
            bool(shown.playing) and self._hint(),
            h("div.tournament-tables", cards, bench, id="tables"),
            round > 0 and not now.is_final(round) and h("p.muted", met),
            unplayed and not now.replaced and h("div.row.no-print", undraw),
        ]

    def _printout(self, show: addresses.Show, label: str) -> Html:
        fragment = "#" + addresses.of(self.document.key, show, self.round)
        return h("a.button", icon("print"), label, href=fragment)

    def _hint(self) -> Html:
        if self.picked is None:
            text = _("Tap a name if someone leaves or changes places.")
            return h("p.muted.no-print", text, id="hint")
        name = self.document.now.names[self.picked]
        text = _("Tap the person who changes places with %(name)s.", name=name)
        cancel = button(_("Cancel"), "pick", self.picked)
        return h("div.notice.row.tournament-swap", h("p", text), cancel, id="hint")

    def _news(self, last: bool) -> Child:
        """Whoever has come or gone since the draw."""
        now, final = self.document.now, self.document.now.is_final(self.round)
        groups = {
            _("Not yet at a table"): waiting(now, self.round) * (last and not final),
            _("Leaving, and still at a table"): vacant(now, self.round),
        }
        undo = button([icon("undo"), _("Undo the new draw")], "restore")
        redrawn = h("div.notice.row.no-print", h("p", _("The round was drawn again.")), undo)
        return [
            last and bool(now.replaced) and redrawn,
            [
                h("div.notice.row.no-print.tournament-news", h("p", title), people)
                for title, players in groups.items()
                if (people := [button(h("bdi", now.names[p]), "chair", p) for p in players])
            ],
        ]

    def _name(self, player: int) -> Child:
        name, swapping = tables.plain(self.document.now)(player), self.picked is not None
        pressed = player == self.picked if swapping else None
        do, style = ("pick", "") if swapping else ("chair", "name-button")
        return button(name, do, player, style, id=f"pick-{player}", aria_pressed=pressed)

    def _tools(self, table: int) -> Child:
        done = self.document.now.rounds[self.round].reports[table]
        totals = _("Correct the result") if done else _("Type the totals")
        about = {"aria_describedby": f"table-{table + 1}-name"}
        own = f"../score/#table={addresses.number(self.document.key)}.{self.round + 1}.{table + 1}"
        return self.picked is None and h(
            "div.row.no-print",
            not done and button(_("QR code"), "ticket", table, "", **about),
            not done and h("a.button", _("Score it here"), href=own, **about),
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

    def do_chair(self, player: str) -> None:
        chairs.ask(self.document, self.round, int(player))

    def do_swap(self, player: str) -> None:
        stage.close()
        self.picked = int(player)

    def do_pick(self, player: str) -> None:
        one, other, self.picked = self.picked, int(player), None
        if one is not None and one != other:
            step = partial(swapped, round=self.round, one=one, other=other)
            self.document.attempt(step, self.document.same_draw())

    def do_restore(self) -> None:
        self.document.attempt(Tournament.restored, self.document.same_draw())

    def do_undraw(self) -> None:
        text = _("Slips and sheets that are already at the tables may no longer fit.")
        undo = partial(self.document.attempt, Tournament.undrawn, self.document.same_draw())
        stage.open(Question(_("Undo the draw"), text, _("Yes"), undo))
