"""A club's season, from one evening to the next and from one device to another."""

import csv
from datetime import timedelta

from engine.formats import saved_tournament
from tests.engine.sheet.evenings import DAY
from tests.engine.tournament.evenings import people, ranked
from tests.flows.test_tournament import KEY, desk, type_totals
from tests.pseudo import bypassing, unshielded
from web.site.catalogs import PSEUDO

NAMES = people(6)


def begin(phone, language="en"):
    first = ranked(1, NAMES)
    first = first.planned(first.plan._replace(options={"target": 61}))
    tab = desk(phone, first, language)
    tab.do("season")
    tab.fill("[data-input=name]", "Circolo")
    tab.tap("[type=submit]")
    return tab


def next_evening(tab, new="", without=()):
    """It ends with the table in the order of its seats, which is returned."""
    tab.tap('a[href^="#next="]')
    tab.do("tick-last")
    for at in without:
        tab.fill(f"#members li:nth-child({at}) input", False)
    tab.fill("[name=roster]", new)
    tab.reload()
    if tab.find(".roster-twins"):
        tab.do("two")
    tab.do("draw")
    seated = tab.values("[data-player]", "data-player")
    type_totals(tab, 1, *range(len(seated) - 1, -len(seated), -2))
    tab.do("season")
    return seated


def table(tab):
    if tab.find("#show-standings"):
        tab.tap("#show-standings")
    points = map(int, tab.texts(".tournament-standings td b"))
    return dict(zip(tab.texts(".tournament-standings bdi"), points, strict=True))


def earned(*evenings):
    total = {}
    for order in evenings:
        for below, name in enumerate(order[::-1]):
            total[name] = total.get(name, 0) + 1 + below
    return total


def test_the_next_evening_starts_from_the_last(phone):
    tab = begin(phone)
    second = next_evening(tab, f"Zeno\n{NAMES[0]}", without=(1, 2))
    assert {*second} == {*NAMES[2:], "Zeno", f"{NAMES[0]} (2)"}
    assert table(tab) == earned(NAMES, second)
    tab.press("Zeno")
    tab.fill("[data-change=other]", tab.values("#dialog option", "value")[-1])
    tab.tap("[type=submit]")
    second[second.index("Zeno")] = NAMES[1]
    assert table(tab.reload()) == earned(NAMES, second)
    tab.do("amend")
    tab.choose("best=1")
    tab.tap("[type=submit]")
    assert table(tab)[NAMES[2]] == max(4, earned(second)[NAMES[2]])
    tab.do("csv")
    head, first, *_rows = csv.reader(phone.downloads[-1].splitlines())
    assert len(head) == 8 and first[2] == "6"

    correcting = phone.open(f"en/tournament/#id={KEY[15:]}")
    correcting.press("Round 1")
    type_totals(correcting, 1, 50, -10, -10, -10, -10, -10)
    correcting.do("yes")
    correcting.press("Round 1")
    winner = correcting.values("[data-player]", "data-player")[0]
    assert table(tab)[winner] == 6


def test_an_earlier_tournament_is_added_and_taken_out(phone):
    earlier = [NAMES[1], NAMES[0], *"XYZ"]
    tab = begin(phone)
    old = ranked(5, earlier, day=DAY - timedelta(7))
    phone.local["toa.tournament.1"] = saved_tournament.dumps(old)
    tab.reload().press("Evenings")
    tab.do("earlier", "add")
    tab.fill('[data-change=same][data-arg="1"]', "")
    tab.tap("[type=submit]")
    assert table(tab) == earned([f"{NAMES[0]} (2)", *NAMES[1:]], earlier)
    tab.press("Evenings")
    tab.tap('[data-do=take-out][data-arg="5"]')
    tab.do("yes")
    assert table(tab) == earned(NAMES)


def test_an_evening_that_was_left_unfinished_is_pointed_out(phone):
    tab = begin(phone)
    old = ranked(5, "VWXYZ", day=DAY - timedelta(7)).reported(0, 0, None)
    phone.local["toa.tournament.1"] = saved_tournament.dumps(old)
    tab.reload().press("Evenings")
    tab.do("earlier", "add")
    tab.tap("[type=submit]")
    assert table(tab) == earned(NAMES) and "not counted yet" in tab.text("#part-standings .notice")
    assert tab.values("#part-standings .notice a", "href") == ["#id=1"]


def test_the_club_link_shows_the_standings_and_starts_a_practice(phone, new_phone):
    tab = begin(phone)
    tab.press("Club link")
    link = tab.values("#link", "value")[0].partition("#")[2]
    member = new_phone().open(f"en/tournament/#{link}")
    assert member.text("h1") == "Circolo" and table(member) == earned(NAMES)
    assert "at least 61 points" in member.text(".tournament-rules")
    member.phone.open(member.values("#next a", "href")[0].replace("..", "en"))
    assert member.phone.saved("chiamata").match.options["target"] == 61


def test_two_devices_each_run_an_evening_and_end_with_one_season(phone, new_phone):
    def restore(source, target):
        source.open("en/history/").do("backup")
        page = target.open("en/history/")
        page.upload(source.downloads[-1].encode())
        return page.text("#app")

    tab, laptop = begin(phone), new_phone()
    restore(phone, laptop)
    other = laptop.open(f"en/tournament/#{tab.history[-1]}")
    evenings = next_evening(tab, "Zeno", [1]), next_evening(other, "Ugo", [2])
    assert "Brought up to date: Circolo" in restore(phone, laptop)
    restore(laptop, phone)
    before = dict(laptop.local)
    restore(phone, laptop)
    for each in (tab, other):
        assert table(each.reload()) == earned(NAMES, *evenings)
        assert sum(key.startswith("toa.season.") for key in each.phone.local) == 1
    assert all(laptop.local[key] == before[key] for key in before if "season" in key)


def test_every_text_comes_from_the_catalogs(phone):
    tab = begin(phone, PSEUDO)
    next_evening(tab)
    tab.do("member", "disown", "yes", "amend", "close", "share")
    link = tab.values("#link", "value")[0]
    tab.do("close")
    for part in ("players", "evenings"):
        tab.tap(f"#show-{part}")
    tab.do("earlier", "close")
    tab.go(link)
    tab.go("new")
    own = [*NAMES, "Circolo"]
    assert not {text for markup in tab.shown for text in bypassing(markup, own)}
    assert not {text for markup in tab.shown for text in unshielded(markup, NAMES)}
