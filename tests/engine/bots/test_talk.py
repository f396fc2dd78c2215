"""A monte and table talk: bots speak when it helps, heed their own side, and do not chatter."""

from collections import Counter

import pytest

import engine
from engine.bots import LEVELS
from tests.engine.bots.tables import turns
from tests.engine.bots.test_positions import HANDS, move
from tests.engine.games.positions import POOR_HANDS, position

CALLED_ACE = "bid:A pass pass pass pass trump:H"  # A calls, and B is the partner
NO_TWOS = [*POOR_HANDS[:2], "JD 4C 5C 4D 5D 4H 5H 4S", POOR_HANDS[3], "QS 2C 2D 2H 2S 6D 6H 5S"]


def chiamata(moves):
    return position("chiamata", f"{CALLED_ACE} {moves}", HANDS, blind="no")


@pytest.mark.parametrize("level", LEVELS)
def test_a_worthless_hand_is_thrown_in(level):
    match = position("chiamata", hands=POOR_HANDS)
    said = [engine.bot(level).interject(match.view(seat)) for seat in range(5)]
    assert said == [None, None, "monte:C", None, None]


@pytest.mark.parametrize("level", LEVELS)
def test_the_partner_plays_the_called_card_when_asked(level):
    view = chiamata("say:A:play-it 2C").view(1)
    assert {engine.bot(level, seed).choose(view) for seed in range(4)} == {"AH"}
    assert move("normal", chiamata("2C")) != "AH"


@pytest.mark.parametrize("level", LEVELS)
def test_a_request_that_comes_too_late_is_obeyed_in_the_next_trick(level):
    assert move(level, chiamata("2C 2S say:A:play-it 2D 5S 5C 6D 4D")) == "AH"


def test_the_caller_asks_for_the_card_that_would_save_a_rich_trick():
    hands = ["7C KC 4C 2D 3D JS 4S 3H", HANDS[1], *HANDS[3:], "2H KH QH JH 2C 3C 4D 5D"]
    match = position("chiamata", "pass pass pass pass bid:A trump:H 3H", hands, blind="no")
    assert engine.bot("normal").interject(match.view(4)) == "say:E:play-it"
    match.apply("say:E:play-it")
    assert engine.bot("normal").interject(match.view(4)) is None


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_bot_heeds_its_partner_and_not_an_opponent(level):
    opening = "2C AH 2D 5S 5C"
    assert move(level, chiamata(f"{opening} say:A:load-it")) in ("AD", "3S")
    assert move(level, chiamata(f"{opening} say:A:play-low say:D:load-it")) not in ("AD", "3S")


def test_a_bot_that_asks_for_points_wins_the_trick_for_its_side():
    match, promises = engine.new("chiamata", dealer=0, deals=25), 0
    list(turns(match, 2))
    for deal in match.deals:
        speaker, callers = None, (deal.caller, deal.partner)
        for event in deal.log:
            if event.value == "load-it":
                speaker = event.seat
            elif event.kind == "trick" and speaker is not None:
                assert (event.seat in callers) == (speaker in callers)
                speaker, promises = None, promises + 1
    assert promises >= 5


def test_bots_talk_but_do_not_chatter():
    match = engine.new("chiamata", dealer=0, deals=25)
    for view in turns(match, 2):
        if view.events[-1].kind == "say":
            assert not any(engine.bot("normal").interject(match.view(seat)) for seat in range(5))
    phrases = [[event for event in deal.log if event.kind == "say"] for deal in match.deals]
    assert 5 <= sum(map(len, phrases)) <= 2 * len(phrases)
    assert all(max(Counter(e.seat for e in said).values(), default=0) <= 2 for said in phrases)


def test_an_expert_keeps_a_worthless_hand_to_defend_against_a_wild_bid():
    def said(level, hands):
        return engine.bot(level).interject(position("chiamata", "bid:110", hands).view(2))

    assert said("expert", POOR_HANDS) == "monte:C"  # with every two, it would be the partner
    assert (said("normal", NO_TWOS), said("expert", NO_TWOS)) == ("monte:C", None)
