"""The fields for the rules of the evening."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import Any

from engine.games.presets import preset_options
from engine.games.seats import LONGEST_NAME
from engine.tournament.plan import DEALS, MINUTES, PLAYABLE, ROUNDS, Plan
from web.app.pages.tournament.document import Document
from web.app.rules_form import fields
from web.app.rules_form.real_cards import RealCardsForm
from web.app.text.i18n import _
from web.app.ui import stage
from web.app.ui.dialogs import Form
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import choices

_USUAL_MINUTES = 45


class PlanForm(RealCardsForm):
    games, length = PLAYABLE, ()

    def __init__(self, plan: Plan, day: date | None) -> None:
        """With no `day`, it is today."""
        super().__init__(plan.game, plan.options)
        self.day, self.typed_day = day, str(day or date.today())
        self.plan, self.penalty = plan, plan.penalty

    def plan_fields(self) -> Child:
        plan = self.plan
        title = h("input", value=plan.title, maxlength=LONGEST_NAME, data_input="title")
        ends = {"0": _("After its deals"), str(plan.minutes or _USUAL_MINUTES): _("On the clock")}
        deals = [
            self._menu("deals_of_five", _("Deals at a table of five"), DEALS),
            self._menu("deals_of_six", _("Deals at a table of six"), DEALS),
        ]
        clock = self._menu("minutes", _("Minutes"), MINUTES[5::5])
        day = h("input", type="date", name="day", value=self.typed_day, data_change="day")
        heading = (
            h("label.field", _("Name of the tournament"), title),
            h("label.field", _("Date"), day),
        )
        return heading, self.fields(
            self._menu("rounds", _("Rounds"), ROUNDS),
            fields.check("final", _("Then a final of the first five"), plan.final),
            choices("minutes", _("A round ends"), ends, plan.minutes),
            h("div.plan-length", clock if plan.minutes else deals, id="length"),
        )

    def _menu(self, name: str, label: str, values: Iterable[int | str]) -> Html:
        return fields.menu(name, label, {each: each for each in values}, getattr(self.plan, name))

    def revise(self, **changes: Any) -> None:
        self.plan = self.plan._replace(**changes)

    def choose_own(self, name: str, value: int | str) -> None:
        self.revise(**{name: value})

    def changed(self) -> None:
        rules = preset_options(self.game, self.options)
        self.revise(game=self.game, options=rules, penalty=self.penalty)

    def do_title(self, title: str) -> None:
        self.revise(title=title)

    def do_day(self, text: str) -> None:
        """While a year is being typed, the field may hold none, or one of six digits."""
        self.typed_day = text
        with suppress(ValueError):
            self.day = date.fromisoformat(text)
            self.revise()

    def do_final(self, wanted: bool) -> None:
        self.revise(final=wanted)


class Replan(PlanForm, Form):
    kind = "tournament-dialog"

    def __init__(self, document: Document) -> None:
        super().__init__(document.now.plan, document.now.day)
        self.document, self.seen = document, document.now.plan
        self.title = _("Rules of the evening")

    def body(self) -> Child:
        note = _("Sheets that are already at the tables keep their rules, and results stay.")
        return self.form(bool(self.document.now.rounds) and h("p.muted", note), self.plan_fields())

    def do_save(self, _fields: object) -> None:
        self.problem = self.document.change(
            lambda now: now.planned(self.plan)._replace(day=self.day or now.day),
            lambda now: now.plan == self.seen,
        )
        if not self.problem:
            self.agreed()
            stage.close()
