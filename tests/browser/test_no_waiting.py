"""The table before Python has started, and the part of the app that comes after the first move."""

from playwright.sync_api import expect

from tests.browser.scenes import my_turn
from tests.browser.table import LEGAL, hand, press, rest, sit
from tests.engine.session.sittings import played_on, sitting


def without_python(page):
    """Reload, and return the requests that Python is waiting for."""
    held = []
    page.route("**/app.zip", lambda route: held.append(route))
    page.reload()
    return held


def test_the_saved_table_is_there_before_python_and_its_tap_is_played(page, problems):
    made = played_on(sitting("king", "contract:misere", dealer=0), my_turn("play"))
    sit(page, made)
    cards = hand(page)
    page.wait_for_function("() => localStorage['toa-early-table']")
    held = without_python(page)
    assert hand(page) == cards and page.get_attribute("body", "data-state") == "loading"
    card = page.locator(LEGAL).last.get_attribute("data-action")
    page.locator(LEGAL).last.click()
    page.route("**/second.zip", lambda route: route.abort())
    held.pop().continue_()
    expect(page.locator(f"#hand-{card}")).to_have_count(0)
    assert rest(page) == "your-turn" and len(hand(page)) == len(cards) - 1

    # The rule book is not among what the first move needs.
    press(page, "[data-do=menu]")
    press(page, "[data-do=rules]")
    expect(page.locator(".notice:visible")).to_contain_text("could not be downloaded")
    assert all("second.zip" in problem for problem in problems)
    page.unroute("**/second.zip")
    problems.clear()
    press(page, "[data-do=rules]")
    expect(page.locator("#dialog .book")).to_be_visible()

    without_python(page)
    expect(page.locator(".hand")).to_be_visible()
    other = page.context.new_page()
    other.goto("en/about/")
    other.evaluate("localStorage['toa.match.king'] += ' '")
    expect(page.locator(".hand")).to_have_count(0)
    page.reload()
    assert not hand(page)


def test_a_slow_download_gives_something_to_read_and_the_suits_to_choose(page, axe):
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto("it/play/#new=biscambiggia&pace=instant")
    expect(page.locator(".while-loading:visible")).to_contain_text("Cinque giocatori")
    axe(page)
    page.locator(".while-loading:visible [value='suits=italian']").check()
    held.pop().continue_()
    rest(page)
    assert page.locator(".hand .card.italian").count() == 8
    axe(page)
