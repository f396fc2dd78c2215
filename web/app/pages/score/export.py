"""The sheet as a spreadsheet."""

from engine.games.seats import places
from engine.sheet.sheet import Sheet
from web.app.pages.score import descriptions
from web.app.pages.score.notation import notation_of
from web.app.share.scores import csv_text
from web.app.text.i18n import _


def spreadsheet(sheet: Sheet) -> str:
    """One row for each deal, so that a player's column adds up to the total."""
    names, notation = sheet.names, notation_of(sheet)
    table: list[list[str | int]] = [[_("Deal"), _("Dealer"), _("Contract"), *names, _("Notes")]]
    for row in sheet.rows:
        notes = filter(None, [*notation.details(row), descriptions.fault(row, names)])
        number: str | int = "" if row.result.void else row.number
        story = names[row.result.dealer], notation.headline(row)
        table.append([number, *story, *row.result.scores, " · ".join(notes)])
    table.append([_("Total"), "", "", *sheet.totals, ""])
    table.append([_("Place"), "", "", *places(sheet.totals), ""])
    return csv_text(table)
