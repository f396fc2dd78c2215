"""The tournament that a page has open, kept in step with storage and so with other tabs."""

from collections.abc import Callable

from engine.errors import Refusal
from engine.tournament.tournament import Tournament
from web.app.pages.tournament import wording
from web.app.text.i18n import _
from web.app.ui import stage
from web.app.ui.documents import OpenDocument

Step = Callable[[Tournament], Tournament]
Test = Callable[[Tournament], bool]


def same_table(seen: Tournament, round: int, table: int) -> Test:
    """For a step that depends on one table's players and result, and on no other's."""

    def part(tournament: Tournament) -> object:
        rounds, only = tournament.rounds[round : round + 1], slice(table, table + 1)
        return [(each.seating.tables[only], each.reports[only]) for each in rounds]

    return lambda now: part(now) == part(seen)


class Document(OpenDocument[Tournament]):
    def change(self, step: Step, still: Test | None = None) -> str:
        """Take the step on the stored tournament, and save it. If not, returns the reason.

        So what another tab has done meanwhile stays. `still` says whether the step makes sense yet.
        """
        self.catch_up()
        if still and not still(self.now):
            return _("The tournament was changed in another tab. Check it, then try again.")
        try:
            self.save(step(self.now))
        except Refusal as refusal:
            return wording.explain(refusal)
        return ""

    def attempt(self, step: Step, still: Test | None = None) -> None:
        """Likewise, where no form is there to show the reason."""
        if problem := self.change(step, still):
            stage.notify(problem)

    def same_draw(self) -> Test:
        """For a step that depends on who sits where."""
        seen = [each.seating for each in self.now.rounds]
        return lambda now: [each.seating for each in now.rounds] == seen
