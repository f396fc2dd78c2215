import json

import pytest

from engine.errors import NewerFormat
from engine.formats.progress import dump_lessons, load_lessons
from tests.checkout import SAMPLE_FOLDER
from web.app.pages.learn.course import LESSONS
from web.app.pages.learn.syllabus import Syllabus

SAMPLE = (SAMPLE_FOLDER / "lessons-v1.json").read_text().strip()


def test_the_frozen_sample_is_read_and_written_alike():
    done = load_lessons(SAMPLE)
    assert done == ["first", "auction", "follow"] and set(done) <= set(LESSONS)
    assert json.loads(dump_lessons(done)) == json.loads(SAMPLE)


def test_a_later_format_is_told_from_a_damaged_one():
    with pytest.raises(NewerFormat):
        load_lessons('{"version": 2}')
    for text in ("{", '{"version": 1, "done": "first"}', '{"version": 1, "done": [1]}'):
        with pytest.raises(ValueError) as refusal:
            load_lessons(text)
        assert refusal.type is not NewerFormat


@pytest.mark.parametrize(
    ("done", "offered"),
    [
        ([], "briscola-trick"),
        (["first"], "auction"),
        (["first", "follow"], "contracts"),
        (["gone"], "briscola-trick"),
    ],
)
def test_the_list_offers_the_next_lesson_of_the_game_last_studied(done, offered):
    assert f'<a class="button primary" href="#{offered}">' in Syllabus(done).render()


def test_the_list_has_nothing_to_offer_once_all_is_done():
    page = Syllabus(list(LESSONS)).render()
    assert "finished every lesson" in page and "primary" not in page


def test_an_unknown_lesson_is_named_as_text():
    assert 'no lesson called “<bdi translate="no">&lt;b&gt;</bdi>”' in Syllabus([], "<b>").render()
