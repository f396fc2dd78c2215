"""The throwaway game, through the engine."""

import json
from datetime import UTC, date, datetime

import pytest

import engine
from engine.formats import history, saved_sitting, shapes
from engine.formats.link import sittings
from engine.formats.link.kinds import read
from engine.games.cards import names
from engine.games.view import View
from engine.session.daily import daily
from engine.session.session import NEXT_DEAL, Session
from engine.session.sitting import Sitting
from tests.throwaway.duel import GAME
from toa.cli import main

HANDS = [["AC", "KC"], ["QC", "JC"]]
STOCK = ["AD", "KD", "QD", "JD", "AH", "KH", "QH", "JH", "AS", "KS", "QS", "JS"]
RECORD = """toa 1
game: duel
options: players=2 wins=2
names: A, B

deal
dealer: B
A: AC KC
B: QC JC
stock: AD KD QD JD AH KH QH JH AS KS QS JS
moves: AC JC
"""


def solo(seed=1, **options):
    return Sitting.solo(engine.new(GAME, dealer=1, **options), 0, "normal", seed)


def steps(sitting):
    """Plays it out, with the person playing as the bots do, and yields the match at each step."""
    session = Session(sitting)
    while not sitting.finished:
        seat = session.match.to_move
        action = NEXT_DEAL if seat is None else engine.bot("easy").choose(session.view(seat))
        session.submit(seat or 0, action, session.move_number)
        yield session.match


def played(sitting):
    *_, match = steps(sitting)
    return match


def test_the_winner_draws_first_and_only_they_see_their_card():
    match = engine.new(GAME, dealer=1)
    match.deal(HANDS, STOCK)
    match.apply("AC")
    match.apply("JC")
    assert engine.dumps(match) == RECORD
    view = match.view(0)
    assert (view.hand, view.stock_size, view.turned, view.trump) == (("KC", "AD"), 10, "JS", "S")
    assert [event[:3] for event in view.events[-2:]] == [("drew", 0, "AD"), ("drew", 1, "")]
    assert [event.value for event in match.onlooker_view().events[-2:]] == ["", ""]


@pytest.mark.parametrize("players", [2, 4])
def test_no_view_tells_the_stock_or_a_card_that_another_holds(players):
    for match in steps(solo(players=players)):
        deal = match.deals[-1]
        for seat in range(players):
            others = [names(hand) for other, hand in enumerate(deal.hands) if other != seat]
            hidden = set(deal.stock).union(*others) - {deal.dealt_stock[-1]}
            told = json.dumps(match.view(seat).to_dict())
            assert not [card for card in hidden if card in told]
        told = json.dumps(match.open_view(0).to_dict())
        assert not [card for card in deal.stock[:-1] if card in told]
    draws = [event for event in match.onlooker_view().events if event.kind == "drew"]
    assert [event.value for event in draws if event.value] == [deal.dealt_stock[-1]]


@pytest.mark.parametrize(("players", "wins"), [(2, 1), (2, 3), (4, 2)])
def test_a_match_ends_on_a_score_and_a_tie_passes_the_deal_on(players, wins):
    matches = [played(solo(seed, players=players, wins=wins)) for seed in range(12)]
    assert any(result.void for match in matches for result in match.results)
    for match in matches:
        assert match.over and sorted(match.scores[:2])[0] < max(match.scores) == wins
        assert match.scores == match.scores[:2] * (players // 2)
        dealers = [deal.dealer for deal in match.deals]
        assert dealers == [(1 + n) % players for n in range(len(dealers))]
        assert not match.rewound(-1, 0).over


def test_a_shuffle_deals_every_card_once():
    match = engine.new(GAME, players=4)
    match.deal()
    assert list(map(len, match.deals[0].piles)) == [2, 2, 2, 2, 8]


@pytest.mark.parametrize("players", [2, 4])
def test_a_record_a_link_and_a_save_hold_it_whole(players):
    sitting = solo(players=players)
    for match in steps(sitting):
        saved = saved_sitting.loads(saved_sitting.dumps(sitting)).match
        for copy in (
            engine.loads(engine.dumps(match)),
            engine.from_link(engine.to_link(match)),
            saved,
        ):
            assert copy.open_view(0) == match.open_view(0)
            assert copy.deals[-1].stock == match.deals[-1].stock


def test_a_view_is_sent_with_its_family_s_own_fields():
    for match in steps(solo()):
        view = match.view(1)
        assert View.from_dict(json.loads(json.dumps(view.to_dict()))) == view
        assert shapes.shaped(View, json.loads(shapes.dumps(view))) == view
    assert view.results[-1].most > 4


def test_a_challenge_deals_the_same_stock():
    sitting = solo()
    sent = played(sitting)
    friend = sittings.accepted(read(sittings.challenge(sitting, 0).fragment()), "Bice")
    friend = saved_sitting.loads(saved_sitting.dumps(friend))
    assert [deal.piles for deal in played(friend).deals] == [deal.piles for deal in sent.deals]


def test_it_has_a_deal_of_the_day_a_history_and_a_story(tmp_path, capsys):
    sitting = daily(GAME, date(2026, 12, 25), ["Ada", "Bice", "Ciro"])
    assert len(played(sitting).deals) == 1
    summary = history.summarise(sitting, datetime(2026, 12, 25, tzinfo=UTC))
    assert history.loads(summary.key, history.dumps(summary)) == summary
    (tmp_path / "duel.toa").write_text(engine.dumps(sitting.match))
    assert main(["replay", str(tmp_path / "duel.toa")]) == 0
    assert f": {sitting.match.results[0].most} tricks" in capsys.readouterr().out
    main(["replay", "--json", str(tmp_path / "duel.toa")])
    stock = json.loads(capsys.readouterr().out)["deals"][0]["stock"]
    assert tuple(stock) == sitting.match.deals[0].dealt_stock


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (" QS JS", " QS", "line 10: the stock must have 12 cards, not 11"),
        (" QS JS", " QS JS\n  JS", "line 11: JS is dealt twice"),
        (" QS JS", " QS JS AC", "line 10: AC is dealt twice"),
        (" QS JS", " QS 2S", "line 10: '2S' is not in this game's deck"),
        (f"stock: {' '.join(STOCK)}\n", "", "line 6: the stock must have 12 cards, not 0"),
        ("stock:", "stock", "line 10: a colon is missing after 'stock'"),
        ("A: AC KC", "A: AC", "line 8: seat A has 1 cards instead of 2, and nobody holds KC"),
    ],
)
def test_a_bad_stock_is_refused_with_its_line_and_cause(right, wrong, message):
    with pytest.raises(engine.RecordError) as refused:
        engine.loads(RECORD.replace(right, wrong))
    assert str(refused.value) == message


def test_a_stock_may_be_typed_like_a_hand():
    typed = RECORD.replace("stock: AD KD QD JD", "Stock : a♦, k♦ qd\n  jd\n")
    assert engine.dumps(engine.loads(typed)) == RECORD


@pytest.mark.parametrize(
    ("game", "hands", "stock", "rule"),
    [
        (GAME, HANDS, None, "stock-size"),
        (GAME, None, STOCK, "hand-count"),
        ("king", [[]] * 4, ["AS"], "no-stock"),
    ],
)
def test_hands_and_stock_must_suit_the_game(game, hands, stock, rule):
    match = engine.new(game)
    with pytest.raises(engine.IllegalAction, match=rule):
        match.deal(hands, stock)
    assert not match.deals
