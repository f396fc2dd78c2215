"""Which screen a fragment opens."""

from engine.formats.link.sheets import read
from engine.formats.record import RecordError
from web.app.pages.score import handing_in
from web.app.pages.score.addresses import NEW, SHEET, go_to_sheet
from web.app.pages.score.own import Own
from web.app.pages.score.setup import Setup
from web.app.pages.score.shared import BadLink, Shared
from web.app.platform import address
from web.app.store.kinds import SHEETS
from web.app.text import faults
from web.app.ui import stage


def open_at(fragment: str) -> None:
    if not fragment or fragment.startswith(SHEET):
        keys = [SHEETS.prefix + fragment.removeprefix(SHEET)] if fragment else SHEETS.keys()[:1]
        if keys and SHEETS.copy(keys[0]):
            return stage.show(Own(keys[0], fragment))
    elif fragment != NEW:
        try:
            sheet, revision = read(fragment)
        except RecordError as error:
            return stage.show(BadLink(faults.explain(error)))
        if not sheet:  # the card table opens every other kind
            return address.redirect(f"../play/#{fragment}")
        if sheet.heading.ticket and not sheet.rows:
            return go_to_sheet(handing_in.take(sheet))
        return stage.show(Shared(sheet, fragment, revision))
    return stage.show(Setup())
