"""A match is kept once, through failing storage, other tabs, deleting, undoing and backups."""

import json
from datetime import date, datetime

import pytest
import time_machine

from engine.formats import backup, history, saved_sheet, saved_sitting, versions
from engine.session.daily import daily
from engine.sheet.entries import Call
from tests.engine.formats.matches import sample
from tests.engine.games.positions import HANDS
from tests.engine.session.sittings import NAMES, played_on, sitting
from tests.engine.sheet.evenings import add, blank
from tests.flows.playing import LEGAL, play_deal

SLOT = "toa.match.biscambiggia"


def under_way(**options):
    return sitting("biscambiggia", "bid:120 call:7H", HANDS, deals=1, **options)


def nearly_over():
    return played_on(under_way(), lambda view: len(view.hand) == 2 and view.to_move == 0)


def listed(phone):
    return phone.open("en/history/").texts(".history-list li")


def backup_of(phone):
    phone.open("en/history/").do("backup")
    return phone.downloads[-1].encode()


def restored(phone, data):
    tab = phone.open("en/history/")
    tab.upload(data)
    return tab


def move(tab, times=1, which=0):
    for _ in range(times):
        tab.move(tab.values(LEGAL, "data-action")[which])


def test_a_match_finished_elsewhere_is_no_longer_in_progress_here(new_phone):
    a, b = new_phone(), new_phone()
    table = a.sit(nearly_over())
    assert "Added: Match in progress · Biscambiggia" in restored(b, backup_of(a)).text("#report")
    in_italian = new_phone().open("it/history/")
    in_italian.upload(backup_of(a))
    assert "Partita in corso" in in_italian.text("#report")
    play_deal(table)
    assert "1 finished match added" in restored(b, backup_of(a)).text("#report")
    assert b.open("en/play/").state == "setup"
    assert len(listed(b)) == 1


def test_a_match_played_out_on_both_devices_is_kept_twice_and_counts_once(new_phone):
    a, b = new_phone(), new_phone()
    table = a.sit(nearly_over())
    restored(b, backup_of(a))
    for tab, which in [(table, 0), (b.open("en/play/"), 1)]:
        move(tab, which=which)
        play_deal(tab)
    page = restored(b, backup_of(a))
    assert "two versions are kept: Finished match · Biscambiggia" in page.text("#report")
    assert len(page.find(".history-list li")) == 2
    assert b.open("en/progress/").texts("#statistics td")[0] == "1"


def test_a_match_that_ends_while_the_history_fails_is_filed_later(phone, new_phone):
    phone.database_error = "UnknownError"
    tab = phone.sit(nearly_over())
    play_deal(tab)
    tab.go("new=biscambiggia")
    assert "will be added later" in phone.open("en/history/").text("#app")
    assert len(restored(new_phone(), backup_of(phone)).find(".history-list li")) == 1
    phone.database_error = ""
    assert len(listed(phone)) == len(phone.database["matches"]) == 1
    assert not [key for key in phone.local if key.startswith("toa.unfiled.")]


@pytest.mark.parametrize(("unsaved", "elsewhere"), [(1, 4), (4, 1)])
def test_moves_that_could_not_be_saved_are_kept_beside_another_tabs(phone, unsaved, elsewhere):
    first = phone.sit(under_way())
    phone.writing = "full"
    move(first, unsaved)
    hand = first.hand()
    phone.writing = "written"
    move(phone.open("en/play/"), elsewhere, -1)
    theirs = phone.local[SLOT]
    move(first)
    assert (first.state, phone.local[SLOT]) == ("elsewhere", theirs)
    assert "two versions" in first.text("#notices")
    assert phone.open("en/play/#resume=restored-biscambiggia").hand() == hand


def test_a_row_that_could_not_be_saved_outlives_another_tabs_change(phone):
    phone.local["toa.sheet.1"] = saved_sheet.dumps(
        add(blank("biscambiggia"), Call(0, 1, 61, 70), Call(0, 1, 61, 80))
    )
    first = phone.open("en/score/")
    phone.writing = "full"
    first.command("remove", "0")
    first.do("yes")
    phone.writing = "written"
    second = phone.open("en/score/")
    second.command("remove", "1")
    second.do("yes")
    sheets = [saved_sheet.loads(t) for k, t in phone.local.items() if k.startswith("toa.sheet.")]
    assert sorted(entry.points for sheet in sheets for entry in sheet.entries) == [70, 80]
    assert "two versions" in first.text("#notices")


def test_a_deleted_match_comes_back_only_when_asked_for(phone):
    table = phone.sit(nearly_over())
    early = backup_of(phone)
    play_deal(table)
    late = backup_of(phone)
    phone.open("en/history/").do("delete", "yes")
    assert phone.open("en/play/").state == "setup"
    for data in (early, late):
        page = restored(phone, data)
        assert "Deleted here, and so left out" in page.text("#report")
        assert not listed(phone) and SLOT not in phone.local
    page.do("bring-back")
    assert len(listed(phone)) == 1


def test_an_undo_after_the_ranking_takes_the_match_out_of_the_history(phone):
    table = phone.sit(nearly_over())
    play_deal(table)
    ended = backup_of(phone)
    table.do("result", "undo")
    assert listed(phone) == []
    assert not restored(phone, ended).find(".history-list li")
    play_deal(table)
    assert len(restored(phone, ended).find(".history-list li")) == 1


def test_an_ending_that_version_1_left_behind_an_undo_is_withdrawn(phone):
    made = played_on(under_way())
    ending = history.summarise(made, datetime.now().astimezone())
    phone.database["matches"][ending.key] = history.dumps(ending)
    made.undo()
    made.undone.clear()
    phone.local[SLOT] = saved_sitting.dumps(made)
    assert listed(phone) == []


def test_giving_up_deletes_what_another_tab_played_or_says_why_not(phone):
    stale = phone.sit(under_way())
    move(phone.open("en/play/"))
    stale.do("menu", "abandon", "yes")
    assert SLOT not in phone.local

    stale = phone.sit(nearly_over())
    play_deal(phone.open("en/play/"))
    stale.do("menu", "abandon", "yes")
    assert "already ended in another tab" in stale.text("#notices")
    assert len(listed(phone)) == 1


def test_a_finished_daily_deal_in_a_backup_of_version_1_stays_finished(phone):
    made = daily("king", date(2026, 12, 25), NAMES)
    made.deal()
    ending = history.summarise(played_on(made), datetime.now().astimezone())
    old = history.dumps(ending._replace(contest="", result=""))
    slots = {"toa.match.daily-king": saved_sitting.dumps(made)}
    data = backup.dumps(backup.Backup({ending.key: old}, {}, slots)).encode()
    assert restored(phone, data).text("#report") == "1 finished match added."
    assert phone.open("en/play/#daily=king&date=2026-12-25").state == "result"


@pytest.mark.parametrize("key", ["toa.settings", "toa.sheet.1", "toa.match.king", "toa.other"])
def test_a_deeply_nested_value_never_reaches_the_json_reader(phone, monkeypatch, key):
    deep = '{"version": 1, "a": "\\\\", "x": ' + "[" * 5000 + "]" * 5000 + "}"
    read, loads = [], json.loads
    monkeypatch.setattr(json, "loads", lambda text: read.append(text) or loads(text))
    phone.local["toa.other"] = '{"version": 1}'
    data = backup.dumps(backup.Backup({"a.0.0": deep}, {}, {key: deep})).encode()
    assert "1 was damaged" in restored(phone, data).text("#report")
    whole = deep.replace('"a"', '"format": "toa-backup", "a"')
    assert "damaged" in restored(phone, whole.encode()).text("#report")
    assert deep not in read and whole not in read


def test_nor_does_one_inside_the_draft_of_a_tournament(phone, monkeypatch):
    deep, read, loads = "[" * 5000 + "]" * 5000, [], json.loads
    draft = json.dumps({"version": 1, "roster": "Anna", "plan": deep})
    monkeypatch.setattr(json, "loads", lambda text: read.append(text) or loads(text))
    data = backup.dumps(backup.Backup({}, {}, {"toa.roster": draft})).encode()
    assert "damaged" in restored(phone, data).text("#report")
    phone.local["toa.roster"] = draft
    assert "damaged" in phone.open("en/tournament/").text("#notices")
    assert deep not in read


def test_a_value_past_the_limit_of_size_is_left_in_the_file(phone):
    huge = backup.Backup({}, {}, {"toa.sheet.1": "x" * versions.LONGEST, "toa.language": "it"})
    assert "Too large" in restored(phone, backup.dumps(huge).encode()).text("#report")
    assert phone.local["toa.language"] == "it"
    assert max(map(len, phone.local.values())) < 1000


def test_a_match_of_over_500_kb_opens_again_and_replays(phone):
    made = sitting("chiamata", deals=1)
    played_on(made, lambda view: "say:A:no-points" in view.interjections and len(view.hand) > 1)
    for _ in range(32_000):
        made.match.apply("say:A:no-points")
    text = saved_sitting.dumps(made)
    assert len(text) > 500_000
    assert saved_sitting.loads(text).match.deals[0].moves == made.match.deals[0].moves
    while legal := made.match.legal_actions():
        made.match.apply(legal[0])
    ending = history.summarise(made, datetime.now().astimezone())
    phone.database["matches"][ending.key] = history.dumps(ending)
    (link,) = phone.open("en/history/").values(".history-list a", "href")
    assert phone.open("en/" + link.removeprefix("../")).state == "replay"
    phone.tabs[-1].do("share", "download")
    assert len(phone.downloads[-1]) > 500_000
    assert phone.open("en/play/#open").upload(phone.downloads[-1].encode()) == "replay"


def test_the_browser_is_asked_to_keep_the_data_and_a_refusal_brings_reminders(phone):
    with time_machine.travel(datetime(2026, 12, 1, 12).astimezone()) as clock:
        table = phone.open("en/play/#setup=king")
        assert phone.asked_to_persist == 0
        told = []
        for days in (0, 4, 1, 14):
            clock.shift(days * 86_400)
            table = phone.sit(played_on(under_way()))
            told.append("may erase" in table.text("#notices"))
        assert (told, phone.asked_to_persist) == ([False, True, False, True], 4)
        assert "may erase" in phone.open("en/history/").text("#lasting")
        phone.persists = True
        clock.shift(30 * 86_400)
        assert "agreed not to erase" in phone.open("en/history/").text("#lasting")
        assert not phone.sit(played_on(under_way())).text("#notices")


def test_a_new_score_sheet_is_something_to_keep(phone):
    tab = phone.open("en/score/")
    for seat, name in enumerate(NAMES[:5]):
        tab.command("name", str(seat), name)
    tab.tap("#start")
    assert phone.asked_to_persist == 1
    assert "may erase" in tab.text("#lasting")
    assert tab.values("#lasting a", "href") == ["../history/"]
    phone.persists = True
    assert "agreed not to erase" in tab.reload().text("#lasting")


def test_where_nothing_downloads_a_backup_can_be_copied_and_pasted(phone, new_phone):
    phone.sit(played_on(under_way())).do("share", "download", "copy-file")
    assert phone.clipboard.startswith("toa 1\n")
    phone.open("en/history/").do("backup", "copy-file")
    other = new_phone().open("en/history/")
    other.do("paste")
    other.fill("[name=backup]", phone.clipboard)
    other.tap("[type=submit]")
    assert len(other.find(".history-list li")) == 1


def test_a_page_that_back_restores_catches_up(phone):
    tab = phone.sit(under_way())
    other = phone.open("en/play/")
    move(other)
    tab.run(tab.came_back)
    assert (tab.state, tab.hand()) == ("your-turn", other.hand())


def test_the_frozen_backup_of_documents_with_revisions_restores_whole(phone):
    data = sample("backup-revisions.json").encode()
    page = restored(phone, data)
    assert page.find("#report .good")
    frozen = backup.loads(data)
    assert phone.database["matches"] == frozen.matches
    for key in frozen.storage.keys() - {"toa.settings", "toa.deleted"}:
        assert phone.local[key] == frozen.storage[key]
    assert phone.saved("biscambiggia").undone
    assert phone.open("en/play/#daily=king&date=2026-12-25").state == "result"


def test_in_safari_the_reminder_comes_at_once_and_then_within_each_week(phone):
    phone.apple, told = "browser", []
    with time_machine.travel(datetime(2026, 12, 1, 12).astimezone()) as clock:
        for days in (0, 1, 4, 5):
            clock.shift(days * 86_400)
            told.append(phone.sit(played_on(under_way())).values("#notices a", "href"))
    assert told == [["../history/#move"], [], ["../history/#move"], ["../history/#move"]]


def test_the_advice_for_an_iphone_carries_the_data_to_the_home_screen(phone, new_phone):
    phone.apple, app = "browser", new_phone()
    app.apple = "home-screen"
    phone.sit(played_on(under_way()))
    phone.open("en/history/#move").do("copy-file")
    assert "Bring your matches over" in app.open("en/history/").text("#matches")
    page = app.open("en/history/#paste")
    page.fill("[name=backup]", phone.clipboard)
    page.tap("[type=submit]")
    assert listed(app) == listed(phone) != []
    assert "home screen" not in page.text("#app")
