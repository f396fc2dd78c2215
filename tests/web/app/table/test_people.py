"""Names, faces and moments, which must tell players apart and nothing more."""

import pytest

import engine
from engine.games.view import Event
from tests.engine.games.positions import steps
from tests.engine.session.sittings import played_on, sitting
from web.app.table.glides import payments
from web.app.table.scene import by_score, scene_of
from web.app.ui import names, portraits
from web.app.ui.deck import FRENCH
from web.site.pages import art


@pytest.mark.parametrize(
    "alike",
    [
        ("Giovanni Battista", "Giovanni Maria"),
        ("Giovanni Battista", "Giovanni Battistini", "Giovanni"),
        ("Alessandro", "Alessandra"),
    ],
)
@pytest.mark.parametrize("ems", [4.5, 6])
def test_names_that_begin_alike_are_cut_differently(alike, ems):
    cut = [names.shortened(name, ems, alike) for name in alike]
    assert len(set(cut)) == len(alike)
    assert max(map(names.width, cut)) <= ems


@pytest.mark.parametrize("game", ["biscambiggia", "chiamata"])
def test_every_seat_sees_the_same_faces(game):
    match = engine.new(game, dealer=0, deals=4)
    shown = set()
    for _ in steps(match, 1):
        views = [match.view(seat) for seat in range(5)]
        for taken in (None, *views[0].tricks[-1:]):
            (looks,) = {tuple(scene_of(view, FRENCH).moods(taken)) for view in views}
            shown.update(looks)
    assert {*shown, *scene_of(match.view(0), FRENCH).moods()} == {"calm", "glad", "sad", "caught"}


def test_where_all_lose_whoever_loses_least_is_glad():
    assert by_score((0, -1, -4, -11)) == ["glad", "glad", "calm", "sad"]


def test_every_portrait_is_drawn_and_has_its_rule():
    drawn = art.assets()
    for key in portraits.PORTRAITS:
        assert drawn[f"portraits/{key}.svg"].count('href="#under"') == 4
        assert f'.{key} {{ background-image: url("portraits/{key}.svg")' in drawn["cards.css"]


def test_a_regular_gives_up_a_face_that_a_person_chose_and_nonsense_is_passed_over():
    chosen = {0: "nina", 3: '"><b'}
    seated = portraits.seated(["Anna", "Nina", "Beppe", "Elsa", "Ugo"], chosen)
    assert seated == ["nina", "", "beppe", "", ""]


def test_nuts_go_from_those_who_pay_to_those_who_are_paid():
    assert payments((2, -1, 1, -1, -1)) == [(1, 0), (3, 0), (4, 2)]
    assert payments((0,) * 5) == []


def kinds(view, *news):
    return [moment.kind for moment in scene_of(view, FRENCH).moments(news)]


def test_a_rich_trick_and_a_cappotto_are_moments():
    view = played_on(sitting("biscambiggia")).match.view(0)
    assert kinds(view, Event("trick", 1, "29")) == ["payment"]
    swept = view._replace(results=(view.results[-1]._replace(points=120),))
    assert kinds(swept, Event("trick", 1, "30")) == ["rich", "cappotto", "payment"]


def test_a_cappotto_shows_who_took_most_though_a_loser_takes_an_empty_last_trick():
    view = played_on(sitting("biscambiggia")).match.view(0)
    swept = view._replace(
        results=(view.results[-1]._replace(points=120),),
        points=(0, 40, 0, 80, 0),
        tricks=(view.tricks[-1]._replace(winner=2, points=0),),
    )
    assert scene_of(swept, FRENCH).moments([Event("trick", 2, "0")])[0][:2] == ("cappotto", 3)


@pytest.mark.parametrize(
    ("contract", "staged"), [("king-of-hearts", ["king"]), ("combined", ["king"]), ("hearts", [])]
)
def test_the_king_of_hearts_is_a_moment_only_where_he_is_feared(contract, staged):
    view = sitting("king", "contract:misere").match.view(0)._replace(contract=contract)
    assert kinds(view, Event("trick", 1, "-8", ("KH", "2H", "3H", "AH"))) == staged
