"""Every lesson is played through the engine, along every line that it accepts."""

import copy
import re
from collections import Counter
from fnmatch import fnmatchcase
from functools import cache

import pytest

from engine.games.cards import CARDS, SUITS
from engine.games.kinds import GAMES
from engine.games.seats import LETTERS
from engine.session.session import Session
from tests.web.app.pages.learn.reason_checks import CHECKS, Choice
from web.app.pages.learn.course import LESSONS, reasons
from web.app.pages.learn.lesson import PUPIL, Right, Walk, Wrong
from web.app.text.i18n import _

each_lesson = pytest.mark.parametrize("name", LESSONS)


def branch(walk):
    twin = copy.copy(walk)
    twin.session = Session.at(walk.session.match, PUPIL)
    return twin


@cache
def played(name):
    """The walks that stand at a prompt, and each accepted answer with the view that follows it."""
    questions, outcomes = [], []
    waiting = [Walk(LESSONS[name])]
    while waiting:
        following = {}
        for walk in waiting:
            list(walk.play(walk.step.before))
            questions.append(walk)
            for action in walk.step.offered(walk.view):
                answer = walk.step.answer(action)
                if isinstance(answer, Right):
                    onward = branch(walk)
                    outcomes.append((answer, [*onward.play(f"{action} {answer.then}")][-1]))
                    if onward.advance():
                        view = onward.view
                        following[view.hand, view.points, view.trick, vars(view).get("bid")] = (
                            onward
                        )
        waiting = following.values()
    return questions, outcomes


def numbers(text):
    return {int(number) for number in re.findall(r"\d+", re.sub("<[^>]*>", "", text))}


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_five_lessons_or_more_and_ends_with_a_whole_deal(game):
    *earlier, last = [lesson for lesson in LESSONS.values() if lesson.game == game]
    assert len(earlier) >= 4
    assert not Walk(last).session.match.deals[-1].moves
    assert not any(step.record for step in last.steps[1:])
    closing = [view for answer, view in played(last.id)[1] if answer in last.steps[-1].answers]
    assert closing and all(view.phase == "done" and not view.hand for view in closing)


@each_lesson
def test_every_step_can_be_answered_and_every_wrong_move_is_explained(name):
    questions, _outcomes = played(name)
    assert {walk.index for walk in questions} == set(range(len(LESSONS[name].steps)))
    for walk in questions:
        assert walk.view.game == LESSONS[name].game
        answers = [walk.step.answer(action) for action in walk.step.offered(walk.view)]
        assert any(isinstance(answer, Right) for answer in answers), walk.step.prompt
        assert all(answer.text for answer in answers if isinstance(answer, Wrong))


@each_lesson
def test_no_answer_waits_for_a_move_that_cannot_be_made(name):
    for index, step in enumerate(LESSONS[name].steps):
        walks = [walk for walk in played(name)[0] if walk.index == index]
        offered = {action for walk in walks for action in step.offered(walk.view)}
        for answer in step.answers:
            moves = [action for action in offered if step.answer(action) is answer]
            for pattern in answer.moves.split():
                assert any(fnmatchcase(move, pattern) for move in moves), (step.prompt, pattern)


@each_lesson
def test_claims_are_true_and_the_text_claims_nothing_else(name):
    for answer, view in played(name)[1]:
        if answer.taker:
            assert not view.trick and LETTERS[view.tricks[-1].winner] == answer.taker, answer
        if answer.points is not None:
            assert view.tricks[-1].points == answer.points, answer
        if answer.total is not None:
            result = view.results[-1]
            assert (result.points_of(PUPIL) or result.points) == answer.total, answer
        if answer.score is not None:
            assert view.phase == "done" and view.results[-1].scores[PUPIL] == answer.score, answer
        claimed = (answer.points, answer.total, answer.score)
        assert numbers(answer.text) <= {abs(each) for each in claimed if each is not None}, answer
        if answer.text and answer.taker not in ("", LETTERS[PUPIL]):
            assert view.names[LETTERS.index(answer.taker)] in answer.text, answer


@each_lesson
def test_a_number_in_a_prompt_is_the_bid_or_the_points_on_the_table(name):
    for walk in played(name)[0]:
        if said := numbers(walk.step.prompt):
            pot = sum(walk.session.match.rules.worth[CARDS[play.card]] for play in walk.view.trick)
            assert said <= {vars(walk.view).get("bid"), pot}, walk.step.prompt


@each_lesson
def test_a_card_in_a_prompt_is_one_that_the_pupil_can_see(name):
    for walk in played(name)[0]:
        view = walk.view
        seen = {
            *view.hand,
            *(play.card for play in view.trick),
            vars(view).get("called"),
            view.turned,
            *SUITS,
        }
        assert set(re.findall(r"<(\w?[CDHS])>", walk.step.prompt)) <= seen, walk.step.prompt


def test_a_shared_reason_is_true_of_every_move_that_gets_it():
    shared = {text for key, text in vars(reasons).items() if key.isupper() and key != "N_"}
    assert shared - {reasons.LAST_CARD} == set(CHECKS)
    given = Counter()
    for name in LESSONS:
        for walk in played(name)[0]:
            for action in walk.step.offered(walk.view):
                reason = walk.step.answer(action).text
                if reason in CHECKS:
                    given[reason] += 1
                    assert CHECKS[reason](Choice(walk.session.match, action)), (
                        name,
                        action,
                        reason,
                    )
    assert set(given) == set(CHECKS)


def test_translations_keep_the_numbers_and_the_cards(language):
    for lesson in LESSONS.values():
        for text in lesson.texts():
            assert numbers(_(text)) == numbers(text), text
            assert sorted(re.findall("<[^>]*>", _(text))) == sorted(re.findall("<[^>]*>", text))


def test_a_newcomer_starts_with_plain_briscola_for_two():
    view = Walk(next(iter(LESSONS.values()))).view
    assert (view.game, view.players) == ("briscola", 2)


def test_the_first_three_lessons_for_five_teach_the_three_words(language):
    course = [lesson for lesson in LESSONS.values() if lesson.game == "biscambiggia"]
    first, auction, call = (_(lesson.opening) for lesson in course[:3])
    assert "<lij>preisa</lij>" in first
    assert "<lij>cæga</lij>" in auction
    assert "<lij>traitô</lij>" in call


def test_trying_a_move_leaves_the_lesson_where_it_was():
    walk = Walk(LESSONS["first"])
    list(walk.play(walk.step.before))
    before = walk.view
    assert walk.tried("6H").tricks[-1].winner != PUPIL
    assert walk.view == before
