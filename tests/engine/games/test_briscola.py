"""Plain briscola: its rules, and that nothing tells the stock or another's draw."""

import json
import random

import pytest

import engine
from engine.games.cards import names
from tests.engine.formats.matches import sample
from tests.engine.games.positions import after, refuses, steps, with_stock_reshuffled

each_table = pytest.mark.parametrize("players", [2, 3, 4, 6])


def dealt(hands, top="", turned="2H", **options):
    """Seat A leads. The stock starts with `top`."""
    match = engine.new("briscola", players=len(hands), dealer=len(hands) - 1, **options)
    placed = " ".join([*hands, top, turned]).split()
    rest = [card for card in names(match.rules.deck) if card not in placed]
    match.deal([hand.split() for hand in hands], [*top.split(), *rest, turned])
    return match


def test_the_defaults_are_two_players_two_wins_and_the_three():
    assert dict(engine.new("briscola").options) == {"players": 2, "wins": 2, "second": "three"}


@pytest.mark.parametrize(
    ("players", "aside", "stock", "partners"),
    [(2, "", 34, ()), (3, "2S", 30, ()), (4, "", 28, (3,)), (6, "2C 2D 2H 2S", 18, (3, 5))],
)
def test_the_pack_and_the_sides(players, aside, stock, partners):
    match = engine.new("briscola", players=players)
    match.deal()
    view = match.view(1)
    assert (" ".join(view.aside), view.stock_size) == (aside, stock)
    assert view.hand_sizes == (3,) * players
    assert view.rules.partners(1) == partners
    assert view.trump == view.turned[1] == match.deals[0].stock[-1][1]


@pytest.mark.parametrize(
    ("second", "moves", "winner", "points"),
    [
        ("three", "7C 3C", 1, 10),
        ("seven", "7C 3C", 0, 10),
        ("three", "7C AD", 0, 11),
        ("three", "AC 4H", 1, 11),
        ("three", "KH 4H", 0, 4),
    ],
)
def test_any_card_may_be_played_and_the_highest_trump_or_card_led_wins(
    second, moves, winner, points
):
    match = after(dealt(["AC 7C KH", "3C AD 4H"], second=second), moves)
    assert match.view(0).tricks[0][1:] == (winner, points)
    assert match.to_move == winner


def test_the_winner_draws_first_and_then_the_others_in_order_of_play():
    match = after(dealt(["4C 5C 6C", "AC 5D 6D", "4D 5S 6S"], top="AS KS QS"), "4C AC 4D")
    assert [match.view(seat).hand[-1] for seat in (0, 1)] == ["QS", "AS"]
    assert [e[:3] for e in match.view(2).events[-3:]] == [
        ("drew", 1, ""),
        ("drew", 2, "KS"),
        ("drew", 0, ""),
    ]


def test_there_is_no_talk_and_no_exchange_of_the_turned_card():
    match = dealt(["7H 5C 6C", "AC 5D 6D", "4D 5S 6S", "4S 7S KS"])
    assert not any(map(match.interjections, range(4)))
    refuses(match, "say:A:load-it", "must-play")
    refuses(match, "2H", "not-in-hand")


@pytest.mark.parametrize(
    ("players", "counts", "scores"),
    [
        (2, (61, 59), (1, 0)),
        (2, (60, 60), (0, 0)),
        (3, (39, 41, 40), (0, 1, 0)),
        (3, (50, 20, 50), (0, 0, 0)),
        (3, (30, 30, 60), (0, 0, 1)),
        (6, (20, 100), (0, 1) * 3),
    ],
)
def test_the_most_points_win_unless_they_are_shared(players, counts, scores):
    result = engine.new("briscola", players=players).rules.settle(0, counts)
    assert (result.scores, result.void) == (scores, not any(scores))


@each_table
def test_a_view_names_no_card_of_the_stock_or_of_another_hand(players):
    match = engine.new("briscola", players=players, dealer=0, wins=1)
    for _ in steps(match, players):
        deal = match.deals[-1]
        for seat in range(players):
            others = [names(hand) for other, hand in enumerate(deal.hands) if other != seat]
            hidden = set(deal.stock).union(*others) - {deal.dealt_stock[-1]}
            told = json.dumps(match.view(seat).to_dict())
            assert not [card for card in hidden if card in told]


@each_table
def test_everyone_knows_who_holds_the_turned_card(players):
    match = engine.new("briscola", players=players, dealer=0, wins=1)
    for _ in steps(match, players):
        turned = match.view(0).turned
        holders = [seat for seat in range(players) if turned in match.view(seat).hand]
        assert [match.onlooker_view().turned_holder] == (holders or [None])


@each_table
def test_a_view_is_the_same_however_the_unseen_cards_lie(players):
    match, chance = engine.new("briscola", players=players, dealer=0), random.Random(0)
    changed = 0
    for _ in steps(match, players):
        seat = chance.randrange(players)
        twin = with_stock_reshuffled(match, seat, chance)
        assert twin.view(seat) == match.view(seat)
        assert twin.onlooker_view() == match.onlooker_view()
        changed += twin.deals[-1].piles != match.deals[-1].piles
    assert changed > 40


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda cards: cards[1:], "the stock must have 28 cards, not 27"),
        (lambda cards: [*cards, "9H"], "'9H' is not in this game's deck"),
        (lambda cards: [*cards, cards[0]], "is dealt twice"),
        (lambda cards: [cards[1], *cards[1:]], "is dealt twice"),
    ],
)
def test_a_record_with_a_bad_stock_is_refused_with_its_line_and_cause(change, cause):
    lines = sample("record-v1-briscola.toa").splitlines()
    at = next(number for number, line in enumerate(lines) if line.startswith("stock:"))
    lines[at] = "stock: " + " ".join(change(lines[at].split()[1:]))
    with pytest.raises(engine.RecordError, match=f"^line {at + 1}: .*{cause}"):
        engine.loads("\n".join(lines))
