"""The live table in Chromium, over a relay on loopback: delay, recovery, loss and takeover."""

import argparse
import json
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path
from statistics import median, quantiles

from tests.bench import live_stages
from tests.browser.hosting import hosted, launched
from tests.engine.live.network import Network
from tests.engine.live.relays import Relay
from toa.export import write_site
from web.site.builder import build

# Milliseconds. The back-off waits about half as long as a relay has been down.
MOST_DELAY, MOST_RECOVERY, MOST_TAKEOVER = 100, 7000, 45_000
_SETTINGS = json.dumps({"version": 1, "pace": "instant"})

# Notes when a move has been drawn, and what is sent. `loss` drops events on their way in.
# With `news`, it waits for those words instead of a move. The marks are for live_stages.py.
PROBE = """
Object.assign(window, { drawn: [], sent: [], loss: 0, lost: 0, news: "" });
window.mark = (name) => performance.mark(`${window.number}:${name}`);
new MutationObserver((changes) => {
    const moved = changes.some((change) => change.target.id == "announcer");
    if (!(news ? document.querySelector("#live-news")?.textContent.includes(news) : moved)) return;
    requestAnimationFrame(() => {
        const painted = new MessageChannel();
        painted.port1.onmessage = () => (mark("drawn"), drawn.push(Date.now()));
        painted.port2.postMessage(0);
    });
}).observe(document, { childList: true, subtree: true });
window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        this.addEventListener("message", (message) => {
            if (!message.data.startsWith('["EVENT"')) return;
            mark("heard");
            if (Math.random() < loss) {
                lost++;
                message.stopImmediatePropagation();
            }
        });
    }
    send(text) {
        if (text.startsWith('["EVENT"')) mark("sent"), sent.push(text);
        super.send(text);
    }
};
"""
TAP = """(pass) => {
    const moves = [...document.querySelectorAll("#app [data-action][aria-disabled=false]")];
    const at = Date.now();
    mark("tap");
    const chosen = moves.find((move) => pass && move.dataset.action == "pass") || moves[0];
    chosen.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 })); // as a finger does
    return at;
}"""
TAKE_OVER = """() => {
    const at = Date.now();
    document.querySelector("[data-do=take-over]").click();
    return at;
}"""
# The relay alone: an event that the table has sent goes in at one socket and out at another.
HOPS = """async ([url, events]) => {
    const [sender, reader] = [new WebSocket(url), new WebSocket(url)];
    await Promise.all([sender, reader].map((each) => new Promise((done) => (each.onopen = done))));
    const heard = () => new Promise((done) => (reader.onmessage = done));
    reader.send('["REQ","r",{"limit":0}]');
    await heard();
    const times = [];
    for (const event of events) {
        const at = performance.now();
        sender.send(event);
        await heard();
        times.push(performance.now() - at);
    }
    return times;
}"""


def main(argv):
    parser = argparse.ArgumentParser(prog="build.py bench live", description=__doc__)
    parser.add_argument("--people", type=int, default=3, choices=range(2, 6))
    options = parser.parse_args(argv)
    with tempfile.TemporaryDirectory() as name, Relay(folder := Path(name)) as relay:
        write_site(build(relays=[relay.url]), folder)
        with hosted(folder) as site, launched(nullcontext()) as browser:
            pages = _seated(browser, site.url, options.people)
            with live_stages.traced(browser) as stages:
                delays = _deal(pages, think=1)
            sent = [page.evaluate("sent.splice(0)") for page in pages]
            recoveries = _recoveries(pages, relay)
            for page in pages:
                page.evaluate("loss = 0.1")
            lossy = _deal(pages, think=0.5)
            lost = sum(page.evaluate("lost") for page in pages)
            offered, followed = _takeover(pages)
            idle = browser.new_page()
            idle.goto(site.url + "toa-files.txt")
            for page in pages:
                page.close()
            relay.kill()
            relay.start().ready()
            hop = median(idle.evaluate(HOPS, [relay.url, sent[0][:20]]))
    extra = [delay - hops * hop for delay, hops in delays]
    late = quantiles(extra, n=20)[-1]
    sizes = [sum(len(text) for text in each) / 1000 for each in sent]
    rows = {
        "The relay's own time for one event": f"{hop:.1f} ms",
        f"From a tap to the move drawn on another device, less that ({len(extra)} times)": (
            f"Median {median(extra):.0f} ms, 95th percentile {late:.0f} ms"
        ),
        "Processor time of a guest's move: to send it, for the host to pass it on, to draw it": (
            "Medians {:.0f}, {:.0f} and {:.0f} ms".format(*live_stages.from_guest_to_guest(stages))
        ),
        "From the relay's return to a waiting move drawn everywhere": (
            f"{max(recoveries)} ms at most"
        ),
        "A deal, sent by the host": f"{len(sent[0])} events, {sizes[0]:.0f} kB",
        "A deal, sent by a guest": f"{len(sent[1])} events, {sizes[1]:.0f} kB",
        "A deal with 10% of the events lost": (
            f"Played out; {lost} were lost, and the slowest move took {max(lossy)[0]} ms"
        ),
        "From the host's silence to the offer to take over": f"{offered / 1000:.1f} s",
        "From taking over to new cards drawn everywhere": f"{followed} ms",
        "Five people, simulated: the host's busiest minute": f"{_busiest_minute()} events",
    }
    print("| Measure | Result |\n|---|---|")
    print("\n".join(f"| {measure} | {result} |" for measure, result in rows.items()))
    return int(late > MOST_DELAY or max(recoveries) > MOST_RECOVERY or offered > MOST_TAKEOVER)


def _seated(browser, url, people):
    pages = []
    for number in range(people):
        context = browser.new_context(
            viewport={"width": 360, "height": 640}, service_workers="block"
        )
        context.set_default_timeout(90_000)
        context.add_init_script(f"{PROBE}window.number = {number};")
        context.add_init_script(f"localStorage['toa.settings'] ??= '{_SETTINGS}'")
        pages.append(page := context.new_page())
        if not number:
            page.goto(f"{url}en/play/#host=biscambiggia&level=easy&deals=3")
            continue
        page.goto(pages[0].locator("[data-invitation]").get_attribute("data-invitation"))
        page.fill("[name=name]", f"Guest {number}")
        page.click("[data-do=join]")
        page.wait_for_selector(".lobby")
    pages[0].evaluate("sent.length = 0")
    pages[0].click("[data-do=start]")
    return pages


def _on_turn(pages):
    """The page that is to move, or none once the deal is over."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        states = [page.evaluate("document.body.dataset.state") for page in pages]
        if "your-turn" in states:
            return pages[states.index("your-turn")]
        if set(states) <= {"deal-over", "match-over"}:
            return None
        time.sleep(0.1)
    raise AssertionError(f"the table stands still: {states}")


def _tap(pages, mover):
    """The host opens the bidding, so that no deal is void."""
    return mover.evaluate(TAP, mover is not pages[0] or mover.locator(".bubble.bid").count() > 0)


def _drawn(pages, mover, since):
    """For each other page: how long after that time it drew, and over how many hops."""
    time.sleep(0.3)  # asking would compete with the drawing
    later = "since => drawn.find((time) => time > since)"
    for page in pages:
        if page is not mover:
            at = page.wait_for_function(later, arg=since, polling=100).json_value()
            yield round(at - since), 1 + (pages[0] not in (page, mover))


def _deal(pages, think):
    delays = []
    while mover := _on_turn(pages):
        time.sleep(think)
        delays += _drawn(pages, mover, _tap(pages, mover))
    return delays


def _recoveries(pages, relay):
    pages[0].click("[data-do=next-deal]")
    pages[0].wait_for_selector(".hand button")
    times = []
    for outage in (2, 5.3, 8.6):
        mover = _on_turn(pages)
        time.sleep(11)  # after which the back-off starts afresh
        relay.kill()
        _tap(pages, mover)
        time.sleep(outage)
        relay.start().ready()
        times += [late for late, _hops in _drawn(pages, mover, time.time() * 1000)]
    return times


def _takeover(pages):
    """The host dies in the middle of a deal."""
    host, heir, *_others = pages
    for page in pages:
        page.evaluate("loss = 0")
    host.click("[data-do=next-deal]")
    for _ in range(2):
        _tap(pages, _dealt(pages))
        time.sleep(1)
    host.close()
    died = time.time()
    heir.wait_for_function("document.querySelector('[data-do=take-over]')", polling=100)
    offered = (time.time() - died) * 1000
    for page in pages[1:]:
        page.evaluate("news = 'now hosts'")
    tapped = heir.evaluate(TAKE_OVER)
    return offered, max(late for late, _hops in _drawn(pages[1:], None, tapped))


def _dealt(pages):
    pages[0].wait_for_selector(".hand button")
    return _on_turn(pages)


def _busiest_minute():
    network = Network("biscambiggia", deals=2)
    for name in "BCDE":
        network.join(name)
    network.start()
    network.play(lambda: network.match.over, haste=0.1)
    return network.host.busiest_minute()
