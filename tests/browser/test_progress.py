"""The progress page, with the real worker."""

import json

from playwright.sync_api import expect

from tests.browser import table
from tests.checkout import SAMPLE_FOLDER
from tests.engine.formats.judged import made_up
from tests.engine.session.sittings import played_on, sitting


def test_a_deal_is_judged_in_the_worker_and_a_mistake_is_practised(page, axe):
    table.sit(page, played_on(sitting("briscola", players=6)))
    page.wait_for_function("localStorage['toa.judging']")
    practice = json.loads((SAMPLE_FOLDER / "coaching-v1.json").read_text("utf-8"))["toa.practice"]
    stored = {"toa.practice": practice, "toa.strength.chiamata": made_up(30)}
    page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    page.goto("en/")
    page.locator(".doors a[href$='progress/']").click()
    page.get_by_label("Briscola", exact=True).check()
    expect(page.locator("[data-needed='9']")).to_be_visible(timeout=120_000)
    page.locator("[value='game=chiamata']").check()
    expect(page.locator("[data-strength]")).to_be_visible()
    axe(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    table.press(page, "#practise")
    page.wait_for_selector("body[data-state=your-turn]")
    page.locator("[data-action=pass]").press("Enter")
    expect(page.locator(".prompt")).to_contain_text("Right!")
    axe(page)
    page.go_back()
    expect(page.locator("#practice .beads .done")).to_have_count(1)
