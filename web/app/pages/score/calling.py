"""A five-player game on the sheet."""

from typing import cast

from engine.games.calling.result import CallingResult
from engine.games.calling.rules import CallingRules
from engine.sheet.entries import Call, Entry, Foul, Void
from engine.sheet.sheet import Row
from web.app.pages.score.calling_form import CallingForm
from web.app.pages.score.descriptions import ruling, verdict, void_reason
from web.app.pages.score.editor import Editor, RowSlot
from web.app.pages.score.notation import Notation
from web.app.text.escaping import person
from web.app.text.i18n import _
from web.app.ui.markup import Child, h
from web.app.ui.screen import button


class Calling(Notation):
    def editor(self, slot: RowSlot, draft: Entry | None) -> Editor:
        return CallingForm(slot, cast(CallingRules, self.sheet.rules), draft)

    def headline(self, row: Row) -> str:
        entry, names = cast(Call | Void | Foul, row.entry), self.sheet.names
        if isinstance(entry, Void):
            return _("Void deal")
        if isinstance(entry, Foul):
            return _("Error by %(name)s", name=names[entry.seat])
        caller, partner = names[entry.caller], names[entry.partner]
        if entry.carichi:
            return _("%(caller)s, a carichi", caller=caller)
        if entry.caller == entry.partner:
            return _("%(caller)s against four", caller=caller)
        return _("%(caller)s with %(partner)s", caller=caller, partner=partner)

    def details(self, row: Row) -> list[str]:
        entry, result = cast(Call | Void | Foul, row.entry), cast(CallingResult, row.result)
        found = [void_reason(entry.reason)] if isinstance(entry, Void) else []
        if isinstance(entry, Call) and not row.fault:
            numbers = {"points": result.points, "bid": result.bid}
            if isinstance(entry.points, str):
                found.append(verdict(entry.points))
                found += [_("Bid: %(bid)s", bid=entry.bid)] if entry.bid else []
            elif result.outcome == "made":
                found.append(_("Made: %(points)s for a bid of %(bid)s", **numbers))
            else:
                found.append(_("Failed: %(points)s for a bid of %(bid)s", **numbers))
            if result.stake > 1:
                found.append(_("stakes ×%(stake)s", stake=result.stake))
            if result.cappotto:
                found.append(_("cappotto ×2"))
            if result.doubled:
                found.append(_("after a monte ×2"))
        return [*found, ruling(entry.judge)] if entry.judge else found

    def shortcuts(self) -> Child:
        """The first of a deal's three taps."""
        sheet = self.sheet
        names = [
            button(person(sheet.names[seat]), "write", f"caller={seat}", "primary")
            for seat in sheet.playing(sheet.dealer)
        ]
        return h("fieldset.sheet-callers", h("legend", _("Who called?")), names, id="callers")
