"""The briscola expert's weights come only when an expert or the coach needs them."""

import json

from tests.engine.session.sittings import sitting
from tests.flows.test_thinker import NOTICE


def fetched(phone):
    return [url for url in phone.fetched if "weights" in url]


def test_a_table_of_normal_bots_fetches_them_for_its_first_hint(phone):
    tab = phone.sit(sitting("briscola", dealer=0, players=3))
    assert (tab.state, fetched(phone)) == ("your-turn", [])
    tab.do("hint")
    assert (len(tab.find(".marked")), fetched(phone)) == (1, ["weights/briscola-3.txt"])


def test_they_go_to_the_worker_once(phone):
    tab = phone.sit(sitting("briscola", dealer=0, players=3, level="expert"))
    assert ["weights" in json.loads(text)[2] for text in tab.asked] == [True, False]
    assert fetched(phone) == ["weights/briscola-3.txt"]


def test_without_them_play_goes_on_and_they_are_asked_for_again(phone):
    phone.online = False
    tab = phone.sit(sitting("briscola", dealer=0, players=2, level="expert"))
    assert (tab.state, tab.html().count(NOTICE), tab.asked) == ("your-turn", 1, [])
    tab.do("hint")
    assert "could not be downloaded" in tab.text(".prompt")
    phone.online = True
    tab.move(tab.values("[data-action]", "data-action")[0])
    tab.do("hint")
    assert len(tab.find(".marked")) == 1


def test_the_page_gives_a_hint_with_them_if_the_worker_is_broken(phone):
    phone.expert = "broken"
    tab = phone.sit(sitting("briscola", players=2))
    tab.do("hint")
    assert len(tab.find(".marked")) == 1
