"""King on the sheet."""

from typing import cast

from engine.games.kinds import Contract
from engine.games.king.contracts import CHOICES, DOMINO
from engine.games.king.rules import KingRules
from engine.sheet.entries import Entry, Tally
from engine.sheet.sheet import Row
from web.app.pages.score import descriptions
from web.app.pages.score.editor import Editor, RowSlot
from web.app.pages.score.king_form import KingForm
from web.app.pages.score.notation import Notation
from web.app.text.escaping import person
from web.app.text.i18n import _, join_list
from web.app.text.king import contract_name, contract_scoring
from web.app.ui.deck import FRENCH
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.names import label as name_label


class King(Notation):
    @property
    def rules(self) -> KingRules:
        return cast(KingRules, self.sheet.rules)

    def editor(self, slot: RowSlot, draft: Entry | None) -> Editor:
        return KingForm(slot, self.rules, draft)

    def headline(self, row: Row) -> str:
        return contract_name(cast(Tally, row.entry).contract)

    def briefing(self) -> Child:
        sheet, rules = self.sheet, self.rules
        imposed = rules.imposed(len(sheet.results))
        used = rules.used(sheet.results)[sheet.dealer]
        left = [] if imposed else [name for name in CHOICES if name not in used]
        if imposed:
            lines = [h("b", contract_name(imposed)), contract_scoring(imposed)]
        else:
            names = join_list(map(contract_name, left), "or")
            lines = [_("To choose from: %(contracts)s", contracts=names)]
        if rules.aside:
            twos = h("span.sheet-twos", map(FRENCH.spoken_chip, rules.aside))
            lines.append(_("Set aside: %(cards)s", cards=twos))
        if rules.aside and DOMINO in left:
            given = [
                h("span", FRENCH.spoken_chip(two), " ", person(sheet.names[seat]))
                for seat, two in rules.returned(sheet.dealer)
            ]
            twos = h("span.sheet-twos", given)
            lines.append(_("For domino, hand them out face up: %(cards)s", cards=twos))
        return [h("p", line) for line in lines]

    def chart(self) -> tuple[str, Child]:
        """In which deal each player chose each contract."""
        sheet, rules = self.sheet, self.rules
        first = min(len(sheet.rows), sheet.deal_count) - len(sheet.results)  # row of this match
        chosen = {
            (row.result.dealer, row.entry.contract): row.number
            for row in sheet.rows[first:][: len(sheet.results)]
            if isinstance(row.entry, Tally) and not row.fault
        }

        def cell(seat: int, contract: Contract) -> Html:
            if number := chosen.get((seat, contract)):
                spoken = h("span.visually-hidden", descriptions.deal_name(number))
                return h("td.used", icon("check"), h("span", number, aria_hidden=True), spoken)
            return h("td", h("span.visually-hidden", _("Not chosen yet")))

        choosing = len(sheet.results) < rules.chosen_deals
        rows = (
            h(
                "tr",
                h("th", name_label(name, sheet.names), scope="row"),
                [cell(seat, contract) for contract in CHOICES],
                aria_current="true" if choosing and seat == sheet.dealer else None,
            )
            for seat, name in enumerate(sheet.names)
        )
        head = [h("th", contract_name(contract), scope="col") for contract in CHOICES]
        table = h("table.sheet-contracts", h("thead", h("tr", h("td"), head)), h("tbody", rows))
        return _("Contracts chosen"), table
