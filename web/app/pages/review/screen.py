"""The review screen: a summary of the deal, and behind it the table with every hand open."""

import asyncio
from collections.abc import Callable
from functools import partial

from engine.coach.reason import Reason
from engine.coach.review import Moment, Review, Verdict
from engine.formats.link.kinds import Replay
from engine.games.match import Match
from web.app.coach import thinker
from web.app.pages.review import findings
from web.app.pages.review.chart import Chart
from web.app.pages.review.retry import Retry
from web.app.platform import dom
from web.app.rules_form.fields import check
from web.app.store import settings
from web.app.table import covers
from web.app.table.stepper import Stepper
from web.app.table.table import Slots, deal_title
from web.app.text.i18n import _, retellable
from web.app.ui import stage
from web.app.ui.decks import deck_for
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button, tool
from web.app.ui.subscreen import Subscreen

_SEED = 0  # so that a deal gets the same review each time


class ReviewScreen(Subscreen):
    name = "review"
    state = "review"

    def __init__(
        self, match: Match, deal: int, seat: int, back: Callable[[], object], contracts: bool = True
    ) -> None:
        super().__init__(back)
        replay = Replay(match, seat, deal, open_hands=True)
        self.stepper = Stepper(replay, range(0), deck_for(match.rules))
        self.table = self.stepper.table
        self.parts = self.stepper, self.table
        self.review = Review(match, deal, seat, contracts)
        self.deals = _deal_picker(match, deal)
        self.summary = True
        self.analysis: asyncio.Future[None] | None = None
        self.tried: set[int] = set()  # the steps at which the player has tried again
        self.halted = ""  # why the analysis is not going on

    def entered(self) -> None:
        super().entered()
        self.stepper.entered()
        if self.review.pending() and not self.halted:
            self.do_analyse()

    async def _analyse(self) -> None:
        try:
            for moment in self.review.pending():
                self.review.record(moment, await _examined(moment))
                stage.refresh()
        except thinker.Unavailable:
            self.halted = _("The expert is not answering, so the analysis has stopped.")
            stage.refresh()
        stage.announce(self.halted or _("The analysis is ready."))

    # The slots

    def render(self) -> Html:
        title = _("Review: %(name)s", name=self.table.view.names[self.stepper.seat])
        if self.summary:
            leave = tool("leave", _("Close the review"), "close")
            options = tool("settings", _("Settings"))
            return self.table.render(Slots(title, leave, options, cover=self._summary(title)))
        flagged = bool(self.review.costliest())
        tools = flagged and tool("next-costly", _("Next costly decision"), "search")
        slots = Slots(title, tool("summary", _("Back to the summary"), "back"), tools)
        return self.table.render(slots._replace(prompt=self._prompt(), panel=self._panel()))

    def _summary(self, title: str) -> Child:
        rules = self.table.view.rules
        what = _("Expected result, in tokens") if rules.tokens else _("Expected result, in points")
        basis = _("Each move is judged only by what could be known at the time.")
        found, asking = self._findings(), self.review.pending() or self.review.costliest()
        body = (
            self.deals,
            h("h2", findings.subtitled(_("Chance of winning the deal") if rules.goal else what)),
            self._chart().whole(),
            self._progress(),
            bool(asking) and check("try-first", _("Let me try first"), _tries_first()),
            found.costliest(),
            found.finest(),
            h("p.muted", findings.subtitled(basis)),
        )
        walk = button(
            _("Step through the deal"), "jump", self.stepper.step, "primary", data_focus=True
        )
        return covers.sheet(body, walk, ".review", title)

    def _prompt(self) -> str:
        for moment in self.review.costliest():
            if moment.step == self.stepper.step:
                return self._finding(moment)
        return self.stepper.story()

    def _finding(self, moment: Moment) -> str:
        return retellable(lambda: h("span.finding", self._findings().line(moment)))

    def _findings(self) -> findings.Findings:
        kept_back = self.review.verdicts.keys() - self.tried if _tries_first() else ()
        return findings.Findings(
            self.table.deck, self.review, kept_back, self.table.scene.trumps_name()
        )

    def _panel(self) -> Child:
        chart = self._chart()
        value = chart.at(self.stepper.step)
        blank = "…" if self.review.pending() else "–"
        expected = h(
            "p", h("small", _("Expected")), " ", blank if value is None else chart.written(value)
        )
        retry = self.stepper.step in self.review.verdicts and button(
            _("Try again from here"), "retry", self.stepper.step
        )
        return h(
            "div.trend", chart.small(self.stepper.step), retry or expected, id="trend"
        ), self.stepper.controls()

    def _chart(self) -> Chart:
        flagged = [moment.step for moment in self.review.costliest()]
        return Chart(
            self.review.curve(), self.stepper.steps, flagged, bool(self.table.view.rules.goal)
        )

    def _progress(self) -> Html | None:
        total, left = len(self.review.moments), len(self.review.pending())
        if not left:
            return None
        words = self.halted or _(
            "Analysing move %(number)s of %(count)s", number=total - left + 1, count=total
        )
        bar = h("progress", value=total - left, max=total, aria_label=_("Analysis"))
        label, do = (_("Go on"), "analyse") if self.halted else (_("Cancel"), "cancel")
        return h(
            "div.analysis",
            h("div", findings.subtitled(words), bar),
            button(label, do, id="analysis-switch"),
        )

    # Commands

    def do_analyse(self) -> None:
        self.halted = ""
        self.analysis = stage.spawn(self._analyse())

    def do_cancel(self) -> None:
        if self.analysis:
            self.analysis.cancel()
        self.halted = _("Analysis cancelled.")
        stage.announce(self.halted)

    def do_deal(self, index: str) -> None:
        stage.show(ReviewScreen(self.stepper.match, int(index), self.review.seat, self.back))
        dom.focus("#reviewed-deal")

    def do_jump(self, step: str) -> None:
        self.summary = False
        self.stepper.do_scrub(step)
        stage.announce(h("span", self._prompt()))

    def do_next_costly(self) -> None:
        steps = [moment.step for moment in self.review.costliest()]
        self.do_jump(str(next((step for step in steps if step > self.stepper.step), steps[0])))

    def do_try_first(self, wanted: bool) -> None:
        settings.change("better-moves", "hidden" if wanted else "shown")

    def do_summary(self) -> None:
        self.stepper.pause()
        self.summary = True

    def do_retry(self, step: str) -> None:
        at = int(step)
        made = self.stepper.match.rewound(self.stepper.deal, at + 1)
        verdict = self.review.verdicts[at]
        deck, answered = self.table.deck, partial(self.tried.add, at)
        stage.show(Retry(made, at, deck, verdict, lambda: stage.show(self), answered))


def _tries_first() -> bool:
    return settings.get("better-moves") == "hidden"


def _deal_picker(match: Match, shown: int) -> Html | None:
    counted = [index for index, result in enumerate(match.results) if not result.void]
    if len(counted) < 2 or shown not in counted:
        return None
    titles = {at: deal_title(n, match.rules.deal_count) for n, at in enumerate(counted, 1)}
    entries = [h("option", title, value=at, selected=at == shown) for at, title in titles.items()]
    label = h("span.visually-hidden", _("Deal to review"))
    return h("label.field", label, h("select", entries, data_change="deal", id="reviewed-deal"))


async def _examined(moment: Moment) -> Verdict | float | None:
    view, patience = moment.view, thinker.LONG_PATIENCE
    if not moment.played:
        outlook: float | None = await thinker.ask("outlook", view, patience, seed=_SEED)
        return outlook
    best, reason, *rest = await thinker.ask(
        "judge", view, patience, played=moment.played, seed=_SEED, praise=True
    )
    return Verdict(best, Reason(*reason), *rest)
