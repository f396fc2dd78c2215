"""One round on the words of a deal, over the table, so that the match is not left."""

from engine.games.view import View
from web.app.glossary import lookup
from web.app.pages.drill import met, vocabulary
from web.app.pages.drill.frame import unavailable, word_list
from web.app.pages.drill.questions import worth_asking
from web.app.pages.drill.quiz import Quiz
from web.app.platform import dom
from web.app.text.i18n import _
from web.app.ui import stage
from web.app.ui.decks import deck_for
from web.app.ui.icons import icon
from web.app.ui.markup import Child, h
from web.app.ui.screen import Dialog, button


class Minute(Dialog):
    kind = "minute"

    def __init__(self, view: View) -> None:
        self.view = view
        self.quiz: Quiz | None = None
        self.failed = False
        self.title = _("The words of this deal")

    def entered(self) -> None:
        stage.spawn(self._fetch())

    async def _fetch(self) -> None:
        self.failed = not await vocabulary.load(deck_for(self.view.rules))
        if not self.failed:
            words = met.in_events(self.view.events)
            self.quiz = Quiz(worth_asking(words, lookup.second_language()))
        stage.refresh()
        dom.focus("#dialog [data-focus]")

    def body(self) -> Child:
        if not self.quiz:
            return unavailable() if self.failed else h("progress", aria_label=self.title)
        if not self.quiz.over:
            return h("div.drill.stack", self.quiz.render())
        outcome = h("p.notice.good", icon("check"), " ", self.quiz.outcome(), role="status")
        return outcome, word_list(self.quiz.round.words, linked=False)

    def footer(self) -> Child:
        done = button(_("Back to the summary"), "close", style="primary", data_focus=True)
        return done if self.quiz and self.quiz.over else None

    def do_answer(self, key: str) -> None:
        if self.quiz and not self.quiz.over:
            self.quiz.do_answer(key)

    def do_next(self) -> None:
        if self.quiz:
            self.quiz.round.advance()
