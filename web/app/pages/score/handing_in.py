"""A tournament table's sheet: how it comes to a player's phone, and how its result goes back."""

from itertools import zip_longest

from engine.formats.link.envelope import RESULT
from engine.formats.link.sheets import to_link
from engine.sheet.sheet import Sheet
from engine.tournament.tickets import continued, sheet_for
from web.app.pages.score.addresses import go_to_sheet
from web.app.share.send import ShowDialog
from web.app.store import storage
from web.app.store.documents import Document
from web.app.store.kinds import SHEETS, TOURNAMENTS
from web.app.text import labels, tournament
from web.app.text.i18n import _
from web.app.ui import stage
from web.app.ui.dialogs import Note
from web.app.ui.icons import icon
from web.app.ui.markup import Child, h
from web.app.ui.screen import button


def title(sheet: Sheet) -> str:
    """A tournament's table, or else the game."""
    if ticket := sheet.heading.ticket:
        return tournament.place_name(ticket.round, ticket.table, ticket.final)
    return labels.game_name(sheet.heading.game)


def take(blank: Sheet) -> None:
    """Open this table's sheet. Whoever scans the code again finds the deals as they were."""
    table, sheets = blank.heading.ticket and blank.heading.ticket[:4], SHEETS.all()
    for key, own in sheets.items():
        same_table = own.heading.ticket and own.heading.ticket[:4] == table
        if same_table and (own.rows or SHEETS.dumps(own) == SHEETS.dumps(blank)):
            return go_to_sheet(key)
    for key, own in sheets.items():
        if continued(own, blank):
            go_to_sheet(key)
            return stage.open(NewPlayer(key, own, blank))
    return go_to_sheet(SHEETS.add(blank))


def at_table(place: str) -> Sheet | None:
    """The blank sheet for "ID.ROUND.TABLE", of a tournament on this device."""
    key, *numbers = place.split(".")
    if not (copy := TOURNAMENTS.copy(TOURNAMENTS.prefix + key)):
        return None
    now = TOURNAMENTS.loads(copy.contents)
    for round, each in enumerate(now.rounds):
        for table in each.tables:
            if numbers == [str(round + 1), str(table + 1)]:
                return sheet_for(now, round, table)
    return None


class NewPlayer(Note):
    """The table's code was scanned again, after one chair had changed."""

    def __init__(self, key: str, old: Sheet, blank: Sheet) -> None:
        self.key, self.blank = key, blank
        seats = zip_longest(old.names, blank.names, _players(old), _players(blank))
        was, name = next((was, name) for was, name, one, other in seats if one != other)
        if was:
            text = _("%(name)s takes the chair of %(other)s, with its score.", name=name, other=was)
        else:
            text = _("%(name)s joins from the next deal, with a score of 0.", name=name)
        answers = button(_("New sheet"), "afresh"), button(_("Play on"), "yes", style="primary")
        super().__init__(title(blank), h("p", text), answers)

    def do_afresh(self) -> None:
        go_to_sheet(SHEETS.add(self.blank))

    def do_yes(self) -> None:
        if SHEETS.copy(self.key):
            document = Document(SHEETS, self.key)
            document.save(continued(document.now, self.blank) or document.now)
        go_to_sheet(self.key)


def _players(sheet: Sheet) -> tuple[int, ...]:
    return sheet.heading.ticket.players if sheet.heading.ticket else ()


def _organiser(sheet: Sheet) -> str | None:
    """The key of its tournament, where that is on this very device."""
    if not (ticket := sheet.heading.ticket):
        return None
    seed = f'"seed":{ticket.tournament},'  # to read a whole season's tournaments would be slow
    keys = storage.keys(TOURNAMENTS.prefix)
    return next((key for key in keys if seed in (storage.read(key) or "")), None)


def to_the_desk(sheet: Sheet) -> Child:
    if not (key := _organiser(sheet)):
        return None
    address = f"../tournament/#id={key.removeprefix(TOURNAMENTS.prefix)}"
    return h("a.button", icon("back"), _("Tournament"), href=address)


def to_the_organiser(sheet: Sheet) -> Child:
    if not _organiser(sheet):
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
