"""The view for a projector. It follows the organiser's tab, and turns its own pages.

A page is either tables or standings, with a line for each name, and never more than fits.
"""

import asyncio
from collections.abc import Sequence

from engine.tournament.draw import LARGE
from engine.tournament.standings import Board
from web.app.pages.tournament import addresses, board, timer, wording
from web.app.pages.tournament.document import Document
from web.app.text import labels
from web.app.text.i18n import _
from web.app.text.tournament import event_name, round_name, table_name
from web.app.ui import names, stage
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Screen, button

# By the number of columns, the widest name that fits one in tournament.css, as `names.width` errs.
_ROOM = {4: 10.5, 3: 14.5, 2: 24.0}
_RANKED_ROOM = {2: 13.5, 1: 34.0}
_TIGHT = 1.2  # a name may be this much wider, in smaller letters
_ROWS, _LINES = 2, 10  # of tables, and of the standings
_SECONDS = 12  # for each page


def _columns(room: dict[int, float], listed: Sequence[str]) -> int:
    widest = max(map(names.width, listed))
    return next((count for count, ems in room.items() if widest <= ems * _TIGHT), min(room))


def _name(name: str, room: float, among: Sequence[str]) -> Html:
    shown = names.shortened(name, room * _TIGHT, among)
    return h("bdi" + ".tight" * (names.width(name) > room), shown)


def _pages(count: int, most: int) -> list[range]:
    pages = -(-count // most)
    size = pages and -(-count // pages)
    return [range(count)[page * size :][:size] for page in range(pages)]


class Wall(Screen):
    state = "wall"

    def __init__(self, document: Document) -> None:
        self.document, self.parts = document, (document,)
        self.turns, self.paused = 0, False
        self.draw = self._draw()

    def entered(self) -> None:
        stage.spawn(timer.tick(self.document))
        stage.spawn(self._turn())

    async def _turn(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS)
            if not self.paused:
                stage.run(self.do_turn)

    def _draw(self) -> object:
        return [each.seating for each in self.document.now.rounds]

    def render(self) -> Html:
        now = self.document.now
        if self.draw != self._draw():  # new places are shown at once
            self.draw, self.turns = self._draw(), 0
        seating = self._seating() if now.rounds and now.rounds[-1].playing else []
        ranking = self._ranking(now.board())
        # All the tables come round between one page of the standings and the next.
        laps, turn = divmod(self.turns, len(seating) + bool(ranking) or 1)
        shown, at = (
            (seating, turn) if turn < len(seating) else (ranking, laps % (len(ranking) or 1))
        )
        caption, page = shown[at] if shown else (wording.progress(now)[0], None)
        tools = h(
            "div.row.no-print",
            button(_("Pause"), "pause", None, "quiet", aria_pressed=self.paused),
            button(icon("next"), "turn", None, "quiet.icon-only", aria_label=_("Next page")),
            h("a.button.quiet", _("Close"), href="#" + addresses.of(self.document.key)),
        )
        number = len(shown) > 1 and h("small", f" {at + 1}/{len(shown)}")
        head = h("div", h("h1", event_name(now.plan.title)), h("h2", caption, number))
        return h("div.tournament-wall.slate", h("header", head, timer.face(now), tools), page)

    def _seating(self) -> list[tuple[str, Child]]:
        now, index = self.document.now, len(self.document.now.rounds) - 1
        round, final = now.rounds[index], now.is_final(index)
        listed = [now.names[player] for player in round.seating.players]
        columns, resting = _columns(_ROOM, listed), round.seating.resting

        def card(style: str, title: Child, mark: str, players: Sequence[int]) -> Html:
            people = [now.names[player] for player in players]
            lines = [h("li", _name(x, _ROOM[columns], listed), **{mark: x}) for x in people]
            return h(f"article.tournament-table.{style}", h("h3", title), h("ol", lines))

        cards = [
            card(
                "done" * done,
                [round_name(index, True) if final else table_name(table), done and icon("check")],
                "data_player",
                round.seating.tables[table],
            )
            for table in round.tables
            for done in [bool(round.reports[table])]
        ]
        cards += [
            card("bench", _("Resting"), "data_resting", resting[at : at + LARGE])
            for at in range(0, len(resting), LARGE)
        ]
        large = len(cards) == 1 or (len(cards) == 2 and columns == max(_ROOM))
        style = f"div.wall-page.columns-{min(columns, len(cards))}" + ".large" * large
        return [
            (round_name(index, final), h(style, cards[page.start : page.stop]))
            for page in _pages(len(cards), columns * _ROWS)
        ]

    def _ranking(self, standings: Board) -> list[tuple[str, Child]]:
        if not standings.lines:
            return []
        listed, places = [name for name, _line in standings.lines], standings.places
        columns = _columns(_RANKED_ROOM, listed) if len(listed) > _LINES else 1

        def row(at: int) -> Html:
            name, line = standings.lines[at]
            final = line.final is not None and h("small", round_name(0, True))
            tokens = line.tokens if line.final is None else line.final
            return h(
                "tr",
                h("td", places[at]),
                h("th", _name(name, _RANKED_ROOM[columns], listed), scope="row"),
                h("td.number", final or h("b", wording.place_points(line.points))),
                h("td.number", labels.signed(tokens)),
            )

        def page(shown: range) -> Html:
            texts = _("Place"), _("Player"), _("Points"), _("Tokens")
            head = h("thead", h("tr", [h("th", text, scope="col") for text in texts]))
            parts = [shown[part.start : part.stop] for part in _pages(len(shown), _LINES)]
            lists = [h("table.wall-standings", head, h("tbody", map(row, part))) for part in parts]
            return h(f"div.wall-page.columns-{columns}", lists)

        pages = [page(shown) for shown in _pages(len(listed), columns * _LINES)]
        podium = [board.podium(standings)] * standings.over
        return [(board.caption(standings), each) for each in (*podium, *pages)]

    def do_turn(self) -> None:
        self.turns += 1

    def do_pause(self) -> None:
        self.paused = not self.paused
