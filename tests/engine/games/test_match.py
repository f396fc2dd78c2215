import copy
import json
import pickle

import pytest

import engine
from engine.games.seats import places
from engine.games.view import View
from tests.engine.games.positions import HANDS, finish_deal, position, refuses, snapshot


def test_the_public_api_is_exactly_this():
    names = "IllegalAction RecordError bot dumps from_link loads new to_link"
    assert sorted(engine.__all__) == names.split()


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("scopa", {}, "no game called 'scopa'"),
        ("king", {"deals": 2}, "no option 'deals'"),
        ("king", {"players": 7}, "use 4, 5, 6"),
        ("king", {"players": "4"}, "bad-option"),
        ("king", {"players": 4.0}, "bad-option"),
        ("king", {"rounds": True}, "bad-option"),
        ("chiamata", {"deals": 51}, r"1\.\.50"),
        ("king", {"dealer": 4}, "no seat 4"),
        ("king", {"names": ["Anna"]}, "4 seats"),
        ("king", {"names": ["A", "B", "C", " "]}, "bad-name"),
    ],
)
def test_a_bad_setup_names_its_cause(game, options, cause):
    with pytest.raises(ValueError, match=cause):
        engine.new(game, **options)


@pytest.mark.unseeded
def test_the_first_dealer_and_the_cards_are_drawn_at_random():
    matches = [engine.new("king") for _ in range(200)]
    for match in matches:
        match.deal()
    assert {match.view(0).dealer for match in matches} == {0, 1, 2, 3}
    assert len({match.view(0).hand for match in matches}) > 190


@pytest.mark.parametrize(
    ("last", "rule"),
    [
        ([], "hand-count"),
        (["5C 6C 6D JD QD KS QS"], "hand-size"),
        (["5C 6C 6D JD QD KS QS AC"], "doubled-card"),
        (["5C 6C 6D JD QD KS QS 9H"], "not-in-deck"),
    ],
)
def test_bad_hands_change_nothing(last, rule):
    match = engine.new("chiamata")
    before = snapshot(match)
    with pytest.raises(engine.IllegalAction, match=rule):
        match.deal([hand.split() for hand in HANDS[:4] + last])
    assert snapshot(match) == before


def test_moves_and_deals_have_their_time():
    match = engine.new("biscambiggia", deals=1)
    assert (match.to_move, match.legal_actions(), match.view(0).hand) == (None, [], ())
    refuses(match, "pass", "no-deal")
    match.deal()
    with pytest.raises(engine.IllegalAction, match="deal-in-progress"):
        match.deal()
    match.apply("bid:120")
    finish_deal(match)
    assert (match.over, match.to_move) == (True, None)
    refuses(match, "pass", "match-over")
    with pytest.raises(engine.IllegalAction, match="match-over"):
        match.deal()


@pytest.mark.parametrize("seat", [-1, 5, None, True])
def test_a_view_needs_a_seat(seat):
    with pytest.raises(ValueError, match="bad-seat"):
        position("chiamata").view(seat)


def test_a_view_is_immutable_and_survives_json():
    match = position("chiamata", "bid:2 pass pass pass pass 2C 2S 4C JC 5C trump:S AH")
    view = match.view(0)
    text = json.dumps(view.to_dict())
    with pytest.raises(AttributeError):
        view.trump = "H"
    with pytest.raises(TypeError):
        view.options["target"] = 61
    finish_deal(match)
    assert View.from_dict(json.loads(text)) == view
    assert View.from_dict(match.view(1).to_dict()) == match.view(1)


def test_matches_and_views_can_be_copied():
    match = position("chiamata", "bid:2 pass pass pass pass 2C")
    before = snapshot(match)
    finish_deal(copy.deepcopy(match))
    assert snapshot(match) == snapshot(pickle.loads(pickle.dumps(match))) == before
    assert len({match.view(0), copy.deepcopy(match.view(0)), match.view(1)}) == 2


def test_equal_totals_share_a_place():
    assert places([3, -1, 3, -5, 0]) == (1, 4, 1, 5, 3)
