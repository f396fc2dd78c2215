"""The drill's screens: what an address opens, how far the learner is, and a round."""

from collections.abc import Sequence
from datetime import date

from engine.formats.progress import MISSED
from web.app.coach import schedule
from web.app.glossary import entries, lookup, subtitles
from web.app.glossary.entries import GENOESE, TOPICS, Term
from web.app.pages.drill import met, vocabulary
from web.app.pages.drill.flashcards import Flashcards
from web.app.pages.drill.frame import frame, unavailable, word_list
from web.app.pages.drill.questions import worth_asking
from web.app.pages.drill.quiz import Quiz
from web.app.pages.drill.teacher import Teacher
from web.app.platform import address
from web.app.store import progress, settings
from web.app.table import suits
from web.app.text.i18n import _, format_date, language, ngettext
from web.app.ui import decks, stage
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h, join
from web.app.ui.screen import Screen, button

_ON_REQUEST = ("card-names", "numbers")  # so many that they would crowd out the rest


class Fetching(Screen):
    state = "loading"

    def render(self) -> Html:
        waiting = h("progress", aria_label=_("Words of the game"))
        return frame(unavailable() if self.state == "error" else waiting)

    def entered(self) -> None:
        stage.run(self._open)

    async def _open(self) -> None:
        if not await vocabulary.load(decks.chosen()):
            self.state = "error"
            return
        fragment = address.fragment()
        terms, problem = vocabulary.selected(fragment)
        match fragment.partition("&")[0]:
            case "flashcards" if terms:
                stage.show(Flashcards(terms))
            case "teach" | "flashcards":
                stage.show(Teacher(terms))
            case _:
                stage.show(Welcome(terms))
        if problem:
            stage.notify(problem)


class Welcome(Screen):
    """Before a round and after one: of the `chosen` words, or with none, of the whole course."""

    def __init__(self, chosen: Sequence[Term], finished: Quiz | None = None) -> None:
        self.chosen, self.finished = chosen, finished
        self.memory = progress.word_memory()
        self.met = met.lately()

    def _words(self) -> Sequence[Term]:
        wanted = {*self.memory, *(term.key for term in self.met)}
        terms = vocabulary.known.values()
        course = (term for term in terms if term.group not in _ON_REQUEST or term.key in wanted)
        return self.chosen or worth_asking(course, lookup.second_language())

    def _level(self, term: Term) -> int | None:
        return self.memory[term.key].level if term.key in self.memory else None

    def render(self) -> Html:
        words = self._words()
        learnt = sum(bool(self._level(term)) for term in words)
        missed = [term for term in words if self._level(term) == MISSED]
        standing = _("Words you know: %(known)d of %(total)d", known=learnt, total=len(words))
        go = _("Another round") if self.finished else _("Start practising")
        teach = "&".join(filter(None, ["teach", vocabulary.fragment(self.chosen)]))
        lately = f"#{vocabulary.fragment(self.met)}"
        return frame(
            self._opening(),
            h("label.field", standing, h("progress", value=learnt, max=len(words))),
            self._reviews(words),
            lookup.language_choice() if language() == GENOESE else None,
            button(go, "begin", style="primary", data_focus=True),
            self.met
            and not self.chosen
            and h("a.button", _("The words of your last deal"), href=lately),
            missed and h("div", h("h2", _("These will come back")), word_list(missed)),
            word_list(self.chosen) if self.chosen else self._topics(),
            suits.choice(settings.get("suits")),
            subtitles.choice() if language() != GENOESE and not self.chosen else None,
            h("a.button", icon("print"), _("For a teacher"), href=f"#{teach}"),
            back="" if self.chosen else None,
        )

    def _opening(self) -> Child:
        topic = vocabulary.topic_of(self.chosen)
        title = self.chosen and h("h2", _(TOPICS[topic]) if topic else _("A list of words"))
        if self.finished:
            return title, h("h2.notice.good", icon("check"), " ", self.finished.outcome())
        text = _("A few Genoese words at a time, with the cards. Those you miss come back.")
        return title or join(entries.scene(vocabulary.known["court"]), h("p", text))

    def _reviews(self, words: Sequence[Term]) -> Child:
        seen = [self.memory[term.key] for term in words if term.key in self.memory]
        if due := sum(schedule.is_due(word, date.today()) for word in seen):
            text = ngettext("%(num)d word to review today.", "%(num)d words to review today.", due)
        elif seen:
            text = _("Next review: %(day)s.", day=format_date(min(word.due for word in seen)))
        else:
            return None
        return h("p.reviews.muted", text)

    def _topics(self) -> Html:
        links = (h("a.button", _(name), href=f"#topic={topic}") for topic, name in TOPICS.items())
        return h("section", h("h2", _("One topic at a time")), h("div.topics", links))

    def entered(self) -> None:
        if self.finished:
            stage.announce(self.finished.outcome())

    def do_choose(self, choice: str) -> None:
        settings.change(*choice.split("="))
        vocabulary.use(decks.chosen())
        self.chosen = [vocabulary.known[term.key] for term in self.chosen]

    def do_begin(self) -> None:
        stage.show(Asking(Quiz(self._words(), self.met), self.chosen))


class Asking(Screen):
    state = "your-turn"

    def __init__(self, quiz: Quiz, chosen: Sequence[Term]) -> None:
        self.quiz, self.chosen, self.parts = quiz, chosen, (quiz,)

    def render(self) -> Html:
        return frame(self.quiz.render())

    def do_next(self) -> None:
        self.quiz.round.advance()
        if self.quiz.over:
            stage.show(Welcome(self.chosen, self.quiz))
