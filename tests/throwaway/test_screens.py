"""The throwaway game, through the match screen."""

import pytest

from tests.engine.session.sittings import sitting
from tests.flows.conftest import new_phone, phone  # noqa: F401
from tests.flows.playing import copied, play_deal, play_match, switch
from tests.throwaway import duel
from tests.throwaway.duel import GAME


@pytest.fixture
def tab(phone):  # noqa: F811
    opened = phone.open("en/play/")
    opened.run(duel.register_in_tab)
    return opened


def test_a_match_for_two_is_played_to_its_score_and_replayed_from_its_link(tab):
    tab.phone.set(pace="normal")
    assert tab.go(f"new={GAME}") == "your-turn"
    assert (tab.text("h1"), len(tab.find(".seat")), len(tab.hand())) == ("Deal 1", 2, 2)
    switch(tab, sitting(GAME))
    play_deal(tab)
    match = tab.phone.saved(GAME).match
    assert tab.text("#cover-title") == "The deal is over"
    assert tab.texts(".tally td.count") == list(map(str, match.view(0).taken))
    play_match(tab)
    tab.do("result")
    match = tab.phone.saved(GAME).match
    assert match.over and tab.texts(".ranking .first .number") == ["2"]
    tab.do("share")
    assert tab.go(copied(tab, "match")) == "replay"
    assert tab.text("#stock > b") == "12"
    tab.do("step", "step")
    assert tab.text("#stock > b") == "10"


def test_the_stock_counts_down_over_the_turned_card_and_tells_no_other(tab):
    made = sitting(GAME)
    stock = made.match.deals[0].dealt_stock
    switch(tab, made)
    name = tab.modules["web.app.ui.deck"].FRENCH.card_name
    for left in range(12, 0, -2):
        assert tab.values("#stock [role=img]", "aria-label") == [
            name(stock[-1]),
            f"Stock: {left} cards",
        ]
        deal = tab.phone.saved(GAME).match.deals[0]
        hidden = {*deal.stock, *deal.seen_by(1)["hand"]} - {stock[-1]}
        assert hidden and not [card for card in hidden if name(card) in "".join(tab.shown)]
        tab.move(tab.hand()[0])
    assert not tab.find("#stock > *")


@pytest.mark.parametrize(("players", "partners"), [(2, 0), (3, 0), (4, 1), (6, 2)])
def test_each_seat_is_drawn_once_and_partners_are_marked(tab, players, partners):
    switch(tab, sitting(GAME, players=players))
    assert sorted(tab.values(".seat", "id")) == [f"seat-{seat}" for seat in range(players)]
    assert len(tab.find(".role.teammate")) == partners
    assert play_deal(tab) == "deal-over"
