"""What a lesson is made of, and one player's way through it."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from engine.formats import record
from engine.games.kinds import Game
from engine.games.view import View
from engine.session.session import Session
from web.app.text.i18n import _

PUPIL = 0
# The texts name these players, with their genders.
TEACHERS = ("Anna", "Beppe", "Maria", "Luigi")
TEACHERS_PORTRAITS = {1: "bob", 3: "scarf", 4: "quiff"}  # by seat; Beppe is a regular


class Right(NamedTuple):
    """Accepted moves. With no text, the lesson goes straight on."""

    moves: str  # actions, or shell patterns such as "?H" and "bid:*"
    text: str = ""
    then: str = ""  # what the other seats answer
    # What is true after that. The tests hold each claim against the engine and the text.
    taker: str = ""  # the seat that took the last trick
    points: int | None = None  # in that trick
    total: int | None = None  # of the caller's side, once the deal is over
    score: int | None = None  # the pupil's, for the deal


class Wrong(NamedTuple):
    moves: str
    text: str  # why


class Step:
    """The first of the answers that matches a move applies. Any other move is wrong `otherwise`."""

    def __init__(
        self,
        prompt: str,
        *answers: Right | Wrong,
        otherwise: str = "",
        record: str = "",  # a new position; without one, play goes on from the last step
        before: str = "",  # moves shown before the prompt
    ) -> None:
        self.prompt, self.record, self.before = prompt, record, before
        self.answers = (*answers, Wrong("*", otherwise)) if otherwise else answers

    def answer(self, action: str) -> Right | Wrong:
        return next(
            answer
            for answer in self.answers
            if any(fnmatchcase(action, pattern) for pattern in answer.moves.split())
        )

    def offered(self, view: View) -> list[str]:
        """The moves open to the pupil. Table talk is among them only where it is the subject."""
        talks = any(answer.moves.startswith("say:") for answer in self.answers)
        others = [each for each in view.interjections if talks or not each.startswith("say:")]
        return [*view.legal, *others]


class Lesson(NamedTuple):
    id: str
    game: Game
    title: str
    opening: str
    closing: str
    steps: Sequence[Step]
    cards: str = ""  # pictured under the opening
    options: str = ""  # as a record writes them

    def texts(self) -> Iterator[str]:
        """Its messages, for the catalogs."""
        yield from (self.title, self.opening, self.closing)
        for step in self.steps:
            yield from (step.prompt, *[answer.text for answer in step.answers if answer.text])


class Walk:
    """A lesson in progress."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.index = 0
        self.session = _position(lesson, self.step.record)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def view(self) -> View:
        return self.session.view(PUPIL)

    def advance(self) -> bool:
        """Go to the next step, if there is one. Its opening moves are still to be played."""
        if self.on_last_step:
            return False
        self.index += 1
        if self.step.record:
            self.session = _position(self.lesson, self.step.record)
        return True

    @property
    def on_last_step(self) -> bool:
        return self.index + 1 == len(self.lesson.steps)

    def catch_up(self, answers: Sequence[str]) -> bool:
        """Go through the steps that these answered, to the next. False if one is not right."""
        for number, action in enumerate(answers):
            if number != self.index:
                return False
            list(self.play(self.step.before))
            answer = action in self.step.offered(self.view) and self.step.answer(action)
            if not isinstance(answer, Right):
                return False
            list(self.play(f"{action} {answer.then}"))
            self.advance()
        return True

    def play(self, moves: str) -> Iterator[View]:
        """A lesson's script speaks for every seat."""
        for move in moves.split():
            self.session.submit(self.session.owner(move) or PUPIL, move, self.session.move_number)
            yield self.view

    def tried(self, action: str) -> View:
        """What a move would lead to, without making it. Raises IllegalAction."""
        trial = Session.at(self.session.match, PUPIL)
        trial.submit(PUPIL, action, trial.move_number)
        return trial.view(PUPIL)


def _position(lesson: Lesson, text: str) -> Session:
    """`text` is a record from its first dealer on: what comes before is the lesson's to say."""
    match = record.loads(f"toa 1\ngame: {lesson.game}\noptions: {lesson.options}\ndeal\n{text}")
    match.names = (_("Player"), *TEACHERS)[: match.players]
    return Session.at(match, PUPIL)
