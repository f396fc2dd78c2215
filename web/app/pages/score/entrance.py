"""Which screen a fragment opens."""

from engine.formats.link.sheets import read
from engine.formats.record import RecordError
from web.app.pages.score import handing_in
from web.app.pages.score.addresses import NEW, SHEET, TABLE
from web.app.pages.score.own import Own
from web.app.pages.score.setup import Setup
from web.app.pages.score.shared import Shared
from web.app.platform import address
from web.app.store.kinds import SHEETS
from web.app.text import faults
from web.app.text.i18n import _
from web.app.ui import stage
from web.app.ui.frame import DeadEnd
from web.app.ui.markup import h


def open_at(fragment: str) -> None:
    if not fragment or fragment.startswith(SHEET):
        keys = [SHEETS.prefix + fragment.removeprefix(SHEET)] if fragment else SHEETS.keys()[:1]
        if keys and SHEETS.copy(keys[0]):
            return stage.show(Own(keys[0], fragment))
    elif fragment.startswith(TABLE):
        if blank := handing_in.at_table(fragment.removeprefix(TABLE)):
            return handing_in.take(blank)
    elif fragment != NEW:
        try:
            sheet, revision = read(fragment)
        except RecordError as error:
            own = h("a.button.primary", _("My own sheet"), href="./")
            return stage.show(DeadEnd("score", _("Score sheet"), faults.explain(error), own))
        if not sheet:  # the card table opens every other kind
            return address.redirect(f"../play/#{fragment}")
        if sheet.heading.ticket and not sheet.rows:
            return handing_in.take(sheet)
        return stage.show(Shared(sheet, fragment, revision))
    return stage.show(Setup())
