"""The fields for the rules of the evening."""

from collections.abc import Iterable, Mapping

from engine.games.options import from_text
from engine.games.seats import LONGEST_NAME
from engine.tournament.plan import DEALS, MINUTES, PLAYABLE, ROUNDS, Plan
from web.app.pages.tournament import wording
from web.app.pages.tournament.document import Document
from web.app.table import presets
from web.app.text import labels
from web.app.text.i18n import _
from web.app.ui import stage
from web.app.ui.markup import Child, Html, h
from web.app.ui.option_field import penalty_field
from web.app.ui.screen import Dialog, choices

_USUAL_MINUTES = 45


class PlanForm:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.options: dict[str, Mapping[str, int | str]] = {}  # of the game that is not chosen

    def plan_fields(self) -> Child:
        plan = self.plan
        games = {game: labels.game_name(game) for game in PLAYABLE}
        title = h("input", value=plan.title, maxlength=LONGEST_NAME, data_input="title")
        ends = {"0": _("After its deals"), str(plan.minutes or _USUAL_MINUTES): _("On the clock")}
        deals = [
            self._menu("deals_of_five", _("Deals at a table of five"), DEALS),
            self._menu("deals_of_six", _("Deals at a table of six"), DEALS),
        ]
        clock = self._menu("minutes", _("Minutes"), MINUTES[5::5])
        final = h("input", type="checkbox", checked=plan.final, data_change="final")
        return [
            h("label.field", _("Name of the tournament"), title),
            choices("game", _("Game"), games, plan.game),
            self._menu("rounds", _("Rounds"), ROUNDS),
            h("label.check", final, _("Then a final of the first five")),
            choices("minutes", _("A round ends"), ends, plan.minutes),
            h("div.plan-length", clock if plan.minutes else deals, id="length"),
            h("h3", _("House rules")),
            h(
                "div.stack",
                presets.fields(plan.game, plan.rules.options),
                plan.rules.chiamata and penalty_field(plan.penalty),
                id="house",
            ),
        ]

    def _menu(self, name: str, label: str, values: Iterable[int | str]) -> Html:
        chosen = getattr(self.plan, name)
        entries = [h("option", n, value=f"{name}={n}", selected=n == chosen) for n in values]
        return h("label.field", label, h("select", entries, data_change="choose"), id=name)

    def revise(self, plan: Plan) -> None:
        self.plan = plan

    def do_choose(self, pairs: str) -> None:
        for choice in pairs.split("&"):
            self._choose(choice)

    def _choose(self, choice: str) -> None:
        name, _equals, text = choice.partition("=")
        plan, value = self.plan, from_text(text)
        if name == "game":
            self.options[plan.game] = plan.options
            plan = plan._replace(options=self.options.get(text, {}))
        if name in Plan._fields:
            self.revise(plan._replace(**{name: value}))  # type: ignore[arg-type]
        else:
            self.revise(plan._replace(options={**plan.options, name: value}))

    def do_title(self, title: str) -> None:
        self.revise(self.plan._replace(title=title))

    def do_final(self, wanted: bool) -> None:
        self.revise(self.plan._replace(final=wanted))

    def do_penalty(self, allowed: bool) -> None:
        self.revise(self.plan._replace(penalty=allowed))


class Replan(PlanForm, Dialog):
    kind = "tournament-dialog"

    def __init__(self, document: Document) -> None:
        super().__init__(document.now.plan)
        self.document, self.seen = document, document.now.plan
        self.problem = ""

    def title(self) -> str:
        return _("Rules of the evening")

    def body(self) -> Child:
        note = _("Sheets that are already at the tables keep their rules, and results stay.")
        fields = bool(self.document.now.rounds) and h("p.muted", note), self.plan_fields()
        return h("form.stack", fields, id="plan", data_submit="save")

    def footer(self) -> Child:
        save = h("button.primary", _("Save"), type="submit", form="plan")
        return [wording.alert(self.problem), save]

    def do_save(self, _fields: object) -> None:
        self.problem = self.document.change(
            lambda now: now.planned(self.plan), lambda now: now.plan == self.seen
        )
        if not self.problem:
            presets.remember(self.plan.game, self.plan.rules.options)
            stage.close()
