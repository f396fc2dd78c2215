"""The standings: as a table, a podium, a spreadsheet and a link."""

from engine.formats.link.standings import to_link
from engine.formats.spreadsheet import Cell
from engine.tournament.report import POINT
from engine.tournament.standings import Board, Standing
from web.app.pages.tournament import wording
from web.app.share.downloads import Downloads
from web.app.share.scores import csv_text, send, ways_out
from web.app.text import labels
from web.app.text.i18n import _, format_date, ngettext
from web.app.text.tournament import event_name, round_name
from web.app.ui.frame import framed, masthead
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Screen


def heading(board: Board) -> Html:
    return masthead(event_name(board.title), labels.game_name(board.game), format_date(board.day))


def caption(board: Board) -> str:
    return _("Final standings") if board.over else _("Standings so far")


def podium(board: Board) -> Html:
    steps = [
        h("li", h("bdi", name), h("b", place))
        for place, (name, _line) in enumerate(board.lines[:3], 1)
    ]
    return h("ol.tournament-podium", steps, aria_label=_("The first three"))


def table(board: Board) -> Html:
    final = any(line.final is not None for _name, line in board.lines[:1])
    heads = [
        h("th", h("span.visually-hidden", _("Place")), scope="col"),
        h("th", _("Player"), scope="col"),
        final and h("th.number", round_name(0, True), scope="col"),
        [h("th.number", text, scope="col") for text in (_("Place points"), _("Tokens"))],
        [h("th.number.feat", text, scope="col") for text in _feat_names()],
    ]
    rows = [_row(at, *line, final) for at, line in zip(board.places, board.lines, strict=True)]
    return h("table.tournament-standings", h("thead", h("tr", heads)), h("tbody", rows))


def _row(place: int, name: str, line: Standing, final: bool) -> Child:
    won, called, peak = line.feats or (0, 0, 0)
    feats = (won, called, labels.signed(peak)) if line.feats else "–––"
    remarks = [h("div", remark) for remark in wording.remarks(line)]
    figures = h(
        "tr" + ".tied" * bool(remarks),
        h("td", place),
        h("th", h("bdi", name), scope="row"),
        final and h("td.number", line.final is not None and h("b", labels.signed(line.final))),
        h("td.number", h("b", wording.place_points(line.points))),
        h("td.number", labels.signed(line.tokens)),
        [h("td.number.feat", each) for each in feats],
    )
    note = h("td"), h("td", remarks, colspan=3 + final), h("td.feat", colspan=len(feats))
    return [figures, remarks and h("tr.tie", note)]


def _feat_names() -> list[str]:
    return [_("Deals won"), _("Times as caller"), _("Highest running total")]


def section(board: Board) -> Child:
    if not board.lines:
        return [h("h2", caption(board)), h("p.muted", _("No result has come in yet."))]
    played = ngettext("%(num)d round is complete.", "%(num)d rounds are complete.", board.rounds)
    typed = any(not line.feats for _name, line in board.lines)
    note = _("Where totals were typed by hand, a tie is decided by tokens and then by lot.")
    return [
        h("h2", caption(board)),
        not board.over and bool(board.rounds) and h("p.muted", played),
        not board.over and h("p.muted", _("A round counts for a player once its result is in.")),
        h("div.slate", table(board)),
        typed and h("small.muted", note),
        ways_out(),
    ]


def spreadsheet(board: Board) -> str:
    head: list[Cell] = [_("Place"), _("Player"), _("Place points"), _("Tokens"), *_feat_names()]
    rows = [[*head, round_name(0, True), _("Notes")]]
    for place, (name, line) in zip(board.places, board.lines, strict=True):
        figures: list[Cell] = [line.points / POINT, line.tokens, *(line.feats or ("", "", ""))]
        final: Cell = "" if line.final is None else line.final
        rows.append([place, name, *figures, final, " · ".join(wording.remarks(line))])
    return csv_text(rows)


class WithBoard(Screen, Downloads):
    """A screen from which the standings can leave."""

    def board(self) -> Board:
        raise NotImplementedError

    def do_share(self) -> None:
        send(caption(self.board()), to_link(self.board()))

    def do_csv(self) -> None:
        board = self.board()
        self.download(f"toa-tournament-{board.day}.csv", spreadsheet(board), "text/csv")


class SharedBoard(WithBoard):
    """Standings that came in a link."""

    state = "standings"

    def __init__(self, board: Board, fragment: str) -> None:
        self.shared, self.fragment = board, fragment

    def board(self) -> Board:
        return self.shared

    def render(self) -> Html:
        board = self.shared
        top = board.over and h("section.sheet-next.felt", podium(board))
        body = h("section.stack.tournament-part", section(board), self.other_ways())
        return framed("tournament", heading(board), top, body, fragment=self.fragment)
