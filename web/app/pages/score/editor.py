"""The dialog in which a deal is written or corrected. Each game adds its questions."""

from collections.abc import Callable
from typing import NamedTuple

from engine.errors import Refusal
from engine.sheet.entries import Entry
from engine.sheet.sheet import Sheet
from web.app.pages.score import descriptions
from web.app.text import labels
from web.app.text.i18n import _, in_turn
from web.app.ui.dialogs import Form
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.names import label
from web.app.ui.screen import button


class RowSlot(NamedTuple):
    """Where on a sheet an entry goes."""

    sheet: Sheet
    at: int
    replacing: bool
    write: Callable[["RowSlot", Sheet], None]


class Incomplete(Exception):
    """A question has no answer yet. The message says which."""


class Editor(Form):
    kind = "sheet-editor"
    judge = ""  # who settled a dispute over the deal

    def __init__(self, slot: RowSlot) -> None:
        self.slot = slot
        self.before = slot.sheet.before(slot.at)
        self.warned = False
        dealer = descriptions.dealt_by(self.before.names[self.before.dealer])
        self.title = in_turn(descriptions.deal_name(self.before.number), dealer, between=" · ")

    def questions(self) -> Child:
        raise NotImplementedError

    def entry(self) -> Entry:
        raise NotImplementedError

    def do_choose(self, choice: str) -> None:
        raise NotImplementedError

    def buttons(self) -> Child:
        save = _("Save anyway") if self.warned else _("Save")
        return h("button.primary", save, type="submit", form="entry", id="save")

    def body(self) -> Child:
        at = self.slot.at
        more = self.slot.replacing and h(
            "div.row",
            button([icon("plus"), _("Add a missing deal above")], "insert", at),
            button([icon("trash"), _("Remove this row")], "remove", at, "danger"),
            id="row-tools",
        )
        return self.form(self.questions(), self._preview(), more)

    def _preview(self) -> Html | None:
        try:
            row = self.before.inserted(self.slot.at, self.entry()).rows[-1]
        except (Incomplete, Refusal):
            return None
        names = [label(name, self.before.names) for name in self.before.names]
        scores = [labels.figure(score, self.before.rules.goal) for score in row.result.scores]
        pairs = zip(names, scores, strict=True)
        cells = [h("div", h("dt", name), h("dd", score)) for name, score in pairs]
        return None if row.blank else h("dl.sheet-preview", cells, id="preview")

    def changed(self) -> None:
        self.problem, self.warned = "", False

    def check(self) -> Sheet | None:
        """The sheet with this entry in it, or else None, with the reason showing."""
        sheet, at, replacing, _write = self.slot
        try:
            return (sheet.corrected if replacing else sheet.inserted)(at, self.entry())
        except Incomplete as missing:
            self.problem = str(missing)
        except Refusal as refusal:
            self.problem = descriptions.explain(refusal, sheet.names)
        return None

    def do_save(self, _fields: object) -> None:
        if not (new := self.check()):
            return
        old = self.slot.sheet.rows[self.slot.at + self.slot.replacing :]
        later = zip(old, new.rows[self.slot.at + 1 :], strict=True)
        broken = next((now for was, now in later if now.fault and not was.fault), None)
        if broken and broken.fault and not self.warned:
            self.warned = True
            self.problem = _(
                "This clashes with deal %(number)s. %(reason)s If you save, that row is kept "
                "but not counted until you correct it.",
                number=broken.number,
                reason=descriptions.explain(broken.fault, new.names),
            )
        else:
            self.slot.write(self.slot, new)
