"""From Safari to the home screen, whose app starts with empty storage of its own."""

from engine.formats.backup import Backup, dumps
from web.app.share.downloads import Downloads
from web.app.text.i18n import _
from web.app.ui.icons import icon
from web.app.ui.markup import Child, h
from web.app.ui.screen import Dialog, button


class Moving(Downloads, Dialog):
    """It is given the backup ready made, since Safari copies only during the tap itself."""

    def __init__(self, contents: Backup) -> None:
        self.title = _("Move to the home screen")
        self._file = "toa-backup.json", dumps(contents), "application/json"

    def body(self) -> Child:
        copy = button((icon("copy"), _("Copy my data")), "copy-file", style="primary")
        steps = (
            (copy, h("div", self._by_hand and self.other_ways()), h("p", self._status)),
            _("In the browser, tap “Share”, then “Add to Home Screen”."),
            _(
                "Open Töa from the home screen, tap “Bring your matches over from Safari”, "
                "and paste."
            ),
        )
        why = _("On the home screen Töa starts empty, so take your data with you.")
        return h("p", why), h("ol.stack", [h("li", step) for step in steps])
