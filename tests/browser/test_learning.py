"""Lessons and rule books, as a newcomer meets them."""

import json
import re

import pytest
from playwright.sync_api import expect

from engine.games.kinds import GAMES
from tests.browser.table import sit
from tests.engine.session.sittings import sitting
from web.app.pages.learn.course import LESSONS
from web.app.pages.learn.lesson import Right, Walk

FITS = """() => {
    const table = document.querySelector(".table");
    return document.documentElement.scrollWidth <= innerWidth
        && !(table && (table.scrollHeight > innerHeight || table.scrollWidth > innerWidth));
}"""


def arrive(page, route):
    settings = json.dumps({"version": 1, "pace": "instant"})
    page.add_init_script(f"localStorage.setItem('toa.settings', {settings!r})")
    page.goto(route)


def reach(page, state):
    page.wait_for_selector(f"body[data-state={state}]")
    assert page.evaluate(FITS), state


def press(page, selector):
    page.locator(selector).first.press("Enter")


def make(page, action):
    """Some moves are on another page of bids, and some ask first."""
    move = f'button[data-action="{action}"]'
    if action.startswith("bid:") and not page.locator(move).count():
        press(page, "#higher-bids")
    if not page.locator(move).count():
        points = action.removeprefix("bid:")
        arg = (int(points) - 1) // 10 * 10 + 1 if points.isdigit() else action
        press(page, f'button[data-arg="{arg}"]')
    press(page, move)


def take(page, name):
    """Go through a lesson, with a wrong answer wherever there is one to give."""
    walk = Walk(LESSONS[name])
    reach(page, "lesson-start")
    press(page, "[data-do=begin]")
    while True:
        step = walk.step
        list(walk.play(step.before))
        moves = step.offered(walk.view)
        right = [move for move in moves if isinstance(step.answer(move), Right)]
        page.wait_for_selector(f".step:text-is('{walk.index + 1}/{len(walk.lesson.steps)}')")
        reach(page, "your-turn")
        for wrong in [move for move in moves if move not in right][:1]:
            make(page, wrong)
            reach(page, "lesson-wrong")
            press(page, "[data-do=go-on]")
            reach(page, "your-turn")
        make(page, right[0])
        answer = step.answer(right[0])
        list(walk.play(f"{right[0]} {answer.then}"))
        if answer.text:
            reach(page, "lesson-right")
            press(page, "[data-do=go-on]")
        if not walk.advance():
            return reach(page, "lesson-over")


def test_the_first_lesson_explains_a_wrong_card_and_is_remembered(page, axe):
    arrive(page, "en/learn/#first")
    reach(page, "lesson-start")
    axe(page)
    press(page, "[data-do=begin]")
    reach(page, "your-turn")
    page.get_by_role("button", name="king of clubs").click(position={"x": 10, "y": 20})
    expect(page.locator(".teacher.bad")).to_contain_text("neither a trump nor of the suit led")
    expect(page.locator("#hand-KC")).to_have_count(0)
    axe(page)
    press(page, "[data-do=go-on]")
    expect(page.locator("#hand-KC")).to_have_count(1)
    make(page, "6H")
    expect(page.locator(".teacher.bad")).to_contain_text("too low")
    press(page, "[data-do=go-on]")
    expect(page.locator("#hand-AH")).to_have_class(re.compile("marked"))
    make(page, "QD")
    reach(page, "lesson-wrong")
    make(page, "AH")  # another card is another try
    expect(page.locator(".teacher.good")).to_contain_text("The preisa is yours, with 18 points.")

    press(page, "a[aria-label='All lessons']")
    expect(page.locator(".done")).to_have_count(0)
    press(page, "a[href='#first']")
    take(page, "first")
    page.goto("en/about/")
    page.goto("en/learn/")
    expect(page.locator("a[href='#first'] .done")).to_be_visible()
    expect(page.locator("a.primary")).to_have_text("Next lesson: The auction")
    axe(page)


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("lij", ["biscambiggia-deal"]),
        ("it", ["blind", "talk"]),
        ("en", ["contracts"]),
    ],
)
def test_lessons_of_each_game_with_wrong_answers(page, language, names):
    arrive(page, f"{language}/learn/")
    for name in names:
        press(page, f"li a[href='#{name}']")
        take(page, name)
        press(page, ".bar a")
    expect(page.locator(".done")).to_have_count(len(names))


def test_the_rules_open_over_the_match_at_its_phase(page, axe):
    sit(page, sitting("king", "contract:domino", domino_ace="high"), "lij")
    hand = page.locator(".hand").inner_html()
    press(page, "[data-do=menu]")
    press(page, "#dialog [data-do=rules]")
    expect(page.locator("#rules-domino h2")).to_be_in_viewport()
    expect(page.locator("#rules-domino .notice")).to_contain_text("Into dòmino l’asso o l’é erto")
    expect(page.locator("#rules-aim")).not_to_be_in_viewport()
    axe(page)
    page.locator("#dialog select").select_option("finale")
    expect(page.locator("#rules-finale h2")).to_be_in_viewport()
    with page.context.expect_page() as opened:
        page.locator("#rules-finale a.glossed").first.click()
    expect(opened.value.locator("#term-finale")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(page.locator("#dialog")).to_be_hidden()
    assert page.url.endswith("/lij/play/") and page.locator(".hand").inner_html() == hand


def test_the_dialog_says_when_the_book_cannot_be_fetched(page, problems):
    arrive(page, "en/learn/#first")
    reach(page, "lesson-start")
    page.route("**/rules/biscambiggia/", lambda route: route.abort(), times=1)
    press(page, "[data-do=rules]")
    expect(page.locator("#dialog [role=alert]")).to_contain_text("could not be loaded")
    press(page, "#dialog [data-do=fetch-book]")
    expect(page.locator("#rules-play h2")).to_be_in_viewport()
    assert len(problems) == 1 and "ERR_FAILED" in problems.pop()


def test_genoese_stands_beside_its_translation_without_scripts(new_page):
    page = new_page(java_script_enabled=False, viewport={"width": 1280, "height": 800})
    page.goto("it/rules/biscambiggia/")
    page.get_by_role("link", name="Italiano + Zeneise").click()
    pair = page.locator("#auction div.pair").first
    genoese, italian = pair.locator("[lang=lij]"), pair.locator("[lang=it]")
    expect(genoese).to_contain_text("in sciâ drita do massê")
    expect(italian).to_contain_text("a destra del mazziere")
    left, right = genoese.bounding_box(), italian.bounding_box()
    assert left["y"] == right["y"] and left["x"] + left["width"] < right["x"]
    page.set_viewport_size({"width": 360, "height": 640})
    above, below = genoese.bounding_box(), italian.bounding_box()
    assert above["x"] == below["x"] and above["y"] + above["height"] <= below["y"]
    page.locator(".languages").get_by_role("link", name="Zeneise").click()
    expect(page.locator("h1")).to_have_text("Biscambiggia ciammâ: e regole")


def test_books_fit_a_phone_and_are_accessible(page, axe):
    for route in ("lij/rules/chiamata/", "en/rules/king/lij/", "it/rules/biscambiggia/crib/"):
        page.goto(route)
        assert page.evaluate(FITS), route
        axe(page)


def test_each_crib_prints_on_one_page(page, language):
    margins = dict.fromkeys(("top", "right", "bottom", "left"), "1.5cm")
    for game in GAMES:
        page.goto(f"{language}/rules/{game}/crib/")
        # Letter paper is shorter than A4.
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter", margin=margins))) == 1
