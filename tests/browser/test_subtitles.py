"""A second line under every sentence still fits a small phone.

The markup comes from the app without a browser, so that no Python has to load here.
"""

from tests.browser.scenes import scenes
from tests.browser.test_table_access import FAULTS
from tests.engine.games.positions import HANDS
from tests.engine.session.sittings import sitting
from tests.flows.phone import Phone
from tests.flows.playing import LEGAL

LONGEST_NUMBERS = "bid:64 bid:65 pass bid:68 bid:69"


def tables():
    for name, made in (
        scenes() | {"numbers": sitting("biscambiggia", LONGEST_NUMBERS, HANDS)}
    ).items():
        phone = Phone(subtitles="it")  # so the choice of cards is on offer too
        phone.expert = "broken"  # the page's own hint is quicker
        tab = phone.sit(made, "lij")
        yield name, tab.parts["#app"]
        if name in ("bids", "numbers", "contract"):
            tab.do("hint")
            yield f"{name}, hint", tab.parts["#app"]
        tab.close()


def lessons():
    tab = Phone(suits="french", subtitles="it").open("lij/learn/")
    for name in ("auction", "monte", "follow", "contracts", "domino"):
        tab.go(name)
        tab.do("begin")
        yield name, tab.parts["#app"]
        tab.tap(LEGAL)
        yield f"{name}, verdict", tab.parts["#app"]
    tab.close()


def test_nothing_scrolls_or_overlaps_with_subtitles(new_page):
    page, faults = new_page(reduced_motion="reduce"), []
    page.route("**/*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    for route, screens in (("play", tables()), ("learn", lessons())):
        page.goto(f"lij/{route}/")
        for name, markup in screens:
            assert 'class="subtitle"' in markup, name
            page.evaluate("markup => document.querySelector('#app').innerHTML = markup", markup)
            faults += [f"{name}: {fault}" for fault in page.evaluate(FAULTS)]
    assert not faults, "\n".join(faults)
