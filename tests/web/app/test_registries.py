"""Every game is in each of the app's tables, and a table loads only the game being played."""

import pytest

from engine.games.kinds import CATALOGUE, GAMES
from tests.flows.phone import Phone
from web.app.coach.wording import WORDINGS, Wording
from web.app.glossary.entries import TOPICS
from web.app.pages.learn.course import LESSONS
from web.app.pages.score.notation import NOTATIONS, Notation
from web.app.table.scene import SCENES, Scene
from web.app.text.labels import GAME_NAMES
from web.site.pages.rules import BOOKS

FAMILIES = {listing.family for listing in CATALOGUE.values()}


@pytest.mark.parametrize(
    ("table", "base"), [(SCENES, Scene), (WORDINGS, Wording), (NOTATIONS, Notation)]
)
def test_each_family_has_its_entry(table, base):
    assert table.keys() == FAMILIES
    assert all(issubclass(table.of(game), base) for game in GAMES)


def test_each_game_has_a_name_a_book_lessons_and_terms():
    assert GAME_NAMES.keys() == BOOKS.keys() == CATALOGUE.keys()
    assert {lesson.game for lesson in LESSONS.values()} == CATALOGUE.keys()
    assert TOPICS.keys() >= FAMILIES


@pytest.mark.parametrize("game", GAMES)
def test_a_match_loads_no_other_family(game):
    tab = Phone().open(f"en/play/#new={game}")
    tab.do("hint")
    tab.close()
    assert {part for name in tab.modules for part in name.split(".")} & FAMILIES == {
        CATALOGUE[game].family
    }
