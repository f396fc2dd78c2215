"""Each kind of link is made on one device, and opened on another."""

import json
from datetime import date

from playwright.sync_api import expect

import engine
from engine.formats import saved_sitting
from engine.formats.link.kinds import Replay, read
from engine.session.daily import daily
from tests.browser.table import LEGAL, press, rest, saved, sit
from tests.engine.formats.matches import played, sample
from tests.engine.session.sittings import NAMES, played_on, sitting
from web.app.ui.deck import FRENCH

CLIPBOARD = ["clipboard-read", "clipboard-write"]
INSTANT = """localStorage["toa.settings"] ||= '{"version": 1, "pace": "instant"}'"""
RECORD = sample("record-v1-biscambiggia.toa")


def device(new_page, **options):
    page = new_page(permissions=CLIPBOARD, **options)
    page.add_init_script(INSTANT)
    return page


def do(page, command):
    page.locator(f"[data-do={command}]").last.press("Enter")


def reach(page, state):
    page.wait_for_selector(f"body[data-state={state}]")


def copied(page, what=None):
    """From the open share dialog, which is then closed."""
    if what:
        page.locator(f"[value='what={what}']").press(" ")
    do(page, "copy")
    expect(page.locator("#dialog .status")).not_to_be_empty()
    text = page.evaluate("navigator.clipboard.readText()")
    do(page, "close")
    return text


def paste_in_address_bar(page, link):
    page.evaluate("fragment => { location.hash = fragment }", link.partition("#")[2])


def test_a_replay_and_a_puzzle_reach_a_friend_in_their_language(new_page, site, axe, speak):
    sender = device(new_page)
    sender.add_init_script("navigator.share = async (data) => { window.sent = data }")
    sit(sender, played_on(sitting("biscambiggia", deals=2)))
    mine = saved(sender, "biscambiggia").match
    do(sender, "share")
    expect(sender.locator("#dialog")).to_contain_text("for friends and not for stakes")
    do(sender, "qr")
    expect(sender.get_by_role("img", name="QR code")).to_be_visible()
    axe(sender)
    with sender.expect_download() as download:
        do(sender, "download")
    assert download.value.path().read_text("utf-8") == engine.dumps(mine)
    do(sender, "send")
    replay = copied(sender)
    assert replay == sender.evaluate("sent.url")
    assert replay.startswith(site + "#")
    do(sender, "share")
    puzzle = copied(sender, "puzzle")

    friend = device(new_page, locale="it-IT")
    friend.goto(replay + ").")
    reach(friend, "replay")
    expect(friend.locator("html")).to_have_attribute("lang", "it")
    slider = friend.locator("#transport input")
    friend.keyboard.press("ArrowRight")
    expect(slider).to_have_value("1")
    do(friend, "autoplay")
    friend.wait_for_function("() => document.querySelector('#transport input').value > 2")
    slider.fill("20")
    friend.locator("#ways select").select_option("3")
    held = friend.eval_on_selector_all(".hand button", "all => all.map(b => b.dataset.action)")
    assert sorted(held) == sorted(mine.rewound(0, 20).view(3).hand)
    expect(friend.locator(".open-hand")).to_have_count(0)
    do(friend, "open-hands")
    expect(friend.locator(".open-hand")).to_have_count(4)
    axe(friend)
    do(friend, "share")
    assert read(copied(friend))[1:] == (3, 0, 20, True)

    do(friend, "review")
    reach(friend, "review")
    do(friend, "leave")
    do(friend, "play-on")
    rest(friend)
    assert (
        saved(friend, "replay-biscambiggia").match.deals[0].moves[:20] == mine.deals[0].moves[:20]
    )
    friend.go_back()
    expect(slider).to_have_value("20")

    paste_in_address_bar(friend, puzzle)
    expect(friend.locator("h1")).to_have_text("Che cosa giocheresti?")
    expect(friend.locator(".answers")).to_have_count(0)
    sent = mine.deals[0].moves[read(puzzle).move]
    friend.locator(f'{LEGAL}:not([data-action="{sent}"])').press("Enter")
    reach(friend, "answered")
    expect(friend.locator(".answers dt")).to_have_text(["Tu", "Anna", "Maestro"])
    yours, theirs, coachs = [
        c.get_attribute("aria-label") for c in friend.locator(".answers .chip").all()
    ]
    speak("it")
    assert yours != theirs == FRENCH.card_name(sent)
    assert coachs in (yours, theirs)
    axe(friend)
    do(friend, "watch")
    expect(slider).to_have_value(str(read(puzzle).move + 1))


def test_the_pages_of_a_challenge_and_of_the_deal_of_the_day_are_accessible(page, axe):
    links = json.loads(sample("links-v1.json"))
    made = daily("king", date.today(), NAMES)
    made.deal()
    page.goto(f"en/play/#{links['challenge']}")
    reach(page, "challenge")
    axe(page)
    page.get_by_label("Your name").fill("Gio")
    press(page, "[type=submit]")
    assert "Gio" in saved(page, "challenge-biscambiggia").match.names
    paste_in_address_bar(page, "#" + links["challenge-reply"])
    reach(page, "result")
    axe(page)
    finished = {"toa.match.daily-king": saved_sitting.dumps(played_on(made))}
    page.evaluate("all => Object.assign(localStorage, all)", finished)
    paste_in_address_bar(page, "#daily=king")
    expect(page.locator("h1")).to_have_text("Deal of the day")
    axe(page)


def test_records_open_and_bad_input_says_why(page, axe):
    def upload(data):
        file = {"name": "match.txt", "mimeType": "text/plain", "buffer": data}
        page.locator("[type=file]").set_input_files(file)

    page.goto("en/play/#open")
    field, problem = page.locator("#record"), page.locator("#problem")
    bad = "\n" + RECORD.replace("B: AD KD", "B: AD KC")
    field.fill(bad)
    page.locator("[type=submit]").press("Enter")
    expect(problem).to_have_text("Line 10. This card is dealt twice: king of clubs.")
    expect(field).to_have_value(bad)
    assert field.evaluate("f => f.value.slice(f.selectionStart, f.selectionEnd)")[:8] == "B: AD KC"
    axe(page)
    upload(b" " * 600_000)
    expect(problem).to_contain_text("the limit is 500 kB")
    for encoding in ("utf-16", "cp1252"):
        upload(RECORD.replace("\n", "\r\n").encode(encoding))
        expect(page.locator("#seat-2")).to_contain_text("Nicolò")
        page.go_back()

    long = Replay(played("king", 1, moves=3000, players=6), 2, 27, 3).fragment()
    field.fill(f"Look at this: https://example.org/#{long}!")
    page.locator("[type=submit]").press("Enter")
    expect(page.locator("h1")).to_have_text("Deal 28 of 28")
    do(page, "share")
    do(page, "qr")
    expect(page.locator("#dialog .status")).to_contain_text("too long for a QR code")

    link = json.loads(sample("links-v1.json"))["puzzle"]
    for broken, cause in [
        (link[:-7], "cut short"),
        (link.replace("Anna", "Anne"), "altered"),
        ("daily=poker", "poker"),
        (engine.to_link(engine.new("king")), "No cards"),
    ]:
        paste_in_address_bar(page, "#" + broken)
        expect(page.locator("#app [role=alert]")).to_contain_text(cause)
    reach(page, "error")
    axe(page)
