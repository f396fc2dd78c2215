"""The arithmetic of strength, and what it takes to confirm a mistake."""

import random

from engine.coach import grading, strength
from engine.coach.reason import Reason
from engine.coach.review import Verdict


def deals(count, chance, ratio=0.3):
    stakes = [chance.randrange(500, 3000) for _ in range(count)]
    return [{"any": [round(stake * chance.gauss(ratio, 0.4)), stake]} for stake in stakes]


def test_the_range_holds_the_truth_and_a_trend_is_seldom_imagined():
    chance = random.Random(0)
    found = [strength.present(deals(strength.FEWEST, chance)) for _ in range(1000)]
    assert 920 < sum(abs(each.value - 70) < each.margin for each in found) < 975
    assert sum(bool(strength.trend(deals(200, chance)).change) for _ in range(200)) < 25
    assert strength.trend(deals(100, chance, 0.5) + deals(100, chance)).change > 10
    assert strength.present(deals(strength.FEWEST - 1, chance)) is None


def test_one_bad_deal_does_not_make_a_weakest_part():
    played = [{"lead": [400, 1000], "follow": [200, 1000]}] * 12 + [{"rare": [900, 1000]}]
    assert strength.weakest(strength.by_part(played)) == "lead"
    assert strength.weakest(strength.by_part(played[:3])) == ""


def look(loss, noise=0.1, best="AC"):
    values = {"AC": 1.0, "KC": 1.05, "2C": 1 - loss}
    return Verdict(best, Reason("search"), values, dict.fromkeys(values, noise))


def test_a_mistake_is_kept_only_if_the_larger_search_is_sure_of_it():
    kept = grading.confirmed([look(0.6), look(0.5), look(0.7, best="KC"), look(0.6)], "2C")
    assert kept.best == "KC" and [*grading.wrong_moves(kept)] == ["2C"]
    assert not grading.confirmed([look(0.9), look(0.9), look(0.1), look(0.9)], "2C")
    assert not grading.confirmed([look(0.3)] * 4, "2C")
    assert not grading.confirmed([look(0.5, noise=0.5)] * 4, "2C")


def test_noise_excuses_a_small_loss_in_a_puzzle_but_not_a_large_one():
    assert [[*grading.wrong_moves(look(loss, noise=0.6))] for loss in (0.3, 0.9)] == [[], ["2C"]]
