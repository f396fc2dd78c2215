"""Plain briscola on the sheet: who won each deal and, if anyone cares to write them, the points."""

from contextlib import suppress
from typing import cast

from engine.errors import Refusal
from engine.games.briscola.rules import BriscolaRules
from engine.sheet import briscola
from engine.sheet.entries import Entry, Win, check_points
from engine.sheet.sheet import Row, Sheet
from web.app.pages.score.editor import Editor, Incomplete, RowSlot
from web.app.pages.score.notation import Notation
from web.app.text import labels
from web.app.text.i18n import _, join_names, ngettext
from web.app.ui.deck import FRENCH
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button, choices

_TIE = "tie"


def _sides(sheet: Sheet) -> list[str]:
    return [join_names([sheet.names[seat] for seat in team]) for team in sheet.rules.teams]


class Briscola(Notation):
    def editor(self, slot: RowSlot, draft: Entry | None) -> Editor:
        return BriscolaForm(slot, draft)

    def headline(self, row: Row) -> str:
        side, sheet = cast(Win, row.entry).side, self.sheet
        if side is None:
            return _("A tie")
        count = len(sheet.rules.teams[side])
        return ngettext("Winner: %(names)s", "Winners: %(names)s", count, names=_sides(sheet)[side])

    def details(self, row: Row) -> list[str]:
        counts = sorted(cast(Win, row.entry).counts, reverse=True)
        return [_("Points: %(score)s", score="–".join(map(str, counts)))] if counts else []

    def briefing(self) -> Child:
        rules = self.sheet.rules
        twos = h("span.sheet-twos", map(FRENCH.spoken_chip, rules.aside))
        aside = rules.aside and h("p", _("Set aside: %(cards)s", cards=twos))
        return h("p", labels.first_to(rules.goal)), aside

    def shortcuts(self) -> Child:
        sides = enumerate(_sides(self.sheet))
        names = [button(name, "write", f"winner={side}", "primary") for side, name in sides]
        return h("fieldset.sheet-callers", h("legend", _("Who won the deal?")), names, id="winners")


class BriscolaForm(Editor):
    def __init__(self, slot: RowSlot, draft: Entry | None) -> None:
        super().__init__(slot)
        self.rules = cast(BriscolaRules, self.before.rules)
        self.winner = ""
        self.typed = [""] * self.rules.sides
        if isinstance(draft, Win):
            self._point_at(draft)
            # The last side has the rest, so that a correction needs no second sum.
            self.typed[: len(draft.counts[:-1])] = map(str, draft.counts[:-1])

    def _point_at(self, entry: Win) -> None:
        self.winner = _TIE if entry.side is None else str(entry.side)

    def questions(self) -> Child:
        names = _sides(self.before)
        winners = {str(side): name for side, name in enumerate(names)} | {_TIE: _("A tie")}
        points = h(
            "fieldset.sheet-names.sheet-sides",
            h("legend", _("Points, if you want to write them")),
            [self._box(side, name) for side, name in enumerate(names)],
            id="ask-points",
        )
        asked = choices("winner", _("Who won the deal?"), winners, self.winner)
        return h("div", asked, id="ask-winner"), points

    def _box(self, side: int, name: str) -> Html:
        try:
            counts = self._counts()
        except (Incomplete, Refusal):
            counts = ()
        box = h(
            "input",
            name=f"points-{side}",
            value=self.typed[side],
            placeholder=counts[side] if counts else None,
            inputmode="numeric",
            autocomplete="off",
            maxlength=4,
            data_input="points",
            data_arg=side,
        )
        return h("label.field", h("span", name), box)

    def _counts(self) -> tuple[int, ...]:
        """None if none is typed. One side may be left blank, and has the rest."""
        given = [text for text in self.typed if text]
        if not given:
            return ()
        if not all(text.isdecimal() for text in given):
            raise Incomplete(_("Write the points as a whole number."))
        for text in given:
            check_points(self.rules, int(text))
        if len(given) < len(self.typed) - 1:
            raise Incomplete(_("Write the points of at least two players, or of none."))
        rest = max(0, self.rules.card_points - sum(map(int, given)))
        return tuple([int(text) if text else rest for text in self.typed])

    def entry(self) -> Entry:
        counts = self._counts()
        if not self.winner:
            raise Incomplete(_("Who won the deal?"))
        entry = Win(None if self.winner == _TIE else int(self.winner), counts)
        if counts and entry != briscola.counted(self.rules, counts):
            raise Incomplete(
                _("These points give another result. Check the winner and the points.")
            )
        return entry

    def do_choose(self, choice: str) -> None:
        self.winner = choice.partition("=")[2]
        self.changed()

    def do_points(self, side: str, text: str) -> None:
        self.typed[int(side)] = text.strip()
        self.changed()
        with suppress(Incomplete, Refusal):
            if counts := self._counts():
                self._point_at(briscola.counted(self.rules, counts))
