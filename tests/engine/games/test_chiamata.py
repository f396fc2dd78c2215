import json

import pytest

import engine
from engine.games.calling.settlement import settle, stake
from tests.engine.games.positions import POOR_HANDS, after, finish_deal, position, refuses

TWO = "bid:2 pass pass pass pass"
KING = "bid:K pass pass pass pass"


def start(moves="", **options):
    return position("chiamata", moves, **options)


def test_ranks_go_down_and_then_points_go_up():
    match = start("bid:A bid:K")
    assert match.legal_actions()[:9] == ["pass", *(f"bid:{rank}" for rank in "QJ76542"), "bid:61"]
    refuses(match, "bid:3", "rank-not-lower")
    refuses(match, "bid:K", "rank-not-lower")
    refuses(match, "bid:60", "bid-too-low")
    view = after(match, "bid:75").view(0)
    assert (view.called_rank, view.bid) == ("2", 75)
    refuses(match, "bid:2", "rank-not-lower")


@pytest.mark.parametrize("target", [60, 61])
def test_a_rank_commits_to_the_target(target):
    match = start("bid:2", target=target)
    assert match.view(0).bid == target
    assert match.legal_actions()[1] == f"bid:{target + 1}"


def test_60_points_win_unless_the_house_wants_61():
    def played(target, seed):
        return finish_deal(start(KING, target=target), seed)

    seed = next(seed for seed in range(2000) if played(60, seed).points == 60)
    assert (played(60, seed).outcome, played(61, seed).outcome) == ("made", "failed")


@pytest.mark.parametrize("moves", ["", "bid:A bid:3", "bid:A bid:3 pass"])
def test_a_monte_at_any_moment_of_the_auction(moves):
    match = start(moves, hands=POOR_HANDS, deals=1)
    assert [match.interjections(seat) for seat in range(5)] == [[], [], ["monte:C"], [], []]
    assert "monte:C" not in match.legal_actions()
    refuses(match, "monte:E", "monte-too-rich")
    match.apply("monte:C")
    assert sorted(match.view(0).events[-1].cards) == sorted(POOR_HANDS[2].split())
    assert not match.over
    match.deal()
    assert match.view(0).dealer == 4


def test_no_monte_after_the_auction():
    refuses(start(KING, hands=POOR_HANDS), "monte:C", "monte-too-late")


def test_a_carichi_ends_the_auction_and_all_follow_suit():
    match = start("bid:80 pass carichi")
    view = match.view(0)
    assert (view.caller, view.partner, view.bid, view.trump, view.to_move) == (2, 2, 60, "", 0)
    match.apply("4D")
    assert match.legal_actions() == ["AD"]
    refuses(match, "AH", "follow-suit")
    after(match, "AD 2D 7D 6D 2S")
    assert not any(play.covered for play in match.view(0).trick)
    refuses(match, "say:A:load-it", "talk-alone")
    assert abs(finish_deal(match).scores[2]) in (4, 8)


def test_covered_cards_are_hidden_until_the_suit_is_named():
    match = start(TWO + " 2C 2S 4C JC 5C")
    for seat, hidden in enumerate([["2S"], ["2C"], *[["2C", "2S"]] * 3]):
        text = json.dumps(match.view(seat).to_dict())
        assert not any(card in text for card in hidden)
    assert [play.card for play in match.view(0).trick] == ["2C", "2?", "4C", "JC", "5C"]
    assert match.legal_actions() == ["trump:C", "trump:D", "trump:H", "trump:S"]
    refuses(match, "AC", "must-name-suit")


@pytest.mark.parametrize(
    ("suit", "winner", "partner"), [("S", 1, 1), ("C", 3, 0), ("D", 3, None), ("H", 3, None)]
)
def test_the_blind_trick_is_judged_with_the_named_suit(suit, winner, partner):
    view = start(f"{TWO} 2C 2S 4C JC 5C trump:{suit}").view(4)
    assert (view.tricks[0].winner, view.to_move, view.partner) == (winner, winner, partner)
    assert [event.value for event in view.events if event.kind == "turned"] == ["2C", "2S"]
    assert view.hand_sizes == (7,) * 5


def test_without_the_blind_trick_the_suit_comes_first_and_the_lead_stays():
    match = start("pass pass bid:2 pass pass", blind="no")
    assert (match.to_move, match.view(0).phase) == (2, "suit")
    after(match, "trump:S 2C")
    assert match.view(1).trick[0] == (0, "2C", False)


def test_talk_opens_after_the_first_trick_and_the_called_card():
    match = start(KING + " trump:H AC KH", blind="no")
    refuses(match, "say:C:load-it", "talk-first-trick")
    after(match, "4C JC 5C")
    assert all(
        f"say:{letter}:load-it" in match.interjections(n) for n, letter in enumerate("ABCDE")
    )
    turn = match.to_move
    assert after(match, "say:C:load-it").to_move == turn
    assert match.view(4).events[-1][:3] == ("say", 2, "load-it")
    refuses(match, "say:C:wink", "unknown-action")
    refuses(match, "say:F:load-it", "unknown-action")
    refuses(start(KING + " AC 2S 4C JC 5C trump:H"), "say:C:load-it", "talk-before-called")


def test_only_a_caller_with_a_hidden_partner_may_say_play_it():
    match = start(KING + " AC 2S 4C JC 5C")
    refuses(match, "say:A:play-it", "play-it-not-allowed")
    match.apply("trump:H")
    assert [match.interjections(seat) for seat in range(5)] == [["say:A:play-it"], [], [], [], []]
    refuses(match, "say:B:play-it", "play-it-not-allowed")
    refuses(after(match, "2C KH"), "say:A:play-it", "play-it-not-allowed")


def test_a_lone_caller_is_silent_and_the_reason_given_does_not_betray_it():
    match = start(TWO + " AC 7S 4C JC 5C trump:C")
    assert match.interjections(0) == []
    refuses(match, "say:B:load-it", "talk-before-called")
    refuses(after(match, "2C"), "say:B:load-it", "talk-alone")


def test_stakes_rise_by_tens():
    bids = [60, 70, 71, 80, 81, 90, 91, 100, 101, 110, 111, 120]
    assert [stake(bid) for bid in bids] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]


@pytest.mark.parametrize(
    ("stakes", "partner", "bid", "points", "scores"),
    [
        ("rising", 1, 81, 81, (6, 3, -3, -3, -3)),
        ("rising", 1, 81, 120, (12, 6, -6, -6, -6)),
        ("rising", 0, 60, 0, (-8, 2, 2, 2, 2)),
        ("flat", 1, 111, 120, (2, 1, -1, -1, -1)),
    ],
)
def test_stakes_and_cappotto(stakes, partner, bid, points, scores):
    rules = engine.new("chiamata", stakes=stakes).rules
    assert settle(rules, 4, 0, partner, bid, points).scores == scores
