"""The expert's samples and figures."""

import random
from collections import Counter
from itertools import islice

import pytest

import engine
from engine.bots import expert
from engine.bots.search.calling_playout import CallingPlayout, Stakes
from engine.bots.search.player_kinds import NO_EVIDENCE, scaled
from engine.bots.search.policy import policy
from engine.bots.search.worlds import Pile, worlds
from engine.games.cards import CARDS, names
from tests.engine.bots.tables import telling, turns
from tests.engine.bots.test_levels import wild_views
from tests.engine.games.positions import HANDS, after, position

CALLED_ACE = "bid:80 pass pass pass pass call:AH"  # A calls, and B is the partner


def redealt(match, seat, world):
    """The same moves, on the deal that a sample stands for. An impossible one raises."""
    deal, players = match.deals[-1], match.players
    covered = [play.card for play in deal.trick if play.covered and play.seat != seat]
    swap = {old: names(new)[0] for old, new in zip(covered, world[players:], strict=True)}
    hands = [
        [swap.get(card, card) for card in dealt if CARDS[card] not in held]
        + list(names(card for card in sampled if card in match.rules.deck))
        for dealt, held, sampled in zip(deal.dealt, deal.hands, world, strict=False)
    ]
    twin = match.rewound(-1, 0)
    twin.deals.pop()
    twin.deal(hands)
    return after(twin, " ".join(swap.get(action, action) for action in deal.moves))


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("biscambiggia", {"deals": 2}),
        ("chiamata", {"deals": 12}),
        ("king", {"players": 4, "rounds": 2}),
        ("king", {"players": 6, "rounds": 2, "domino_ace": "high"}),
    ],
)
def test_sampled_deals_agree_with_the_view(game, options):
    match = engine.new(game, dealer=0, **options)
    for view in telling(wild_views(match, 7), 13):
        for world, _ in islice(expert.search_for(view, 1).worlds(), 0, 9, 4):
            twin = redealt(match, view.seat, world)
            assert twin.view(view.seat) == view
            assert [sorted(hand) for hand in twin.deals[-1].hands] == [
                sorted(hand) for hand in world[: match.players]
            ]


def test_samples_come_in_proportion_even_where_no_swap_is_possible():
    liked = Pile(1, {0, 1}, lambda cards: scaled(NO_EVIDENCE, 3.0 if cards == [0] else 1.0))
    piles = [liked, Pile(1, {1, 2}), Pile(1, {2, 0}), Pile(0, set())]
    samples = islice(worlds(piles, 4, 3, [], random.Random(1).random), 3000)
    counts = Counter(str(world.hands) for world in samples)
    assert set(counts) == {"[[0], [1], [2], []]", "[[1], [2], [0], []]"}
    assert counts["[[0], [1], [2], []]"] / 3000 == pytest.approx(0.75, abs=0.05)


def test_in_a_playout_no_seat_acts_on_a_partner_that_it_cannot_know():
    stakes, weights = Stakes(position("biscambiggia").rules), policy("calling").strong

    def features(partner):
        hands = [[CARDS[name] for name in hand.split()] for hand in HANDS]
        playout = CallingPlayout(stakes, hands, 0, 0, CARDS["AH"], 80)
        playout.partner, seen = partner, []
        for card in ("2C", "2S", "2D", "5S", "5C"):
            seen.append(playout.features(playout.kernel.legal(), weights))
            playout.play(CARDS[card])
        return seen

    assert [a == b for a, b in zip(features(1), features(3), strict=True)] == [1, 0, 1, 0, 1]


def test_who_feeds_the_caller_is_taken_for_the_partner():
    hands = [
        "7H KH QH JH 2C 3C 4D 5D",
        "AH 6H AD 7S 2S 6S 3S 6C",
        "7C KC 4C 2D 3D JS 4S 2H",
        "AC QC JC 7D KD AS 5S 3H",
        "5C 5H 6D JD QD KS QS 4H",
    ]
    match = position("biscambiggia", CALLED_ACE + " 7H AD 2D 5S 5C KH 7S 3D", hands)
    belief = expert.partner_belief(match.view(4))
    assert belief[1] > 0.6
    assert belief[4] == 0
    assert sum(belief) == pytest.approx(1)
    assert expert.partner_belief(match.view(1)) == (0, 1, 0, 0, 0)
    assert expert.partner_belief(position("biscambiggia").view(0)) == ()


def test_a_budget_a_clock_and_a_kept_action_are_respected():
    view = position("biscambiggia", CALLED_ACE).view(0)
    spent = expert.analyse(view, 1, 200, keep=view.legal).playouts
    assert 200 <= spent <= 200 + 8 * len(view.legal)
    assert expert.analyse(view, 1, 10**9, stop=lambda: True).playouts <= 16 * len(view.legal)
    view = position("biscambiggia", "bid:80 pass pass pass pass").view(0)
    plain, kept = (expert.analyse(view, 1, 1500, keep=keep) for keep in ([], ["call:2H"]))
    assert kept.errors["call:2H"] < plain.errors["call:2H"]
    assert kept.errors[kept.best] == 0


@pytest.mark.parametrize("game", ["chiamata", "king"])
def test_in_the_last_trick_every_seat_expects_what_it_gets(game):
    match = engine.new(game, dealer=0)
    views = turns(match, 1)
    assert expert.expectation(next(views)) is None
    view = next(view for view in views if sum(view.hand_sizes) == 1)
    expected = [expert.expectation(match.view(seat), playouts=4) for seat in range(match.players)]
    assert expert.analyse(view).values == {view.legal[0]: expected[view.seat]}
    match.apply(view.legal[0])
    assert tuple(expected) == match.results[-1].scores
