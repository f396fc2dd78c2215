"""How a score sheet or the standings leave the page: as a link, on paper or as a spreadsheet."""

from collections.abc import Iterable

from engine.formats.spreadsheet import Cell, to_csv
from web.app.share.send import SendDialog
from web.app.text.i18n import _, format_number
from web.app.ui import stage
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button


def ways_out(*more: Child) -> Html:
    """The screen has do_share() and do_csv()."""
    return h(
        "div.sheet-tools.no-print",
        button([icon("share"), _("Share")], "share"),
        button([icon("print"), _("Print")], "print"),
        button([icon("download"), _("Spreadsheet (CSV)")], "csv"),
        more,
        id="tools",
    )


def send(title: str, link: str) -> None:
    stage.open(
        SendDialog(title, link, _("The link holds the names and the scores as they are now."))
    )


def csv_text(rows: Iterable[Iterable[Cell]]) -> str:
    """For a spreadsheet set to the reader's language."""
    return to_csv(rows, decimal=format_number(0, 1).strip("0"))
