"""The questions for a deal of King: the contract, then one tap for each player's count."""

from engine.errors import Refusal
from engine.games.kinds import contract_in
from engine.games.king.contracts import CHOICES
from engine.games.king.rules import KingRules
from engine.sheet import king
from engine.sheet.entries import Entry, Tally
from web.app.pages.score import descriptions
from web.app.pages.score.editor import Editor, Incomplete, RowSlot
from web.app.platform import dom
from web.app.text.escaping import person
from web.app.text.i18n import _
from web.app.text.king import contract_name
from web.app.ui import stage
from web.app.ui.markup import Child, Html, h
from web.app.ui.names import label as name_label
from web.app.ui.screen import button, choices


class KingForm(Editor):
    def __init__(self, slot: RowSlot, rules: KingRules, draft: Entry | None) -> None:
        super().__init__(slot)
        self.rules = rules
        self.imposed = rules.imposed(len(self.before.results))
        self.contract = self.imposed
        self.counts: dict[tuple[str, int], int] = {}  # by what is counted, and seat
        self.cursor = 0  # which of the boxes the next number goes into
        if isinstance(draft, Tally):
            self.contract = self.imposed or (draft.contract if draft.contract in CHOICES else "")
            for what, by_seat in zip(king.counted(draft.contract), draft.counts, strict=True):
                self.counts |= {(what, seat): count for seat, count in enumerate(by_seat)}

    @property
    def boxes(self) -> list[tuple[str, int]]:
        seats = range(self.rules.players)
        asked = [what for what in king.counted(self.contract) if king.total(self.rules, what) > 1]
        return [(what, seat) for what in asked for seat in seats]

    def questions(self) -> Child:
        used = self.rules.used(self.before.results)[self.before.dealer]
        if self.imposed:
            contract = h("p", h("b", contract_name(self.imposed)))
        else:
            named = {name: contract_name(name) for name in CHOICES}
            named |= {name: h("s", named[name]) for name in used}
            contract = choices("contract", _("Contract"), named, self.contract)
        counted = king.counted(self.contract) if self.contract not in ("", *used) else ()
        return [h("div", contract, id="ask-contract"), [self._count(what) for what in counted]]

    def _count(self, what: str) -> Html:
        names, total = self.before.names, king.total(self.rules, what)
        if total == 1:
            seats = {str(seat): person(name) for seat, name in enumerate(names)}
            taker = next((seat for seat in seats if self.counts.get((what, int(seat)))), None)
            question = _("Who took the king of hearts?")
            return h("div", choices(what, question, seats, taker), id=f"ask-{what}")
        boxes = [self._box(index) for index, (kind, _seat) in enumerate(self.boxes) if kind == what]
        so_far = sum(count for (kind, _seat), count in self.counts.items() if kind == what)
        tally = what != king.LEFT and _("%(count)s of %(total)s", count=so_far, total=total)
        return h(
            "fieldset.sheet-count",
            h("legend", descriptions.counted_name(what), " ", tally and h("span.badge", tally)),
            h(f"div.sheet-boxes.of-{len(names)}", boxes),
            self._pad(what),
            id=f"ask-{what}",
        )

    def _box(self, index: int) -> Html:
        box, names = self.boxes[index], self.before.names
        face = h("span", name_label(names[box[1]], names)), " ", h("b", self.counts.get(box, "–"))
        return button(face, "point", index, aria_pressed=index == self.cursor)

    def _pad(self, what: str) -> Child:
        counted, seat = self.boxes[self.cursor]
        if counted != what:
            return None
        # As wide as any seat needs, so that the keys stay put from one player to the next.
        dealer, seats = self.before.dealer, range(self.rules.players)
        most = max(king.most(self.rules, dealer, what, each) for each in seats)
        keys = [
            button(number, "count", number, data_focus=not number) for number in range(most + 1)
        ]
        label = self.before.names[seat]
        return h("div.sheet-pad", keys, role="group", aria_label=label, data_arrows=True, id="pad")

    def entry(self) -> Entry:
        if not self.contract:
            raise Incomplete(_("Choose the contract."))
        self._check_contract()
        seats, counted = range(self.rules.players), king.counted(self.contract)
        # Elsewhere a blank is a nought, since the sum is checked. In domino a nought wins.
        for seat in seats if king.LEFT in counted else ():
            if (king.LEFT, seat) not in self.counts:
                name = self.before.names[seat]
                raise Incomplete(_("How many cards has %(name)s left?", name=name))
        counts = [tuple([self.counts.get((what, seat), 0) for seat in seats]) for what in counted]
        return Tally(self.contract, tuple(counts))

    def _check_contract(self) -> None:
        king.check_contract(self.rules, self.before.dealer, self.contract, self.before.results)

    def do_choose(self, choice: str) -> None:
        name, _equals, value = choice.partition("=")
        self.changed()
        if name != "contract":
            for seat in range(self.rules.players):
                self.counts[name, seat] = int(str(seat) == value)
            return
        self.contract, self.cursor = contract_in(value)[0], 0
        try:
            self._check_contract()
        except Refusal as refusal:
            self.problem = descriptions.explain(refusal, self.before.names)

    def do_point(self, index: str) -> None:
        self.cursor = int(index)

    def do_count(self, number: str) -> None:
        boxes = self.boxes
        box = boxes[self.cursor]
        self.counts[box] = int(number)
        self.cursor = min(self.cursor + 1, len(boxes) - 1)
        self.changed()
        if (what := boxes[self.cursor][0]) != box[0]:
            stage.refresh()
            dom.reveal(f"#ask-{what}")
