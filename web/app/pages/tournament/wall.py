"""The view for a projector. It follows the organiser's tab, and turns its own pages."""

import asyncio
from collections.abc import Sequence

from web.app.pages.tournament import addresses, board, tables, timer
from web.app.pages.tournament.document import Document
from web.app.text.i18n import _
from web.app.text.tournament import event_name, round_name
from web.app.ui import stage
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Screen, button

_TABLES, _LINES = 8, 15  # on one page
_SECONDS = 12  # for each page


class Wall(Screen):
    state = "wall"

    def __init__(self, document: Document) -> None:
        self.document, self.parts = document, (document,)
        self.turns, self.paused = 0, False

    def entered(self) -> None:
        stage.spawn(timer.tick(self.document))
        stage.spawn(self._turn())

    async def _turn(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS)
            if not self.paused:
                stage.run(self.do_turn)

    def render(self) -> Html:
        now = self.document.now
        standings, round = now.board(), len(now.rounds) - 1
        under_way = bool(now.rounds) and not now.over
        title = round_name(round, now.is_final(round)) if under_way else ""
        tools = h(
            "div.row.no-print",
            button(_("Pause"), "pause", None, "quiet", aria_pressed=self.paused),
            button(icon("next"), "turn", None, "quiet.icon-only", aria_label=_("Next page")),
            h("a.button.quiet", _("Close"), href="#" + addresses.of(self.document.key)),
        )
        head = h("h1", event_name(now.plan.title), title and h("span", " · ", title))
        places, page = self._page(len(standings.lines), _LINES)
        ranking = h("h2", board.caption(standings), page), board.table(standings, places, True)
        return h(
            "div.tournament-wall.slate",
            h("header", head, timer.face(now), tools),
            now.over and board.podium(standings),
            under_way and self._seating(round),
            board.begun(standings) and h("section.wall-standings", ranking),
        )

    def _seating(self, round: int) -> Html:
        now = self.document.now
        name = tables.plain(now)
        shown, page = self._page(len(now.rounds[round].seating.tables), _TABLES)
        cards = [tables.card(now, round, table, name) for table in shown]
        grid = h("div.tournament-tables", cards, tables.bench(now, round, name))
        return h("section.wall-seating", h("h2", _("Who sits where"), page), grid)

    def _page(self, count: int, most: int) -> tuple[Sequence[int], Child]:
        """The part of a list whose turn it is, and its number if there are more."""
        pages = max(1, -(-count // most))
        size, page = -(-count // pages), self.turns % pages
        number = pages > 1 and h("small", f" {page + 1}/{pages}")
        return range(count)[page * size :][:size], number

    def do_turn(self) -> None:
        self.turns += 1

    def do_pause(self) -> None:
        self.paused = not self.paused
