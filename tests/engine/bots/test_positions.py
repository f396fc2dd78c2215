"""Positions in which one move is plainly right, for the normal level and for the expert."""

import pytest

import engine
from engine.games.king.deal import KingDeal
from tests.engine.games.positions import after, position

pytestmark = pytest.mark.parametrize("level", ["normal", "expert"])

HANDS = [
    "3H KH QH JH 2C 3C 4D 5D",
    "AH 6H AD 7S 2S 6S 3S 6C",
    "7C KC 4C 2D 3D JS 4S 2H",
    "AC QC JC 7D KD AS 5S 7H",
    "5C 5H 6D JD QD KS QS 4H",
]
KING_HANDS = [
    "AC KC QC JC TC 9C 8C AD KD QD 4H 3H 2H",
    "AH KH QH JD TD 9D 8D AS KS QS JS 3S 2S",
    "7C 6C 5C 7D 6D 5D JH TH 9H TS 9S 8S 7S",
    "4C 3C 2C 4D 3D 2D 8H 7H 6H 5H 6S 5S 4S",
]


def move(level, match):
    return engine.bot(level, 1).choose(match.view(match.to_move))


def closing(contract, moves):
    match = position("king", hands=KING_HANDS)
    match.deals[0] = KingDeal(match.rules, 3, match.deals[0].dealt, ((),) * 4, contract)
    return after(match, moves)


def test_it_takes_the_trick_that_makes_the_bid(level):
    # With two tricks left A needs 13 points, and the last trump is sure of those on the table.
    hands = [
        "AH 7H KH QH 6H 2H 2C 3C",
        "JH AC AD 4C 2D 3D 4D 5D",
        "KC QC JC 5C 6C 6D 7D 2S",
        "7C KD QD JD 3H 4H 3S 4S",
        "AS 7S KS QS JS 6S 5S 5H",
    ]
    moves = "bid:80 pass pass pass pass call:JH AH JH 5C 3H 5H 7H AC 6C 4H 5S KH AD 6D 3S 6S"
    moves += " QH 2D JC JD JS 6H 3D QC QD QS 2C 4C KC 7C KS KD AS"
    match = position("biscambiggia", moves, hands)
    assert match.view(0).points[0] == 67
    assert move(level, match) == "2H"


def test_it_feeds_no_ace_to_a_known_enemy(level):
    match = position("biscambiggia", "bid:80 pass pass pass pass call:AH 2C AH 2D", HANDS)
    assert move(level, match) not in ("AC", "AS", "7D")


def test_it_loads_a_friends_safe_trick(level):
    moves = "bid:80 pass pass pass pass call:AH 2C AH 2D 5S 5C 2S 4S 7H 6D 4D"
    match = position("biscambiggia", moves + " JC 5H 5D 6C", HANDS)
    assert move(level, match) == "7C"


def test_it_feeds_the_caller_only_if_it_holds_the_called_card(level):
    hands = [
        "3H 7C KC 4C 2C 3C 4D 5D",
        "JH 6C AD 7S 2S 6S 3S 2H",
        "AH 7H KH QH 2D 3D JS 4S",
        "AC QC JC 7D KD AS 5S 6H",
        HANDS[4],
    ]
    moves = "bid:95 pass pass pass pass call:{} AH 5S 5C 4D"
    partner, defender = (
        move(level, position("biscambiggia", moves.format(called), hands, dealer=1))
        for called in ("JH", "6H")
    )
    assert partner in ("AD", "7S")
    assert defender not in ("AD", "7S")


@pytest.mark.parametrize(("second", "called"), [("seven", "call:7H"), ("three", "call:3H")])
def test_it_calls_the_best_missing_trump_by_the_house_order(level, second, called):
    hands = ["AH KH QH JH 6H 2C 4D 5D", "3H 3C AD 7S 2S 6S 3S 6C", *HANDS[2:]]
    match = position("biscambiggia", "bid:90 pass pass pass pass", hands, second=second)
    assert move(level, match) == called


def test_it_bids_by_its_hand(level):
    hands = ["AH KH QH JH 6H 2C 4D 5D", "3H 3C AD 7S 2S 6S 3S 6C", *HANDS[2:]]
    assert move(level, position("biscambiggia", "pass pass bid:75", hands, dealer=0)) == "pass"
    strong = position("biscambiggia", "pass pass bid:75 pass", hands, dealer=0)
    assert 75 < int(move(level, strong).removeprefix("bid:")) <= 100


def test_it_sheds_the_king_of_hearts_when_void(level):
    assert move(level, closing("king-of-hearts", "8C")) == "KH"


def test_it_names_its_long_suit_as_trumps(level):
    match = position("king", hands=KING_HANDS, dealer=0, rounds=1)
    assert move(level, match) == "contract:trump:C"


@pytest.mark.parametrize(("ace", "card"), [("low", "6C"), ("high", "8C")])
def test_in_domino_it_opens_the_way_to_its_own_ace(level, ace, card):
    hands = [
        "7C KC QC JC 4C 3C 2C AD KD QD 4H 3H 2H",
        "AC 8C 6C JD TD 9D 8D AS KS QS JS 3S 2S",
        "TC 9C 5C 7D 6D 5D JH TH 9H TS 9S 8S 7S",
        "AH KH QH 4D 3D 2D 8H 7H 6H 5H 6S 5S 4S",
    ]
    assert move(level, position("king", "contract:domino 7C", hands, domino_ace=ace)) == card
