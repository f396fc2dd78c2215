"""The organiser's page and the tables' phones, with no browser."""

import csv
import json
import random

import pytest

from engine.formats import saved_tournament
from engine.formats.link import sheets
from engine.formats.link.envelope import RESULT
from engine.sheet.entries import Call
from engine.tournament.chairs import exchanged, swapped
from engine.tournament.report import Report
from engine.tournament.tickets import sheet_for
from tests.engine.sheet.evenings import blank
from tests.engine.tournament.evenings import evening, filled, people, played, upset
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
    assert tab.values(".roster-found .out > input", "value") == ["Torneo"]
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


def test_the_whole_roster_is_edited_in_place_and_kept(phone):
    tab = phone.open("en/tournament/")
    rows = [f"{name},333 000000{n},Borgo{n} Alto" for n, name in enumerate(people(7))]
    tab.fill("[name=roster]", "\n".join(["Chi,Telefono,Dove", *rows, "Portate il vino"]))
    tab.tap("#readings button:last-child")
    tab.tap("#readings button")
    tab.fill('[data-change=overrule][data-arg="1"]', False)
    tab.fill('[data-input=respell][data-arg="2"]', "Bepi")
    tab.fill("[name=day]", "2027-03-05")
    assert tab.reload().values(".roster-found .out > input", "value")[1:] == [
        *(people(1)[0], "Portate il vino")
    ]
    tab.do("draw")
    assert stored(phone).names == ("Bepi", *people(7)[2:]) and "March 5, 2027" in tab.text(
        ".sheet-title"
    )
    assert not any("000000" in text or "Borgo" in text for text in phone.local.values())
    tab.press("Rules")
    tab.do("replan")
    tab.fill("[name=day]", "2027-04-02")
    tab.tap("[type=submit]")
    tab.go(f"{tab.history[-1]}&show=sheets&round=1")
    assert "April 2, 2027" in tab.text("article header") and len(tab.find(".sits-out")) == 12
    assert "+2 for the caller" in tab.text("article header") and "111–\u2060120 ×6" in tab.text(
        "article"
    )


def arrive(tab, *names):
    tab.press("Players")
    tab.do("enrol")
    tab.fill("[name=roster]", "\n".join(names))
    tab.do("save")


def test_people_swap_come_and_go(phone):
    drawn = evening(10).drawn()
    tab, ((one, leaver, *_), (other, *_)) = desk(phone, drawn), drawn.rounds[0].seating.tables
    tab.tap(f"#pick-{one}")
    tab.do("swap")
    tab.tap(f"#pick-{other}")
    assert stored(phone) == swapped(drawn, 0, one, other)
    type_totals(tab, 2, 0, 0, 0, 0, 0)
    tab.press("Players")
    tab.fill(f'[data-change=attend][data-arg="{leaver}"]', False)
    tab.press("Leaves after this round")
    arrive(tab, "Zeno", "Ugo", "Sbaglio")
    tab.press(f"In place of {drawn.names[leaver]} · Table 1")
    tab.press("On a sixth chair at table 1")
    tab.press("Waits for the next round")
    tab.press("Change the name of Sbaglio")
    tab.do("remove")
    now = stored(phone)
    first = [now.names[player] for player in now.rounds[0].seating.tables[0]]
    assert (first[1], first[5]) == ("Zeno", "Ugo") and "Sbaglio" not in now.names
    tab.press("Round 1")
    tab.tap("#pick-10")
    tab.fill("[data-input=newcomer]", "Pia 333 1234567 pia@example.org")
    tab.tap("[type=submit]")
    assert tab.values("[data-player]", "data-player")[1] == "Pia" and 10 in stored(phone).away


def test_a_new_draw_is_asked_for_and_undone(phone):
    drawn = evening(10).drawn()
    tab, link = desk(phone, drawn), result(drawn, 0, 0)[1]
    arrive(tab, "Zeno")
    tab.press("Draw again")
    assert stored(phone).rounds == drawn.rounds
    tab.do("yes")
    assert "undo the new draw" in paste(tab.reload(), link)
    tab.do("close", "restore")
    assert "The result is recorded." in paste(tab, link)


def test_the_organiser_scores_a_table_that_a_latecomer_joins(phone):
    tab = desk(phone, evening(10, deals_of_six=2).drawn())
    address = tab.values('[data-table="1"] a', "href")[0].replace("..", "en")

    def write(sheet, partner):
        sheet.tap("#callers button")
        sheet.choose(f"partner={partner}")
        sheet.tap("#made")

    write(phone.open(address), 1)
    arrive(tab, "Zeno")
    tab.press("On a sixth chair at table 1")
    sheet = phone.open(address)
    assert "Zeno joins from the next deal" in sheet.text("#dialog")
    sheet.do("yes")
    write(sheet, 5)
    sheet.do("hand-in")
    tab.go(sheet.values("#dialog a", "href")[0])
    assert stored(phone).rounds[0].reports[0].tokens == (4, 1, -2, -2, -2, 1)


def test_an_old_sheet_is_credited_as_the_organiser_says(phone):
    drawn = evening(5).drawn()
    sheet, link = result(drawn, 0, 0)
    leaver = drawn.rounds[0].seating.tables[0][0]
    tab = desk(phone, exchanged(drawn.joined(["Zeno"]), 0, leaver, 5))
    assert "Whose score is it?" in paste(tab, link)
    assert tab.texts("#dialog .choices label") == ["Zeno", sheet.names[0]]
    tab.choose("line-up=1")
    tab.do("yes")
    assert stored(phone).rounds[0].seating == drawn.rounds[0].seating


@pytest.mark.parametrize(
    ("answer", "note"), [("Change the final", "Came into"), ("Keep the final as drawn", "was kept")]
)
def test_a_correction_says_who_goes_in_and_out(phone, answer, note):
    final, report = upset()
    tab, (*_, fifth, sixth) = desk(phone, final), (name for name, _line in final.board().lines)
    tab.press("Round 1")
    type_totals(tab, 1, *report.tokens)
    assert f"Into the final: {sixth}Out of the final: {fifth}" in tab.text("#dialog")
    tab.press(answer)
    tab.press("Final")
    type_totals(tab, 1, 0, 0, 0, 0, 0)
    tab.press("Standings")
    assert note in tab.text(".tournament-standings")
    assert (sixth in tab.texts(".tournament-standings bdi")[:5]) == (note == "Came into")


def test_typing_over_a_phones_result_says_what_goes(phone):
    tab = desk(phone, played(evening(5)))
    type_totals(tab, 1, 40, -10, -10, -10, -10)
    assert "loses its tie-break figures" in tab.text("#dialog")
    assert stored(phone).rounds[0].reports[0].feats


def test_two_tabs_keep_each_others_results_and_overwrite_none(phone):
    one = desk(phone, evening(10).drawn())
    other, wall = (
        phone.open("en/tournament/"),
        desk(phone, stored(phone), "en", f"id={KEY[15:]}&show=wall"),
    )
    wall.do("pause")
    other.tap('[data-table="1"] [data-do=totals]')
    type_totals(one, 1, 2, 1, -1, -1, -1)
    if wall.find(".wall-standings"):
        wall.do("turn")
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
    tab.do("receive", "close", "ticket", "close", "chair", "close")
    type_totals(tab, 1, 2, 1, -1, -1, -1)
    for show in ("slips", "sheets", "wall"):
        tab.go(f"id={KEY[15:]}&show={show}&round=1")
    tab.go("new")
    tab.fill("[name=roster]", "\n".join([", ".join(people(2))] * 2))
    found = {text for markup in tab.shown for text in bypassing(markup, people(7))}
    found |= {text for markup in tab.shown for text in unshielded(markup, people(7))}
    assert not found and json.loads(phone.local["toa.roster"])["version"] == 2
