"""A round's tables as cards: who sits where, and each result that is in."""

from collections.abc import Callable

from engine.tournament.report import place_points
from engine.tournament.tournament import Tournament
from web.app.pages.tournament import wording
from web.app.text import labels
from web.app.text.i18n import _
from web.app.text.tournament import round_name, table_name
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h

Naming = Callable[[int], Child]  # a player's name, or a control that carries it


def plain(tournament: Tournament) -> Naming:
    return lambda player: h("bdi", tournament.names[player])


def card(tournament: Tournament, round: int, table: int, name: Naming, *tools: Child) -> Html:
    players = tournament.rounds[round].seating.tables[table]
    report = tournament.rounds[round].reports[table]
    scores: list[Child] = [None] * len(players)
    if report:
        scores = [
            [
                h("b", _unseen(_("Tokens")), labels.signed(tokens)),
                h("span.badge", _unseen(_("Place points")), wording.place_points(points)),
            ]
            for tokens, points in zip(report.tokens, place_points(report.tokens), strict=True)
        ]
    seats = [
        h("li", name(player), score, data_player=tournament.names[player])
        for player, score in zip(players, scores, strict=True)
    ]
    title = round_name(round, True) if tournament.is_final(round) else table_name(table)
    head = h("h3", title, report and icon("check"), id=f"table-{table + 1}-name")
    style = "article.tournament-table" + ".done" * bool(report)
    return h(style, head, h("ol", seats), tools, data_table=table + 1, id=f"table-{table + 1}")


def bench(tournament: Tournament, round: int, name: Naming) -> Html | None:
    if not (resting := tournament.rounds[round].seating.resting):
        return None
    people = [h("li", name(player), data_resting=tournament.names[player]) for player in resting]
    return h("article.tournament-table.bench", h("h3", _("Resting")), h("ul", people), id="bench")


def _unseen(text: str) -> Html:
    return h("span.visually-hidden", text, " ")
