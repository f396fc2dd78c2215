"""A lesson on the real table: a position, a question, and why the answer is right or wrong."""

import asyncio
import re
from collections.abc import Callable

from engine.errors import IllegalAction
from engine.games.cards import CARDS
from engine.games.view import View
from web.app.glossary import subtitles
from web.app.pages.learn.course import LESSONS
from web.app.pages.learn.lesson import PUPIL, TEACHERS, TEACHERS_PORTRAITS, Lesson, Right, Walk
from web.app.platform import inputs
from web.app.store import bookmark, progress, settings
from web.app.table import covers, outcome, suits
from web.app.table.pace import pace
from web.app.table.table import Slots, Table
from web.app.text import rulings
from web.app.text.calling import phrase
from web.app.text.escaping import person
from web.app.text.i18n import _, preferring, retellable
from web.app.ui import stage
from web.app.ui.decks import deck_for
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h, join
from web.app.ui.navigation import icon_link
from web.app.ui.prose import expanded
from web.app.ui.screen import Screen, button, tool

_TEACHER = re.compile(rf"\b(?:{'|'.join(TEACHERS)})\b")

_BEGUN = "begun"  # a bookmark has this, then the answers
_HELP_AFTER = 2  # wrong answers to one step, after which the right ones are marked
_BRISKNESS = 0.6  # of the pause that a computer player takes


class Classroom(Screen):
    state = "lesson-start"

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.walk = Walk(lesson)
        self.verdict: Callable[[], str] | None = None  # worded anew, as the deck may change
        self.mistakes = 0
        self.answers: list[str] = []  # the right one for each step so far
        self._left_at = [] if stage.started() else bookmark.found()
        self.table = Table(self.walk.view, deck_for(self.walk.view.rules), self._tapped)
        self.table.offers_suits = False
        self.table.portraits = TEACHERS_PORTRAITS | {PUPIL: settings.get("portrait")}
        self.parts = (self.table,)

    def entered(self) -> None:
        self.table.entered()
        if self._left_at and (walk := Walk(self.lesson)).catch_up(answers := self._left_at[1:]):
            self.walk, self.answers = walk, answers
            self.table.jump(walk.view)
            stage.run(self._end if len(answers) == len(self.lesson.steps) else self._ask)
        else:
            bookmark.keep()

    def _said(self, message: str) -> str:
        def worded() -> str:
            with preferring(self.table.deck.words.context):
                text = _TEACHER.sub(lambda name: person(name[0]).markup, join(_(message)))
                return expanded(Html(text), self.table.deck)

        return retellable(worded)

    def _paragraph(self, message: str) -> Html:
        text = self._said(message)
        return h("p", text, subtitles.under(text))

    # The slots

    def render(self) -> Html:
        back = icon_link("back", f"#{self.lesson.game}", _("All lessons"))
        bar = _(self.lesson.title), back, self._tools()
        return self.table.render(Slots(*bar, None, self._prompt(), self._panel(), self._cover()))

    def _tools(self) -> Child:
        always = tool("rules", _("Rules"), "book"), tool("settings", _("Settings"))
        if self.state in ("lesson-start", "lesson-over"):
            return always
        number, count = self.walk.index + 1, len(self.lesson.steps)
        label = _("Step %(number)d of %(count)d", number=number, count=count)
        place = h("span.step", f"{number}/{count}", role="img", aria_label=label)
        return place, tool("last-trick", _("Last trick"), "eye"), always

    def _prompt(self) -> Child:
        if self.verdict:
            kind, sign = ("good", "check") if self.state == "lesson-right" else ("bad", "close")
            return h(f"p.teacher.{kind}", icon(sign), h("span", subtitles.line(self.verdict())))
        if self.table.can_move:
            return h("p.teacher", h("span", subtitles.line(self._said(self.walk.step.prompt))))
        return None

    def _panel(self) -> Child:
        if self.verdict:
            label = _("Continue") if self.state == "lesson-right" else _("Try again")
            return h("div.moves", button(label, "go-on", style="primary", data_focus=True))
        if not self.table.can_move:
            return None
        moves = self.table.decision()
        phrases = [
            moves.move(
                action,
                h("span", subtitles.call(phrase(action.split(":")[2]))),
                data_focus=True,
            )
            for action in self.walk.step.offered(self.table.view)
            if action.startswith("say:")
        ]
        return h("div.decision.phrases", phrases, data_arrows=True) if phrases else None

    def _cover(self) -> Child:
        if self.state == "lesson-start":
            opening = (
                h("h2", _(self.lesson.title)),
                self._paragraph(self.lesson.opening),
                self._picture(),
                subtitles.offer() or suits.question(self.table.view.rules),
            )
            return _sheet(opening, button(_("Start"), "begin", style="primary", data_focus=True))
        if self.state != "lesson-over":
            return None
        body = (
            h("h2", icon("check"), " ", _("Lesson finished")),
            self._paragraph(self.lesson.closing),
            self.table.view.phase == "done"
            and h(
                "div.outcome",
                outcome.summary(self.table.view, self.table.deck, self.table.portraits),
            ),
        )
        return _sheet(body, h("a.button", _("All lessons"), href="#"), self._onward())

    def _picture(self) -> Html:
        view = self.table.view

        def pictured(name: str) -> Html:
            face = self.table.deck.spoken_card(name)
            scored = bool(view.rules.card_points) and h("b", view.worth[CARDS[name]])
            return h("li", face, scored)

        cards = self.lesson.cards.split()
        return join(cards and h("ol.pictured", map(pictured, cards)))

    def _onward(self) -> Html:
        game = self.lesson.game
        course = [lesson for lesson in LESSONS.values() if lesson.game == game]
        if later := course[course.index(self.lesson) + 1 :]:
            label = _("Next lesson: %(title)s", title=_(later[0].title))
            address = f"#{later[0].id}"
        else:
            label, address = _("Play a match"), f"../play/#new={game}&level=easy"
        return h("a.button.primary", label, href=address, data_focus=True)

    # The course of a step

    async def _ask(self) -> None:
        self.state, self.verdict, self.mistakes = "waiting", None, 0
        bookmark.keep(_BEGUN, *self.answers)
        self.table.jump(self.walk.view)
        stage.refresh()
        for view in self.walk.play(self.walk.step.before):
            await self._pause()
            await self.table.present(view)
        await inputs.settled()
        self._offer()

    def _offer(self) -> None:
        step = self.walk.step
        self.state, self.table.can_move = "your-turn", True
        if self.mistakes >= _HELP_AFTER:
            right = [
                each
                for each in step.offered(self.table.view)
                if isinstance(step.answer(each), Right)
            ]
            self.table.point_at(right[0], None)
        stage.tell(self._said(step.prompt))

    def _retry(self) -> None:
        self.verdict = None
        self.table.jump(self.walk.view)
        self._offer()

    def _tapped(self, action: str) -> None:
        if self.state == "lesson-wrong":
            self._retry()
        if not self.table.can_move:
            return
        try:
            tried = self.walk.tried(action)
        except IllegalAction as error:
            refusal = error
            self._pronounce(False, lambda: rulings.explain(refusal, self.table.deck.words))
            return
        self.state, self.table.can_move = "waiting", False
        stage.spawn(self._judge(action, tried))

    async def _judge(self, action: str, tried: View) -> None:
        answer = self.walk.step.answer(action)
        if isinstance(answer, Right):
            self.answers.append(action)
            bookmark.keep(_BEGUN, *self.answers)
            if self.walk.on_last_step:
                progress.finish(self.lesson.id)
        views = self.walk.play(f"{action} {answer.then}") if isinstance(answer, Right) else [tried]
        *earlier, last = views
        for view in earlier:
            await self.table.present(view)
            await self._pause()
        if not answer.text:
            await self.table.present(last)
            await self._next_step()
            return
        await self._hold(last)
        self._pronounce(isinstance(answer, Right), lambda: self._said(answer.text))

    def _pronounce(self, right: bool, verdict: Callable[[], str]) -> None:
        self.mistakes += not right
        self.state = "lesson-right" if right else "lesson-wrong"
        self.verdict, self.table.can_move = verdict, False
        stage.tell(verdict())

    async def _hold(self, view: View) -> None:
        """Present a view, but leave a finished trick on the table while it is talked about."""
        if len(view.tricks) == len(self.table.view.tricks):
            await self.table.present(view)
            return
        await self.table.present(view._replace(trick=view.tricks[-1].plays))
        self.table.view, self.table.lingering = view, view.tricks[-1]

    async def _next_step(self) -> None:
        if self.walk.advance():
            await self._ask()
        else:
            self._end()

    def _end(self) -> None:
        self.state = "lesson-over"
        stage.tell(self._said(self.lesson.closing))

    async def _pause(self) -> None:
        await asyncio.sleep(pace().pause * _BRISKNESS)
        await stage.undisturbed()

    # Commands

    async def do_begin(self) -> None:
        if self.state == "lesson-start":
            await self._ask()

    async def do_go_on(self) -> None:
        if self.state == "lesson-right":
            await self._next_step()
        elif self.state == "lesson-wrong":
            self._retry()


def _sheet(body: Child, *buttons: Child) -> Html:
    return covers.sheet(body, buttons, ".lesson-sheet", _("Lesson"))
