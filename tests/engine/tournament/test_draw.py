import random
from collections import Counter
from itertools import combinations, product

import pytest

from engine.tournament.chairs import swapped
from engine.tournament.draw import Seating, draw, repeats, rests, table_sizes
from engine.tournament.refusals import BadStep
from engine.tournament.report import POINT, place_points
from tests.engine.tournament.evenings import evening, played, typed

RESTING = {7: 1, 8: 2, 9: 3, 13: 1, 14: 2, 19: 1}


def test_every_size_of_roster():
    for count in range(5, 201):
        chance, drawn = random.Random(count), evening(count, seed=count).drawn().drawn()
        results = []
        for round, (seating, *_) in enumerate(drawn.rounds):
            assert sorted(seating.players) == list(range(count))
            assert len(seating.resting) == RESTING.get(count, 0)
            sizes = Counter(map(len, seating.tables))
            assert sizes.keys() <= {5, 6} and sizes[6] < 5  # five of six would make six of five
            for table, players in enumerate(seating.tables):
                report = typed(len(players), chance)
                assert sum(place_points(report.tokens)) == {5: 15, 6: 18}[len(players)] * POINT
                results.append((round, table, report))
        first, second = (each.seating for each in drawn.rounds)
        assert not set(first.resting) & set(second.resting)
        assert count < 30 or repeats(second, [first]) == 0
        orders = []
        for order in (results, chance.sample(results, len(results))):
            tournament = drawn
            for result in order:
                tournament = tournament.reported(*result)
            orders.append(tournament.standings())
        assert orders[0] == orders[1] and len(orders[0]) == count


@pytest.mark.parametrize("count", RESTING)
def test_nobody_rests_twice_before_everyone_has_once(count):
    earlier = []
    for _round in range(min(12, count // RESTING[count] + 2)):
        earlier.append(draw(range(count), earlier, 3))
        rested = [rests(earlier)[player] for player in range(count)]
        assert max(rested) - min(rested) <= 1


def test_a_latecomer_plays_at_once():
    for seed in range(20):
        late = evening(6, seed).drawn().joined(["Zeno"]).drawn()
        assert late.rounds[1].seating.resting != (6,)


@pytest.mark.parametrize("count", [10, 11, 12])
def test_two_tables_repeat_no_more_than_the_best_of_all_draws(count):
    earlier, everyone = [], set(range(count))
    for _round in range(4):
        ones = combinations(everyone, table_sizes(count)[0])
        least = min(repeats(Seating((one, tuple(everyone - {*one}))), earlier) for one in ones)
        seating = draw(range(count), earlier, count)
        assert repeats(seating, earlier) == least
        earlier.append(seating)


def test_equal_players_share_the_mean():
    assert place_points([3, 3, 0, -3, -3]) == [270, 270, 180, 90, 90]
    assert place_points([9, 1, 1, 1, -5, -7]) == [300, 200, 200, 200, 120, 60]
    for seats, total in ((5, 15), (6, 18)):
        assert {sum(place_points(each)) for each in product(range(4), repeat=seats)} == {total * 60}


def test_the_same_evening_gives_the_same_draw():
    assert evening(23).drawn().drawn() == evening(23).drawn().drawn().undrawn().drawn()
    assert evening(23).drawn().rounds != evening(23, seed=2).drawn().rounds


def refusal(step, *arguments):
    with pytest.raises(BadStep) as caught:
        step(*arguments)
    return caught.value.rule


def test_two_people_change_places_until_their_table_has_played():
    drawn = evening(13).drawn()
    (one, two), (resting,) = drawn.rounds[0].seating
    seating = swapped(swapped(drawn, 0, one[0], two[3]), 0, one[1], resting).rounds[0].seating
    assert seating == (((two[3], resting, *one[2:]), (*two[:3], one[0], *two[4:])), (one[1],))
    begun = drawn.reported(0, 0, typed(6, random.Random(0)))
    assert refusal(swapped, begun, 0, one[0], two[0]) == "table-played"
    assert refusal(begun.undrawn) == "round-played"
    second = drawn.drawn()
    assert refusal(swapped, second, 1, resting, *second.rounds[1].seating.resting) == "rests-twice"


def test_people_come_and_go_between_rounds():
    second = played(evening(11)).attending(3, False).joined(["Zeno", "Ugo"]).drawn()
    assert sorted(second.rounds[1].seating.players) == [0, 1, 2, *range(4, 13)]
    assert (len(second.standings()), len(played(second.undrawn()).standings())) == (11, 13)
    assert len(played(evening(6).attending(2, False)).standings()) == 5
    assert refusal(evening(5).attending(0, False).drawn) == "too-few-players"
    assert refusal(evening(200).joined, ["Zeno"]) == "too-many-players"
    assert refusal(evening(5).joined, ["anna  PARODI"]) == "same-name"


def test_rounds_that_are_drawn_stay_in_the_plan():
    two = played(played(evening(10)))
    assert two.planned(two.plan._replace(rounds=3)).to_draw == "round"
    assert two.planned(two.plan._replace(final=False)).over
    assert refusal(two.planned, two.plan._replace(rounds=1)) == "rounds-drawn"
    assert refusal(two.drawn().planned, two.plan._replace(rounds=3)) == "rounds-drawn"
    assert refusal(two.planned, two.plan._replace(game="king")) == "bad-plan"
