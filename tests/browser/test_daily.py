"""The deal of the day in a browser: the player's own date, and the same par as in CPython."""

import json
from datetime import UTC, date, datetime

from playwright.sync_api import expect

from engine.bots import VERSION
from engine.formats import saved_days
from engine.formats.link.kinds import read
from engine.session import par
from engine.session.daily import daily
from tests.browser.autoplay import PLAY_UNTIL
from tests.browser.table import rest
from web.app.coach.par import NAMES

DAY = date(2027, 1, 11)


def last_run(game):
    moves = []
    while True:
        moves = par.advance(table := daily(game, DAY, NAMES), moves, par.RUNS - 1)
        if table.finished:
            return table.match


def play_for_par(page, game, language="en"):
    """All runs but one are stored already. With their scores, that one is the one to watch."""
    contest, ours = f"daily={game}&date={DAY}", last_run(game)
    score = par.score_of(ours)
    begun = saved_days.Day(None, False, VERSION, (score - 2, score + 2, score - 1, score + 2))
    stored = {
        "toa.days": saved_days.dumps({contest: begun._replace(replays=("",) * 4)}),
        "toa.settings": json.dumps({"version": 1, "pace": "instant"}),
    }
    page.clock.set_system_time(datetime(2027, 1, 10, 12, tzinfo=UTC))
    page.goto(f"{language}/about/")
    page.evaluate("all => Object.assign(localStorage, all)", stored)
    page.goto(f"{language}/play/#daily={game}")
    rest(page)
    page.evaluate(PLAY_UNTIL, "match-over")
    page.locator("[data-do=result]").press("Enter")
    expect(page.locator("[data-par]")).to_have_attribute("data-par", f"{score + 0.2:g}")
    theirs = read(saved_days.loads(page.evaluate("localStorage['toa.days']"))[contest].replays[0])
    assert theirs.match.deals[-1].moves == ours.deals[-1].moves


def test_par_is_that_of_cpython_and_the_day_is_the_players(new_page, axe):
    page = new_page(timezone_id="Pacific/Auckland")
    play_for_par(page, "briscola")
    expect(page.locator(".streak")).to_have_text("1 day in a row")
    expect(page.locator("[aria-current=date]")).to_have_accessible_name(
        "January 11, 2027, Played on the day"
    )
    axe(page)
    page.locator("[data-do=watch-expert]").press("Enter")
    expect(page.locator(".open-hand")).to_have_count(1)
    page.go_back()
    page.locator("#day-2027-01-04").press("Enter")
    page.locator(".deals a[href*=king]").press("Enter")
    expect(page.locator("[data-action='contract:misere']")).to_be_visible()
