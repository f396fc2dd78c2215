"""Opening a record that is pasted or uploaded, and refusing a link that cannot be read."""

import re
from itertools import islice

from engine.formats.link import link_in
from engine.formats.link.envelope import LONGEST, opened
from engine.formats.link.kinds import Replay
from engine.formats.record import RecordError, loads
from engine.formats.record.reader import LARGEST, decoded, too_large
from web.app.platform import address, database, dom, leaving
from web.app.platform.files import Upload
from web.app.share import linked
from web.app.store import history
from web.app.text import faults
from web.app.text.i18n import _
from web.app.ui import router, saving, stage
from web.app.ui.icons import icon
from web.app.ui.markup import Html, h

_EXAMPLE = "toa 1\ngame: biscambiggia\n\ndeal\ndealer: E\nA: AC 2C 3C 4D 5D 6S JS QH\n…"
_RECORD = re.compile(
    r"^[^\w\n]*(toa[^\S\n]+\d+|deal[^\S\n]*\d*)[^\w\n]*$", re.IGNORECASE | re.MULTILINE
)
_SEALED = re.compile(r"#[a-z][1-9][0-9A-Za-z]{6}")
_NAMED = re.compile(
    r"(?<![^\W_])(#(?:daily|setup|new|host|resume|table|filed)=[-\w=&%+.]*[^\W_])", re.ASCII
)
_MOST_TRIED = 10


def _our_link(text: str) -> str:
    """The first link of ours, alone or in a chat message: "#" and a fragment, or an address.

    A record may name a link in its title, and is still a record. Raises RecordError.
    """
    if len(text) > LONGEST or _RECORD.search(text):
        return link_in(text) and "#" + opened(text).fragment
    damage = None
    for found in islice(_SEALED.finditer(text), _MOST_TRIED):
        try:
            return "#" + opened(text[found.start() :]).fragment
        except RecordError as error:
            damage = damage or error
    root = re.escape(address.site_url().partition("://")[2])
    page = re.search(rf"(?<![-\w.]){root}((?:[-\w]+/)*)(#[-\w=&%+.]*[^\W_])?", text, re.ASCII)
    at_table = not page or not page[1] or page[1].endswith("/play/")
    if at_table and (named := _NAMED.search(text)):
        return named[1]
    if page and not _SEALED.match(page[2] or ""):
        return address.site_url(page[1] + (page[2] or ""))
    if damage:
        raise damage
    return link_in(text) and "#" + opened(text).fragment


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
            if target := _our_link(text):
                address.follow(target[1:]) if target[0] == "#" else leaving.go(target)
            elif (match := loads(text)).deals:
                router.go(Replay(match))
            else:
                raise RecordError("nothing-dealt")
        except RecordError as error:
            self.problem = faults.explain(error)
            stage.refresh()
            if error.line:
                dom.select("#record", error.line)
