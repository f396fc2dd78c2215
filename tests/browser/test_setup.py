"""The new-match form."""

from playwright.sync_api import expect

from tests.browser.table import rest, saved

HOSTILE = '<img src=x> "=1, é'


def test_the_form_starts_the_match_it_describes(page, axe):
    page.goto("en/play/")
    assert rest(page) == "setup"
    page.get_by_label("Name of player 1").fill(HOSTILE)
    flat = page.get_by_label("Flat")
    page.get_by_label("Briscola chiamata").check()
    page.get_by_role("button", name="At the bar").click()
    expect(flat).to_be_hidden()
    for seen in (True, False):  # a redraw leaves the fold as the player has it
        page.locator("summary").click()
        page.get_by_label("Expert" if seen else "Normal").check()
        expect(flat).to_be_visible(visible=seen)
        if seen:
            page.get_by_label("Never").check()
    page.get_by_label("King").check()
    page.get_by_role("group", name="Players", exact=True).get_by_label("6").check()
    page.get_by_label("High").check()
    page.get_by_label("Easy").check()
    page.evaluate("scrollTo(0, document.body.scrollHeight)")  # the sticky button covers nothing
    axe(page)

    page.get_by_label("Name of player 2").fill("rosa")
    page.get_by_role("button", name="Deal the cards").click()
    expect(page.get_by_role("alert")).to_contain_text("Two players are called")
    page.get_by_label("Name of player 2").fill(" ")
    page.get_by_role("button", name="Deal the cards").click()
    expect(page.get_by_role("alert")).to_contain_text("1 to 40 characters")
    page.get_by_label("Name of player 2").fill("Zita")
    page.get_by_label("Who plays as player 1").select_option("bot")
    page.get_by_role("button", name="Deal the cards").click()
    expect(page.get_by_role("alert")).to_contain_text("must be a person")
    page.get_by_label("Who plays as player 1").select_option("person")
    page.get_by_role("button", name="Deal the cards").click()

    expect(page.locator("#seat-0 bdi")).to_have_text(HOSTILE)
    started = saved(page, "king")
    assert started.seats == ("person", *["easy"] * 5)
    assert started.match.names[:2] == (HOSTILE, "Zita")
    assert (started.match.players, started.match.options["domino_ace"]) == (6, "high")
