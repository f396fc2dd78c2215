"""Stand-ins for the modules of web/app/platform/. Each class replaces the functions it names."""

import asyncio
import json
from contextlib import nullcontext
from functools import cache
from importlib import import_module
from unittest.mock import patch
from urllib.parse import unquote_plus

from engine.bots import bot, expert
from tests.flows.relay import Line
from web.site import catalogs
from web.site.pages import glossary, weights

SITE = "https://example.org/toa/"


class StandIn:
    def __init__(self, tab):
        self.tab, self.phone = tab, tab.phone


def _nothing(self, *arguments, **options):
    return None


class Dom(StandIn):
    set_look = focus = focus_within = reveal = scroll_by = scroll_to_top = _nothing

    def append(self, selector, markup, most=None):
        self.tab.parts[selector] = self.tab.parts.get(selector, "") + markup
        self.tab.shown.add(markup)

    def clear(self, selector):
        self.tab.parts[selector] = ""

    close_dialog = clear
    show_dialog = _nothing

    def morph(self, selector, markup):
        self.tab.parts[selector] = markup
        self.tab.shown.add(markup)
        return False

    def top(self, selector):
        return 0

    def set_state(self, state):
        self.tab.state = state

    def select(self, selector, line=None):
        self.tab.selected = selector, line

    def report(self, trouble):
        self.tab.troubles.append(trouble)


class Address(StandIn):
    def fragment(self):
        return self.tab.history[-1]

    def unquote(self, text):
        return unquote_plus(text)

    def set_fragment(self, text=""):
        self.tab.history[-1] = text

    def push_fragment(self, text):
        if text != self.fragment():
            self.tab.history.append(text)

    def back(self):
        self.tab.history.pop()
        asyncio.get_running_loop().call_soon(self.tab.address_changed)

    def follow(self, text):
        if text != self.fragment():
            self.push_fragment(text)
            asyncio.get_running_loop().call_soon(self.tab.address_changed)

    def redirect(self, url):
        self.tab.redirected = url

    def site_url(self, path=""):
        return SITE + path

    def asset_url(self, name):
        return name


class Local(StandIn):
    def read(self, key):
        return self.phone.local.get(key)

    def write(self, key, text):
        if self.phone.writing == "written":
            self.phone.local[key] = text
            self.tab.written.append(key)
        return self.phone.writing

    def remove(self, key):
        del self.phone.local[key]

    def keys(self):
        return set(self.phone.local)

    def read_for_tab(self, key):
        return vars(self.tab).get(key, "")

    def write_for_tab(self, key, text):
        vars(self.tab)[key] = text

    def on_changed_while_away(self, catch_up):
        self.tab.came_back = catch_up


class Leaving(StandIn):
    def watch(self, at_risk, ask):
        self.tab.follow_link = lambda url: ask(url) if at_risk() else self.go(url)

    def go(self, url):
        self.tab.redirected = url


class Persistence(StandIn):
    def on_apple(self):
        return getattr(self.phone, "apple", "")

    def possible(self):
        return True

    async def granted(self):
        return self.phone.persists

    async def request(self):
        self.phone.asked_to_persist += 1
        return self.phone.persists


class Database(StandIn):
    def _open(self):
        if self.phone.database_error:
            raise import_module("web.app.platform.database").Unavailable(self.phone.database_error)
        return self.phone.database

    async def items(self, store, prefix=""):
        return {key: text for key, text in self._open()[store].items() if key.startswith(prefix)}

    async def change(self, put, delete=None):
        stores = self._open()
        for store, values in put.items():
            stores[store].update(values)
        for store, keys in (delete or {}).items():
            for key in keys:
                stores[store].pop(key, None)


class Files(StandIn):
    can_send = _nothing

    async def fetch(self, url):
        self.phone.fetched.append(url)
        return _assets().get(url, "") if self.phone.online else ""

    def download(self, name, text, media_type):
        self.phone.downloads.append(text)


@cache
def _assets():
    messages = {
        f"messages/{code}.json": json.dumps(catalogs.export(code, "web/app/"))
        for code in catalogs.codes()
    }
    return glossary.assets() | weights.assets() | messages


class Device(StandIn):
    matches = can_share = _nothing

    def languages(self):
        return [self.tab.language]

    async def copy(self, text):
        self.phone.clipboard = text
        return True


class Motion(StandIn):
    box = glide_in = glide_out = fly = turn_over = stop = _nothing


class Speaker(StandIn):
    play = _nothing


class Timers(StandIn):
    async def drawn(self):
        await asyncio.sleep(1 / 60)

    async def ends_within(self, task, seconds):
        await asyncio.wait([task], timeout=seconds)
        return task.done()


class Inputs(StandIn):
    def connect(self, to, address_changed):
        self.tab.receiver, self.tab.address_changed = to, address_changed

    async def settled(self):
        pass


class Loader(StandIn):
    started = early_form = fetch_ahead = _nothing

    def early_table(self):
        return self.phone.early_taps

    def chosen_while_loading(self):
        return []

    def is_whole(self):
        return True

    def catalog(self):
        return catalogs.export(self.tab.language, "web/app/")

    def page(self):
        return self.tab.page

    async def worker(self):
        if self.phone.expert == "broken":
            raise MemoryError
        return Worker(self.tab)


class Worker(StandIn):
    """The worker's own program, in this process. Its answers wait while the phone holds them."""

    async def answer(self, text):
        self.tab.asked.append(text)
        while self.phone.expert == "held":
            await asyncio.sleep(0.1)
        # A par takes five whole deals of searches, so a quick player stands in for the expert.
        hasty = (
            patch.object(expert, "choose", _easy) if text.startswith('["par"') else nullcontext()
        )
        with hasty:
            return import_module("web.app.coach.worker").answer(text)


def _easy(view, seed, traits):
    return bot("easy", seed).choose(view)


class Relays(StandIn):
    def foreign(self):
        return self.phone.relay.foreign

    async def client(self):
        return self.phone.online and (lambda private_key: Line(self.tab, private_key))


class Attention(StandIn):
    async def keep_awake(self, refused):
        self.tab.refuse_wake_lock = refused

    def beckon(self, text, notify=False):
        self.tab.beckoned = text, bool(text) and notify

    def can_notify(self):
        return True

    async def may_notify(self):
        return True

    def can_vibrate(self):
        return True

    def vibrate(self):
        self.phone.buzzes += 1


def install(tab):
    if not tab.phone.judges:
        import_module("web.app.coach.examiner").SETTLING = 10**9
    for kind in (
        Dom,
        Address,
        Local,
        Leaving,
        Persistence,
        Database,
        Files,
        Device,
        Motion,
        Speaker,
        Timers,
        Inputs,
        Loader,
        Relays,
        Attention,
    ):
        module, stand_in = import_module(f"web.app.platform.{kind.__name__.lower()}"), kind(tab)
        for name in vars(kind):
            if not name.startswith("_"):
                assert hasattr(module, name), f"{module.__name__} has no {name}"
                setattr(module, name, getattr(stand_in, name))
