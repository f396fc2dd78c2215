"""Typing a paper table's totals, or correcting any table's."""

import re
from functools import partial

from engine.errors import Refusal
from engine.tournament.report import Report
from engine.tournament.tickets import Arrival
from engine.tournament.tournament import Tournament
from web.app.pages.tournament import wording
from web.app.pages.tournament.arrivals import Inbox, Receive
from web.app.pages.tournament.document import same_table
from web.app.text import labels
from web.app.text.i18n import _
from web.app.text.tournament import place_name
from web.app.ui import stage
from web.app.ui.dialogs import Form, Question
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button

_MINUS = "-−–—"
_TOTAL = re.compile(rf"([+{re.escape(_MINUS)}]?) *(\d{{1,6}})")


def _number(text: str) -> int | None:
    found = _TOTAL.fullmatch(text.strip())
    return found and int(found[2]) * (1 if found[1] in ("", "+") else -1)


class Totals(Form):
    """It keeps the tournament as it was when it opened."""

    kind = "tournament-dialog"

    def __init__(self, inbox: Inbox, round: int, table: int) -> None:
        self.inbox, self.round, self.table = inbox, round, table
        self.seen = seen = inbox.document.now
        self.names = [seen.names[each] for each in seen.rounds[round].seating.tables[table]]
        self.earlier = seen.rounds[round].reports[table]
        self.typed = list(map(str, self.earlier.tokens)) if self.earlier else [""] * len(self.names)
        self.title = place_name(round, table, seen.is_final(round))

    def body(self) -> Child:
        total = sum([_number(text) or 0 for text in self.typed])
        remove = [icon("trash"), _("Remove this result")]
        return self.form(
            h("p.muted", _("Each player’s tokens. Together they make 0.")),
            self.earlier and self.earlier.feats and h("p.notice", wording.feats_lost()),
            [self._field(seat) for seat in range(len(self.names))],
            h("p.sum", _("Sum: %(total)s", total=labels.signed(total)), id="sum"),
            h(
                "div.row",
                button(_("Take it from a phone"), "receive"),
                self.earlier and button(remove, "unreport", None, "danger"),
            ),
            style="tournament-totals",
        )

    def _field(self, seat: int) -> Html:
        name = self.names[seat]
        box = h(
            "input",
            value=self.typed[seat],
            id=f"total-{seat}",
            inputmode="numeric",
            autocomplete="off",
            maxlength=7,
            data_input="total",
            data_arg=seat,
            data_focus=not seat,
        )
        # A phone's number pad may have no minus.
        label = _("Change the sign for %(name)s", name=name)
        sign = button("±", "sign", seat, aria_label=label, tabindex=-1)
        return h("div.total", h("label", name, for_=f"total-{seat}", translate="no"), box, sign)

    def do_total(self, seat: str, text: str) -> None:
        self.typed[int(seat)], self.problem = text, ""

    def do_sign(self, seat: str) -> None:
        text = self.typed[int(seat)].strip()
        size = text.lstrip("+" + _MINUS)
        self.do_total(seat, size if text.startswith(tuple(_MINUS)) else f"-{size}")

    def do_receive(self) -> None:
        stage.open(Receive(self.inbox, (self.round, self.table)))

    def do_unreport(self) -> None:
        still = same_table(self.seen, self.round, self.table)
        step = partial(Tournament.reported, round=self.round, table=self.table, report=None)
        remove = partial(self.inbox.document.attempt, step, still)
        stage.open(Question(_("Remove this result"), self.title, _("Yes"), remove))

    def do_save(self, _fields: object) -> None:
        tokens = []
        for name, text in zip(self.names, self.typed, strict=True):
            if (number := _number(text)) is None:
                self.problem = _("Write the total of %(name)s as a whole number.", name=name)
                return
            tokens.append(number)
        try:
            report = Report(tuple(tokens)).checked(len(tokens))
        except Refusal as refusal:
            self.problem = wording.explain(refusal)
            return
        if self.earlier and self.earlier.tokens == report.tokens:
            report = self.earlier  # with all that its sheet told
        self.inbox.offer(self.seen, Arrival(self.round, self.table, report, self.earlier))
