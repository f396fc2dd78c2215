"""A decision of the reviewed deal, to make again."""

from collections.abc import Callable

from engine.coach.review import Verdict
from engine.games.match import Match
from web.app.coach import verdicts
from web.app.coach.hints import advice
from web.app.coach.trial import Trial
from web.app.table.table import Slots
from web.app.text.i18n import _, in_turn
from web.app.ui import stage
from web.app.ui.deck import Deck
from web.app.ui.markup import Html
from web.app.ui.screen import button, tool
from web.app.ui.subscreen import Subscreen


class Retry(Subscreen):
    name = "retry"

    def __init__(
        self,
        match: Match,
        step: int,
        deck: Deck,
        verdict: Verdict,
        back: Callable[[], None],
        answered: Callable[[], None],
    ) -> None:
        super().__init__(back)
        self.do_again = lambda: stage.show(Retry(match, step, deck, verdict, back, answered))
        self.do_back, self.verdict, self.answered = self.do_leave, verdict, answered
        self.trial = Trial(match, step, deck, self.do_answer)
        self.parts = (self.trial.table,)

    def entered(self) -> None:
        super().entered()
        self.trial.entered()

    def render(self) -> Html:
        trial, back = self.trial, _("Back to the review")
        moves = (
            (_("In the deal"), trial.played),
            (_("This time"), trial.tried),
            (_("Coach"), trial.best),
        )
        answer = trial.table.can_move and tool("answer", _("Show the answer"), "hint")
        slots = Slots(_("Try again from here"), tool("back", back), (answer, trial.table.tools()))
        done = button(back, "back", style="primary", data_focus=True, id="done")
        ways = button(_("Try again"), "again"), done
        return trial.render(slots, [each for each in moves if each[1]], ways)

    def _opinion(self) -> str:
        verdict, tried = self.verdict, self.trial.tried
        if tried not in verdict.values:
            return ""
        if tried == verdict.best:
            return _("That is the coach’s move too.")
        if verdict.costly(tried):
            return verdicts.cost(self.trial.table.view, verdict.loss(tried))
        return _("The coach finds no clear fault in that move.")

    def do_answer(self) -> None:
        table, (best, reason, *_rest) = self.trial.table, self.verdict
        opinion, why = self._opinion(), advice(table.view, table.deck, best, reason)
        self.trial.answer(best, in_turn(opinion, why))
        self.answered()
