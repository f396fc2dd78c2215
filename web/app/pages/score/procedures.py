"""The tournament's table procedures: accepting the rules, void deals and disputes."""

from collections.abc import Callable

from engine.sheet.entries import JUDGES, VOID_REASONS
from engine.sheet.sheet import Sheet
from web.app.pages.score import descriptions
from web.app.pages.score.notation import notation_of
from web.app.text.escaping import person
from web.app.text.i18n import N_, _, in_turn, join_names
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Dialog, button

_STEPS = {
    "onlookers": N_("The players present who did not play this deal decide, by a majority."),
    "players": N_("Failing that, those who played the deal decide, by a majority."),
    "owner": N_("Failing that, the owner of the cards has the last word."),
}
_NEVER_VOID = N_("Dropping your own cards does not void a deal. A completed deal is never void.")


def _rule_book() -> Html:
    return h("p.no-print", h("a", _("Read all the rules"), href="../rules/chiamata/"))


def acceptance(sheet: Sheet) -> Child:
    return [
        h("h2", _("Before the first deal")),
        h("p", _("Each player must accept the tournament rules, without reserve.")),
        h("p", h("b", join_names(sheet.names))),
        _rule_book(),
        h("div.row", button(_("We all accept the rules"), "accept", style="primary")),
    ]


def summary(sheet: Sheet, editable: bool) -> Html:
    return h(
        "details.sheet-procedures",
        h("summary", _("Void deals and disputes")),
        h("h3", _("A deal is void when")),
        h("ul", [h("li", descriptions.void_reason(reason)) for reason in VOID_REASONS]),
        h("p", _(_NEVER_VOID)),
        h("h3", _("Who settles a dispute")),
        h("ol", [h("li", _(_STEPS[judge])) for judge in JUDGES]),
        _rule_book(),
        open=not editable or not sheet.heading.accepted,
    )


def signatures(sheet: Sheet) -> Html:
    """The regulation wants each player's signature, which only paper can take."""
    lines = h("ul", [h("li", person(name)) for name in sheet.names])
    return h("div.sheet-signatures", h("h2", _("We all accept the rules")), lines)


class Dispute(Dialog):
    """Goes through the three steps, then hands whoever decided to `settle`, with the row."""

    kind = "sheet-dispute"

    def __init__(self, sheet: Sheet, settle: Callable[[str, int], None]) -> None:
        self.sheet, self.settle = sheet, settle
        self.step = 0
        self.decided = False
        self.title = _("Settle a dispute")

    def body(self) -> Child:
        if self.decided:
            text = h("p", h("b", descriptions.ruling(JUDGES[self.step])))
            asked = h("div", text, h("p", _("Which deal was it about?")), role="status")
            rows = map(self._row, range(len(self.sheet.rows) - 1)[::-1])
            return [asked, h("div.sheet-earlier", self._last(), self._unwritten(), rows)]
        return h(
            "div",
            h("p.muted", _("Step %(step)s of %(steps)s", step=self.step + 1, steps=len(JUDGES))),
            h("p.sheet-step", _(_STEPS[JUDGES[self.step]])),
            h("p.muted", _(_NEVER_VOID)),
            role="status",
        )

    def footer(self) -> Child:
        if not self.decided:
            return [
                self.step + 1 < len(JUDGES)
                and button(_("No majority"), "further", self.step, id="further"),
                button(_("It is decided"), "decided", style="primary", id="decided"),
            ]
        return None

    def _last(self) -> Child:
        """Its row is corrected, or else the deal would count twice."""
        if not self.sheet.rows:
            return None
        row, at = self.sheet.rows[-1], len(self.sheet.rows) - 1
        story = descriptions.deal_name(row.number), notation_of(self.sheet).headline(row)
        about = h("small", in_turn(*story, between=" · "))
        return button([_("The one just played"), " ", about], "settle", at, "primary", id="last")

    def _unwritten(self) -> Child:
        rows = self.sheet.rows
        text = _("A deal that is not written yet") if rows else _("The one just played")
        return not self.sheet.full and button(text, "settle", len(rows), id="unwritten")

    def _row(self, index: int) -> Html:
        row = self.sheet.rows[index]
        about = notation_of(self.sheet).headline(row)
        return button([h("b", descriptions.deal_name(row.number)), " ", about], "settle", index)

    def do_further(self, step: str) -> None:
        """Told the step, so that a double tap counts as two controls and skips none."""
        self.step = int(step) + 1

    def do_decided(self) -> None:
        self.decided = True

    def do_settle(self, index: str) -> None:
        self.settle(JUDGES[self.step], int(index))
