"""Several phones at one live table, over a relay in memory."""

import json
import random

from engine.formats import history
from tests.flows.playing import LEGAL
from tests.flows.relay import Relay

_ONWARD = f"{LEGAL}, [data-do=next-deal]"


class Party:
    """The tabs have a clock each, so time passes for them in short turns."""

    def __init__(self, new_phone):
        self.new_phone, self.relay, self.tabs = new_phone, Relay(), []

    def open(self, route, phone=None, **settings):
        phone = phone or self.new_phone(**settings)
        phone.relay = self.relay
        self.tabs.append(phone.open(route))
        return self.tabs[-1]

    def host(self, rules="biscambiggia&deals=1", **settings):
        tab = self.open(f"en/play/#host={rules}&level=easy", name="Anna", **settings)
        (link,) = tab.values("[data-invitation]", "data-invitation")
        self.fragment = link.partition("#")[2]
        return tab

    def join(self, name, language="en", do="join", **settings):
        tab = self.open(f"{language}/play/#{self.fragment}", **settings)
        assert tab.state == "join"
        tab.command("name", name, seconds=0)
        self.tap(tab, f"[data-do={do}]")
        return tab

    def wait(self, seconds=0.4, turns=3):
        for _ in range(turns):
            self.relay.now += seconds / turns
            for tab in self.tabs:
                tab.run(seconds=seconds / turns)

    def until(self, done):
        for _ in range(60):
            if done():
                return
            self.wait(1, 1)
        raise AssertionError([tab.state for tab in self.tabs])

    def tap(self, tab, selector):
        tab.tap(selector, seconds=0.01)
        self.wait()

    def do(self, tab, *commands):
        for command in commands:
            self.tap(tab, f"[data-do={command}]")

    def close(self, tab):
        self.tabs.remove(tab)
        tab.close()
        return tab.phone

    def play(self, until):
        chance = random.Random(0)
        while not until():
            self.until(lambda: until() or any(tab.find(_ONWARD) for tab in self.tabs))
            for tab in self.tabs:
                if tab.find("[data-do=next-deal]") and not until():
                    tab.tap("[data-do=next-deal]", seconds=0.01)
                if (legal := tab.values(LEGAL, "data-action")) and not until():
                    action = "pass" if "pass" in legal and tab is not self.tabs[0] else legal[0]
                    tab.move(action if "bid" in legal[0] else chance.choice(legal), seconds=0.01)
            self.wait(0.2, 1)


def home(phone):
    (text,) = [text for key, text in phone.local.items() if key.startswith("toa-live.")]
    return json.loads(text)["home"]


def filed(phone):
    return [history.loads(*each) for each in phone.database["matches"].items()]
