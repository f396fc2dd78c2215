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


def state(page, name):
    expect(page.locator("body")).to_have_attribute("data-state", name)


def play(pages, until):
    deadline = time.monotonic() + 120
    while not until([page.evaluate(STEP) for page in pages]):
        assert time.monotonic() < deadline
        pages[0].wait_for_timeout(30)


def test_a_match_outlasts_a_reload_of_each_role_and_the_death_of_a_relay(
    dist, tmp_path, new_page, problems, axe
):
    with (
        Relay(tmp_path) as first,
        Relay(tmp_path, "nostr-relay") as second,
        site_using(dist, tmp_path, first, second) as site,
    ):
        pages = host, guest = new_page(base_url=site.url), new_page(base_url=site.url)
        sockets = []
        guest.on("websocket", lambda socket: sockets.append(socket.url))
        first.ready()
        second.ready()
        host.goto("it/play/#host=biscambiggia&level=easy&pace=instant&deals=1")
        guest.goto(host.locator("[data-invitation]").get_attribute("data-invitation"))
        state(guest, "join")
        assert not sockets and sum("relays.js" in path for path in site.requests) == 1
        guest.fill("input[name=name]", "<b>Bice")
        guest.click("[data-do=join]")
        expect(host.locator(".seating")).to_contain_text("<b>Bice")
        axe(host)
        host.click("[data-do=start]")
        play(pages, lambda _states: 0 < len(hand(guest)) < 7)

        assert {url.removesuffix("/") for url in sockets} == {first.url, second.url}
        first.kill()
        held = {page: set(hand(page)) for page in pages}
        for page in pages:
            page.reload()
        for page in pages:
            page.wait_for_selector(".hand button")
            assert set(hand(page)) <= held[page]
        play(pages, lambda _states: len(hand(guest)) < 4)

        first.start().ready()
        second.kill()
        play(pages, lambda states: set(states) == {"match-over"})
        for page in pages:
            while not page.evaluate(HISTORY):
                page.wait_for_timeout(50)
        ours, theirs = (json.loads(page.evaluate(HISTORY)[0]) for page in pages)
        assert (ours["id"], ours["scores"]) == (theirs["id"], theirs["scores"])
        for page in pages:
            page.close()
    # The browser itself reports each try at a dead relay.
    problems[:] = [each for each in problems if not each.startswith("WebSocket connection to")]
