"""Questions to the expert, and what becomes of them when the table moves on."""

import json
import re

import engine
from engine.bots import bot
from engine.coach.hints import hint
from tests.engine.games.positions import POOR_HANDS
from tests.engine.session.sittings import sitting

NOTICE = "The expert is not answering"


def moves(phone, game="king"):
    return phone.saved(game).match.deals[-1].moves


def release(tab):
    tab.phone.expert = "answering"
    return tab.run()


def test_an_expert_weighs_a_monte_in_the_worker(phone):
    tab = phone.sit(sitting("chiamata", "bid:110", POOR_HANDS, level="expert"))
    assert (tab.state, moves(phone, "chiamata")) == ("deal-over", ["bid:110", "monte:C"])
    assert [json.loads(each)[0] for each in tab.asked] == ["monte"]


def test_undo_and_a_new_match_discard_the_search(phone):
    phone.expert = "held"
    tab = phone.sit(sitting("king", dealer=0, level="expert"))
    tab.move("contract:misere", seconds=2)
    assert tab.tap("[data-do=undo]", seconds=2) == "your-turn"
    assert tab.move("contract:notrump", seconds=2) == "waiting"
    assert release(tab) == "your-turn"
    asked = [(view["contract"], view["seat"]) for _, view, _ in map(json.loads, tab.asked)]
    assert asked[:2] == [("misere", 1), ("notrump", 1)]
    assert (moves(phone)[0], len(moves(phone))) == ("contract:notrump", 4)

    tab.do("undo")
    phone.expert = "held"
    tab.move("contract:misere", seconds=2)
    tab.go("new=biscambiggia&level=easy")
    before = phone.local["toa.match.biscambiggia"]
    release(tab)
    assert (moves(phone), phone.local["toa.match.biscambiggia"]) == (["contract:misere"], before)
    assert NOTICE not in tab.html()


def test_after_a_reload_during_a_search_the_expert_thinks_again(phone):
    phone.expert = "held"
    tab = phone.sit(sitting("king", dealer=0, level="expert"))
    tab.move("contract:misere", seconds=2)
    (question,) = tab.asked
    assert moves(phone) == ["contract:misere"]
    phone.expert = "answering"
    assert (tab.reload().state, tab.asked[0], len(moves(phone))) == ("your-turn", question, 4)
    assert NOTICE not in tab.html()


def test_if_the_worker_hangs_play_goes_on_until_it_answers_again(phone):
    phone.expert = "held"
    made = sitting("king", dealer=0, level="expert")
    tab = phone.sit(made)
    assert tab.move("contract:misere") == "your-turn"
    assert (tab.html().count(NOTICE), len(tab.asked)) == (1, 1)
    match = engine.loads(engine.dumps(made.match))
    match.apply("contract:misere")
    for _ in range(3):
        match.apply(bot("normal", made.bot_seed).choose(match.view(match.to_move)))
    assert moves(phone) == match.deals[0].moves

    release(tab)
    tab.do("hint")
    assert (len(tab.find(".marked")), len(tab.asked)) == (1, 2)


def test_a_hint_in_the_auction_is_marked_explained_and_counted(phone):
    made = sitting("chiamata")
    tab = phone.sit(made)
    action, _ = hint(made.match.view(0), made.bot_seed)
    tab.do("hint")
    assert tab.values(".marked", "data-action") == [action]
    assert re.fullmatch(r"(Pass|Bid).*\. .{20,}\.", tab.text(".prompt"))
    assert phone.saved("chiamata").hints == 1
    tab.move(action)
    assert moves(phone, "chiamata")[0] == action
