"""A sheet that came in a link."""

from engine.formats.link.sheets import to_link
from engine.formats.revisions import Revision
from engine.sheet.sheet import Sheet
from web.app.pages.score import addresses, handing_in
from web.app.pages.score.paper import Paper
from web.app.store.kinds import SHEETS
from web.app.text.i18n import _
from web.app.ui import router, stage
from web.app.ui.markup import Child, h
from web.app.ui.screen import button


class Shared(Paper):
    state = "shared-sheet"

    def __init__(self, sheet: Sheet, fragment: str, revision: Revision | None = None) -> None:
        super().__init__(sheet, fragment)
        self.revision = revision

    def link(self) -> str:
        return to_link(self.sheet, revision=self.revision)

    def lead(self) -> Child:
        actions = h(
            "div.row",
            handing_in.to_the_organiser(self.sheet),
            button(_("Keep a copy"), "keep", style="primary"),
            button(_("My own sheet"), "own"),
        )
        about = h("p", _("This sheet came in a link. Your own sheets stay as they are."))
        return h("section.sheet-next.felt", self.standing(), h("div.no-print", about, actions))

    def do_keep(self) -> None:
        key, kept = SHEETS.keep_copy(self.sheet, self.revision)
        addresses.go_to_sheet(key)
        if kept == "outdated":
            stage.notify(_("You already have this sheet, and your copy is the later one."))
        elif kept == "beside":
            stage.notify(_("Your copy of this sheet was changed too, so two versions are kept."))

    def do_own(self) -> None:
        router.go("")
