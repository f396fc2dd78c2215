"""The new-match form before Python has started."""

import json

from playwright.sync_api import expect

from engine.formats import saved_sitting
from tests.browser.table import saved
from tests.engine.session.sittings import sitting

FIELDS = "[...new FormData(document.querySelector('form'))]"
TOP = "document.querySelector('form').getBoundingClientRect().top"


def hold_runtime(page):
    """Keeps Python back. Returns a function that answers the table's request for it."""
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))

    def answer(arrives=True):
        page.wait_for_function("() => document.querySelector('progress').value > 0")
        route = held.pop()
        route.continue_() if arrives else route.abort()

    return answer


def store(page, items):
    page.goto("toa-files.txt")  # a page would fetch the runtime ahead
    page.evaluate("all => Object.assign(localStorage, all)", items)


def test_python_takes_the_form_over_as_it_is(page):
    settings = json.dumps({"version": 1, "level": "easy", "name": "Zêna"})
    store(
        page,
        {"toa.settings": settings, "toa.match.chiamata": saved_sitting.dumps(sitting("chiamata"))},
    )
    answer = hold_runtime(page)
    page.goto("en/play/#setup=chiamata")
    expect(page.get_by_label("Easy")).to_be_checked()
    expect(page.get_by_label("Name of player 1")).to_have_value("Zêna")
    expect(page.locator("[data-do=resume]")).to_contain_text("Briscola chiamata")
    page.locator("summary").click()
    page.get_by_label("Flat").check()
    page.get_by_role("radio", name="Briscola chiamata").press("ArrowRight")
    expect(page.get_by_role("radio", name="King")).to_be_focused()
    page.get_by_role("group", name="Players", exact=True).get_by_label("6").check()
    page.get_by_label("High").check()
    page.get_by_label("Who plays as player 6").select_option("person")
    page.get_by_label("Name of player 6").fill("<b>Zia")
    page.keyboard.press("ArrowLeft")
    fields, top = page.evaluate(FIELDS), page.evaluate(TOP)
    assert top < 0

    answer()
    page.wait_for_selector("body[data-state=setup]")
    assert page.evaluate(FIELDS) == fields
    assert abs(page.evaluate(TOP) - top) < 1  # a page scrolls by whole pixels
    expect(page.get_by_role("progressbar")).to_have_count(0)
    page.keyboard.type("t")
    page.get_by_role("radio", name="Briscola chiamata").check()
    expect(page.get_by_label("Flat")).to_be_checked()
    page.get_by_role("radio", name="King").check()
    fields = page.evaluate(FIELDS)
    page.reload()
    expect(page.get_by_label("Name of player 6")).to_have_value("<b>Zita")
    assert page.evaluate(FIELDS) == fields
    answer()
    page.get_by_role("button", name="Deal the cards").click()
    expect(page.locator("#seat-5 bdi")).to_have_text("<b>Zita")
    started = saved(page, "king")
    assert started.seats == ("person", *["easy"] * 4, "person")
    assert (started.match.names[0], started.match.options["domino_ace"]) == ("Zêna", "high")


def test_saving_data_waits_for_a_press_which_is_kept(page, axe):
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")
    asked, answer = [], hold_runtime(page)
    page.on("request", lambda request: asked.append(request.url))
    page.goto("en/play/")
    page.get_by_role("combobox", name="Deals").select_option("deals=2")
    page.get_by_label("Name of player 3").fill("game=king")
    page.get_by_label("Easy").check()
    page.get_by_label("Name of player 2").fill("Zita")
    assert not [url for url in asked if "/runtime/" in url or url.endswith(".zip")]

    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("Setting the table…")
    page.get_by_label("The three").check()
    expect(page.get_by_role("status")).to_be_empty()
    page.get_by_role("button", name="Deal the cards").click()
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    axe(page)
    answer()
    expect(page.locator(".bar h1")).to_have_text("Deal 1 of 2")
    match = saved(page, "biscambiggia").match
    assert (match.names[1], match.options["second"]) == ("Zita", "three")


def test_a_failed_download_loses_nothing_and_an_early_mistake_is_explained(page, problems):
    answer = hold_runtime(page)
    page.goto("en/play/#setup=king")
    page.get_by_label("Name of player 2").fill("rosa")
    answer(arrives=False)
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    page.get_by_role("button", name="Reload the page").click()
    page.get_by_role("button", name="Deal the cards").click()
    problems.clear()
    answer()
    expect(page.get_by_role("alert")).to_contain_text("Two players are called")
    expect(page.get_by_role("button", name="Deal the cards")).to_be_focused()
    expect(page.get_by_label("Name of player 2")).to_have_value("rosa")
    expect(page.get_by_role("radio", name="King")).to_be_checked()


def test_a_saved_match_comes_before_the_form(page):
    store(page, {"toa.match.king": saved_sitting.dumps(sitting("king"))})
    answer = hold_runtime(page)
    page.goto("en/play/")
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator("form")).to_have_count(0)
    page.goto("lij/play/#setup=chiamata")
    page.get_by_role("button", name="King").click()
    answer()
    expect(page.locator("#seat-0 bdi")).to_have_text("Anna")


def test_a_preset_answers_at_once_and_python_keeps_what_was_changed_after_it(page, axe):
    store(page, {"toa.settings": json.dumps({"version": 1, "rules-chiamata": "monte=4"})})
    answer = hold_runtime(page)
    page.goto("en/play/")
    page.get_by_role("combobox", name="Deals").select_option("deals=2")  # only of this game
    page.get_by_role("radio", name="Briscola chiamata").check()
    expect(page.get_by_role("combobox", name="Deals")).to_have_value("deals=5")
    expect(page.locator("#preset-ours")).to_contain_text("4 points or fewer")
    bar, flat = page.get_by_role("button", name="At the bar"), page.get_by_label("Flat")
    bar.click()
    expect(flat).to_be_hidden()
    page.get_by_role("button", name="Our rules").click()
    expect(flat).to_be_visible()
    bar.click()
    expect(bar).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_label("Flat")).to_be_checked()
    page.get_by_label("Never").check()
    expect(bar).to_have_attribute("aria-pressed", "false")
    axe(page)
    page.get_by_role("button", name="Deal the cards").click()
    answer()
    expect(page.locator(".bar h1")).to_have_text("Deal 1 of 5")
    options = saved(page, "chiamata").match.options
    assert (options["target"], options["cappotto"]) == (61, "never")


def test_three_players_are_proposed_three_wins_before_python_and_after(page):
    form = {"version": 2, "seats": {}, "options": {"briscola": {"wins": 2}}, "played": {}}
    store(page, {"toa.form": json.dumps(form)})
    answer = hold_runtime(page)
    page.goto("en/play/#setup=briscola")
    wins = page.locator("select[name=wins]")
    for players, proposed in (("3", 3), ("4", 2), ("3", 3)):
        page.get_by_role("group", name="Players", exact=True).get_by_label(players).check()
        expect(wins).to_have_value(f"wins={proposed}")
    wins.select_option("wins=2")
    answer()
    page.wait_for_selector("body[data-state=setup]")
    expect(wins).to_have_value("wins=2")
