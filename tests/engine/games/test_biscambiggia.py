import pytest

from tests.engine.games.positions import HANDS, after, finish_deal, position, refuses

CALLED = "bid:61 pass pass pass pass call:7H"


def start(moves="", **options):
    return position("biscambiggia", moves, **options)


def test_the_sources_example_auction():
    match = start()
    speakers = []
    for action in [
        "bid:61",
        "bid:62",
        "pass",
        "bid:65",
        "pass",
        "bid:66",
        "bid:70",
        "pass",
        "pass",
    ]:
        speakers.append("ABCDE"[match.to_move])
        match.apply(action)
    assert "".join(speakers) == "ABCDEABDA"
    assert match.to_move == 1
    view = after(match, "call:7H").view(3)
    assert (view.caller, view.bid, view.trump, view.partner, view.to_move) == (1, 70, "H", 3, 0)


def test_bids_run_from_61_to_120_and_must_rise():
    match = start()
    assert match.legal_actions() == ["pass", *(f"bid:{n}" for n in range(61, 121))]
    refuses(match, "bid:60", "bid-too-low")
    refuses(match, "bid:121", "bid-too-high")
    refuses(after(match, "bid:70"), "bid:70", "bid-too-low")


@pytest.mark.parametrize(
    "action",
    ["", "bid:", "bid:K", "bid:065", "bid:٦٥", "carichi", "monte:A", "trump:H", None, 7],
)
def test_nonsense_and_other_games_moves_are_refused(action):
    refuses(start(), action, "unknown-action")


def test_120_ends_the_auction_at_once():
    view = start("bid:61 bid:120").view(0)
    assert (view.phase, view.to_move) == ("call", 1)


def test_the_fifth_may_bid_after_four_passes():
    view = start("pass pass pass pass bid:61").view(0)
    assert (view.phase, view.caller) == ("call", 4)


def test_when_all_pass_the_deal_does_not_count_and_the_next_seat_deals():
    match = start("pass pass pass pass pass", deals=1)
    assert (match.to_move, match.over, match.scores) == (None, False, [0] * 5)
    match.deal()
    view = match.view(0)
    assert (view.dealer, view.to_move, view.deal_number) == (0, 1, 1)


def test_each_phase_names_what_is_due():
    refuses(start(), "AC", "must-bid")
    refuses(start("bid:120"), "AC", "must-call")
    refuses(start("bid:120"), "call:8H", "not-in-deck")
    refuses(start(CALLED), "pass", "must-play")
    refuses(start(CALLED), "AH", "not-in-hand")


def test_the_seat_after_the_dealer_leads_whoever_called():
    assert start("pass pass bid:120 call:AH").to_move == 0


def test_any_card_may_be_played():
    assert sorted(start(CALLED + " 4D").legal_actions()) == sorted(HANDS[1].split())


@pytest.mark.parametrize(
    ("cards", "second", "winner", "points"),
    [
        ("3C 2S 7C QC 5C", "seven", 2, 13),
        ("3C 2S 7C QC 5C", "three", 0, 13),
        ("2C AD 3D AS KS", "seven", 0, 26),  # no off-suit card wins, however high
        ("AC AD 2H AS 5C", "seven", 2, 33),  # the lowest trump beats any ace
        ("QH KH 2H 7H 4H", "seven", 3, 17),
    ],
)
def test_who_takes_the_trick(cards, second, winner, points):
    match = start(f"{CALLED} {cards}", second=second)
    assert match.view(0).tricks[0][1:] == (winner, points)
    assert match.to_move == winner


def test_only_the_holder_knows_the_partner_until_the_card_falls():
    match = start(CALLED + " AC 2S 4C")
    assert [match.view(seat).partner for seat in range(5)] == [None, None, None, 3, None]
    match.apply("7H")
    assert [match.view(seat).partner for seat in range(5)] == [3] * 5


def test_nobody_else_knows_that_the_caller_is_alone():
    match = start("bid:61 pass pass pass pass call:AC")
    assert [match.view(seat).partner for seat in range(5)] == [0, None, None, None, None]


@pytest.mark.parametrize(("called", "tokens"), [("7H", [2, -1, -1, 1, -1]), ("AC", [4] + [-1] * 4)])
def test_tokens_turn_on_the_very_point_bid(called, tokens):
    def played(bid, seed):
        return finish_deal(start(f"bid:{bid} pass pass pass pass call:{called}"), seed)

    seed = next(seed for seed in range(500) if 61 <= played(61, seed).points < 119)
    points = played(61, seed).points
    assert list(played(points, seed).scores) == tokens
    assert list(played(points + 1, seed).scores) == [-each for each in tokens]


def test_there_is_no_monte_and_no_talk():
    match = start(CALLED + " AC 2S 4C 7H 5C")
    assert not any(match.interjections(seat) for seat in range(5))
