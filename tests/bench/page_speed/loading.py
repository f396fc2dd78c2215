"""The time and the bytes that a page takes to load."""

import gzip
import io
import tempfile
from contextlib import contextmanager
from functools import cache
from itertools import takewhile
from pathlib import Path
from statistics import mean

from tests.browser.hosting import Handler
from tools import chromium
from web.site import catalogs

TABLE = "lij/play/#new=biscambiggia&level=normal&pace=instant"
_STOPWATCH = """window.ready = new Promise((stop) => new MutationObserver(() => {
    if (document.body?.dataset.state === "your-turn") stop(performance.now() / 1000);
}).observe(document, {subtree: true, attributeFilter: ["data-state"]}));
// The end of the first frame in which something is in sight.
window.seen = (selector) => new Promise(function look(stop) {
    requestAnimationFrame(() => {
        if (!document.querySelector(selector)?.checkVisibility()) return look(stop);
        const painted = new MessageChannel();
        painted.port1.onmessage = () => stop(performance.now() / 1000);
        painted.port2.postMessage(0);
    });
});"""
_HAND = "window.shown = seen('.hand .card')"
_PASTIME = "window.shown = seen('.while-loading:not([hidden]), .hand .card')"
SLOW_LINE = {"latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}


@cache
def _gzipped(path):
    return gzip.compress(path.read_bytes(), 6)


def _file(folder, request):
    path = folder / request
    return path / "index.html" if path.is_dir() else path


class Compressing(Handler):
    extensions_map = Handler.extensions_map | {".mjs": "text/javascript"}

    def send_head(self):
        path = _file(Path(), self.translate_path(self.path))
        if not path.is_file():
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(_gzipped(path))))
        self.end_headers()
        return io.BytesIO(_gzipped(path))


def launcher(playwright, executable):
    """A profile on disk, as a player has: a private window keeps no compiled code."""

    @contextmanager
    def launch(**options):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
            phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
            with playwright.chromium.launch_persistent_context(
                profile, executable_path=executable, args=chromium.FLAGS, **phone, **options
            ) as context:
                context.set_default_timeout(120_000)
                yield context

    return launch


def _fetched(host):
    """The files that the page asked for, before the service worker went for all the others."""
    requests = takewhile(lambda request: request != "sw.js", host.requests)
    return [_file(host.folder, request) for request in requests]


def _compress(host):
    """Beforehand, so that it is not on the clock."""
    for path in host.folder.rglob("*"):
        if path.is_file() and path.suffix != ".map":
            _gzipped(path)


def visits(launch, host, address):
    """A first visit, and the mean of two later ones, each in a new tab."""
    _compress(host)
    with launch() as context:
        context.add_init_script(_STOPWATCH + _HAND * (address == TABLE))
        host.requests.clear()
        seconds, shown = [], []
        for target in (address, *[address.partition("#")[0]] * 2):
            page = context.new_page()
            page.wait_for_timeout(500)  # for the browser to finish opening or closing a tab
            page.goto(host.url + target, wait_until="commit")
            page.wait_for_function("() => window.ready")
            seconds.append(page.evaluate("ready"))
            shown.append(page.evaluate("window.shown ?? ready"))
            if address == TABLE:
                page.wait_for_function("() => navigator.serviceWorker.controller")
            if len(seconds) == 1:
                size = sum(len(_gzipped(path)) for path in _fetched(host))
            page.close()
    return {"cold": seconds[0], "warm": mean(seconds[1:]), "shown": mean(shown[1:]), "bytes": size}


def slow_visit(launch, host):
    """A first visit on a slow line, with Italian suits."""
    _compress(host)
    with launch() as context:
        context.add_init_script(_STOPWATCH + _PASTIME)
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_LINE})
        host.requests.clear()
        page.goto(f"{host.url}{TABLE}&suits=italian", wait_until="commit")
        page.wait_for_function("() => window.ready")
        ready, shown = page.evaluate("Promise.all([ready, shown])")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        return ready, shown, sum(len(_gzipped(path)) for path in _fetched(host))


def reading_weights(launch, host):
    """The gzipped size of each reading page with all that it loads but pictures."""
    with launch() as context:
        context.add_init_script(
            "Object.defineProperty(navigator.connection, 'saveData', {value: 1})"
        )
        page = context.new_page()
        page.route("**", lambda route: route.continue_())  # turns the HTTP cache off
        for code in catalogs.codes():
            books = (f"rules/{game}/" for game in ("biscambiggia", "chiamata", "king"))
            for route in ("", "glossary/", *books):
                host.requests.clear()
                assert page.goto(f"{host.url}{code}/{route}").ok
                text = [path for path in _fetched(host) if path.suffix not in (".svg", ".png")]
                yield sum(len(_gzipped(path)) for path in text), f"{code}/{route}"
