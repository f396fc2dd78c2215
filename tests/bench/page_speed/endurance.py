"""How the table answers taps on a slow phone, and what it holds on to over many matches."""

import json
from collections import Counter

from tests.browser.autoplay import NEXT, PLAY_UNTIL

SLOWDOWN = 4
# From the finger's lifting to the end of the first frame in which the tapped control has left its
# place, and of the first in which Python has drawn the move. A card's lift under the finger
# moves only its face, and so does not count.
_WATCH_TAP = """(control) => {
    const place = control.getBoundingClientRect();
    const left = (box) => Math.hypot(box.x - place.x, box.y - place.y) > 2;
    let drawn = false;
    const seer = new MutationObserver(() => (drawn = true));
    const until = (done) => new Promise((stop) => addEventListener("pointerup", (tap) => {
        seer.observe(document.querySelector("#app"), {subtree: true, childList: true});
        requestAnimationFrame(function look() {
            if (!done()) return requestAnimationFrame(look);
            // Whichever comes first: after a tap, Chromium may draw more frames before any message.
            const ended = () => stop(performance.now() - tap.timeStamp);
            const painted = new MessageChannel();
            painted.port1.onmessage = ended;
            painted.port2.postMessage(0);
            requestAnimationFrame(ended);
        });
    }, {once: true}));
    const moved = () => drawn || left(control.getBoundingClientRect());
    window.answered = Promise.all([moved, () => drawn].map(until)).finally(() => seer.disconnect());
}"""
_PYODIDE = """async () => {
    const file = document.querySelector("link[href$='/python.js']").href;
    window.pyodide = await (await import(file)).loadPyodide();
    pyodide.runPython("import gc; gc.unfreeze()"); // or the first match would not be counted
    pyodide._module.enable_pyproxy_allocation_tracing();
}"""
_COUNT = """() => ({
    "Python objects": pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())"),
    "Python's heap, kB": pyodide._module.HEAP8.length >> 10,
    "proxies of Python objects": pyodide._module.pyproxy_alloc_map.size,
    "proxies of JavaScript objects": pyodide._module._hiwire_num_refs(),
})"""


def tap_delays(launch, host, game, pace, deals):
    """For every tap of these deals: what was tapped, and the ms until it moved and was drawn."""
    with launch(service_workers="block") as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        page.goto(f"{host.url}lij/play/#new={game}&level=normal&pace={pace}")
        while deals:
            control = page.wait_for_selector(NEXT)
            page.wait_for_timeout(400)  # sooner would count as a double tap
            deal_over = page.get_attribute("body", "data-state") != "your-turn"
            is_card = control.evaluate("control => control.matches('.held')")
            box = control.bounding_box()
            control.evaluate(_WATCH_TAP)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            page.touchscreen.tap(box["x"] + 10, box["y"] + box["height"] / 2)
            yield is_card, *page.evaluate("answered")
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            deals -= deal_over


def footprints(launch, host, counted):
    """What is alive after garbage collection, when each of the `counted` matches is over."""
    with launch(service_workers="block") as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Performance.enable")
        page.goto(f"{host.url}lij/play/#new=biscambiggia&level=normal&pace=instant")
        page.wait_for_selector(NEXT)
        page.evaluate(_PYODIDE)
        for number in range(1, max(counted) + 1):
            page.evaluate(PLAY_UNTIL, "match-over")
            if number not in counted:
                continue
            # Counted at the form, because no two matches are the same size.
            _go(page, "setup=biscambiggia", "setup")
            for _ in range(3):  # each language's collector may free something of the other's
                devtools.send("HeapProfiler.collectGarbage")
                counts = page.evaluate(_COUNT)
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            browser = {each["name"]: int(each["value"]) for each in metrics}
            sizes = _heap_by_type(devtools)
            code = sizes.pop("code")
            del sizes["native"]  # the browser's own, outside JavaScript's heap
            yield counts | {
                "listeners": browser["JSEventListeners"],
                "DOM nodes": browser["Nodes"],
                "JavaScript's heap, kB": browser["JSHeapUsedSize"] >> 10,
                "of which compiled code, kB": code >> 10,
                "of which objects and strings, kB": sizes.total() >> 10,
            }
            _go(page, "resume=biscambiggia", "match-over")


def _go(page, fragment, state):
    page.evaluate("fragment => { location.hash = fragment; }", fragment)
    page.wait_for_function("state => document.body.dataset.state == state", arg=state)


def _heap_by_type(devtools):
    chunks = []

    def keep(event):
        chunks.append(event["chunk"])

    devtools.on("HeapProfiler.addHeapSnapshotChunk", keep)
    devtools.send("HeapProfiler.takeHeapSnapshot")
    devtools.remove_listener("HeapProfiler.addHeapSnapshotChunk", keep)
    heap = json.loads("".join(chunks))
    meta = heap["snapshot"]["meta"]
    fields, sizes = meta["node_fields"], Counter()
    columns = (heap["nodes"][fields.index(name) :: len(fields)] for name in ("type", "self_size"))
    for kind, size in zip(*columns, strict=True):
        sizes[meta["node_types"][0][kind]] += size
    return sizes
