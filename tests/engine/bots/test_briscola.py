"""The bots of plain briscola."""

import copy
import json
import random
import subprocess
import sys
from itertools import islice, repeat
from pathlib import Path

import pytest

import engine
from engine.bots import Bot, expert
from engine.bots.briscola.network import Layer, packed, unpacked
from engine.bots.search.race import Budget
from engine.games.cards import CARDS, SUIT_OF, names
from engine.games.shuffle import seeded_hands
from tests.bench.arena_briscola import board_won
from tests.engine.bots.tables import turns

ROOT = Path(__file__).parents[3]
SETUPS = [(2, "three"), (2, "seven"), (3, "three"), (4, "seven"), (6, "three")]


def stacked(hands, played="", turned="6H", top="", **options):
    """Seat 0 leads, and hearts are trumps. The `top` cards are drawn first."""
    hands = [hand.split() for hand in hands.split("/")]
    match = engine.new("briscola", players=len(hands), dealer=len(hands) - 1, **options)
    placed = {turned, *top.split(), *[name for hand in hands for name in hand]}
    rest = [name for name in names(match.rules.deck) if name not in placed]
    match.deal(hands, [*top.split(), *rest, turned])
    for name in played.split():
        match.apply(name)
    return match


def wild(players, second, seed):
    """A deal played at random, before each of its cards."""
    match, chance = engine.new("briscola", players=players, second=second), random.Random(seed)
    match.deal_piles(seeded_hands(match.rules, seed, 0))
    while match.to_move is not None:
        yield match
        match.apply(chance.choice(match.view(match.to_move).legal))


def on_turn(match):
    return match.view(match.to_move)


@pytest.mark.parametrize(
    ("hands", "played", "options", "card"),
    [
        ("2H AC JS/4C 5C 6C", "", {}, "JS"),  # it leads neither a trump nor an ace
        ("2H AC 3S/4C 5C 6C", "", {}, "2H"),
        ("JC 5C 6C/2H 4S 3D", "JC", {}, "4S"),  # a jack is not worth a trump
        ("AC 5C 6C/2H AH 4S", "AC", {}, "2H"),
        ("7C 5C 6C/2H 4S 5D", "7C", {}, "4S"),
        ("7C 5C 6C/2H 4S 5D", "7C", {"second": "seven"}, "2H"),
        ("4C 5C 6C/AC KC 2S", "4C", {}, "AC"),  # it brings its ace home
        ("4C 5C 6C/AC 4D 2S/5S 6S 7S/5D 6D 7D", "4C", {}, "2S"),  # but not past a rival's trumps
        ("4C 5C 6C/KC 4D 2S/5S 6S 7S/AD 6D 2H", "4C KC 5S", {}, "AD"),  # a partner's safe trick
        ("AH 5C 6C/4C 4D 2S/3S 6S 2H/5D 6D 7D", "AH 4C", {}, "3S"),
        ("KC 5C 6C/4C 4D 2S/3S 6S 2H/5D 6D 7D", "KC 4C", {}, "6S"),  # and an unsafe one
    ],
)
def test_normal_plays_like_a_regular(hands, played, options, card):
    assert engine.bot("normal").choose(on_turn(stacked(hands, played, **options))) == card


@pytest.mark.parametrize(("turned", "card"), [("AH", "2S"), ("2H", "KC")])
def test_normal_loses_the_last_trick_of_the_stock_for_a_good_turned_card(turned, card):
    view = on_turn(stacked("4C 5C 6C/KC 2S 4H", "4C", turned))._replace(stock_size=2)
    assert engine.bot("normal").choose(view) == card


def test_normal_trumps_a_thin_trick_that_decides_the_deal():
    view = on_turn(stacked("JC 5C 6C/2H 4S 3D", "JC"))
    for points in [(20, 59), (59, 20)]:
        assert engine.bot("normal").choose(view._replace(points=points)) == "2H"


def test_a_bold_bot_trumps_sooner_than_a_cautious_one():
    thin = on_turn(stacked("KC 5C 6C/4S 4D 5D/JD 5S 6S/2H QS KD", "KC 4S JD"))
    assert [Bot("normal", 0, each).choose(thin) for each in ("bold", "cautious")] == ["2H", "QS"]


@pytest.mark.parametrize(("players", "second"), SETUPS)
def test_every_sample_is_a_deal_that_fits_the_view(players, second):
    for match in islice(wild(players, second, 1), 0, None, 3):
        view, deal = on_turn(match), match.deals[0]
        live = sorted(
            [card for hand in deal.hands for card in hand] + [*map(CARDS.get, deal.stock)]
        )
        for world in islice(expert.search_for(view, 1).worlds(), 3):
            *hands, stock = world.hands
            assert sorted([card for pile in world.hands for card in pile]) == live
            assert tuple(map(len, hands)) == view.hand_sizes
            assert names(hands[view.seat]) == view.hand
            assert names(stock[:1]) == view.laid_out
            assert view.turned_holder is None or CARDS[view.turned] in hands[view.turned_holder]


def test_whoever_lets_an_ace_go_by_probably_has_no_trump():
    def trumps(led):
        match = stacked("AC 2C 4D/5S 6S 7S", f"{led} 5S", top="5D 6D")
        samples = islice(expert.search_for(match.view(0), 1).worlds(), 400)
        return sum([SUIT_OF[c] == SUIT_OF[CARDS["AH"]] for each in samples for c in each.hands[1]])

    assert 0 < trumps("AC") < 0.7 * trumps("2C")


@pytest.mark.parametrize(("players", "second"), SETUPS)
def test_the_expert_values_every_card_from_its_own_view_alone(players, second):
    for match in islice(wild(players, second, 2), 0, None, 7):
        view = on_turn(match)
        found = expert.analyse(view, 1, playouts=1)
        assert list(found.values) == list(found.errors) == list(view.legal)
        assert all(0 <= round(value, 9) <= 1 for value in found.values.values())
        assert found.errors[found.best] == 0
        shown = view._replace(open_hands=match.open_view(view.seat).open_hands)
        assert expert.analyse(shown, 1, playouts=1) == found
        assert 0 <= expert.expectation(match.view((view.seat + 1) % players), 1, 2) <= 1


def best_end(deal, side):
    """By brute force on the engine's own deal: a side's points, if both play for points."""
    if deal.result:
        return deal.result.counts[side]
    ends = [best_end(after(deal, name), side) for name in deal.legal_actions()]
    return max(ends) if deal.turn == side else min(ends)


def after(deal, name):
    past = {id(part): [] for part in (deal.log, deal.tricks, deal.moves, deal.choosers)}
    twin = copy.deepcopy(deal, past | {id(each): each for each in (deal.rules, deal.kernel.powers)})
    twin.apply(name)
    return twin


def test_for_two_the_ending_is_exact():
    decisive = 0
    for seed in range(20, 32):
        match = engine.new("briscola", players=2, dealer=0)
        view = next(islice(turns(match, seed), 34 + seed % 2, None))
        points = {name: best_end(after(match.deals[0], name), view.seat) for name in view.legal}
        found = expert.analyse(view, 1)
        assert points[found.best] == max(points.values())
        assert found.values == {name: (n > 60) + (n == 60) / 2 for name, n in points.items()}
        assert not any(found.errors.values())
        decisive += len(set(found.values.values())) > 1
    assert decisive


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_the_expert_trumps_a_rivals_ace(players):
    others = ["AC 4D 5D", "4C 6D 7D", "5C JD QD", "6C 4S 5S", "7C 6S 7S"][: players - 1]
    match = stacked("/".join([*others, "4H JS QS"]), " ".join([hand[:2] for hand in others]))
    found = expert.analyse(on_turn(match), 1, playouts=100)
    assert found.best == "4H"
    assert found.values["4H"] - found.values["JS"] > 0.05 + 2 * found.errors["JS"]


def test_for_two_it_matters_which_cards_come_next_but_not_which_is_on_top():
    search = expert.search_for(on_turn(stacked("2H AC JS/4C 5C 6C")), 1)
    world = next(search.worlds())
    *hands, (turned, *rest) = world.hands

    def values(stock):
        same = repeat(world._replace(hands=[*hands, [turned, *stock]]))
        return expert.search_for(search.view, 1).run(same, Budget(1)).values

    assert values(rest) == values([*rest[:-2], rest[-1], rest[-2]]) != values(rest[::-1])


def test_layers_add_up_as_plain_arithmetic_does():
    matrix = [[256, -512, 0], [-128, 300, -1], [64, 0, -256]]
    assert unpacked(packed([matrix, [[-129]]])) == [matrix, [[-129]]]
    layer = Layer(matrix)
    assert layer.outputs([2048, 1024]) == [2 - 0.5 + 0.25, -4 + 300 / 256, -1 / 256 - 1]
    assert layer.rectified(layer.of([2048, 1024])) == (1792, 0, 0)
    assert layer.of_fields((0b11,)) == layer.of([1024, 1024])


def test_the_arena_plays_a_board_from_every_side():
    assert board_won("2", "normal", "normal", 1) == [0.5, 0]
    assert board_won("3", "thrifty", "thrifty", 1) == pytest.approx([1 / 3, 0])


def test_only_an_expert_reads_weights_and_only_those_for_its_table():
    program = """
import json, pkgutil, engine
read, get_data = [], pkgutil.get_data
pkgutil.get_data = lambda package, name: read.append(name) or get_data(package, name)
match = engine.new("briscola", players=3, dealer=2)
match.deal()
for level in ("easy", "normal", "expert"):
    engine.bot(level).choose(match.view(0))
    print(json.dumps(read))
"""
    said = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT).splitlines()
    assert [*map(json.loads, said)] == [[], [], ["weights/3.bin"]]
