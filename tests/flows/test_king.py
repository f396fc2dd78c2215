import pytest

from tests.engine.session.sittings import sitting
from tests.flows.playing import play_deal, play_match
from web.app.text import labels
from web.app.text.king import contract_name


@pytest.mark.parametrize("choice", ["notrump", "trump:H", "misere", "domino"])
def test_every_contract_that_a_dealer_can_choose(phone, choice):
    tab = phone.sit(sitting("king", dealer=0))
    assert len(tab.hand()) == 13
    tab.move(f"contract:{choice}")
    assert contract_name(*choice.split(":")) in tab.text(".facts")
    play_deal(tab)
    assert tab.texts("#cover .paid") == [*map(labels.signed, phone.saved("king").match.scores)]
    tab.do("scores")
    chosen = tab.text(".chart tbody tr:has([aria-label='Already chosen'])")
    assert chosen == contract_name(choice.partition(":")[0])


def test_six_play_domino_with_the_twos_back(phone):
    tab = phone.sit(sitting("king", dealer=0, players=6))
    assert len(tab.find(".facts .chip")) == 4
    tab.move("contract:domino")
    assert "For domino, the two of clubs goes to Beppe." in tab.text("#announcer")
    assert not tab.find(".facts .chip")
    view = phone.saved("king").match.view(0)
    assert len(tab.find(".domino .laid")) == sum(map(len, view.layout))
    assert len(tab.find(".domino .fits")) == len(set(view.legal) - {"pass"})
    tab.tap(".held.barred")
    assert "Lay a seven" in tab.text(".prompt")
    play_deal(tab)
    assert len(tab.find("#cover .paid")) == 6


def test_a_whole_short_match(phone):
    tab = phone.open("it/play/#new=king&level=easy&pace=instant&rounds=1")
    play_match(tab)
    match = phone.saved("king").match
    closing = [result.contract for result in match.results[4:]]
    assert closing == ["hearts", "queens", "men", "king-of-hearts"]
    tab.do("result")
    assert tab.texts(".ranking .number") == [*map(labels.signed, sorted(match.scores)[::-1])]
