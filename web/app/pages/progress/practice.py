"""Today's practice: the player's own mistakes, one position at a time."""

from collections.abc import Callable, Sequence
from datetime import date

from engine.formats import versions
from engine.formats.coaching import Mistake
from engine.formats.link.kinds import Puzzle, read
from engine.formats.progress import MASTERED
from web.app.coach import schedule, verdicts
from web.app.coach.hints import advice
from web.app.coach.trial import Trial
from web.app.store import coaching
from web.app.table.table import Slots
from web.app.text.i18n import _, format_date, in_turn, ngettext
from web.app.ui import stage
from web.app.ui.decks import deck_for
from web.app.ui.dialogs import Question
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button, tool
from web.app.ui.subscreen import Subscreen

A_DAY = 5


def _tried(mistakes: Sequence[Mistake], today: date) -> int:
    return sum([each.tried == today for each in mistakes])


def due(mistakes: Sequence[Mistake], today: date) -> list[Mistake]:
    """What is left for today: first those that are coming back, and then the newest."""
    open_ = [each for each in mistakes if each.puzzle and each.tried != today]
    ready = [each for each in open_ if schedule.is_due(each.known, today)]
    ready.sort(key=lambda each: (not each.tried, each.known.due if each.tried else 0, -each.made))
    return ready[: max(0, A_DAY - _tried(mistakes, today))]


def answered(mistake: Mistake, right: bool, today: date) -> Mistake:
    known = schedule.after({mistake.name: mistake.known}, mistake.name, right, today)[mistake.name]
    later = mistake._replace(known=known, tried=today)
    return later.closed() if known.level == MASTERED else later


def invitation(mistakes: Sequence[Mistake], today: date) -> Child:
    left, done = len(due(mistakes, today)), _tried(mistakes, today)
    coming = [each.known.due for each in mistakes if each.puzzle]
    solved = sum([each.known.level == MASTERED for each in mistakes])
    if left:
        text = ngettext(
            "%(num)d position where you went wrong. Can you find a better move now?",
            "%(num)d positions where you went wrong. Can you find a better move now?",
            left,
        )
    elif not coming:
        text = _("When the coach finds a clear mistake of yours, you can try it again here.")
    elif (min(coming) - today).days <= 1:
        text = _("That is all for today. There is more tomorrow.")
    else:
        text = _("That is all for today. Next practice: %(date)s.", date=format_date(min(coming)))
    steps = [h("i.done") for _each in range(done)] + [h("i") for _each in range(left)]
    tally = _("Still to learn: %(open)s. Solved for good: %(done)s.", open=len(coming), done=solved)
    return (
        h("header", h("h2", _("Today’s practice")), h("span.beads", steps, aria_hidden=True)),
        h("p", text),
        bool(left) and button(_("Practise"), "practise", style="primary", id="practise"),
        bool(coming or solved) and h("p.muted", tally),
    )


def show_next(back: Callable[[], object]) -> bool:
    """False if none is left."""
    mistakes, today = coaching.own(coaching.mistakes()), date.today()
    if not (left := due(mistakes, today)):
        return False
    done = _tried(mistakes, today)
    try:
        screen = Practice(left[0], done + 1, done + len(left), back)
    except (ValueError, LookupError):
        _ask_to_drop(left[0], _("This position is damaged, and cannot be shown."), back)
    else:
        stage.show(screen)
    return True


def _ask_to_drop(mistake: Mistake, why: str, then: Callable[[], object]) -> None:
    def drop() -> None:
        coaching.change_mistake(mistake.closed())
        then()

    stage.open(Question(_("Drop this position?"), why, _("Drop it"), drop))


class Practice(Subscreen):
    name = "practice"

    def __init__(
        self, mistake: Mistake, number: int, count: int, back: Callable[[], object]
    ) -> None:
        """Raises ValueError or LookupError if the mistake does not fit its position."""
        super().__init__(back)
        puzzle = read(mistake.puzzle, versions.LONGEST)
        if not isinstance(puzzle, Puzzle):
            raise ValueError("not a puzzle")
        self.mistake, self.number, self.count = mistake, number, count
        self.trial = Trial(*puzzle, deck_for(puzzle.match.rules), self.do_answer)
        table = self.trial.table
        if mistake.best not in table.view.legal:
            raise ValueError("not a move")
        table.jump(table.view._replace(interjections=()))  # a monte is not judged
        self.why = advice(table.view, table.deck, mistake.best, mistake.reason)
        self.parts = (table,)
        self.do_back = self.do_leave

    def entered(self) -> None:
        super().entered()
        self.trial.entered()

    def render(self) -> Html:
        trial = self.trial
        title = _("Position %(number)s of %(count)s", number=self.number, count=self.count)
        moves = (
            (_("In the deal"), trial.played),
            (_("This time"), trial.tried),
            (_("Coach"), trial.best),
        )
        tools = (
            trial.table.can_move and tool("answer", _("Show the answer"), "hint"),
            bool(self.mistake.puzzle) and tool("discard", _("Drop this position?"), "trash"),
            trial.table.tools(),
        )
        slots = Slots(title, tool("back", _("Your progress")), tools)
        label = _("Next") if self.number < self.count else _("Done")
        onward = button(label, "next", style="primary", data_focus=True, id="next")
        news = h("p.practice-news", self._news(), id="practice-news")
        return trial.render(slots, [each for each in moves if each[1]], (news, onward))

    def _news(self) -> str:
        mistake = self.mistake
        if not mistake.puzzle:
            return _("Solved for good!")
        days = (mistake.known.due - date.today()).days
        if days <= 1:
            return _("It comes back tomorrow.")
        return ngettext("It comes back in %(num)d day.", "It comes back in %(num)d days.", days)

    def do_answer(self) -> None:
        """Asking for it counts as a miss."""
        mistake, tried = self.mistake, self.trial.tried
        if self.trial.best:
            return
        right = bool(tried) and tried not in mistake.wrong
        self.mistake = answered(mistake, right, date.today())
        coaching.change_mistake(self.mistake)
        if tried == mistake.best:
            said = in_turn(_("Right!"), self.why)
        elif right:
            said = _("Right! Your move is as good as the coach’s.")
        else:
            cost = tried and verdicts.cost(self.trial.table.view, mistake.wrong[tried] / 1000)
            said = in_turn(cost, self.why)
        self.trial.answer(mistake.best, said)

    def do_next(self) -> None:
        if not show_next(self.back):
            self.do_leave()

    def do_discard(self) -> None:
        _ask_to_drop(self.mistake, _("It will not come back."), self.do_next)
