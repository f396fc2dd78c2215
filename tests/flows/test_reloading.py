"""A reload comes back to the same place in a lesson, a replay and a puzzle."""

import pytest

from engine.formats.link import sittings
from engine.formats.link.kinds import Replay
from tests.engine.games.positions import HANDS
from tests.engine.session.sittings import played_on, sitting
from web.app.pages.learn.course import LESSONS
from web.app.pages.learn.lesson import Right, Walk


def right_answers(lesson):
    walk, found = Walk(lesson), []
    while len(found) < len(lesson.steps):
        list(walk.play(walk.step.before))
        answers = {each: walk.step.answer(each) for each in walk.step.offered(walk.view)}
        found.append([each for each in answers if isinstance(answers[each], Right)][-1])
        list(walk.play(f"{found[-1]} {answers[found[-1]].then}"))
        walk.advance()
    return found


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_every_lesson_can_be_caught_up_with_but_only_by_right_answers(lesson):
    answers = right_answers(lesson)
    assert Walk(lesson).catch_up(answers)
    assert not Walk(lesson).catch_up([*answers, answers[-1]]) and not Walk(lesson).catch_up(["?"])


def test_a_lesson_keeps_its_step_and_is_credited_with_its_last_answer(phone):
    tab = phone.open("en/learn/#first")
    assert tab.reload().state == "lesson-start"
    tab.do("begin")
    *earlier, last = right_answers(LESSONS["first"])
    for action in earlier:
        if tab.command("move", action) == "lesson-right":
            tab.do("go-on")
        shown = tab.text(".step"), tab.text(".prompt"), tab.hand()
        assert (tab.reload().text(".step"), tab.text(".prompt"), tab.hand()) == shown
    assert "toa.lessons" not in phone.local
    assert tab.command("move", last) == "lesson-right"
    assert phone.open("en/learn/").find(".done")
    assert tab.reload().state == "lesson-over"
    tab.go("")
    assert tab.go("first") == tab.reload().state == "lesson-start"


def test_a_replay_keeps_its_move_seat_and_open_hands(phone):
    match = played_on(sitting("king")).match
    tab = phone.open(f"en/play/#{Replay(match).fragment()}")
    start = tab.text("#app")
    tab.do("step", "step", "open-hands")
    tab.fill("[data-change=seat]", "2")
    shown = tab.text("#app")
    assert tab.reload().text("#app") == shown != start
    assert phone.open(f"en/play/#{tab.history[-1]}").text("#app") == start


@pytest.mark.parametrize("taps", ["one", "two"])
def test_a_puzzle_keeps_its_answer(new_phone, taps):
    match = sitting("biscambiggia", "bid:120 call:7H AC", HANDS).match
    tab = new_phone(taps=taps).open(f"en/play/#{sittings.puzzle(match, 0, 2).fragment()}")
    tab.command("drop", "2C")
    shown = tab.text(".answers")
    assert (tab.reload().state, tab.text(".answers")) == ("answered", shown)
    assert tab.find("[data-do=send-back]")
