"""The relay client in Node, with sockets and timers of the test's making."""

import json
import subprocess
from itertools import pairwise

import pytest

from web.site.paths import WEB

# `relay` is "down", "fickle" (it acknowledges an event and closes) or "sound".
_SCRIPT = """
const { relay, seconds, siteIsAhead } = JSON.parse(process.argv[1]);
let now = 0, timers = [], draws = 0;
const [opened, stamps, sockets] = [[], [], []];
const settle = () => new Promise(setImmediate);
Object.assign(globalThis, {
  setTimeout: (run, delay) => (timers.push({ run, at: now + delay }), timers.at(-1)),
  clearTimeout: (timer) => (timers = timers.filter((each) => each !== timer)),
  addEventListener() {},
  document: { addEventListener() {} },
  fetch: async () => new Response("", { headers: { Date: new Date(Date.now() + siteIsAhead * 1000).toUTCString() } }),
});
Math.random = () => (++draws * 0.618) % 1;
globalThis.WebSocket = class {
  static OPEN = 1;
  constructor() {
    opened.push(now / 1000);
    sockets.push(this);
    setTimeout(() => (relay == "down" ? this.onerror?.({}) : ((this.readyState = 1), this.onopen())), 1);
  }
  say = (...frame) => this.onmessage({ data: JSON.stringify(frame) });
  send(text) {
    const [verb, first] = JSON.parse(text);
    if (verb == "REQ") setTimeout(() => this.say("EOSE", (this.subscription = first)), 1);
    if (verb != "EVENT") return;
    stamps.push(first.created_at - Date.now() / 1000);
    setTimeout(() => (this.say("OK", first.id, true, ""), relay == "fickle" && this.onclose?.({})), 1);
  }
  close() {}
};
const { Line } = await import("./site/relay_client.mjs");
const { finalizeEvent, generateSecretKey } = await import("nostr-tools/pure");
const line = new Line("");
line.connect(["ws://127.0.0.1:1"], "", line.key, "secret", (news) => news == "reached" && line.send("", "again"));
while ((await settle(), timers.sort((a, b) => a.at - b.at)[0]?.at < seconds * 1000)) {
  const timer = timers.shift();
  now = timer.at;
  timer.run();
}
if (relay == "sound") {
  const heading = { kind: 24710, tags: [["t", line.address]], content: "" };
  const event = finalizeEvent({ ...heading, created_at: Math.floor(Date.now() / 1000) + 600 }, generateSecretKey());
  sockets[0].say("EVENT", sockets[0].subscription, event);
  if (line.setClock() && !line.setClock()) line.send("", "later");
}
console.log(JSON.stringify({ opened, stamps }));
"""  # noqa: E501


def run(relay, seconds, site_is_ahead=0):
    given = json.dumps({"relay": relay, "seconds": seconds, "siteIsAhead": site_is_ahead})
    command = ["node", "--input-type=module", "--eval", _SCRIPT, given]
    return json.loads(subprocess.run(command, cwd=WEB, capture_output=True, check=True).stdout)


@pytest.mark.parametrize("relay", ["down", "fickle"])
def test_a_relay_that_keeps_failing_is_tried_ever_more_rarely_and_at_uneven_times(relay):
    waits = [later - time for time, later in pairwise(run(relay, 300)["opened"])]
    assert waits[0] < 1 and len(waits) < 25
    assert all(15 <= wait <= 31 for wait in waits[-5:]) and len({*map(round, waits[-5:])}) > 2


def test_events_are_dated_by_the_sites_clock_or_else_by_the_tables():
    by_site, by_table = run("sound", 1, site_is_ahead=120)["stamps"]
    assert (by_site, by_table) == (pytest.approx(120, abs=30), pytest.approx(600, abs=30))
