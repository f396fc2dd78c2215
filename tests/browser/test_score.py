"""The score sheet, as a scorer uses it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from engine.formats import saved_sheet
from tests.engine.sheet.evenings import add, blank, tally

KEY = "toa.sheet.1798190000000"


def press(page, name):
    """By keyboard, which is spared the wait that guards against double taps."""
    scope = page.locator("#dialog[open]").or_(page.locator("#app")).last
    scope.get_by_role("button", name=name, exact=True).press("Enter")


def choose(page, *choices):
    for choice in choices:
        page.locator(f'input[value="{choice}"]').check()


def count(page, *numbers):
    for number in numbers:
        page.locator(f'#pad [data-arg="{number}"]').press("Enter")


def totals(page):
    return page.locator(".sheet-deals tfoot td")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_tournament_evening_is_scored_saved_and_shared(page, new_page, axe):
    page.goto("en/score/")
    choose(page, "game=chiamata")
    for letter, name in zip("ABCDE", ["=Anna", "<b>Beppe", "Nicolò", "Dario", "Elsa"], strict=True):
        page.get_by_label(f"Player {letter}").fill(name)
    page.get_by_label("First dealer").select_option(label="Elsa")
    axe(page)
    press(page, "Start the sheet")
    expect(page.locator("#write")).to_have_count(0)
    press(page, "We all accept the rules")

    press(page, "Write the deal")
    choose(page, "caller=0", "kind=points", "partner=2")
    page.get_by_label("Write the points too").check()
    page.get_by_label("Points bid").fill("75")
    page.get_by_label("Caller’s side took").fill("121")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("from 0 to 120")
    axe(page)
    page.get_by_label("The others took").fill("40")
    page.keyboard.press("Enter")
    expect(totals(page)).to_have_text(["+4", "−2", "+2", "−2", "−2"])

    for step in ("Settle a dispute", "No majority", "No majority", "It is decided"):
        press(page, step)
    press(page, "A deal that is not written yet")
    press(page, "Void deal")
    choose(page, "reason=dropped")
    expect(page.get_by_role("alert")).to_contain_text("cannot void")
    choose(page, "reason=exposed")
    press(page, "Save")

    page.reload()
    expect(page.locator("#next h2")).to_have_text("Dealer: =Anna")
    expect(page.locator("tr.void")).to_contain_text("settled by the owner of the cards")
    axe(page)
    assert fits(page)
    with page.expect_download() as download:
        press(page, "Spreadsheet (CSV)")
    head = "\ufeffDeal,Dealer,Contract,'=Anna,<b>Beppe,Nicolò,Dario,Elsa,Notes\r\n1,Elsa,"
    assert Path(download.value.path()).read_bytes().startswith(head.encode())
    press(page, "Share")
    address = page.locator("#dialog input[readonly], #dialog textarea").input_value()
    press(page, "Close")
    page.emulate_media(media="print")
    expect(page.locator(".sheet-signatures li")).to_have_count(5)
    expect(page.locator(".sheet-signatures")).to_be_visible()
    expect(page.locator("#tools")).to_be_hidden()

    friend, own = new_page(locale="it"), saved_sheet.dumps(blank("king"))
    friend.goto("toa-files.txt")
    friend.evaluate("all => Object.assign(localStorage, all)", {KEY: own})
    friend.goto(address)
    expect(totals(friend)).to_have_text(["+4", "−2", "+2", "−2", "−2"])
    expect(friend.locator("[data-do=correct]")).to_have_count(0)
    press(friend, "Salva una copia")
    press(friend, "Altri fogli")
    expect(friend.locator(".sheet-shelf li")).to_have_count(2)
    assert friend.evaluate("key => localStorage[key]", KEY) == own
    friend.goto("it/score/#" + address.partition("#")[2][:-5])
    expect(friend.locator("body")).to_have_attribute("data-state", "error")


def test_king_is_written_and_corrected_in_two_tabs(page, axe):
    first_round = [tally("notrump", 10, 0, 0, 0, 0)] * 5
    sheet = add(blank("king", players=5, rounds=2, finale="combined"), *first_round)
    page.goto("toa-files.txt")
    page.evaluate("all => Object.assign(localStorage, all)", {KEY: saved_sheet.dumps(sheet)})
    page.goto("en/score/")
    other = page.context.new_page()
    other.goto("en/score/")
    press(other, "Write the deal")
    choose(other, "contract=domino")
    count(other, 0, 1, 2, 3, 4)

    press(page, "Write the deal")
    choose(page, "contract=notrump")
    expect(page.get_by_role("alert")).to_contain_text("Anna has already chosen")
    choose(page, "contract=misere")
    count(page, 2, 2, 2, 2, 3)
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("the sum is 11, but it must be 10")
    axe(page)
    count(page, 2)
    press(page, "Save")
    expect(totals(page)).to_have_text(["+48", "−2", "−2", "−2", "−2"])
    lefts = "all => all.map(cell => Math.round(cell.getBoundingClientRect().left))"
    heads = page.locator(".sheet-deals .name")
    assert heads.evaluate_all(lefts) == pytest.approx(totals(page).evaluate_all(lefts), abs=4)

    other.wait_for_function("key => localStorage[key].includes('misere')", arg=KEY)
    press(other, "Save")
    expect(other.locator("#dialog")).to_contain_text("changed in another tab")
    expect(other.locator("#dialog h2")).to_have_text("Deal 7 · Dealer: Beppe")
    press(other, "Save")
    expect(totals(page)).to_have_text(["+53", "−3", "−4", "−5", "−6"])
    other.close()

    page.locator("[data-do=correct]").first.press("Enter")
    choose(page, "contract=misere")
    press(page, "Save")
    press(page, "Save anyway")
    expect(page.locator("tr.faulty")).to_contain_text("Not counted. Anna has already chosen")
    axe(page)
    assert fits(page)
    press(page, "Undo the last change")
    press(page, "Yes")
    expect(page.locator("tr.faulty")).to_have_count(0)
    page.locator("[data-do=correct]").last.press("Enter")
    press(page, "Remove this row")
    press(page, "Remove this row")
    expect(totals(page)).to_have_text(["+48", "−2", "−2", "−2", "−2"])

    press(page, "Names and rules")
    choose(page, "rounds=1")
    press(page, "Save")
    press(page, "Correct")
    count(page, 13, 0, 0, 0, 0, 0, 4, 0, 0, 0, 2, 0, 6, 0, 0)
    choose(page, "king-of-hearts=0")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("These counts disagree")
    page.locator("#ask-queens [data-do=point]").first.press("Enter")
    count(page, 1, 3)
    press(page, "Save")
    expect(totals(page)).to_have_text(["+25", "−6", "−6", "0", "0"])
