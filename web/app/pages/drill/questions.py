"""Questions that grow harder as a word gets known, and the round that asks them."""

from collections.abc import Iterable, Sequence
from datetime import date
from random import Random
from typing import Literal, NamedTuple

from engine.formats.progress import Memory
from web.app.coach import schedule
from web.app.glossary.entries import SAID, Term, split_example

# Tell what a word means in a sentence; fill it into the sentence; name it from its definition.
Kind = Literal["meaning", "gap", "name"]
_KINDS: tuple[Kind, ...] = ("meaning", "gap", "name")
_OPTIONS = 4
_BACK_AFTER = 2


class Question(NamedTuple):
    term: Term
    kind: Kind
    options: list[Term]


def worth_asking(terms: Iterable[Term], second: str) -> list[Term]:
    """Not the words that are the same in the learner's language."""
    return [term for term in terms if term.genoese.word not in term.wordings[second].word.split()]


def ask(term: Term, level: int, terms: Sequence[Term], random: Random) -> Question:
    kind = _KINDS[min(level, 2)]
    if kind == "gap" and len(split_example(term.genoese)) == 1:
        kind = "name"
    # Wrong answers are of the word's own sort and come from nearby, with nouns for nouns.
    if term.group in SAID:
        peers, reach = [each for each in terms if each.group == term.group], 30
    else:
        peers, reach = [each for each in terms if each.group not in SAID], 5
    places = {each.key: place for place, each in enumerate(peers)}

    def distance(other: Term) -> tuple[bool, float]:
        unlike = bool(other.genoese.gender) != bool(term.genoese.gender)
        return unlike, abs(places[other.key] - places[term.key]) + reach * random.random()

    options = [term, *sorted((t for t in peers if t is not term), key=distance)[: _OPTIONS - 1]]
    random.shuffle(options)
    return Question(term, kind, options)


class Round:
    """A missed question comes back, a little later, until it is answered."""

    def __init__(
        self, words: Sequence[Term], terms: Sequence[Term], memory: Memory, random: Random
    ) -> None:
        """It asks the `words`, and takes its wrong answers from the `terms`, which include them."""
        self.words = words
        self.waiting = [
            ask(term, memory[term.key].level if term.key in memory else 0, terms, random)
            for term in words
        ]
        self.missed: set[str] = set()
        self.given: str | None = None
        self._random = random

    @property
    def question(self) -> Question:
        return self.waiting[0]

    @property
    def right(self) -> bool:
        return self.given == self.question.term.key

    @property
    def done(self) -> int:
        return len(self.words) - len(self.waiting) + self.right

    def answer(self, key: str, memory: Memory, today: date) -> Memory:
        """Only the first try counts, so a word put right here still opens the next round."""
        if self.given:
            return memory
        self.given, asked = key, self.question.term.key
        if asked in self.missed:
            return memory
        if not self.right:
            self.missed.add(asked)
        return schedule.after(memory, asked, self.right, today)

    def advance(self) -> None:
        if not self.given:
            return
        right, question = self.right, self.waiting.pop(0)
        if not right:
            self._random.shuffle(question.options)
            self.waiting.insert(_BACK_AFTER, question)
        self.given = None
