"""Questions to the expert, and what becomes of them when the table moves on."""

import asyncio
import json
import re
from datetime import date
from functools import partial
from importlib import import_module
from itertools import groupby

import pytest

import engine
from engine.bots import bot
from engine.coach.hints import hint
from engine.formats import saved_sitting
from engine.session.pace import Pacer
from engine.session.sitting import Origin
from tests.engine.games.positions import POOR_HANDS
from tests.engine.session.sittings import sitting
from tests.flows import platform
from tests.flows.playing import play_deal

NOTICE = "The expert is not answering"


def moves(phone, game="king"):
    return phone.saved(game).match.deals[-1].moves


def release(tab):
    tab.phone.expert = "answering"
    return tab.run()


def test_no_search_for_a_monte_gives_a_poor_hand_away(phone):
    made = sitting("chiamata", "bid:110", POOR_HANDS, level="expert")
    assert not phone.sit(made).asked and moves(phone, "chiamata") == ["bid:110", "monte:C"]
    made.origin = Origin("daily", day=date(2026, 1, 1))
    phone.local["toa.match.daily-chiamata"] = saved_sitting.dumps(made)
    tab = phone.open("en/play/#resume=daily-chiamata")
    assert {json.loads(text)[0] for text in tab.asked} == {"par"}
    assert moves(phone, "daily-chiamata") == ["bid:110", "monte:C"]


@pytest.mark.parametrize("delay", ["start", "sleep"])
def test_only_the_search_itself_sets_the_experts_pace(phone, monkeypatch, delay):
    async def start(loader):
        await asyncio.sleep(9 * (delay == "start"))
        return platform.Worker(loader.tab)

    async def search(_worker, text):
        await asyncio.sleep(0.4)
        if delay == "sleep" and not took:  # no timer fires while the clock runs on
            asyncio.get_running_loop()._selector.now += 9
        return json.dumps(json.loads(text)[1]["legal"][0])

    took, real = [], Pacer.answer
    monkeypatch.setattr(platform.Loader, "worker", start)
    monkeypatch.setattr(platform.Worker, "answer", search)
    monkeypatch.setattr(Pacer, "answer", lambda *given: (took.append(given[-1]), real(*given)))
    phone.sit(sitting("king", "contract:misere", dealer=0, level="expert"))
    assert took and all(0.39 < seconds <= 0.5 for seconds in took)


@pytest.mark.parametrize("pace", ["normal", "fast"])
def test_an_expert_takes_as_long_over_a_forced_card_as_over_a_free_one(phone, monkeypatch, pace):
    async def slow(_worker, text):
        await asyncio.sleep(1.9)
        return json.dumps(json.loads(text)[1]["legal"][0])

    def move(pacer):
        now = asyncio.get_running_loop().time()
        view = pacer.turn.view
        if len(view.trick) > 1 and view.trick[-1].seat and len(view.hand) > 1:
            delays[len(view.legal) > 1].add(round(now - last[0], 1))
        last[0] = now
        real(pacer)

    delays, last, real = {False: set(), True: set()}, [0.0], Pacer.move
    monkeypatch.setattr(platform.Worker, "answer", slow)
    monkeypatch.setattr(Pacer, "move", move)
    play_deal(phone.sit(sitting("king", "contract:misere", dealer=0, level="expert"), pace=pace))
    assert delays[False] == delays[True] == {2.2}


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
    tab.do("hint", "hint", "hint")
    assert tab.values(".marked", "data-action") == [action]
    assert re.fullmatch(r"(Pass|Bid).*\. .{20,}\.", tab.text(".prompt"))
    assert phone.saved("chiamata").hints == 1
    tab.move(action)
    assert moves(phone, "chiamata")[0] == action


def test_background_work_outlives_moves_and_gives_way_to_what_is_more_urgent(phone, monkeypatch):
    async def search(_worker, text):
        question, view, _ = json.loads(text)
        order.append(question)
        await asyncio.sleep(0.4)
        return json.dumps(view["legal"][0])

    def begin():
        thinker = import_module("web.app.coach.thinker")

        async def chore(urgency):
            for _ in range(3):
                await thinker.ask_later(urgency, made.match.view(0), urgency)

        for urgency in ("soon", "spare", "spare"):
            thinker.in_background(urgency, partial(chore, urgency))

    order, made = [], sitting("king", dealer=0, level="expert")
    monkeypatch.setattr(platform.Worker, "answer", search)
    tab = phone.sit(made)
    tab.run(begin, 0.1)
    assert tab.move("contract:misere") == "your-turn"
    assert [name for name, _ in groupby(order)] == ["soon", "choose", "soon", "spare"]
    assert (order.count("soon"), order.count("spare"), order[1]) == (3, 3, "choose")
