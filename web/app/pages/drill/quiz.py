"""A round being asked: a component, for the drill's page and for the dialog at the table."""

from collections.abc import Sequence
from datetime import date
from random import SystemRandom

from web.app.glossary import entries, lookup
from web.app.glossary.entries import GENOESE, Term
from web.app.pages.drill import rounds, vocabulary
from web.app.pages.drill.questions import Question, Round
from web.app.store import progress
from web.app.text.i18n import _, ngettext, pgettext
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h, join
from web.app.ui.screen import button


def _quoted(term: Term, code: str) -> Html:
    """A phrase inside a sentence keeps its own stop out of the sentence's way."""
    words = term.wordings[code].word
    return h("b", h("q", words.rstrip(".")) if term.group == "phrases" else words, lang=code)


class Quiz:
    """The next round from among `words`. Of the new ones, those just `met` come first."""

    def __init__(self, words: Sequence[Term], met: Sequence[Term] = ()) -> None:
        memory, random = progress.word_memory(), SystemRandom()
        keys, lately = ([term.key for term in terms] for terms in (words, met))
        next_keys = rounds.next_round(memory, keys, date.today(), random, lately)
        asked = [vocabulary.known[key] for key in next_keys]
        self.round = Round(asked, list(vocabulary.known.values()), memory, random)
        self.second = lookup.second_language()

    @property
    def over(self) -> bool:
        return not self.round.waiting

    def outcome(self) -> str:
        total = len(self.round.words)
        return ngettext(
            "%(num)d word of %(total)d right at the first try",
            "%(num)d words of %(total)d right at the first try",
            total - len(self.round.missed),
            total=total,
        )

    def do_answer(self, key: str) -> None:
        # Read again each time: another tab may be practising too.
        progress.keep_word_memory(self.round.answer(key, progress.word_memory(), date.today()))

    def render(self) -> Child:
        question, total = self.round.question, len(self.round.words)
        options = (self._option(term, n) for n, term in enumerate(question.options, 1))
        gives_it_away = question.term.group == "card-names" and question.kind == "meaning"
        return (
            h("progress", value=self.round.done, max=total, aria_label=_("This round")),
            h(
                "section.question.panel",
                (self.round.given or not gives_it_away) and entries.scene(question.term),
                self._prompt(question),
                id=f"question-{self._stage}",
                tabindex=-1,
                data_focus=not self.round.given,
            ),
            h("div.options", options, data_arrows=True),
            self._verdict() if self.round.given else None,
        )

    @property
    def _stage(self) -> str:
        """A new id makes a new element, so the focus moves to the verdict and on from it."""
        return "answered" if self.round.given else "open"

    def _prompt(self, question: Question) -> Html:
        term = question.term
        if question.kind == "meaning" and term.group == "phrases":
            heading = _("What it means")
            clue = h("p.example", h("b", term.genoese.word), lang=GENOESE)
        elif question.kind == "meaning":
            word = _quoted(term, GENOESE)
            heading = _("What does %(word)s mean?", word=word)
            clue = entries.example(term, GENOESE)
        elif question.kind == "gap":
            heading = _("Which word is missing?")
            before, missing, rest = entries.split_example(term.genoese)
            gap = h("b", missing) if self.round.given else h("b.gap", "…")
            sentence = h("p.example", before, gap, rest, lang=GENOESE)
            clue = join(sentence, entries.example(term, self.second))
        else:
            heading = _("How do you say it in Genoese?")
            wording = term.wordings[self.second]
            clue = h("p.example", wording.definition or h("b", wording.word), lang=self.second)
        return join(h("h2", heading), clue)

    def _option(self, term: Term, number: int) -> Html:
        question, given = self.round.question, self.round.given
        code = self.second if question.kind == "meaning" else GENOESE
        label = term.wordings[code].word
        if question.kind == "gap":
            # Each option is inflected as in its own example, so that its form gives nothing away.
            label = [*entries.split_example(term.genoese), label][1].lower()
        style, mark = "", None
        if given and term is question.term:
            style, mark = "answer-right", icon("check")
        elif given == term.key:
            style, mark = "answer-wrong", icon("close")
        face = join(mark, h("span", label, lang=code))
        name = f"option-{number}-{self._stage}"
        return button(
            face, "answer", term.key, style, id=name, data_key=number, aria_disabled=bool(given)
        )

    def _verdict(self) -> Html:
        term = self.round.question.term
        asked_meaning = self.round.question.kind == "meaning"
        return h(
            "div.verdict.stack",
            h(
                f"div.notice.{'good' if self.round.right else 'bad'}",
                h("p", self._judgement()),
                entries.example(term, self.second) if asked_meaning else None,
                term.italian and entries.other_deck(term, self.second),
                id="judgement",
            ),
            button(
                pgettext("next question", "Next"),
                "next",
                style="primary",
                data_focus=True,
                aria_describedby="judgement",
            ),
            id="verdict",
        )

    def _judgement(self) -> str:
        term = self.round.question.term
        word = _quoted(term, GENOESE)
        meaning = _quoted(term, self.second)
        if self.round.right:
            return _("Yes: %(word)s means %(meaning)s.", word=word, meaning=meaning)
        return _("No: %(word)s means %(meaning)s. It will come back.", word=word, meaning=meaning)
