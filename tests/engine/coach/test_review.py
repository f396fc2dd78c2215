"""The review flags a real blunder, and not noise."""

from functools import cache

import pytest

from engine.bots.expert import Analysis, expectation
from engine.coach import grading, judging
from engine.coach.judging import judge
from engine.coach.reason import Reason
from engine.coach.review import Review, Verdict
from tests.engine.coach.positions import king_of_hearts, long_match, matches
from tests.engine.session.sittings import sitting
from web.app.coach.verdicts import cost
from web.app.pages.review.retry import Retry
from web.app.pages.review.screen import ReviewScreen
from web.app.ui.deck import FRENCH

BLUNDER_STEP = 3


def analysed(review, playouts):
    for moment in review.pending():
        view, played = moment.view, moment.played
        found = judge(view, played, 0, playouts) if played else expectation(view, 0, playouts)
        review.record(moment, found)
    return review


@cache
def reviewed():
    return analysed(Review(king_of_hearts("3H KH 4H AH"), -1, 3), 200)


def test_the_blunder_is_flagged_with_the_better_move_and_its_reason():
    review = reviewed()
    assert BLUNDER_STEP in [moment.step for moment in review.costliest()]
    verdict = review.verdicts[BLUNDER_STEP]
    assert (verdict.best, verdict.reason.code) == ("2H", "ducks")
    assert verdict.loss("AH") > 5


def test_the_curve_falls_at_the_blunder_and_ends_at_the_score():
    curve = reviewed().curve()
    assert [*curve] == [0, 1, 2, 3, 4]
    assert curve[BLUNDER_STEP] == 0
    assert [*curve.values()][-1] == -8


def test_a_decision_is_judged_from_the_seats_own_view():
    match = matches()[2]
    review = Review(match, 3, 2)
    assert any(moment.played for moment in review.moments)
    for moment in review.moments:
        assert moment.view == match.rewound(3, moment.step).view(2)._replace(results=())
        assert not moment.played or moment.view.to_move == 2


def test_neither_talk_nor_deals_that_the_expert_forgets_add_to_the_questions():
    def asked(match):
        review = Review(match, -1, 0)
        return len(review.moments), sum(len(str(each.view.to_dict())) for each in review.moments)

    moments, size = asked(long_match(1, 100))
    assert asked(long_match(50, 100))[1] < 1.01 * asked(long_match(13, 100))[1]
    talkative = asked(long_match(1, 1000))
    assert talkative[0] == moments
    assert talkative[1] < 10 * size


def verdict(played, loss, error):
    return Verdict("best", Reason("search"), {"best": 0, played: -loss}, {played: error})


def test_a_loss_must_matter_and_stand_out_more_among_many_decisions():
    assert verdict("x", 1, 0).costly("x")
    assert not verdict("x", 0.1, 0).costly("x")
    assert not verdict("x", 1, 1).costly("x")
    assert verdict("x", 1, 0.45).costly("x", comparisons=1)
    assert not verdict("x", 1, 0.45).costly("x", comparisons=12)


def test_only_the_three_worst_are_shown_in_the_order_of_play():
    review = Review(matches()[0], 0, 0)
    decisions = [moment for moment in review.moments if moment.played][:5]
    for moment, loss in zip(decisions, (2, 1, 9, 5, 3), strict=True):
        review.record(moment, verdict(moment.played, loss, 100 if loss == 9 else 0.01))
    assert review.costliest() == [decisions[0], decisions[3], decisions[4]]


def test_the_right_move_is_not_flagged():
    view = king_of_hearts().view(3)
    assert not judge(view, "2H", 0).costly("2H")


def test_the_best_decision_is_the_one_that_clearly_gained_most_and_waits_for_the_end():
    screen = ReviewScreen(matches()[0], 0, 0, back=print)
    review = screen.review
    decisions = [each for each in review.moments if each.played and each.view.phase == "play"][:3]
    for moment, gain, error in zip(decisions, (1, 2, 9), (0.01, 0.01, 100), strict=True):
        played, rival = moment.played, next(a for a in moment.view.legal if a != moment.played)
        values, noise = {played: 0, rival: -gain}, {played: 0, rival: error}
        review.record(moment, Verdict(played, Reason("search"), values, noise, rival=rival))
    assert review.finest() is None
    for moment in review.pending():
        review.record(moment, None)
    assert review.finest() == decisions[1]
    assert "the other move costs 2 tokens" in screen.render()


@pytest.mark.parametrize(
    ("habit", "other", "rival"), [("AH", "", "AH"), ("2H", "", ""), ("2H", "AH", "AH")]
)
def test_a_right_move_is_praised_only_if_a_wrong_one_was_tempting(monkeypatch, habit, other, rival):
    view = king_of_hearts().view(3)
    found = Analysis("2H", {"2H": 0, "AH": -8}, {"2H": 0, "AH": 0}, sensible=("2H", *other.split()))
    monkeypatch.setattr(judging, "analyse", lambda *_view, keep: found)
    monkeypatch.setattr(judging.Bot, "choose", lambda _bot, _view: habit)
    assert judge(view, "2H", 0, praise=True).rival == rival
    assert not judge(view, "AH", 0, praise=True).rival
    assert not judge(view, "2H", 0).rival


def test_a_reason_that_fits_the_mistake_as_well_is_not_given_as_why(monkeypatch):
    view = king_of_hearts().view(3)
    reason = judge(view, "AH", 0, 50).reason
    monkeypatch.setattr(judging, "explain", lambda _view, _played: reason)
    assert (reason.code, judge(view, "AH", 0, 50).reason.code) == ("ducks", "search")


@pytest.mark.parametrize(("suit", "code"), [("H", "search"), ("S", "shortens")])
def test_a_reason_for_a_suit_is_not_why_one_of_its_cards_beats_another(monkeypatch, suit, code):
    monkeypatch.setattr(judging, "advice", lambda *_: ("2H", Reason("shortens", suit=suit)))
    assert judge(king_of_hearts().view(3), "AH", 0, 50).reason.code == code
    monkeypatch.setattr(grading, "advice", judging.advice)
    assert grading.look(king_of_hearts().view(3), "AH", 0).reason.code == code


@pytest.mark.parametrize(
    ("game", "loss", "words"),
    [
        ("biscambiggia", 0.2, "costs 1 token every 5 deals."),
        ("chiamata", 0.6, "costs 1 token every 2 deals."),
        ("chiamata", 0.7, "costs 1 token."),
        ("king", 2.4, "costs 2 points."),
        ("briscola", 0.05, "costs you the deal about 1 time in 20."),
        ("briscola", 0.5, "costs you the deal about 1 time in 2."),
        ("briscola", 0.72, "costs you the deal about 7 times in 10."),
        ("briscola", 1, "throws the deal away."),
    ],
)
def test_a_cost_is_in_whole_tokens_points_or_deals(game, loss, words):
    assert cost(sitting(game).match.view(0), loss).endswith(words)


@pytest.mark.parametrize("table", [2, 5])
def test_every_step_of_a_deal_can_be_shown_and_every_decision_tried_again(table):
    match = matches()[table]
    seat = vars(match.results[0]).get("caller") or 0
    screen = ReviewScreen(match, 0, seat, back=print)
    assert "<progress" in screen.render()
    review = analysed(screen.review, 8)
    assert "<progress" not in screen.render()
    assert review.curve()[screen.stepper.steps] == match.results[0].scores[seat]
    screen.summary = False
    for moment in review.moments:
        screen.stepper.go_to(moment.step)
        assert ('data-do="retry"' in screen.render()) == bool(moment.played)
        if moment.played:
            position = match.rewound(0, moment.step + 1)
            retry = Retry(position, moment.step, FRENCH, review.verdicts[moment.step], print, print)
            assert "open-hand" not in retry.render()
