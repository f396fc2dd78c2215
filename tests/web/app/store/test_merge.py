import json
from datetime import date

from engine.formats import backup, history, saved_sheet, saved_sitting
from engine.formats.progress import Known, dump_drill
from engine.sheet.entries import Call
from tests.engine.formats import finished
from tests.engine.formats.test_history import SAMPLE
from tests.engine.session.sittings import sitting
from tests.engine.sheet.evenings import add, blank
from web.app.store.merge import merge
from web.app.store.outcome import Outcome

SHEET, SLOT = "toa.sheet.1798190000000", "toa.match.biscambiggia"
SPARE = "toa.match.restored-biscambiggia"


def outcome(ours, theirs, done=()):
    found = Outcome(ours, finished.stored(*done), {})
    merge(found, theirs, {})
    return found


def merged(ours, theirs, done=()):
    """What is written. Restoring the same backup again must write nothing more."""
    after = outcome(ours, theirs, done).storage
    assert outcome(after, theirs, done).storage == after
    return {key: text for key, text in after.items() if ours.get(key) != text}


def match(name, moves):
    made = sitting("biscambiggia", moves)
    made.id = name
    return saved_sitting.dumps(made)


def sheet(*points):
    return saved_sheet.dumps(add(blank("biscambiggia"), *[Call(0, 1, 61, each) for each in points]))


def plain(text):
    return saved_sheet.dumps(saved_sheet.loads(text))


def test_an_empty_device_gets_all_of_the_frozen_backup_and_no_foreign_key():
    theirs = backup.loads(SAMPLE).storage
    assert merged({}, theirs | {"another.site": "x"}) == theirs


def test_settings_here_win_and_progress_is_united():
    day = date(2026, 12, 27)
    ours = {
        "toa.language": "lij",
        "toa.lessons": '{"version": 1, "done": ["a", "b"]}',
        "toa.settings": '{"version": 1, "pace": "slow"}',
        "toa.drill": '{"version": 1, "levels": {"trick": 3, "suit": 0}}',
        "toa.proofreading": '{"version": 1, "corrections": {"a.0": {"text": "Scì"}}}',
    }
    theirs = {
        "toa.language": "it",
        "toa.lessons": '{"version": 1, "done": ["c", "a"]}',
        "toa.settings": '{"version": 1, "pace": "fast", "theme": "dark"}',
        "toa.drill": dump_drill(
            {"trick": Known(1, day), "suit": Known(2, day), "jack": Known(1, day)}
        ),
        "toa.proofreading": '{"version": 1, "corrections": {"b.0": {"text": "Na"}}}',
    }
    assert {key: json.loads(text) for key, text in merged(ours, theirs).items()} == {
        "toa.lessons": {"version": 1, "done": ["a", "b", "c"]},
        "toa.settings": {"version": 1, "pace": "slow", "theme": "dark"},
        "toa.drill": {
            "version": 2,
            "levels": {"trick": 3, "suit": 2, "jack": 1},
            "due": {"trick": "0001-01-01", "suit": "0001-01-01", "jack": "2026-12-27"},
        },
        "toa.proofreading": {
            "version": 1,
            "corrections": {"a.0": {"text": "Scì"}, "b.0": {"text": "Na"}},
        },
    }


def test_the_longer_of_a_sheet_wins_and_two_that_differ_are_both_kept():
    assert merged({SHEET: sheet(70, 80)}, {SHEET: sheet(70)}) == {}
    assert plain(merged({SHEET: sheet(70)}, {SHEET: sheet(70, 80)})[SHEET]) == sheet(70, 80)
    ((key, text),) = merged({SHEET: sheet(70)}, {SHEET: sheet(50, 80)}).items()
    assert plain(text) == sheet(50, 80) and key.startswith("toa.sheet.") and key < SHEET


def test_the_further_of_one_match_wins():
    early, late = match("one", "bid:61"), match("one", "bid:61 pass")
    assert merged({SLOT: late}, {SLOT: early}) == {}
    assert merged({SLOT: early}, {SLOT: late}) == {SLOT: late}


def test_another_match_in_progress_gets_a_slot_of_its_own():
    ours = {SLOT: match("one", "pass")}
    writes = merged(ours, {SLOT: match("two", "pass")})
    assert {key: saved_sitting.loads(text).id for key, text in writes.items()} == {SPARE: "two"}
    crowded = outcome(ours | writes, {SLOT: match("three", "pass")})
    assert (crowded.storage, [each.id for each in crowded.crowded]) == (ours | writes, ["three"])


def test_a_match_since_finished_is_not_brought_back():
    over = finished.sitting("biscambiggia", 1, deals=1)
    ending = history.summarise(over, finished.ENDED)
    over.match = over.match.rewound(0, 9)
    assert merged({}, {SLOT: saved_sitting.dumps(over)}, [ending]) == {}


def test_a_finished_match_gives_up_its_slot():
    over = finished.sitting("biscambiggia", 1, deals=1)
    ours, theirs = {SLOT: saved_sitting.dumps(over)}, {SLOT: match("two", "pass")}
    assert merged(ours, theirs, [history.summarise(over, finished.ENDED)]) == theirs


def test_damage_on_either_side_is_kept_aside():
    good, bad = {SHEET: sheet(70)}, {SHEET: "{oops"}
    ((key, text),) = merged(good, bad).items()
    assert key.startswith("toa.damaged.") and text == "{oops"
    assert merged(bad, good) == good | {key: text}
    assert [*merged({key: "other"}, {key: text}).values()] == [text]


def test_what_a_later_version_wrote_is_left_alone():
    newer = {SHEET: '{"version": 99}'}
    assert merged(newer, {SHEET: sheet(70)}) == {}
    assert merged({}, newer) == newer
