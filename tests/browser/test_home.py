"""The home page, which reads the device's storage without Python."""

import json
from pathlib import Path

from playwright.sync_api import expect

from engine.formats import saved_sheet, saved_sitting, saved_tournament
from engine.formats.saved_form import Form, Played, dumps
from engine.games.kinds import GAMES
from engine.games.presets import PRESETS
from engine.sheet.entries import Win
from engine.sheet.sheet import Sheet
from tests.browser.table import rest, saved
from tests.engine.session.sittings import sitting
from tests.engine.sheet.evenings import played, written

SAMPLES = Path(__file__).parents[1] / "samples"
UPRIGHT, SIDEWAYS = {"width": 360, "height": 640}, {"width": 640, "height": 360}
SHIFT = """() => {
    const seer = new PerformanceObserver(() => {});
    seer.observe({type: "layout-shift", buffered: true});
    return seer.takeRecords().length;
}"""


def sample(name):
    return (SAMPLES / name).read_text("utf-8")


def visit(page, stored, language="en"):
    page.evaluate("all => { localStorage.clear(); Object.assign(localStorage, all); }", stored)
    page.goto(f"{language}/")


def every(page, selector, what):
    return page.eval_on_selector_all(selector, f"all => all.map(link => {what})")


def waiting(page):
    return {href.split("/en/")[1] for href in every(page, "a[data-continue]", "link.href")}


def assert_every_game_is_on_the_first_screen(page, stored):
    for size, language in ((UPRIGHT, "lij"), (SIDEWAYS, "it"), (SIDEWAYS, "lij"), (UPRIGHT, "en")):
        page.set_viewport_size(size)
        visit(page, stored, language)
        for game in GAMES:
            expect(page.locator(f"a[data-play={game}]")).to_be_in_viewport(ratio=0.99, timeout=5000)
        assert not page.evaluate(SHIFT)


def test_a_newcomer_is_welcomed_and_a_player_finds_their_game_first(page, axe):
    page.goto("en/")
    assert_every_game_is_on_the_first_screen(page, {})
    lesson = page.get_by_role("link", name="Try the first lesson")
    expect(lesson).to_be_in_viewport(ratio=1)
    offered = every(page, "[data-play]", "link.hash")
    assert offered[0] == "#new=briscola" and {*offered} == {f"#new={game}" for game in GAMES}
    assert not waiting(page)

    seats = {"who-0": "bot", "who-1": "person", "name-1": "Zia & C.", "who-4": "person"}
    played = {
        "king": Played({"players": 5, "domino_ace": "high", "rounds": 9}, "easy", seats),
        "chiamata": Played({**PRESETS["chiamata"]["bar"], "deals": 10}, "expert", {}),
        "biscambiggia": Played({"second": "three"}, "normal", {}),
    }
    stored = {"toa.form": dumps(Form({}, {}, played))}
    match = saved_sitting.dumps(sitting("chiamata"))
    crowded = {f"toa.match.daily-chiamata-{number}": match for number in range(2, 14)}
    assert_every_game_is_on_the_first_screen(page, stored | crowded)
    expect(page.locator("[data-continue]").first).to_be_in_viewport(ratio=1)
    axe(page)

    visit(page, stored)
    expect(lesson).to_be_hidden()
    expect(page.locator("[data-play]").locator("small").first).to_have_text(
        "In domino the ace is high, above the king. 5 players · 2 people · Easy"
    )
    expect(page.locator("[data-play=chiamata] small")).to_have_text(
        "At the bar · 10 deals · Expert"
    )
    assert every(page, "[data-own=host], [data-own=daily]", "link.hash") == [
        "#host=king&players=5&domino_ace=high&level=easy",
        "#daily=king",
    ]
    page.locator("[data-play=king]").click()
    rest(page)
    made = saved(page, "king")
    assert made.seats == ("easy", "person", "easy", "easy", "person")
    assert (made.match.names[1], made.match.options["domino_ace"]) == ("Zia & C.", "high")


def test_whatever_is_unfinished_waits_also_from_an_earlier_release(page):
    page.goto("en/")
    released = sample("sitting-v1.json")
    over = json.dumps(json.loads(released) | {"over": True})
    place = [None] * 5 + [1, True, "seated"]
    table = {"title": "<b>Anna", "game": "king", "playing": False, "used": 2, "until": 0}
    stored = {
        "toa.form": sample("form-v1.json"),
        "toa.match.chiamata": released,
        "toa.match.restored-chiamata": released,
        "toa.match.challenge-chiamata-2": released,
        "toa.match.replay-chiamata": over,
        "toa.match.king": "damaged",
        "toa-live.a": json.dumps({"version": 1, "place": place}),
        "toa-live.b": json.dumps({"version": 1, "place": [*place[:7], "closed"]}),
        "toa-live.c": json.dumps({"version": 2, "home": table}),
        "toa-live.d": json.dumps({"version": 2, "home": table | {"until": 1}}),
        "toa-live.e": json.dumps({"version": 2, "home": None}),
    }
    visit(page, stored)
    slots = ("chiamata", "restored-chiamata", "challenge-chiamata-2")
    tables = {"play/#table=a", "play/#table=c"}
    assert waiting(page) == {f"play/#resume={slot}" for slot in slots} | tables
    expect(page.locator("[data-continue] b").first).to_have_text("<b>Anna")
    first = page.locator("[data-play]").first
    expect(first).to_contain_text("Tournament rules · 2 people · Easy")
    expect(first).to_have_attribute("data-play", "chiamata")
    king = "#new=king&players=6&rounds=2&domino_ace=high&seats=last"
    assert every(page, "[data-play=king]", "link.hash") == [king]


def test_a_sheet_or_a_tournament_waits_until_the_engine_says_that_it_is_over(page):
    page.goto("en/")
    sheets = [
        saved_sheet.loads(json.dumps(s["stored"])) for s in json.loads(sample("sheets-v1.json"))
    ]
    plain = sheets[0].heading._replace(game="briscola", options={}, first_dealer=0)
    plain = plain._replace(names=["A", "B"], accepted=False)
    sheets.append(Sheet(plain, [Win(0), Win(None), Win(None), Win(1), Win(0)]))
    sheets += [sheet.before(len(sheet.rows) - 1) for sheet in sheets]
    sheets.append(written(played("king", 1, rounds=1)).longer())
    event = saved_tournament.loads(json.dumps(json.loads(sample("tournament-v1.json"))["stored"]))
    shorter = event._replace(
        plan=event.plan._replace(rounds=1, final=False), rounds=event.rounds[:1]
    )
    events = [shorter, shorter.reported(0, 0, None), shorter.planned(event.plan)]
    for prefix, address, documents, dump in (
        ("toa.sheet.", "score/#sheet=", sheets, saved_sheet.dumps),
        ("toa.tournament.", "tournament/#id=", events, saved_tournament.dumps),
    ):
        assert {each.over for each in documents} == {True, False}
        now = {"changed": page.evaluate("Date.now()") // 1000}
        texts = [json.dumps(json.loads(dump(each)) | now) for each in documents]
        visit(page, {f"{prefix}{n}": text for n, text in enumerate(texts)})
        assert waiting(page) == {f"{address}{n}" for n, it in enumerate(documents) if not it.over}
