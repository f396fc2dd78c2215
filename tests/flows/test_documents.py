"""Score sheets keep their identity through links, corrections and backups."""

import json
from importlib import import_module

import pytest

from engine.formats import saved_sheet
from engine.formats.link.sheets import to_link
from engine.sheet.entries import Call
from tests.engine.formats.matches import sample
from tests.engine.sheet.evenings import add, blank
from tests.flows.playing import copied


def sheet(*points):
    return add(blank("biscambiggia"), *[Call(0, 1, 61, each) for each in points])


class Owner:
    """A phone, with its history page open."""

    def __init__(self, phone):
        self.phone, self.tab = phone, phone.open("en/history/")

    def shelf(self, method, *arguments):
        self.tab.run(
            lambda: getattr(import_module("web.app.store.kinds").SHEETS, method)(*arguments)
        )

    def save(self, key, new):
        def save():
            shelf = import_module("web.app.store.kinds").SHEETS
            import_module("web.app.store.documents").Document(shelf, key).save(new)

        self.tab.run(save)

    def keys(self):
        return sorted(key for key in self.phone.local if key.startswith("toa.sheet."))

    def write(self, *points):
        keys = self.keys()
        self.save(keys[-1], sheet(*points)) if keys else self.shelf("add", sheet(*points))

    def points(self):
        stored = [saved_sheet.loads(self.phone.local[key]) for key in self.keys()]
        return [[entry.points for entry in each.entries] for each in stored]

    def link(self):
        tab = self.phone.open("en/score/")
        tab.do("share")
        return copied(tab).partition("#")[2]

    def keep(self, link):
        """Returns the notices."""
        tab = self.phone.open(f"en/score/#{link}")
        assert tab.do("keep") == "sheet"
        return tab.text("#notices")

    def backup(self):
        self.tab.do("backup")
        return self.phone.downloads[-1].encode()

    def restore(self, data):
        self.tab.upload(data)
        once = dict(self.phone.local)
        self.tab.upload(data)
        assert self.phone.local == once


@pytest.fixture
def two(new_phone):
    return Owner(new_phone()), Owner(new_phone())


def test_a_copy_from_a_link_with_no_identity_is_the_sheet_in_the_senders_backup(two):
    a, b = two
    a.write(70)
    early = a.backup()
    for points in [(70, 80), (70, 80, 90)]:
        a.write(*points)
        b.phone.open(f"en/score/#{to_link(sheet(*points))}").do("keep")
    b.restore(early)
    assert b.points() == [[70, 80, 90]]
    a.write(50, 80, 90)
    b.restore(a.backup())
    assert b.points() == [[50, 80, 90]]


def test_a_row_removed_before_a_link_was_sent_stays_removed(two):
    a, b = two
    a.write(70)
    a.write(70, 80)
    older, older_link = a.backup(), a.link()
    a.write(70)
    passed_on = b.phone.open(f"en/score/#{a.link()}")
    passed_on.do("share")
    assert b.keep(copied(passed_on).partition("#")[2]) == ""
    b.restore(older)
    assert "your copy is the later one" in b.keep(older_link)
    assert b.points() == [[70]]


def test_a_link_brings_a_correction_unless_the_copy_has_its_own(two):
    a, b = two
    a.write(70, 80)
    b.keep(a.link())
    a.write(50, 80)
    assert (b.keep(a.link()), b.points()) == ("", [[50, 80]])
    a.write(50, 90)
    b.write(50, 70)
    assert "two versions" in b.keep(a.link())
    assert b.points() == [[50, 70], [50, 90]]


def test_a_correction_travels_both_ways_as_one_sheet(two):
    a, b = two
    a.write(70, 80)
    b.restore(a.backup())
    a.write(50, 80)
    b.restore(a.backup())
    a.restore(b.backup())
    assert a.points() == b.points() == [[50, 80]]


def test_a_removed_row_stays_removed_and_an_undo_stays_undone(two):
    a, _ = two
    a.write(70)
    a.write(70, 80)
    longer = a.backup()
    a.write(70)
    shorter = a.backup()
    a.restore(longer)
    assert a.points() == [[70]]
    a.write(70, 80)
    a.restore(shorter)
    assert a.points() == [[70, 80]]


def test_two_corrections_are_both_kept_until_one_is_deleted(two):
    a, b = two
    a.write(70)
    b.restore(a.backup())
    a.write(50)
    b.write(90)
    b.restore(a.backup())
    assert b.points() == [[50], [90]]
    b.shelf("delete", b.keys()[0])
    b.restore(a.backup())
    assert b.points() == [[90]]


def test_a_correction_to_a_sheet_of_version_1_outlasts_its_old_backup(two):
    a, _ = two
    old = sample("backup-v1.json").encode()
    a.restore(old)
    (key,) = a.keys()
    assert json.loads(a.phone.local[key])["version"] == 1
    whole = saved_sheet.loads(a.phone.local[key])
    a.save(key, whole.removed(len(whole.entries) - 1))
    a.restore(old)
    assert a.keys() == [key]
    assert saved_sheet.loads(a.phone.local[key]).entries == whole.entries[:-1]
