"""Two phones at a live table, over both relay implementations."""

import json
import time

from playwright.sync_api import expect

from tests.browser.table import LEGAL, hand
from tests.engine.live.relays import Relay, site_using

STEP = f"""() => {{
    const {{ state }} = document.body.dataset;
    const moves = [...document.querySelectorAll("{LEGAL}")];
    const move = moves.find(b => b.dataset.action == "pass") || moves[0];
    if (state == "your-turn") move.click();
    if (state == "deal-over") document.querySelector("[data-do=next-deal]").click();
    return state;
}}"""
HISTORY = """async () => {
    const done = (asked) => new Promise((give) => (asked.onsuccess = () => give(asked.result)));
    const database = await done(indexedDB.open("toa"));
    return done(database.transaction("matches").objectStore("matches").getAll());
}"""
HIDE = "Object.defineProperty(document, 'hidden', { value: true, configurable: true })"
SLOW = 300  # seconds
# Its clock is slow, and it has no clipboard, as on plain HTTP. It grants a wake lock only in a tap.
# `skipped` moves on the time by which it judges a silence.
ODD_PHONE = f"""
const [date, elapsed] = [Date.now, performance.now.bind(performance)];
Object.assign(window, {{ skipped: 0, askedInTap: false }});
Date.now = () => date() - {SLOW * 1000};
performance.now = () => elapsed() + skipped;
delete Navigator.prototype.clipboard;
addEventListener("copy", ({{ target }}) => (window.copied = target.value));
navigator.wakeLock.request = async () => {{
    if (window.event?.type != "click") throw new DOMException("", "NotAllowedError");
    return (askedInTap = true), {{ released: false, release() {{}} }};
}};"""


def state(page, name):
    expect(page.locator("body")).to_have_attribute("data-state", name)


def play(pages, until):
    deadline = time.monotonic() + 120
    while not until([page.evaluate(STEP) for page in pages]):
        assert time.monotonic() < deadline
        pages[0].wait_for_timeout(30)


def test_a_match_outlasts_a_reload_the_death_of_a_relay_and_the_death_of_its_host(
    dist, tmp_path, new_page, problems, axe
):
    with (
        Relay(tmp_path) as first,
        Relay(tmp_path, "nostr-relay") as second,
        site_using(dist, tmp_path, first, second) as site,
    ):
        pages = host, guest = new_page(base_url=site.url), new_page(base_url=site.url)
        sockets, sent = [], []
        guest.on("websocket", lambda socket: sockets.append(socket.url))
        guest.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
        guest.add_init_script(ODD_PHONE)
        first.ready()
        second.ready()
        host.goto("it/play/#host=biscambiggia&level=easy&pace=instant&deals=1")
        link = host.locator("[data-invitation]").get_attribute("data-invitation")
        guest.goto(link)
        state(guest, "join")
        assert not sockets and sum("relays.js" in path for path in site.requests) == 1
        guest.fill("input[name=name]", "<b>Bice")
        guest.click("[data-do=join]")
        expect(host.locator("ol.seating")).to_contain_text("<b>Bice")
        axe(host)
        guest.click("[data-do=invite]")
        guest.click("[data-do=copy]")
        assert guest.wait_for_function("window.copied").json_value() == link
        assert guest.evaluate("askedInTap")
        guest.keyboard.press("Escape")
        guest.evaluate(HIDE)
        host.click("[data-do=start]")
        play([host], lambda _states: guest.title().startswith("Your turn"))
        guest.evaluate("delete document.hidden")
        play(pages, lambda _states: 0 < len(hand(guest)) < 8)
        stamps = [json.loads(text)[1]["created_at"] for text in sent if text.startswith('["EVENT')]
        assert stamps[-1] > time.time() - SLOW / 2

        assert {url.removesuffix("/") for url in sockets} == {first.url, second.url}
        first.kill()
        held = set(hand(host))
        host.reload()
        host.wait_for_selector(".hand button")
        assert set(hand(host)) <= held
        play(pages, lambda _states: 0 < len(hand(guest)) < 6)

        first.start().ready()
        second.kill()
        device = host.context
        host.close()
        skip = "() => (window.skipped += 2000, document.querySelector('[data-do=take-over]'))"
        guest.wait_for_function(skip, polling=300)
        guest.click("[data-do=take-over]")
        expect(guest.locator(".hand button")).to_have_count(8)
        pages = host, guest = device.new_page(), guest
        host.goto("it/")
        host.click("a[data-continue]")
        host.wait_for_selector(".hand button")
        play(pages, lambda states: set(states) == {"match-over"})
        for page in pages:
            while not page.evaluate(HISTORY):
                page.wait_for_timeout(50)
        (ours,), (theirs,) = (map(json.loads, page.evaluate(HISTORY)) for page in pages)
        assert (ours["id"], ours["scores"]) == (theirs["id"], theirs["scores"])
        for page in pages:
            page.close()
    # The browser itself reports each try at a dead relay.
    problems[:] = [each for each in problems if not each.startswith("WebSocket connection to")]
