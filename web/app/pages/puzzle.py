"""What would you play? A position from one seat, then the sender's and the coach's moves."""

from engine.formats.link.kinds import Answer, Puzzle, Replay
from web.app.coach.hints import hint
from web.app.coach.trial import Trial
from web.app.share import linked
from web.app.share.offers import warning
from web.app.share.send import SendDialog
from web.app.share.signature import Signature
from web.app.store import bookmark
from web.app.table.table import Slots
from web.app.text import labels
from web.app.text.i18n import _
from web.app.ui import router, stage
from web.app.ui.decks import deck_for
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html
from web.app.ui.screen import Screen, button, tool

_COACH_SEED = 0  # so that all who open one link hear the same advice


class PuzzleScreen(Screen):
    def __init__(self, puzzle: Puzzle, answer: Answer | None = None) -> None:
        self.puzzle, self.answer = puzzle, answer
        self.trial = Trial(*puzzle, deck_for(puzzle.match.rules), self._ask_coach)
        self.parts = (self.trial.table,)

    def entered(self) -> None:
        self.trial.entered()
        given = [self.answer.action] if self.answer else bookmark.found()
        if given and given[0] in self.trial.table.view.legal:
            stage.run(self.trial.table.do_drop, given[0])

    def render(self) -> Html:
        trial = self.trial
        sender = self.puzzle.match.names[trial.seat]
        solver = self.answer.name if self.answer else _("You")
        moves = (solver, trial.tried), (sender, trial.played), (_("Coach"), trial.best)
        watch = button(_("See how it went"), "watch", style="primary", data_focus=True, id="watch")
        back = not self.answer and button(_("Send my answer"), "send-back")
        slots = Slots(_("What would you play?"), tool("menu", _("Menu")))
        return trial.render(slots, moves, (back or button(_("Share"), "share"), watch))

    async def _ask_coach(self) -> None:
        table = self.trial.table
        bookmark.keep(self.trial.tried)
        table.note = _("Thinking…")
        stage.refresh()
        self.trial.answer(*await hint(table.view, table.deck, _COACH_SEED))

    def do_watch(self) -> None:
        match, move = self.puzzle
        router.go(Replay(match, self.trial.seat, len(match.deals) - 1, move + 1, open_hands=True))

    def do_menu(self) -> None:
        share = button((icon("share"), _("Share")), "share")
        stage.open(linked.table_menu(labels.game_name(self.puzzle.match.game), share))

    def do_share(self) -> None:
        stage.open(SendDialog(_("What would you play?"), self.puzzle.fragment(), warning()))

    def do_send_back(self) -> None:
        stage.open(AnswerDialog(self.puzzle, self.trial.tried))


class AnswerDialog(SendDialog):
    def __init__(self, puzzle: Puzzle, action: str) -> None:
        self.puzzle, self.action, self.signature = puzzle, action, Signature()
        note = _("The link shows your move beside your friend’s and the coach’s.")
        super().__init__(_("Send my answer"), self._fragment(), note)

    def _fragment(self) -> str:
        return Answer(self.puzzle, self.signature.name, self.action).fragment()

    def choices(self) -> Child:
        return self.signature.render()

    def do_name(self, name: str) -> None:
        self.signature.change(name)
        self.offer(self._fragment())
