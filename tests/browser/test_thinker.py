"""The expert in its worker."""

import json

from playwright.sync_api import expect

import engine
from engine.bots import bot
from tests.browser.table import move, play_deal, press, saved, sit
from tests.engine.session.sittings import sitting
from web.app.coach import worker

NOTICE = "The expert is not answering"


def one_of_each_decision(game, wanted):
    """The first view of each wanted phase in a deal."""
    match, views = sitting(game, seed=3).match, {}
    while match.to_move is not None:
        view = match.view(match.to_move)
        if len(view.legal) > 1 and (view.phase != "play" or view.tricks):
            views.setdefault(view.phase, view)
        contract = "contract:domino" if "domino" in wanted else "contract:misere"
        match.apply(contract if view.phase == "contract" else bot("normal").choose(view))
    return [views[phase] for phase in wanted]


def played_by(level, made, moves):
    """What bots of that level would play next in this sitting."""
    match = engine.loads(engine.dumps(made.match))
    for _ in range(moves):
        match.apply(bot(level, made.bot_seed).choose(match.view(match.to_move)))
    return match.deals[-1].moves


def test_a_seed_gives_the_same_move_in_pyodide_as_in_cpython(page):
    sit(page, sitting("king", dealer=0, level="expert"))
    page.wait_for_function("() => document.querySelector('script[worker]')?.xworker")
    ask = """async (text) =>
        (await document.querySelector('script[worker]').xworker.ready).sync.answer(text)"""
    views = [
        *one_of_each_decision("biscambiggia", ["auction", "play"]),
        *one_of_each_decision("chiamata", ["suit", "play"]),
        *one_of_each_decision("king", ["play"]),
        *one_of_each_decision("king", ["contract", "domino"]),
    ]
    question = json.dumps(["choose", views[1].to_dict(), {"seed": 7, "capped": False}])
    assert json.loads(page.evaluate(ask, question)) == bot("expert", 7).choose(views[1])
    for view in views:
        # Equal to the last digit, or some other position would one day give another move.
        arguments = {"seed": 7, "played": view.legal[0], "playouts": 60}
        question = json.dumps(["judge", view.to_dict(), arguments])
        assert page.evaluate(ask, question) == worker.answer(question)


def test_the_briscola_expert_gets_its_weights_and_plays_as_in_cpython(page):
    made = sitting("briscola", dealer=0, players=3, level="expert")
    assert sit(page, made) == "your-turn"
    assert saved(page, "briscola").match.deals[-1].moves == played_by("expert", made, 2)
    expect(page.get_by_text(NOTICE)).to_have_count(0)


def test_if_the_worker_cannot_start_play_goes_on_at_normal_and_says_so_once(page, problems):
    page.context.route("**/worker.txt", lambda route: route.fulfill(body="raise MemoryError"))
    made = sitting("king", "contract:misere", dealer=0, level="expert")
    assert sit(page, made) == "your-turn"
    expect(page.get_by_text(NOTICE)).to_have_count(1)
    assert saved(page, "king").match.deals[-1].moves == played_by("normal", made, 3)
    press(page, "[data-do=dismiss]")
    press(page, "[data-do=hint]")
    assert move(page, page.locator(".marked").get_attribute("data-action")) == "your-turn"
    expect(page.get_by_text(NOTICE)).to_have_count(0)
    play_deal(page)
    page.locator("[data-do=review]").press("Enter")
    expect(page.locator(".analysis")).to_contain_text("the analysis has stopped")
    assert problems
    problems.clear()
