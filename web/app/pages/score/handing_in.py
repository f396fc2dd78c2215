"""A tournament table's sheet: how it comes to a player's phone, and how its result goes back."""

from engine.formats.link.envelope import RESULT
from engine.formats.link.sheets import to_link
from engine.sheet.sheet import Sheet
from web.app.share.send import ShowDialog
from web.app.store.kinds import SHEETS, TOURNAMENTS
from web.app.text import labels, tournament
from web.app.text.i18n import _
from web.app.ui.icons import icon
from web.app.ui.markup import Child, h


def title(sheet: Sheet) -> str:
    """A tournament's table, or else the game."""
    if ticket := sheet.heading.ticket:
        return tournament.place_name(ticket.round, ticket.table, ticket.final)
    return labels.game_name(sheet.heading.game)


def take(blank: Sheet) -> str:
    """The key of this table's sheet. Whoever scans the code again finds the deals as they were."""
    table = blank.heading.ticket and blank.heading.ticket[:4]
    for key, own in SHEETS.all().items():
        same_table = own.heading.ticket and own.heading.ticket[:4] == table
        if same_table and (own.rows or SHEETS.dumps(own) == SHEETS.dumps(blank)):
            return key
    return SHEETS.add(blank)


def to_the_organiser(sheet: Sheet) -> Child:
    """A link, where the organiser's tournament is on this very device."""
    ticket = sheet.heading.ticket
    if not ticket or all(each.seed != ticket.tournament for each in TOURNAMENTS.all().values()):
        return None
    address = f"../tournament/#{to_link(sheet, RESULT)}"
    return h("a.button.primary", icon("check"), _("Record it in the tournament"), href=address)


class HandIn(ShowDialog):
    def __init__(self, sheet: Sheet) -> None:
        note = _("Show this code to the organiser, or send the link.")
        super().__init__(title(sheet), to_link(sheet, RESULT), note)
        self.here = to_the_organiser(sheet)

    def entered(self) -> None:
        if not self.here:
            super().entered()

    def choices(self) -> Child:
        return self.here
