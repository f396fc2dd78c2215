"""The aids count what the other hands really hold."""

from functools import cache

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from engine.coach.aids import Suspect, suspects, tally
from tests.engine.coach.positions import TABLES, matches, positions
from tests.engine.coach.truth import Truth
from web.app.coach import belief
from web.app.coach.counting import CardsOut, aids
from web.app.ui.deck import FRENCH


@pytest.mark.parametrize("table", range(len(TABLES)))
def test_the_counts_agree_with_the_open_hands(table):
    for match in positions(matches()[table], every=2):
        seat = match.to_move
        truth, counted = Truth(match, seat, ""), tally(match.view(seat))
        view = truth.view
        covered = [play.card for play in view.trick if play.covered and play.seat != seat]
        assert sorted(counted.out) == sorted(truth.out + covered)
        trumps = len(truth.suited(view.trump, truth.out))
        assert counted.trumps == (trumps if view.trump else None)
        untaken = truth.worth(*truth.out, *truth.stock[-1:], *view.hand) + truth.pot
        assert abs(counted.points or 0) == untaken


@cache
def hidden_partner():
    return next(
        (match.view(match.to_move), match.deals[-1].partner)
        for match in positions(matches()[0])
        if match.deals[-1].called and match.view(match.to_move).partner is None
    )


def test_a_guess_is_never_given_as_a_certainty():
    view, partner = hidden_partner()
    chances = [float(seat == partner) for seat in range(5)]
    first, *others = suspects(view, chances)
    assert first == Suspect(partner, 100 - len(others))
    assert {suspect.percent for suspect in others} == {1}
    assert suspects(view._replace(partner=partner), ()) == [Suspect(partner, 100)]


@given(st.lists(st.floats(0, 1), min_size=5, max_size=5))
@example([0.335] * 5)
def test_the_chances_add_up_to_100(chances):
    view, _ = hidden_partner()
    found = suspects(view, chances)
    assert sum(suspect.percent for suspect in found) == 100
    total = sum(chances[suspect.seat] for suspect in found)
    for seat, percent in found:
        assert 0 < percent < 100
        assert not total or abs(percent - 100 * chances[seat] / total) <= 3


def test_the_dialog_lists_the_cards_out_and_no_others(monkeypatch):
    monkeypatch.setattr(belief, "of", lambda view, fresh=False: [])  # it would ask the worker
    view, _ = hidden_partner()
    listed = CardsOut(view, FRENCH).render().partition("</ul>")[0]
    assert listed.count('class="chip') == 32 - len(view.trick)
    assert 'data-do="cards-out"' in aids(view, FRENCH)
