"""The sheet's tables: the deals and the ranking."""

from engine.games.seats import places
from engine.sheet.sheet import Row, Sheet
from web.app.pages.score import chart, descriptions
from web.app.pages.score.notation import notation_of
from web.app.text import labels
from web.app.text.i18n import _, in_turn, join_names, pgettext
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.names import side_heads
from web.app.ui.screen import button


def _totals(sheet: Sheet) -> tuple[int, ...]:
    return sheet.totals[: len(sheet.teams)]


def deals(sheet: Sheet, editable: bool) -> Html:
    """On a phone the rows are laid out as grids, and so their roles are spelled out."""
    names, goal = side_heads(sheet.names, sheet.rules.sides), sheet.rules.goal
    head = h("tr", h("th", _("Deal"), scope="col", role="columnheader"), names, role="row")
    totals = [h("td", labels.figure(total, goal), role="cell") for total in _totals(sheet)]
    foot = h("tr", h("th", _("Total"), scope="row", role="rowheader"), totals, role="row")
    rows = [_row(sheet, index, editable) for index in range(len(sheet.rows))]
    return h(
        "table.sheet-deals",
        h("thead", head, role="rowgroup"),
        h("tbody", rows, role="rowgroup"),
        h("tfoot", foot, role="rowgroup"),
        role="table",
        aria_labelledby="deals",
    )


def _row(sheet: Sheet, index: int, editable: bool) -> Html:
    row, names, notation = sheet.rows[index], sheet.names, notation_of(sheet)
    notes = [*notation.details(row), descriptions.dealt_by(names[row.result.dealer])]
    label: list[Child] = [
        h("span.sheet-number", "–" if row.result.void else row.number),
        h(
            "span.sheet-story",
            h("b", notation.headline(row)),
            h("small", in_turn(*notes, between=" · ")),
            h("strong", fault) if (fault := descriptions.fault(row, names)) else None,
        ),
    ]
    if editable:
        label += [icon("edit"), h("span.visually-hidden", pgettext("verb", "Correct"))]
    heading = button(label, "correct", index, "sheet-label") if editable else None
    playing = sheet.playing(row.result.dealer, index)
    style = "faulty" if row.fault else "void" if row.blank else ""
    return h(
        f"tr.{style}",
        h("th", heading or h("div.sheet-label", label), scope="row", role="rowheader"),
        [_cell(row, seat, seat in playing, sheet.rules.goal) for seat in range(len(sheet.teams))],
        role="row",
    )


def _cell(row: Row, seat: int, plays: bool, goal: int) -> Html:
    if row.blank:
        return h("td", "–", role="cell")
    so_far = labels.figure(row.totals[seat], goal)
    total = h("small", h("span.visually-hidden", _("Total"), " "), so_far)
    score = labels.figure(row.result.scores[seat], goal) if plays else "–"
    return h("td", h("b", score), " ", total, role="cell")


def ranking(sheet: Sheet) -> Html:
    by_seat, goal = places(_totals(sheet)), sheet.rules.goal
    names = [join_names([sheet.names[seat] for seat in team]) for team in sheet.teams]
    rows = (
        h(
            f"tr.{'first' if by_seat[seat] == 1 and sheet.over else ''}",
            h("td", by_seat[seat]),
            h("th", not goal and chart.sample(seat), names[seat], scope="row"),
            h("td.number", labels.figure(sheet.totals[seat], goal)),
        )
        for seat in sorted(range(len(by_seat)), key=by_seat.__getitem__)
    )
    head = [h("th", text, scope="col") for text in (_("Place"), _("Player"), _("Total"))]
    table = h("table.sheet-ranking", h("thead.visually-hidden", h("tr", head)), h("tbody", rows))
    return h("div.slate", table)
