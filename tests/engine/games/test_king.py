import random

import pytest

import engine
from tests.engine.games.positions import SUIT_EACH, after, finish_deal, position, refuses, shuffled

MIXED = [
    "AC KC QC 7D 6D 5D 4H 3H 2H AS 2S 3S 4S",
    "JC TC 9C AD KD QD 7H 6H 5H 5S 6S 7S 8S",
    "8C 7C 6C JD TD 9D 8D AH KH QH JH TH 9H",
    "5C 4C 3C 2C 4D 3D 2D 8H 9S TS JS QS KS",
]


def dealt(seed=0, **options):
    match = engine.new("king", dealer=0, **options)
    match.deal(shuffled(match, random.Random(seed)))
    return match


def closing_deal(index, hands, **options):
    match = dealt(rounds=1, **options)
    for _ in range(3 + index):
        finish_deal(match)
        match.deal(shuffled(match, random.Random(0)))
    finish_deal(match)
    match.deal([hand.split() for hand in hands])
    return match


def test_the_dealer_chooses_and_the_next_seat_leads():
    match = position("king", hands=MIXED)
    assert match.to_move == 3
    assert len(match.legal_actions()) == 7
    refuses(match, "5C", "must-choose")
    refuses(match, "contract:trump", "unknown-action")
    refuses(match, "contract:hearts", "unknown-action")
    assert after(match, "contract:misere").to_move == 0


def test_a_contract_is_used_once_whatever_the_suit():
    match = after(dealt(), "contract:trump:H")
    for _ in range(4):
        finish_deal(match)
        match.deal(shuffled(match, random.Random(0)))
    assert match.legal_actions() == ["contract:notrump", "contract:misere", "contract:domino"]
    refuses(match, "contract:trump:S", "contract-used")


def test_follow_suit_if_able_but_trumping_is_free():
    match = position("king", "contract:trump:H 2S", MIXED)
    assert match.legal_actions() == ["8S", "7S", "6S", "5S"]
    refuses(match, "7H", "follow-suit")
    assert len(after(match, "8S").legal_actions()) == 13
    assert after(match, "9H KS").to_move == 2


@pytest.mark.parametrize(
    ("contract", "scores"),
    [("notrump", [13, 0, 0, 0]), ("trump:H", [0, 0, 13, 0]), ("misere", [-13, 0, 0, 0])],
)
def test_trick_contracts(contract, scores):
    assert list(finish_deal(position("king", f"contract:{contract}", SUIT_EACH)).scores) == scores


def test_domino_grows_from_the_sevens_and_passing_is_only_forced():
    match = position("king", "contract:domino", MIXED)
    assert match.legal_actions() == ["7D"]
    refuses(match, "pass", "domino-must-play")
    refuses(match, "6D", "domino-no-fit")
    after(match, "7D 7H 7C 8H 6D 7S 9H")
    assert match.legal_actions() == ["pass"]
    assert match.view(0).layout == (("7C",), ("6D", "7D"), ("7H", "8H", "9H"), ("7S",))


@pytest.mark.parametrize(("ace", "ranks"), [("low", "765432"), ("high", "789TJQK")])
def test_where_the_ace_fits(ace, ranks):
    for house in ("low", "high"):
        match = position("king", "contract:domino", SUIT_EACH, domino_ace=house)
        for rank in ranks:
            after(match, " ".join(rank + suit for suit in "CDHS"))
        assert ("AC" in match.legal_actions()) == (house == ace)


def test_domino_ends_with_the_first_out():
    assert finish_deal(position("king", "contract:domino", SUIT_EACH)).scores == (5, -1, -1, -1)


@pytest.mark.parametrize(
    ("players", "size", "twos"), [(5, 10, ["2C", "2S"]), (6, 8, ["2C", "2D", "2H", "2S"])]
)
def test_the_twos_come_back_face_up_for_domino(players, size, twos):
    match = dealt(players=players)
    view = match.view(0)
    assert (view.hand_sizes, list(view.aside)) == ((size,) * players, twos)
    view = after(match, "contract:domino").view(0)
    returned = [(event.seat, event.value) for event in view.events if event.kind == "returned"]
    assert returned == list(enumerate(twos, 1))
    assert all(two in match.view(seat).hand for seat, two in returned)
    assert (view.aside, sum(view.hand_sizes), view.to_move) == ((), 52, 1)


@pytest.mark.parametrize(
    ("index", "contract", "cost"),
    [(0, "hearts", -13), (1, "queens", -8), (2, "men", -8), (3, "king-of-hearts", -8)],
)
def test_the_closing_deals_need_no_choice_and_keep_the_rotation(index, contract, cost):
    match = closing_deal(index, SUIT_EACH)
    view = match.view(0)
    leader = (index + 1) % 4
    assert (view.contract, view.dealer, view.to_move) == (contract, index, leader)
    assert finish_deal(match).scores[leader] == cost


def test_a_closing_deal_ends_with_the_trick_of_its_last_penalty():
    match = after(closing_deal(3, SUIT_EACH), "AC AD KH")
    assert match.to_move == 3
    assert after(match, "AS").over


def test_the_combined_finale_counts_every_penalty_on_a_card():
    match = after(closing_deal(3, SUIT_EACH, finale="combined"), "2C 2D KH 2S 3C 3D QH 3S")
    assert [trick.points for trick in match.view(0).tricks] == [-10, -3]
    assert finish_deal(match).scores == (-37, 0, 0, 0)
