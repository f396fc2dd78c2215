"""The whole app without a browser: phones with storage, and tabs that are tapped and read.

Each tab has its own copy of the app's modules, and a clock that skips every wait.
"""

import asyncio
import json
import selectors
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from importlib import import_module

from selectolax.lexbor import LexborHTMLParser

from engine.formats import saved_sitting
from tests.flows import modules, platform
from tests.flows.relay import Relay

PATIENCE = 45  # seconds of the tab's clock that pass after each tap
WATCHING = ("score", "tournament")  # the pages that hear of other tabs' writes
_THREAD = ThreadPoolExecutor(1)
_parsed = lru_cache(4)(LexborHTMLParser)


class Phone:
    def __init__(self, **settings):
        self.local = {}
        self.database = {"matches": {}, "damaged": {}}
        self.writing = "written"  # or "full", or "forbidden"
        self.database_error = ""  # the name of the browser's error
        self.persists, self.asked_to_persist = False, 0
        self.online, self.fetched = True, []
        self.early_taps = None  # a list, if the page shows the table before Python starts
        self.expert = "answering"  # or "held", or "broken"
        self.judges = False  # whether a table has its finished deals judged, which takes long
        self.relay, self.buzzes = Relay(), 0  # phones that play together share one relay
        self.clipboard, self.downloads, self.tabs = "", [], []
        self.set(**{"pace": "instant"} | settings)

    def set(self, **settings):
        stored = json.loads(self.local.get("toa.settings", '{"version": 1}'))
        self.local["toa.settings"] = json.dumps(stored | settings)

    def open(self, route):
        """A new tab, at a route such as "en/play/#new=king"."""
        path, _, fragment = route.partition("#")
        return Tab(self, *path.strip("/").split("/"), fragment)

    def sit(self, made, language="en", **settings):
        """Open the table on this sitting, as if it had been saved on the phone."""
        self.local[f"toa.match.{made.match.game}"] = saved_sitting.dumps(made)
        self.set(table=made.match.game, **settings)
        return self.open(f"{language}/play/")

    def saved(self, slot):
        return saved_sitting.loads(self.local[f"toa.match.{slot}"])


class _Clock(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        self.now += timeout
        return []


class Upload:
    def __init__(self, data):
        self.data, self.size = data, len(data)

    async def read(self):
        return self.data


class Tab:
    def __init__(self, phone, language, page, fragment):
        self.phone, self.language, self.page, self.history = phone, language, page, [fragment]
        self.shown = set()  # all the markup that was ever drawn or announced
        self.loop = None
        self.reload()

    def reload(self):
        self.close()
        self.phone.tabs.append(self)
        self.modules, self.parts, self.typed = {}, {}, {}
        self.asked, self.troubles, self.written = [], [], []
        clock = _Clock()
        self.loop = asyncio.SelectorEventLoop(clock)
        self.loop.time = lambda: clock.now
        self.run(lambda: (platform.install(self), import_module("web.app.main").start()))
        return self

    def close(self):
        if self.loop:
            self.phone.tabs.remove(self)
            self.run(
                lambda: [t.cancel() for t in asyncio.all_tasks() - {asyncio.current_task()}], 1
            )
            self.loop.close()
            self.loop = None

    def run(self, event=lambda: None, seconds=PATIENCE):
        """Let something happen in the tab, and time pass. Returns the state of the page."""

        async def happen():
            event()
            await asyncio.sleep(seconds)

        # In a thread, because Playwright leaves an event loop running in this one.
        with modules.swapped_in(self.modules):
            _THREAD.submit(self.loop.run_until_complete, happen()).result()
        assert not self.troubles, "\n".join(self.troubles)
        written, self.written = set(self.written), []
        for other in [tab for tab in self.phone.tabs if tab is not self and tab.page in WATCHING]:
            for key in written:
                other.command("stored-elsewhere", key)
        return self.state

    def command(self, *command, seconds=PATIENCE):
        return self.run(lambda: self.receiver.command(*command), seconds)

    # Reading

    def html(self):
        parts = ("#app", "#dialog", "#notices", "#announcer")
        return "".join(f'<div id="{part[1:]}">{self.parts.get(part, "")}</div>' for part in parts)

    def find(self, selector):
        return _parsed(self.html()).css(selector)

    def texts(self, selector):
        return [" ".join(found.text().split()) for found in self.find(selector)]

    def text(self, selector):
        (only,) = self.texts(selector)
        return only

    def values(self, selector, attribute):
        return [found.attributes.get(attribute) for found in self.find(selector)]

    def hand(self):
        return self.values(".hand button", "data-action")

    # Acting. Behind an open dialog nothing can be reached.

    def _within_reach(self, selector):
        scopes = ["#dialog"] if self.parts.get("#dialog") else ["#app", "#notices"]
        return [found for scope in scopes for found in self.find(f"{scope} {selector}")]

    def _reach(self, selector):
        found = self._within_reach(selector)
        assert found, f"nothing matches {selector} in state {self.state}"
        return found[0]

    def tap(self, selector, seconds=PATIENCE):
        return self._click(self._reach(selector), seconds)

    def _click(self, element, seconds=PATIENCE):
        given = element.attributes
        if "data-action" in given:
            return self.command("move", given["data-action"], seconds=seconds)
        if "href" in given:
            assert given["href"].startswith("#"), "this link leaves the page"
            return self.go(given["href"][1:])
        if given.get("type") == "submit":
            form = self._reach("form")
            fields = {
                each.attributes["name"]: each.attributes.get("value") for each in form.css("[name]")
            }
            return self.command(form.attributes["data-submit"], fields | self.typed)
        assert given.get("aria-disabled") != "true", "this button is disabled"
        return self.command(given["data-do"], *_argument(given), seconds=seconds)

    def do(self, *commands):
        return [self.tap(f"[data-do={command}]") for command in commands][-1]

    def press(self, label):
        """The button that says, or is labelled, exactly this."""
        for each in self._within_reach("button"):
            if label in (each.text().strip(), each.attributes.get("aria-label")):
                return self._click(each)
        raise AssertionError(f"no button says {label!r}")

    def move(self, action, seconds=PATIENCE):
        return self.tap(f'button[data-action="{action}"]', seconds)

    def choose(self, *choices):
        """Radio buttons or entries of a menu, each by its value, such as "game=king"."""
        for choice in choices:
            self._reach(f'[value="{choice}"]')
            self.command("choose", choice)

    def fill(self, selector, value):
        given = self._reach(selector).attributes
        if command := given.get("data-input") or given.get("data-change"):
            return self.command(command, *_argument(given), value)
        self.typed[given["name"]] = value
        return self.state

    def upload(self, data):
        return self.fill("[type=file]", Upload(data))

    def go(self, fragment):
        """Follow a link, or paste one in the address bar."""
        self.history.append(fragment.rpartition("#")[2])
        return self.run(self.address_changed)

    def back(self):
        self.history.pop()
        return self.run(self.address_changed)


def _argument(attributes):
    return [attributes["data-arg"]] if "data-arg" in attributes else []
