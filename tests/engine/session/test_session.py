"""The session: one door for every move, whoever knocks and whenever."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.formats import saved_sitting
from engine.games.kinds import GAMES
from engine.games.seats import NOBODY
from engine.session.session import NEXT_DEAL, PLAY_ON, UNDO, Session
from tests.engine.games.positions import HANDS, POOR_HANDS
from tests.engine.session.sittings import sitting

SHORT = {"king": {"rounds": 1}, "briscola": {"players": 4}}


def state(session):
    waits = session.held, session.window[:], set(session.playing_on)
    return saved_sitting.dumps(session.sitting), waits


def submit(session, seat, action):
    session.submit(seat, action, session.move_number)


def refused(session, seat, action, move_number=None):
    before = state(session)
    with pytest.raises(engine.IllegalAction) as caught:
        session.submit(seat, action, session.move_number if move_number is None else move_number)
    assert state(session) == before
    return caught.value.rule


def open_to(session, seat):
    """What a seat may do, worked out from its own view and not by the session's checks."""
    view, made = session.view(seat), session.sitting
    actions = [*view.interjections, *(() if session.held else view.legal)]
    if seat in made.people:
        actions += [PLAY_ON] * (view.phase == "auction")
        actions += [NEXT_DEAL] * (view.phase == "done" and not made.finished)
        actions += [UNDO] * (made.last_chooser() != NOBODY)
    return actions


@settings(max_examples=18)
@given(st.sampled_from(GAMES), st.sets(st.integers(0, 3), min_size=1), st.integers(0, 2**32))
def test_moves_in_any_order_from_any_seat_twice_or_late(game, people, seed):
    chance = random.Random(seed)
    hands = POOR_HANDS if game == "chiamata" else None
    options = SHORT.get(game, {"deals": 2})
    session = Session(sitting(game, hands=hands, people=people, seed=seed, **options))
    seats, sent, numbers = range(session.match.players), [], [session.move_number]
    for _ in range(400):
        offers = [(seat, action) for seat in seats for action in open_to(session, seat)]
        forward = [offer for offer in offers if offer[1] != UNDO and "say:" not in offer[1]]
        sudden = [offer for offer in forward if offer[1] == "carichi" and chance.random() < 0.4]
        pool = sudden or (forward if chance.random() < 0.9 else offers) or offers
        seat, action = chance.choice(pool or [(0, UNDO)])
        number, roll = session.move_number, chance.random()
        if roll < 0.2:
            seat = chance.choice(seats)
        elif roll < 0.4 and sent:
            seat, action, number = chance.choice(sent[-1:] if roll < 0.3 else sent)
        sent.append((seat, action, number))
        if number != session.move_number:
            assert refused(session, seat, action, number) == "stale-move"
        elif action not in open_to(session, seat):
            refused(session, seat, action)
        else:
            record = engine.dumps(session.match)
            session.submit(seat, action, number)
            if engine.dumps(session.match) != record:
                assert session.move_number > numbers[-1]
                numbers.append(session.move_number)
    assert len(numbers) > 40
    reopened = Session(saved_sitting.loads(saved_sitting.dumps(session.sitting)))
    assert reopened.move_number == session.move_number
    assert [reopened.view(seat) for seat in seats] == [session.view(seat) for seat in seats]


@pytest.mark.parametrize("game", GAMES)
def test_the_bots_and_one_person_finish_a_match(game):
    session = Session(sitting(game, **SHORT.get(game, {"deals": 2})))
    while not session.sitting.finished:
        answers = ((turn.view.seat, turn.answer()) for turn in session.bot_turns())
        own = session.view(0).legal[:1] or [NEXT_DEAL]
        submit(session, *next((answer for answer in answers if answer[1]), (0, own[0])))
    assert (session.awaited(), session.bot_turns()) == ([], [])
    assert refused(session, 0, NEXT_DEAL) == "match-over"


def test_a_seat_makes_only_its_own_moves():
    session = Session(sitting("chiamata", hands=POOR_HANDS))
    assert refused(session, 1, "pass") == refused(session, 0, "monte:C") == "not-your-move"
    assert refused(session, 1, UNDO) == "not-your-move"
    assert refused(session, 0, UNDO) == "nothing-to-undo"
    assert refused(session, 0, NEXT_DEAL) == "deal-in-progress"
    with pytest.raises(ValueError, match="bad-seat"):
        submit(session, NOBODY, "pass")


def test_an_undo_does_not_let_an_old_move_back_in():
    session = Session(sitting("biscambiggia", hands=HANDS))
    number = session.move_number
    submit(session, 0, "bid:70")
    submit(session, 0, UNDO)
    assert refused(session, 0, "bid:70", number) == "stale-move"


@pytest.mark.parametrize("sudden", ["carichi", "bid:120"])
def test_a_sudden_end_of_the_auction_waits_for_all_who_have_not_looked(sudden):
    session = Session(sitting("chiamata", hands=POOR_HANDS, people=(0, 1, 2, 3)))
    session.look(3)
    submit(session, 0, sudden)
    assert (session.awaited(), session.bot_turns(), session.view(1).events[1:]) == ([1, 2], [], ())
    assert refused(session, 0, "pass") == "not-your-move"
    submit(session, 2, PLAY_ON)
    submit(session, 2, PLAY_ON)
    assert session.awaited() == [1]
    submit(session, 1, PLAY_ON)
    assert session.match.deals[0].moves == [sudden]


def test_a_monte_in_the_window_drops_the_move_that_waited():
    session = Session(sitting("chiamata", hands=POOR_HANDS, people=(0, 1, 2)))
    submit(session, 0, "carichi")
    submit(session, 2, "monte:C")
    assert refused(session, 1, PLAY_ON)
    assert (session.match.deals[0].moves, session.awaited()) == (["monte:C"], [])


def test_a_bot_is_asked_with_its_own_view_and_interjections_come_first():
    session = Session(sitting("chiamata", "pass", POOR_HANDS))
    turns = session.bot_turns()
    assert [(turn.view.seat, turn.on_turn) for turn in turns] == [(2, False), (1, True)]
    assert [turn.view for turn in turns] == [session.match.view(2), session.match.view(1)]


def test_trying_a_position_leaves_its_match_alone():
    match = sitting("biscambiggia", "bid:70 pass", HANDS).match
    submit(Session.at(match, 1, 1), 1, "bid:80")
    assert match.deals[0].moves == ["bid:70", "pass"]
