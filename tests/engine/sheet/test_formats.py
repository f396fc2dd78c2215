import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine.errors import NewerFormat
from engine.formats import revisions, saved_sheet
from engine.formats.link import sheets
from engine.formats.link.envelope import DIGITS, SHEET, Writer, opened
from engine.sheet.entries import Call, Void
from tests.checkout import SAMPLE_FOLDER
from tests.engine.sheet.evenings import add, blank, played, tally, written

SAMPLES = json.loads((SAMPLE_FOLDER / "sheets-v1.json").read_text("utf-8"))
LINKS_2 = json.loads((SAMPLE_FOLDER / "sheet-links-v2.json").read_text())
REVISED = json.loads((SAMPLE_FOLDER / "sheet-revision-v2.json").read_text())
ODD_NAMES = ("=A1", "Nicolò 🙂", "<b>Gio</b>", 'a;"b", c', "-")
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=7),
    max_leaves=8,
)


def evenings():
    yield add(
        blank("chiamata", ODD_NAMES),
        Void("exposed", "owner"),
        Call(1, 1, None, 60, True, "players"),
    )
    yield written(played("biscambiggia", 1))
    yield written(played("king", 2, players=6, finale="combined"))
    yield add(written(played("king", 1, rounds=1)).longer(), tally("trump", 13, 0, 0, 0))
    notrump, misere = tally("notrump", 13, 0, 0, 0), tally("misere", 13, 0, 0, 0)
    yield add(blank("king"), *[notrump] * 4, misere).corrected(0, misere)


@pytest.mark.parametrize("sheet", [*evenings()])
def test_a_sheet_comes_back_from_storage_and_from_its_link(sheet):
    for copy in (
        saved_sheet.loads(saved_sheet.dumps(sheet)),
        sheets.from_link(sheets.to_link(sheet)),
    ):
        assert (copy.heading, copy.entries) == (sheet.heading, sheet.entries)


@pytest.mark.parametrize(("sample", "link"), [*zip(SAMPLES, LINKS_2, strict=True)])
def test_a_frozen_link_of_version_2_holds_the_frozen_sheet(sample, link):
    stored, linked = saved_sheet.loads(json.dumps(sample["stored"])), sheets.from_link(link)
    assert (linked.heading, linked.entries) == (stored.heading, stored.entries)
    assert sheets.to_link(stored) == link


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["stored"]["game"])
def test_frozen_samples_still_read(sample):
    stored, linked = (
        saved_sheet.loads(json.dumps(sample["stored"])),
        sheets.from_link(sample["link"]),
    )
    assert list(stored.totals) == sample["totals"]
    assert (stored.heading, stored.entries) == (linked.heading, linked.entries)


def test_a_frozen_link_holds_its_sheets_revision():
    stored = json.dumps(REVISED["stored"])
    sheet, revision = sheets.read(REVISED["link"])
    assert (sheet.entries, revision) == (
        saved_sheet.loads(stored).entries,
        revisions.stored(stored, "", "", "").revision,
    )
    assert sheets.to_link(sheet, revision=revision) == REVISED["link"]


def test_a_link_stays_short_and_within_its_limit_whatever_the_sheets_past():
    sheet = written(played("king", 2))
    grown = revisions.presumed(saved_sheet.dumps(sheet), "5f0c1a9be2d4", "entries")
    assert len(sheets.to_link(sheet, revision=grown)) < len(sheets.to_link(sheet)) + 70
    past = [f"{number:08x}.000000" for number in range(9000)]
    _sheet, kept = sheets.read(
        sheets.to_link(sheet, revision=grown._replace(states=(*past, *grown.states)))
    )
    assert kept.now == grown.now and kept.states[-100:] == (*past, *grown.states)[-100:]


def test_a_link_of_another_kind_is_no_sheet():
    assert sheets.from_link(engine.to_link(played("biscambiggia", 1, deals=1))) is None


def test_a_cut_or_altered_link_is_refused():
    whole = SAMPLES[0]["link"]
    for at in range(1, len(whole)):
        altered = whole[:at] + ("1" if whole[at] != "1" else "2") + whole[at + 1 :]
        for bad in (whole[:at], altered):
            with pytest.raises(engine.RecordError):
                sheets.from_link(bad)


@given(st.sampled_from([*SAMPLES, REVISED]), st.integers(0, 400), st.text(DIGITS, max_size=3))
def test_a_well_sealed_link_gives_a_sheet_or_a_record_error(sample, at, noise):
    digits, forged = opened(sample["link"]).digits, Writer()
    at %= len(digits)
    forged.digits = digits[:at] + noise + digits[at + 1 :]
    with suppress(engine.RecordError):
        sheet = sheets.from_link(forged.sealed(SHEET))
        assert saved_sheet.loads(saved_sheet.dumps(sheet)).totals == sheet.totals


@given(st.sampled_from(SAMPLES), st.integers(0, 20), JSON)
def test_damaged_storage_gives_a_sheet_or_a_value_error(sample, at, junk):
    stored = json.loads(json.dumps(sample["stored"]))
    places = [(stored, name) for name in stored]
    places += [(entry, index) for entry in stored["entries"][:2] for index in range(len(entry))]
    holder, name = places[at % len(places)]
    holder[name] = junk
    with suppress(ValueError):
        sheet = saved_sheet.loads(json.dumps(stored))
        assert sheets.from_link(sheets.to_link(sheet)).totals == sheet.totals


def test_a_later_version_is_not_called_damaged():
    with pytest.raises(NewerFormat):
        saved_sheet.loads('{"version": 99}')
