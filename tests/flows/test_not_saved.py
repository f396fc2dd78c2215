"""The page calls nothing saved that a reload would lose, and hides no other tab's change."""

import json
from datetime import datetime
from itertools import count

import pytest
import time_machine

from engine.formats import backup, saved_sheet, saved_sitting, saved_tournament
from engine.sheet.entries import Call
from tests.engine.games.positions import POOR_HANDS
from tests.engine.session.sittings import sitting
from tests.engine.sheet.evenings import NAMES, add, blank
from tests.engine.tournament.evenings import evening, people
from tests.flows import platform
from tests.flows.test_keeping import backup_of, move, restored, under_way
from tests.flows.test_reloading import right_answers
from tests.flows.test_tournament import KEY, desk, paste, result, stored
from web.app.pages.learn.course import LESSONS

SHEET = "toa.sheet.1798190000000"
DRAWN = evening(10).drawn()
CONTENTS = {
    "toa.sheet.": lambda text: saved_sheet.loads(text).entries,
    "toa.tournament.": lambda text: [each.reports for each in saved_tournament.loads(text).rounds],
    "toa.match.": lambda text: [
        (made := saved_sitting.loads(text)).held,
        made.match.deals[0].moves,
    ],
    "toa.lessons": json.loads,
}


@pytest.fixture
def refuse(monkeypatch):
    """Have the browser refuse each write for which `refused(key, text)` is true."""
    write, rule = platform.Local.write, [lambda key, text: False]

    def checked(self, key, text):
        return "full" if rule[-1](key, text) else write(self, key, text)

    monkeypatch.setattr(platform.Local, "write", checked)
    return rule.append


def contents(texts):
    keys = sorted(texts)
    return [read(texts[key]) for at, read in CONTENTS.items() for key in keys if key.startswith(at)]


def leaves(tab):
    """By a link to the home page. If the page asks first, the player stays."""
    tab.redirected = ""
    tab.run(lambda: tab.follow_link("../"), 0)
    if not tab.redirected:
        tab.press("Stay here")
    return bool(tab.redirected)


def write_row(tab):
    tab.tap("#callers button")
    tab.choose("partner=2")
    tab.tap("#made")


def sheet_page(phone):
    phone.local[SHEET] = saved_sheet.dumps(add(blank("biscambiggia"), Call(0, 1, 61, 70)))
    return phone.open("en/score/")


def keeping_score(phone):
    tab = phone.open("en/score/")
    for seat, name in enumerate(NAMES[:5]):
        tab.fill(f'[data-input=name][data-arg="{seat}"]', name)
    tab.choose("dealer=0")
    tab.tap("#start")
    yield tab
    for _ in range(2):
        write_row(tab)
        yield tab


def starting_a_tournament(phone):
    tab = phone.open("en/tournament/")
    tab.fill("[name=roster]", "\n".join(people(10)))
    tab.do("save")
    yield tab
    tab.do("draw")
    yield tab


def taking_results(phone):
    tab = desk(phone, DRAWN)
    for table in range(2):
        paste(tab, result(DRAWN, 0, table)[1])
        yield tab
        tab.command("close")


def playing(phone):
    move(tab := phone.sit(under_way()))
    yield tab


def beginning_two_daily_deals(phone):
    tab = phone.open("en/play/#daily=king&date=2026-12-25")
    tab.move("contract:misere")
    yield tab
    tab.go("daily=king&date=2026-12-24")
    tab.move("contract:notrump")
    yield tab


def declaring_a_carichi(phone):
    tab = phone.sit(sitting("chiamata", hands=POOR_HANDS, people=(0, 1, 2)))
    tab.do("reveal")
    tab.command("move", "carichi")
    yield tab


def finishing_a_lesson(phone):
    tab = phone.open("en/learn/#first")
    tab.do("begin")
    for action in right_answers(LESSONS["first"]):
        tab.command("go-on")
        tab.command("move", action)
    yield tab


def restoring(phone):
    texts = {KEY: saved_tournament.dumps(DRAWN), SHEET: saved_sheet.dumps(blank("king"))}
    yield restored(phone, backup.dumps(backup.Backup({}, {}, texts)).encode())


@pytest.mark.parametrize(
    "flow",
    [
        keeping_score,
        starting_a_tournament,
        taking_results,
        playing,
        beginning_two_daily_deals,
        declaring_a_carichi,
        finishing_a_lesson,
        restoring,
    ],
)
def test_whichever_write_fails_the_work_is_stored_or_is_said_not_to_be(new_phone, refuse, flow):
    writes = []
    refuse(lambda key, text: writes.append(key))
    right = [contents(tab.phone.local) for tab in flow(new_phone())]
    assert all(right)
    for first in range(len(writes)):
        turns = count()
        refuse(lambda key, text, turns=turns, first=first: next(turns) >= first)
        for tab, expected in zip(flow(new_phone()), right, strict=True):
            if contents(tab.phone.local) != expected:
                assert "Not saved" in tab.text("#unsaved")
                said = tab.texts(".notice.good") + tab.texts("#announcer p")[-1:]
                assert not [text for text in said if "Saved" in text or "recorded" in text]
                assert not tab.find("#report .good")
                assert not leaves(tab)
        if tab.find("#unsaved"):
            tab.do("unsaved", "backup")
            assert contents(backup.loads(tab.phone.downloads[-1].encode()).storage) == right[-1]
            refuse(lambda key, text: False)
            tab.do("retry")
        assert not tab.find("#unsaved") and contents(tab.phone.local) == right[-1]
        tab.close()


def test_leaving_asks_only_while_work_is_unsaved_and_can_be_insisted_on(phone):
    phone.writing = "full"
    tab = phone.open("en/play/#setup=king")
    tab.choose("level=easy")
    assert tab.find("#unsaved") and leaves(tab)
    tab.go("new=king")
    assert not leaves(tab)
    tab.run(lambda: tab.follow_link("../"))
    tab.press("Leave anyway")
    assert tab.redirected == "../" and not leaves(tab)
    phone.writing = "written"
    assert leaves(tab) and "toa.match.king" in phone.local


def test_not_saved_cannot_be_dismissed_and_ends_when_another_tab_makes_room(phone):
    tab, link = desk(phone, DRAWN), result(DRAWN, 0, 0)[1]
    phone.writing = "full"
    assert "recorded" not in paste(tab, link) and "storage is full" in tab.text("#dialog")
    tab.do("dismiss", "close")
    assert tab.text("#notices") == "Not saved · Keep a copy"
    assert "already here" not in paste(tab, link)
    phone.writing = "written"
    tab.command("stored-elsewhere", "toa.sheet.1")
    assert "already here" in tab.text("#dialog") and not tab.find("#unsaved")
    assert stored(phone).rounds[0].reports[0]


@pytest.mark.parametrize("room_comes", [False, True])
def test_the_draft_goes_only_once_the_tournament_is_stored(phone, refuse, room_comes):
    refuse(lambda key, text: key.startswith("toa.tournament."))
    tab = next(starting_a_tournament(phone))
    assert tab.find("#unsaved") and "toa.roster" in phone.local
    if room_comes:
        refuse(lambda key, text: False)
        tab.do("unsaved", "retry")
        assert stored(phone).names == tuple(people(10)) and "toa.roster" not in phone.local
    else:
        assert tab.reload().state == "setup" and people(10)[-1] in tab.text("#roster")


@pytest.mark.parametrize("keep", [True, False])
@pytest.mark.parametrize(
    ("key", "opened", "change"),
    [
        (SHEET, sheet_page, write_row),
        (KEY, lambda phone: desk(phone, DRAWN), lambda tab: paste(tab, result(DRAWN, 0, 0)[1])),
    ],
)
def test_what_another_tab_deleted_returns_only_when_asked_for(phone, key, opened, change, keep):
    tab = opened(phone)
    before = contents(phone.local)
    phone.open(f"en/{tab.page}/#new").do("delete", "yes")
    change(tab)
    assert key not in phone.local and "deleted in another tab" in tab.text("#deleted")
    assert tab.texts("#announcer p")[-1] == "Not saved"
    assert not leaves(tab)
    tab.do("undelete" if keep else "leave-deleted")
    assert not tab.find("#deleted") and (key in phone.local) == keep
    assert contents(phone.local) != before and leaves(tab)
    assert bool(json.loads(phone.local["toa.deleted"])["revisions"]) != keep


def test_nor_does_it_return_with_changes_that_were_waiting_for_room(phone):
    tab = sheet_page(phone)
    phone.writing = "full"
    write_row(tab)
    phone.open("en/score/#new").do("delete", "yes")
    phone.writing = "written"
    tab.command("seen-again")
    assert tab.find("#deleted") and not contents(phone.local)
    tab.do("undelete")
    assert len(contents(phone.local)[0]) == 2


def two_versions(new_phone, start, there, here):
    """The second phone, after both have changed one document and it has the first's backup."""
    a, b = new_phone(), new_phone()
    with time_machine.travel(datetime(2026, 12, 25, 21, 5).astimezone()) as clock:
        there(start(a))
        clock.shift(600)
        here(start(b))
    assert "two versions" in restored(b, backup_of(a)).text("#report")
    return b


def with_results(*tables):
    def take(tab):
        for table in tables:
            paste(tab, result(DRAWN, 0, table)[1])
            tab.do("close")

    return take


def test_two_versions_of_a_sheet_differ_by_progress_and_time(new_phone):
    def empty(tab):
        tab.command("remove", "0")
        tab.do("yes")

    phone = two_versions(new_phone, sheet_page, write_row, empty)
    ours, theirs = phone.open("en/score/#new").texts(".sheet-shelf li")
    assert "0 deals" in ours and "21:15" in ours and "Second version" not in ours
    assert "2 deals" in theirs and "21:05" in theirs and "Second version" in theirs


def test_a_result_that_fits_two_versions_asks_which(new_phone):
    def late(tab):
        tab.command("attend", "0", False)

    phone = two_versions(new_phone, lambda each: desk(each, DRAWN), with_results(0), late)
    rows = phone.open("en/tournament/#new").texts(".sheet-shelf li")
    assert "2 results are missing" in rows[0] and "21:15" in rows[0]
    assert "1 result is missing" in rows[1] and "21:05" in rows[1]
    before = contents(phone.local)
    tab = phone.open(f"en/tournament/#{result(DRAWN, 0, 1)[1]}")
    assert tab.texts(".sheet-shelf li") == rows and contents(phone.local) == before
    tab.tap(".sheet-shelf li:last-child button")
    assert "The result is recorded." in tab.text("#dialog")
    theirs, ours = contents(phone.local)
    assert all(theirs[0]) and ours == before[1]


def test_a_result_goes_into_the_only_version_that_it_fits(new_phone):
    def next_round(tab):
        tab.do("draw", "yes")

    phone = two_versions(new_phone, lambda each: desk(each, DRAWN), next_round, with_results(0))
    tab = phone.open(f"en/tournament/#{result(DRAWN.drawn(), 1, 0)[1]}")
    assert "The result is recorded." in tab.text("#dialog")
    theirs, ours = contents(phone.local)
    assert theirs[1][0] and len(ours) == 1
