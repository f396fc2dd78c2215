"""Opening a record that is pasted or uploaded, and refusing a link that cannot be read."""

from engine.formats.link import link_in
from engine.formats.link.envelope import opened
from engine.formats.link.kinds import Replay
from engine.formats.record import RecordError, loads
from engine.formats.record.reader import LARGEST, decoded, too_large
from web.app.platform import address, database, dom
from web.app.platform.files import Upload
from web.app.share import linked
from web.app.store import history
from web.app.text import faults
from web.app.text.i18n import _
from web.app.ui import router, saving, stage
from web.app.ui.icons import icon
from web.app.ui.markup import Html, h

_EXAMPLE = "toa 1\ngame: biscambiggia\n\ndeal\ndealer: E\nA: AC 2C 3C 4D 5D 6S JS QH\n…"


def refuse(error: RecordError) -> None:
    stage.show(linked.BadLink(faults.explain(error), reload=error.rule == "link-newer"))


async def open_filed(key: str) -> None:
    """A match of the history whose replay is too long for an address."""
    try:
        stored = await database.items(database.MATCHES, key)
    except database.Unavailable as trouble:
        return stage.show(linked.BadLink(saving.explain(trouble)))
    if not (found := [match for match in history.sort(stored).matches if match.key == key]):
        return stage.show(linked.BadLink(_("This match is not in the history of this device.")))
    try:
        return router.go(Replay(found[0].content().match, found[0].seat))
    except RecordError as error:
        return refuse(error)


class OpenRecord(linked.PlainPage):
    state = "open"
    text = ""  # of the class, so that Back from the replay finds it still there
    problem = ""

    def render(self) -> Html:
        # HTML drops a line break that starts a textarea, which would shift every line's number.
        field = h(
            "textarea",
            "\n" + self.text,
            id="record",
            name="record",
            rows=10,
            placeholder=_EXAMPLE,
            spellcheck="false",
            autocapitalize="off",
            aria_invalid=bool(self.problem),
            aria_describedby="problem",
        )
        upload = h("input.visually-hidden", type="file", data_change="upload")
        form = h(
            "form.stack",
            h("label.field", _("Paste a record or a link"), field),
            h("div", self.problem and h("p.notice.bad", self.problem), id="problem", role="alert"),
            h(
                "div.row",
                h("button.primary", _("Open"), type="submit"),
                h("label.button.upload", icon("upload"), _("Choose a file"), upload),
            ),
            data_submit="paste",
        )
        about = _("A record is a match written as text. You can download one from “Share”.")
        return self.page(_("Open a record"), h("p", about), form)

    def do_paste(self, fields: dict[str, str]) -> None:
        self._open(fields["record"])

    async def do_upload(self, file: Upload) -> None:
        try:
            if file.size > LARGEST:
                raise too_large()
            text = decoded(await file.read())
        except RecordError as error:
            self.problem = faults.explain(error)
        except Exception:
            self.problem = _("The file could not be read.")
        else:
            self._open(text)

    def _open(self, text: str) -> None:
        """Text that is refused stays in the field, with its bad line selected, to be put right."""
        OpenRecord.text, self.problem = text, ""
        try:
            if link := link_in(text):
                address.follow(opened(link).fragment)
            elif (match := loads(text)).deals:
                router.go(Replay(match))
            else:
                raise RecordError("nothing-dealt")
        except RecordError as error:
            self.problem = faults.explain(error)
            stage.refresh()
            if error.line:
                dom.select("#record", error.line)
