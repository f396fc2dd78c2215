"""The expert works out what kind of players it has sat down with."""

from collections import Counter
from itertools import islice

import pytest

import engine
from engine.bots import expert
from engine.bots.search.hindsight import reputation
from engine.bots.search.player_kinds import REGULAR, STRONG, UNKNOWN
from engine.games.cards import CARDS
from engine.games.shuffle import seeded_hands
from tests.bench import arena_boards
from tests.bench.arena_players import PLAYERS
from tests.engine.bots.tables import turns
from tests.engine.bots.test_positions import HANDS
from tests.engine.games.positions import position

SAMPLES = 150


def guesses(view):
    """By seat: how often each kind was sampled."""
    worlds = islice(expert.search_for(view, 1).worlds(), SAMPLES)
    return [Counter(kinds) for kinds in zip(*(world.kinds for world in worlds), strict=True)]


def late_view(game, seats, board, cards_left):
    match = engine.new(game, dealer=0)
    match.deal(seeded_hands(match.rules, board, 0))
    if game == "king":
        match.apply("contract:misere")
    while len(match.view(0).hand) > cards_left:
        match.apply(PLAYERS[seats[match.to_move]](match, board))
    return match.view(0)


def test_at_king_every_other_seat_is_an_unknown_player():
    seen = guesses(late_view("king", ["normal"] * 4, 0, 2))
    assert seen[1:] == [{UNKNOWN: SAMPLES}] * 3


def test_it_tells_a_careless_player_from_the_regulars_around():
    seats = ["normal", "normal", "random", "normal", "normal"]
    seen = [guesses(late_view("biscambiggia", seats, board, 2)) for board in range(6)]
    regular = [sum(each[seat][REGULAR] for each in seen) / 6 / SAMPLES for seat in range(5)]
    assert regular[2] < 0.5  # though it bids as they do, and this is the first deal
    assert min(regular[1], *regular[3:]) > 0.7


def test_a_jump_straight_to_points_is_no_regulars():
    creeping = position("chiamata", "bid:A bid:3 bid:K bid:Q", HANDS).view(4)
    jumping = position("chiamata", "bid:64 bid:68 pass pass", HANDS).view(4)
    assert guesses(creeping)[0][REGULAR] > 2 * guesses(jumping)[0][REGULAR]
    assert guesses(jumping)[0].most_common(1)[0][0] == UNKNOWN


def test_rivals_who_raise_by_three_are_taken_for_experts():
    def experts(bids):
        view = position("biscambiggia", " ".join(f"bid:{bid}" for bid in bids), HANDS).view(4)
        return sum(seat[STRONG] for seat in guesses(view)[:4]) / SAMPLES

    assert experts([63, 66, 69, 72]) > 3
    assert experts([61, 62, 63, 64]) < 1 > experts([68, 69, 75, 76])


def test_a_regular_who_skips_the_ace_is_thought_to_hold_one():
    def aces(bid):
        view = position("chiamata", f"bid:{bid} pass pass pass", HANDS).view(4)
        worlds = islice(expert.search_for(view, 1).worlds(), 1500)
        hands = [world.hands[0] for world in worlds if world.kinds[0] == REGULAR]
        wanted = {CARDS["A" + suit] for suit in "CDHS"}
        return sum(len(wanted.intersection(hand)) for hand in hands) / len(hands)

    assert aces("3") > aces("A") + 0.5


def fourth_deal(game, seats, board):
    return arena_boards.seated(game, board, seats).rewound(3, 0).view(0)


@pytest.mark.parametrize("game", ["biscambiggia", "chiamata", "bar"])
def test_it_remembers_who_is_who_before_a_word_is_said(game):
    seats = ["normal", "normal", "random", "normal", "normal"]
    views = [fourth_deal(game, seats, board) for board in range(6)]
    seen = [guesses(view) for view in views]
    regular = [sum(each[seat][REGULAR] for each in seen) / 6 / SAMPLES for seat in range(5)]
    assert regular[2] < 0.5
    assert min(regular[1], *regular[3:]) > 0.7
    assert guesses(views[0]._replace(earlier=()))[1][REGULAR] < 0.6 * SAMPLES


def test_a_carichi_is_remembered_too():
    match = position("chiamata", "carichi", HANDS)
    while match.to_move is not None:
        match.apply(PLAYERS["normal"](match, 1))
    match.deal(seeded_hands(match.rules, 1, 1))
    view = match.view(0)
    fits = [reputation(view.rules, view.earlier, seat) for seat in range(5)]
    assert sum(fit[REGULAR] for fit in fits) > 2 * sum(fit[STRONG] for fit in fits)


def test_no_reputation_rules_a_kind_out():
    view = fourth_deal("biscambiggia", ["normal"] * 5, 0)
    fit = reputation(view.rules, view.earlier * 2, 1)
    assert fit[REGULAR] > 100 * fit[STRONG] > fit[REGULAR] / 10


def test_every_seat_remembers_the_last_deals_that_were_played_out_and_no_card_of_this_one():
    match = engine.new("chiamata", dealer=0, deals=15)
    views = turns(match, 1)
    assert next(views).earlier == ()
    list(views)
    (earlier,) = {match.view(seat).earlier for seat in range(5)}
    deals = [deal for deal in match.deals[-7:-1] if not deal.result.void]
    assert len(earlier) == len(deals) >= 4
    for transcript, deal in zip(earlier, deals, strict=True):
        call, *plays = transcript.split()
        assert call == f"{deal.caller}{deal.called}"
        assert [play[1:] for play in plays] == [move for move in deal.moves if move in CARDS]
        assert all(play[1:] in deal.dealt[int(play[0])] for play in plays)
