"""Hints, aids and the review, as a player meets them."""

import re

from playwright.sync_api import expect

from engine.bots import bot
from engine.coach.hints import hint
from engine.session.sitting import PERSON, Sitting
from tests.browser import thinking
from tests.browser.table import move, press, saved, sit
from tests.engine.coach.positions import king_of_hearts
from tests.engine.session.sittings import sitting


def played(made, until):
    match = made.match
    while match.to_move is not None and not (match.to_move == 0 and until(match.view(0))):
        match.apply(bot("normal").choose(match.view(match.to_move)))
    return made


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).first.press("Enter")


def take_hint(page, made):
    """The page marks the move that CPython finds, says why, and lets it be played."""
    action, _ = hint(made.match.view(0), made.bot_seed)
    press(page, "[data-do=hint]")
    expect(page.locator(".marked")).to_have_count(1)
    marked = page.locator(".marked")
    assert action in (marked.get_attribute("data-action"), marked.get_attribute("data-arg"))
    expect(page.locator(".prompt")).to_have_text(
        re.compile(r"^(Play|Pass|Bid|Choose).*\. .{20,}\.$")
    )
    assert saved(page, made.match.game).hints == 1
    return action


def test_a_hint_and_the_aids_at_biscambiggia(page, axe):
    made = played(sitting("biscambiggia", seed=1), lambda view: view.tricks)
    view = made.match.view(0)
    assert view.partner is None
    sit(page, made, aids="on")
    strip = page.locator("[data-do=cards-out]")
    expect(strip).to_contain_text(re.compile(rf"Points left {120 - sum(view.points)} .*\d+%"))
    assert strip.bounding_box()["height"] <= 32
    take_hint(page, made)
    axe(page)
    press(page, "[data-do=cards-out]")
    expect(page.locator("dialog .suits .chip")).to_have_count(28 - len(view.trick))
    expect(page.locator("dialog h3 + dl")).to_contain_text("%")
    axe(page)


def test_a_hint_at_king_then_a_review_with_a_cancel_and_a_retry(page, axe):
    thinking.tap(page)
    sit(page, Sitting(king_of_hearts(), ["normal", "normal", "normal", PERSON]))
    press(page, "[data-do=hint]")
    expect(page.locator(".marked")).to_have_attribute("data-action", "2H")
    expect(page.locator(".prompt")).to_contain_text("so you do not take the trick")
    assert move(page, "AH") == "match-over"

    thinking.hold(page)
    tap(page, "Review")
    thinking.wait_until_held(page)
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "0")
    tap(page, "Cancel")
    expect(page.locator(".analysis")).to_contain_text("Analysis cancelled.")
    thinking.release(page)
    page.wait_for_function("() => line.asked.every((each) => each.answered)")
    axe(page)
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "0")
    tap(page, "Go on")
    expect(page.locator(".findings li")).to_have_text(re.compile("Trick 1.* costs 8 points"))
    expect(page.get_by_role("img", name="ends at −8.0")).to_be_visible()
    axe(page)

    tap(page, "Look")
    expect(page.locator(".open-hand")).to_have_count(3)
    expect(page.get_by_role("slider")).to_have_value("3")
    axe(page)
    tap(page, "Try again from here")
    page.wait_for_selector("body[data-state=your-turn]")
    expect(page.locator(".open-hand, .marked, .answers")).to_have_count(0)
    move(page, "2C")
    expect(page.locator(".prompt")).to_contain_text("The suit led is hearts")
    page.locator("[data-action='2H']").press("Enter")
    expect(page.locator(".prompt")).to_contain_text("That is the coach’s move too.")
    axe(page)
    page.go_back()
    tap(page, "Next move")
    expect(page.locator(".trend")).to_contain_text("−8.0")
    tap(page, "Back to the summary")
    assert press(page, "[data-do=leave]") == "match-over"
    assert saved(page, "king").match.deals[-1].moves[-1] == "AH"
