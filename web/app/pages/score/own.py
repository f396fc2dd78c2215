"""The reader's own sheet, on which deals are written and corrected."""

from engine.formats.link.sheets import to_link
from engine.sheet.entries import Entry
from engine.sheet.sheet import Sheet
from web.app.pages.score import addresses, descriptions, handing_in, procedures
from web.app.pages.score.editor import Editor, RowSlot
from web.app.pages.score.notation import notation_of
from web.app.pages.score.paper import Paper
from web.app.pages.score.setup import Amend
from web.app.store.kinds import SHEETS
from web.app.text import labels
from web.app.text.i18n import _, in_turn, pgettext
from web.app.ui import router, saving, stage
from web.app.ui.dialogs import Question
from web.app.ui.documents import OpenDocument
from web.app.ui.icons import icon
from web.app.ui.markup import Child, h
from web.app.ui.screen import button


class Own(Paper):
    editable = True
    state = "sheet"

    def __init__(self, key: str, fragment: str = "") -> None:
        self.document = OpenDocument(SHEETS, key)
        super().__init__(self.document.now, fragment)
        self.parts = (self.document,)
        self.earlier: list[Sheet] = []
        self.persistence = saving.Persistence()

    def entered(self) -> None:
        stage.run(self.persistence.find_out, not self.sheet.rows)

    def notice(self) -> Child:
        return self.document.notice()

    def lead(self) -> Child:
        sheet = self.sheet
        if sheet.tournament and not sheet.heading.accepted:
            return h("section.sheet-next.felt", procedures.acceptance(sheet), id="next")
        faulty = [index for index, row in enumerate(sheet.rows) if row.fault]
        quick = not sheet.full and notation_of(sheet).shortcuts()
        write = [icon("edit"), _("Write the deal")]
        hand_in = [icon("share"), _("Give the result")]
        ticket, weight = sheet.heading.ticket, "primary" * sheet.over
        actions = [
            not sheet.full
            and button(write, "write", None, "primary" * (not quick), id="write", data_focus=True),
            ticket and sheet.number > 1 and button(hand_in, "hand-in", None, weight, id="hand-in"),
            sheet.over and bool(sheet.longer()) and button(_("Play on"), "play-on", id="play-on"),
            not ticket
            and sheet.over
            and button([icon("plus"), _("New sheet")], "new", None, weight),
            sheet.tournament and button(_("Settle a dispute"), "dispute", id="dispute"),
            bool(self.earlier)
            and button([icon("undo"), _("Undo the last change")], "undo", id="undo"),
        ]
        warning = self._warning(faulty[0]) if faulty else None
        doubled = (
            quick and sheet.doubled and h("p", _("The next deal that counts is worth double."))
        )
        buttons = quick, h("div.row.no-print", actions, id="actions")
        return h("section.sheet-next.felt", self.standing(), doubled, warning, buttons, id="next")

    def _warning(self, index: int) -> Child:
        number = self.sheet.rows[index].number
        text = _("Deal %(number)s is not counted until you correct it.", number=number)
        correct = button(pgettext("verb", "Correct"), "correct", index)
        return h("div.notice.bad.row", h("p", text), correct)

    def tools(self, *more: Child) -> Child:
        amend = button([icon("settings"), _("Names and rules")], "amend")
        new = button([icon("plus"), _("New or earlier sheet")], "new")
        return super().tools(
            amend, new, handing_in.to_the_desk(self.sheet), more
        ), self.persistence.render()

    def link(self) -> str:
        self.catch_up()
        return to_link(self.sheet, revision=self.document.copy.revision)

    def catch_up(self) -> None:
        self.document.catch_up()
        if SHEETS.dumps(self.sheet) != self.document.copy.contents:
            self.sheet, self.earlier = self.document.now, []

    def change(self, old: Sheet, new: Sheet) -> bool:
        """Go from `old` to `new`, unless another tab has moved on from `old` meanwhile."""
        self.catch_up()
        stage.close()
        if SHEETS.dumps(old) != self.document.copy.contents:
            stage.notify(_("The sheet was changed in another tab. Check it, then try again."))
            return False
        self.earlier.append(old)
        self.sheet = new
        self.document.save(new)
        by_seat = zip(new.names, new.totals, strict=True)
        totals = in_turn(*[labels.score_of(*each) for each in by_seat], between=", ")
        stage.announce(self.document.said(_("Saved. Totals: %(totals)s", totals=totals)))
        return True

    def _editor(self, at: int, replacing: bool, draft: Entry | None = None) -> Editor:
        slot = RowSlot(self.sheet, at, replacing, self._written)
        draft = self.sheet.entries[at] if replacing else draft
        return notation_of(self.sheet).editor(slot, draft)

    def _written(self, slot: RowSlot, new: Sheet) -> None:
        last = slot.at == len(slot.sheet.rows)
        if not self.change(slot.sheet, new) and last and not self.sheet.full:
            stage.open(self._editor(len(self.sheet.rows), False, new.entries[-1]))

    def do_stored_elsewhere(self, _key: str) -> None:
        self.do_seen_again()

    def do_seen_again(self) -> None:
        # An open dialog points at rows of the sheet as it was, and saving it catches up.
        if not stage.dialog:
            self.catch_up()

    def do_accept(self) -> None:
        self.change(self.sheet, Sheet(self.sheet.heading._replace(accepted=True)))
        self.earlier.clear()

    def do_write(self, answer: str = "") -> None:
        editor = self._editor(len(self.sheet.rows), False)
        if answer:
            editor.do_choose(answer)
        stage.open(editor)

    def do_play_on(self) -> None:
        self.change(self.sheet, self.sheet.longer() or self.sheet)

    def do_hand_in(self) -> None:
        self.catch_up()
        if any(row.fault for row in self.sheet.rows):
            return stage.notify(_("Some rows need correcting"))
        return stage.open(handing_in.HandIn(self.sheet))

    def do_insert(self, index: str) -> None:
        stage.open(self._editor(int(index), False))

    def do_correct(self, index: str) -> None:
        stage.open(self._editor(int(index), True))

    def do_remove(self, index: str) -> None:
        old, at = self.sheet, int(index)
        name = descriptions.deal_name(old.rows[at].number)
        text = _("The rows below move up, and their dealers change to suit. You can undo this.")
        if at == len(old.rows) - 1:
            text = _("You can undo this.")
        yes = _("Remove this row")
        stage.open(Question(name, text, yes, lambda: self.change(old, old.removed(at))))

    def do_undo(self) -> None:
        now, before = self.sheet, self.earlier[-1]

        def undo() -> None:
            if self.change(now, before):
                del self.earlier[-2:]

        text = _("The sheet goes back to how it was before.")
        stage.open(Question(_("Undo the last change"), text, _("Yes"), undo))

    def do_dispute(self) -> None:
        stage.open(procedures.Dispute(self.sheet, self._settled))

    def _settled(self, judge: str, at: int) -> None:
        editor = self._editor(at, at < len(self.sheet.rows))
        editor.judge = judge
        stage.open(editor)

    def do_amend(self) -> None:
        stage.open(Amend(self.sheet, self.change))

    def do_new(self) -> None:
        router.go(addresses.NEW)
