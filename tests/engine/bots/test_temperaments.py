"""Each named bot has its habits, at every level, and experts bid by steps."""

from bisect import bisect_left
from statistics import fmean

import pytest

import engine
from engine.bots import LEVELS, Bot, expert
from engine.bots.temperaments import BY_NAME, TRAITS
from engine.games.shuffle import seeded_hands
from engine.session.session import Session
from engine.session.sitting import Sitting
from tests.engine.bots.test_positions import HANDS
from tests.engine.games.positions import position
from web.app.text.regulars import REGULARS

STRONG = ["AH KH QH JH 6H 2C 4D 5D", "3H 3C AD 7S 2S 6S 3S 6C", *HANDS[2:]]


def answer(level, temperament, view, seed=1):
    if level == "expert":
        return expert.analyse(view, seed, 200, traits=TRAITS[temperament]).best
    return Bot(level, seed, temperament).choose(view)


def dealt(game, seed):
    match = engine.new(game, dealer=0)
    match.deal(seeded_hands(match.rules, seed, 0))
    return match


def test_every_regular_has_one_and_a_session_seats_it():
    assert [each.name for each in REGULARS] == [*BY_NAME]
    assert {*BY_NAME.values(), "plain"} == {*TRAITS}
    for name, temperament in (("Beppe", "bold"), ("Zena", "plain")):
        match = engine.new("biscambiggia", dealer=0, names=["Nina", name, "C", "D", "E"])
        (turn,) = Session(Sitting.solo(match, 0, "normal")).bot_turns()
        assert turn.bot.temperament == temperament


@pytest.mark.parametrize("level", LEVELS)
def test_the_bold_go_further_than_the_cautious(level):
    def goes_to(temperament, seed):
        def passes(bid):
            view = position("biscambiggia", f"pass pass pass bid:{bid}", STRONG, dealer=0).view(0)
            return answer(level, temperament, view, seed) == "pass"

        return bisect_left(range(82, 110), True, key=passes)

    # One small search can be out by more than the temperaments differ.
    bold, cautious = (
        fmean(goes_to(each, seed) for seed in range(8)) for each in ("bold", "cautious")
    )
    assert bold - 1 >= cautious > 0


@pytest.mark.parametrize("level", LEVELS)
def test_the_talkative_raise_by_less_than_the_bold(level):
    view = position("biscambiggia", hands=STRONG).view(0)
    talkative, bold = (
        fmean(int(answer(level, each, view, seed)[4:]) for seed in range(3))
        for each in ("talkative", "bold")
    )
    assert 61 <= talkative < bold - 2


def test_the_bold_dealer_takes_tricks_more_often():
    views = [dealt("king", seed).view(0) for seed in range(60)]
    bold, cautious = (
        sum("trump" in answer("normal", each, view) for view in views)
        for each in ("bold", "cautious")
    )
    assert bold > cautious


def test_the_sly_partner_keeps_its_ace_from_the_callers_first_trick():
    hands = [
        "7H KH QH JH 2C 3C 4D 5D",
        "AH 6H AD 7S 2S 6S 3S 6C",
        HANDS[2],
        "AC QC JC 7D KD AS 5S 3H",
        HANDS[4],
    ]
    view = position("biscambiggia", "bid:80 pass pass pass pass call:AH KH", hands).view(1)
    assert answer("normal", "plain", view) == "AD"
    assert answer("normal", "sly", view) not in ("AD", "7S", "AH")


def test_the_talkative_say_more_than_the_sly():
    def phrases(temperament):
        said = 0
        for seed in range(25):
            match, bot = dealt("chiamata", seed), Bot("normal", seed, temperament)
            while match.to_move is not None:
                for seat in range(5):
                    if (word := bot.interject(match.view(seat)) or "").startswith("say"):
                        match.apply(word)
                        said += 1
                match.apply(Bot("normal", seed).choose(match.view(match.to_move)))
        return said

    assert phrases("talkative") > phrases("sly")


def test_an_expert_opens_on_a_rank_and_far_below_its_limit():
    assert answer("expert", "plain", position("chiamata", hands=STRONG).view(0)) in (
        "bid:A",
        "bid:3",
    )
    assert answer("expert", "plain", position("biscambiggia", hands=STRONG).view(0)) == "bid:63"
