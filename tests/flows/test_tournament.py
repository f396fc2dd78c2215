"""The organiser's page and the tables' phones, with no browser."""

import csv
import json
import random

import pytest

from engine.formats import saved_tournament
from engine.formats.link import sheets
from engine.formats.link.envelope import RESULT
from engine.sheet.entries import Call
from engine.tournament.report import Report
from engine.tournament.tickets import sheet_for
from tests.engine.sheet.evenings import blank
from tests.engine.tournament.evenings import evening, filled, people, played
from tests.pseudo import bypassing, unshielded
from web.site.catalogs import PSEUDO

KEY = "toa.tournament.1798190000000"


def desk(phone, tournament, language="en", fragment=""):
    phone.local[KEY] = saved_tournament.dumps(tournament)
    return phone.open(f"{language}/tournament/#{fragment}")


def stored(phone):
    (text,) = [text for key, text in phone.local.items() if key.startswith("toa.tournament.")]
    return saved_tournament.loads(text)


def result(tournament, round, table, deals=None):
    sheet = filled(sheet_for(tournament, round, table), random.Random(table), deals)
    return sheet, sheets.to_link(sheet, RESULT)


def paste(tab, link):
    tab.do("receive")
    tab.fill("[name=link]", link)
    tab.tap("[type=submit]")
    return tab.text("#dialog")


def type_totals(tab, table, *totals):
    tab.tap(f'[data-table="{table}"] [data-do=totals]')
    for seat, total in enumerate(totals):
        tab.fill(f"#total-{seat}", str(total))
    tab.tap("[type=submit]")


def test_the_roster_asks_refuses_and_outlives_a_reload(phone):
    tab = phone.open("en/tournament/")
    for names, problem in [(people(4), "at least 5 players"), (people(201), "200 players at most")]:
        tab.fill("[name=roster]", "\n".join(names))
        assert tab.do("draw") == "setup" and problem in tab.text("#start [role=alert]")
    tab.fill("[name=roster]", "Torneo\n" + "\n".join([*people(5), "anna parodi", "<b>Gio"]))
    tab.choose("game=biscambiggia", "rounds=3", "second=three")
    tab.reload()
    assert tab.texts(".roster-found [aria-pressed=false]") == ["Torneo"]
    assert tab.do("draw") == "setup" and "Anna Parodi is there more" in tab.text("#start")
    assert tab.do("two", "draw") == "tournament"
    now = stored(phone)
    assert now.names == (*people(5), "anna parodi (2)", "<b>Gio")
    assert now.plan[:3] == ("biscambiggia", {"second": "three"}, 3)
    seated = tab.values("[data-table] [data-player]", "data-player")
    assert {*seated, *tab.values("[data-resting]", "data-resting")} == {*now.names}
    assert tab.reload().values("[data-player]", "data-player") == seated and not tab.find(
        "#app li b"
    )
    tab.go("new")
    assert tab.text("#roster") == ""
    tab.do("delete", "yes")
    assert not tab.find(".sheet-shelf")


def test_a_table_scores_on_a_phone_and_gives_its_result(phone, new_phone):
    tab = desk(phone, evening(11, deals_of_six=1).drawn())
    tab.tap('[data-table="2"] [data-do=ticket]')
    (ticket,) = tab.values("#link", "value")
    table = new_phone().open("it/score/#" + ticket.partition("#")[2])
    assert (table.state, table.text("h1")) == ("sheet", "Turno 1 · Tavolo 2")
    table.tap("#callers button")
    table.choose("partner=2")
    table.tap("#made")
    table.go(ticket)  # scanned a second time
    table.do("hand-in")
    (link,) = table.values("#link", "value")

    tab.go(link)
    assert "The result is recorded." in tab.text("#dialog")
    assert stored(phone).rounds[0].reports[1].tokens == (0, 2, 1, -1, -1, -1)
    assert not tab.reload().text("#dialog")
    stray = table.phone.open("en/tournament/#" + link.partition("#")[2])
    assert stray.state == "error" and "not on this device" in stray.text("[role=alert]")


def test_a_result_that_is_odd_is_recognised(phone):
    drawn = evening(10).drawn().drawn()
    tab, (sheet, link) = desk(phone, drawn), result(drawn, 1, 0)
    for given, answer in [
        (link[:-4], "cut short"),
        (sheets.to_link(blank("king")), "not made for a tournament"),
        (result(evening(10, seed=2).drawn(), 0, 0)[1], "another tournament"),
        (result(drawn, 0, 1)[1], "from an earlier round"),
        (result(drawn, 1, 1, deals=7)[1], "3 deals are missing"),
    ]:
        assert answer in paste(tab, given) and stored(phone) == drawn
        tab.do("close")
    tab.tap('[data-table="2"] [data-do=totals]')
    assert "not the result of the table that you chose" in paste(tab, f"Ecco: x/#{link} ciao")
    tab.do("yes")
    assert "already here" in paste(tab, sheets.to_link(sheet))
    tab.do("close")

    mended = sheet.corrected(0, Call(0, 0, 120, 120))
    assert "a different result" in paste(tab, sheets.to_link(mended, RESULT))
    shown = [int(text.replace("−", "-")) for text in tab.texts("#dialog td")]
    assert (tuple(shown[::3]), tuple(shown[1::3])) == (sheet.totals, mended.totals)
    assert stored(phone).rounds[1].reports[0].tokens == sheet.totals
    tab.do("yes")
    assert stored(phone).rounds[1].reports[0].tokens == mended.totals


def test_totals_from_paper(phone):
    tab = desk(phone, evening(10).drawn())
    type_totals(tab, 1, 4, 1, "", -2, -3)
    assert "as a whole number" in tab.text("#dialog [role=alert]")
    tab.fill("#total-2", "+2")
    tab.tap("[type=submit]")
    assert "they add up to 2" in tab.text("#dialog [role=alert]")
    tab.tap('[data-do=sign][data-arg="1"]')
    tab.fill("#total-4", " −3")
    tab.tap("[type=submit]")
    assert stored(phone).rounds[0].reports == (Report((4, -1, 2, -2, -3)), None)
    tab.do("totals", "unreport", "yes")
    assert stored(phone).rounds[0].reports == (None, None)


def test_people_swap_come_and_go(phone):
    drawn = evening(10).drawn()
    tab, ((one, *_), (other, *_)) = desk(phone, drawn), drawn.rounds[0].seating.tables
    tab.do("swap")
    tab.tap(f"#pick-{one}")
    tab.tap(f"#pick-{other}")
    assert stored(phone) == drawn.swapped(one, other)
    tab.press("Players")
    tab.fill('[data-change=attend][data-arg="0"]', False)
    tab.fill('[data-change=attend][data-arg="1"]', False)
    tab.do("enrol")
    tab.fill("[name=roster]", "Zeno\nbeppe bruzzone\nUgo")
    tab.do("save", "one", "save")
    tab.press("Round 1")
    tab.press("Draw again")
    assert {*tab.values("[data-player]", "data-player")} == {*people(10)[1:], "Zeno", "Ugo"}


def test_two_tabs_keep_each_others_results_and_overwrite_none(phone):
    one = desk(phone, evening(10).drawn())
    other, wall = (
        phone.open("en/tournament/"),
        desk(phone, stored(phone), "en", f"id={KEY[15:]}&show=wall"),
    )
    other.tap('[data-table="1"] [data-do=totals]')
    type_totals(one, 1, 2, 1, -1, -1, -1)
    assert len(wall.find(".tournament-table.done")) == 1
    for seat, total in enumerate((4, -1, -1, -1, -1)):
        other.fill(f"#total-{seat}", str(total))
    other.tap("[type=submit]")
    assert "changed in another tab" in other.text("#dialog")
    other.do("close")
    phone.tabs.remove(one)  # asleep, it hears of nothing
    type_totals(other, 2, 0, 0, 0, 3, -3)
    other.do("draw")
    phone.tabs.append(one)
    one.do("draw", "yes")
    assert "changed in another tab" in one.text("#notices")
    first, _second = stored(phone).rounds
    assert [report.tokens[0] for report in first.reports] == [2, 0]


def test_a_backup_brings_a_tournament_and_then_its_correction(phone, new_phone):
    tab, laptop = desk(phone, played(evening(10))), new_phone()

    def restore(source, target):
        source.open("en/history/").do("backup")
        target.open("en/history/").upload(source.downloads[-1].encode())

    restore(phone, laptop)
    type_totals(tab, 1, 40, -10, -10, -10, -10)
    tab.do("yes")
    restore(laptop, phone)
    restore(phone, laptop)
    assert stored(laptop) == stored(phone) and stored(laptop).rounds[0].reports[0].tokens[0] == 40


@pytest.mark.parametrize(
    ("language", "separator", "half"), [("en", ",", "4.5"), ("lij", ";", "4,5")]
)
def test_the_standings_leave_as_a_spreadsheet_and_a_link(phone, language, separator, half):
    drawn = evening(5).renamed(0, "=1+1").drawn()
    tokens = [3 if player < 2 else -2 for player in drawn.rounds[0].seating.tables[0]]
    tab = desk(phone, drawn.reported(0, 0, Report(tuple(tokens))), language)
    tab.tap("#show-standings")
    tab.do("csv")
    _head, *rows = csv.reader(phone.downloads[-1].splitlines(), delimiter=separator)
    assert {(*row[1:4],) for row in rows[:2]} == {("'=1+1", half, "3"), (people(2)[1], half, "3")}
    shown = tab.texts(".tournament-standings tr")
    tab.do("share")
    assert tab.go(*tab.values("#link", "value")) == "standings"
    assert tab.texts(".tournament-standings tr") == shown


def test_the_clock_is_kept_and_the_wall_turns_its_pages(phone, monkeypatch):
    tab = desk(phone, evening(200, minutes=30).drawn())
    monkeypatch.setattr("time.time", lambda: 1000)
    tab.do("clock")
    monkeypatch.setattr("time.time", lambda: 1095)
    assert tab.reload().text("#clock") == "28:25"
    tab.go(tab.values("a[target]", "href")[0])
    seen = set()
    for _page in range(5):
        seen |= {*tab.values("[data-player]", "data-player")}
        tab.run(seconds=12)
    monkeypatch.setattr("time.time", lambda: 9000)
    tab.run()
    assert len(seen) == 200 and tab.text("#clock") == "Time is up"


def test_every_text_comes_from_the_catalogs(phone):
    plan = {"penalty": True, "minutes": 30, "rounds": 1}
    tab = desk(phone, played(evening(7, **plan)).drawn(), PSEUDO)
    for part in ("0", "standings", "players", "rules", "1"):
        tab.tap(f"#show-{part}")
    tab.do("receive", "close", "ticket", "close", "swap", "swap")
    type_totals(tab, 1, 2, 1, -1, -1, -1)
    for show in ("slips", "sheets", "wall"):
        tab.go(f"id={KEY[15:]}&show={show}&round=1")
    tab.go("new")
    tab.fill("[name=roster]", "\n".join([", ".join(people(2))] * 2))
    found = {text for markup in tab.shown for text in bypassing(markup, people(7))}
    found |= {text for markup in tab.shown for text in unshielded(markup, people(7))}
    assert not found and json.loads(phone.local["toa.roster"])["version"] == 1
