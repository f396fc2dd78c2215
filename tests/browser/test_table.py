"""What only a browser shows of the table. Whole deals and matches are in tests/flows/."""

import pytest
from playwright.sync_api import expect

import engine
from tests.browser.table import (
    hand,
    press,
    rest,
    saved,
    sit,
    switch,
)
from tests.engine.games.positions import HANDS
from tests.engine.session.sittings import sitting

GAME = "biscambiggia"


def test_a_match_outlives_a_reload_and_a_change_of_language(page):
    page.goto(f"en/play/#new={GAME}&level=easy&pace=instant&deals=%32")
    assert rest(page) == "your-turn"
    assert page.url.endswith("/en/play/")
    expect(page.locator("h1")).to_have_text("Deal 1 of 2")
    before = engine.dumps(saved(page, GAME).match), hand(page)
    press(page, "[data-do=menu]")
    page.get_by_role("link", name="Zeneise").click()
    expect(page.locator("html")).to_have_attribute("lang", "lij")
    rest(page)
    assert (engine.dumps(saved(page, GAME).match), hand(page)) == before


def test_the_unmasking_is_a_moment_and_the_trick_stays_to_be_read(page):
    made = sitting(GAME, "bid:120 call:AC 2S 4C JC 5C", HANDS, dealer=0)
    sit(page, made, pace="normal")
    page.locator("#hand-AC").click()
    expect(page.locator(".moment p")).to_have_text("The partner is Anna!")
    expect(page.locator(".played")).to_have_count(5)
    expect(page.locator(".played.winning")).to_have_id("played-0")
    rest(page)
    expect(page.locator(".played")).to_have_count(0)
    press(page, "[data-do=last-trick]")
    expect(page.locator(".last-trick li")).to_have_count(5)


def test_a_double_tap_makes_one_move(new_page):
    page = new_page(has_touch=True)
    sit(page, sitting(GAME, "bid:120 call:7H", HANDS))
    # Both taps in one task: however slow the machine, they are a double tap.
    double_tap = """(element) => {
        const {x, y} = element.getBoundingClientRect();
        const where = {bubbles: true, clientX: x + 8, clientY: y + 20};
        for (const detail of [1, 2]) {
            document.elementFromPoint(where.clientX, where.clientY)
                .dispatchEvent(new MouseEvent("click", {...where, detail}));
        }
    }"""
    page.locator("#hand-3C").evaluate(double_tap)
    rest(page)
    assert len(hand(page)) == 7
    page.locator("#hand-2C").tap(position={"x": 8, "y": 20})
    rest(page)
    assert len(hand(page)) == 6

    switch(page, sitting(GAME, "bid:120", HANDS))
    page.locator('[data-arg="call:6S"]').evaluate(double_tap)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert saved(page, GAME).match.view(0).phase == "call"


def test_a_finger_plays_as_it_lifts_unless_it_stops_a_scroll(new_page):
    page = new_page(has_touch=True)
    sit(page, sitting(GAME, "bid:120 call:7H", HANDS), taps="two")
    page.evaluate("() => { clicks = 0; addEventListener('click', () => clicks++); }")
    for left, raised in (8, 1), (7, 0):
        page.locator("#hand-3C").tap(position={"x": 8, "y": 20})
        rest(page)
        assert (len(hand(page)), page.locator(".raised").count()) == (left, raised)
    assert page.evaluate("clicks") == 0

    # The browser gives no click to a touch that stops a scroll.
    switch(page, sitting(GAME, "", HANDS, dealer=4))
    touch = """(control, scrolling) => {
        const finger = {bubbles: true, isPrimary: true, pointerType: "touch"};
        const touch = ["pointerdown", "pointerup"].map((type) => new PointerEvent(type, finger));
        if (scrolling) control.dispatchEvent(new Event("scroll"));
        for (const event of touch) control.dispatchEvent(event);
    }"""
    for scrolling in (True, False):
        page.locator("#pass").evaluate(touch, scrolling)
        page.wait_for_timeout(400)
        assert page.locator("#pass.raised").count() != scrolling


def test_a_card_is_played_by_dragging_it_to_the_table(page):
    sit(page, sitting(GAME, "bid:120 call:7H", HANDS), taps="two")

    def drag(name, right, up):
        box = page.locator(f"#hand-{name}").bounding_box()
        x, y = box["x"] + 15, box["y"] + 40
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + right, y - up, steps=3)
        assert page.locator(f"#hand-{name}").bounding_box()["x"] == pytest.approx(box["x"] + right)
        page.mouse.up()
        rest(page)
        return len(hand(page)), page.locator(".raised").count()

    assert drag("AC", 60, 10) == (8, 0)  # put back
    assert drag("AC", 12, 0) == (8, 1)  # an unsteady tap, which counts once
    assert drag("3C", 20, 120) == (7, 0)
    assert "3C" not in hand(page) and not page.locator(".held[style]").count()
    page.set_viewport_size({"width": 640, "height": 360})
    legal = page.locator(".held[aria-disabled=false]").first.get_attribute("data-action")
    assert drag(legal, 100 - page.locator(f"#hand-{legal}").bounding_box()["x"], 10) == (6, 0)


# Clicks a control, and tells what the next frame shows of it, before Python has heard.
NEXT_FRAME = """async (control) => {
    const before = control.getBoundingClientRect();
    const save = () => localStorage["toa.match.biscambiggia"];
    const saved = save();
    control.click();
    await new Promise(requestAnimationFrame);
    const moved = control.isConnected && control.getBoundingClientRect().y != before.y;
    return {moved, heard: save() != saved, state: document.body.dataset.state};
}"""
AHEAD_OF_PYTHON = {"moved": True, "heard": False, "state": "waiting"}


def test_a_move_starts_in_its_own_frame_and_python_judges_it(page):
    sit(page, sitting(GAME, "bid:120 call:7H", HANDS, dealer=4), pace="fast")
    assert page.locator("#hand-3C").evaluate(NEXT_FRAME) == AHEAD_OF_PYTHON
    expect(page.locator("#played-0 .card")).to_be_visible()
    rest(page)
    assert len(hand(page)) == 7

    # A guess that Python refuses slides back.
    card = page.locator("#hand-2C")
    place = card.bounding_box()
    card.evaluate("card => { card.dataset.action = '3C'; card.click(); }")
    expect(page.locator(".prompt.noted")).to_be_visible()
    page.wait_for_function("() => !document.querySelector('.thrown')")
    page.wait_for_function("() => !document.getAnimations().length")
    assert card.bounding_box()["x"] == place["x"] and len(hand(page)) == 7

    # The page goes before the next frame.
    page.emulate_media(reduced_motion="reduce")
    with page.expect_navigation():
        card.evaluate(
            "card => { requestAnimationFrame = () => 0; card.click(); location.reload(); }"
        )
    rest(page)
    assert "2C" not in hand(page) and len(hand(page)) == 6

    switch(page, sitting(GAME, "", HANDS, dealer=4))
    assert page.locator("#pass").evaluate(NEXT_FRAME) == AHEAD_OF_PYTHON
    switch(page, sitting(GAME, "pass pass pass pass pass", HANDS, dealer=4))
    assert page.locator("[data-do=next-deal]").evaluate(NEXT_FRAME) == AHEAD_OF_PYTHON
    expect(page.locator(".hand button")).to_have_count(8)


def test_an_unexpected_error_is_told_and_keeps_the_match(page, problems):
    sit(page, sitting(GAME, "bid:120 call:7H", HANDS), "it")
    page.evaluate("() => { document.querySelector('#dialog').showModal = null }")
    page.locator("[data-do=scores]").click()
    expect(page.locator("body")).to_have_attribute("data-state", "error")
    expect(page.get_by_role("alert")).to_contain_text("dall’ultima mossa salvata")
    assert len(problems) == 1
    problems.clear()
    page.get_by_role("button", name="Ricarica la pagina").click()
    expect(page.locator(".hand button")).to_have_count(8)
