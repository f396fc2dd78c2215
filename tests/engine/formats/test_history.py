import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine.formats import backup, history
from engine.games.calling.settlement import settle
from engine.games.kinds import ALL_CONTRACTS
from engine.session.sitting import PERSON
from tests.checkout import SAMPLE_FOLDER
from tests.engine.formats.finished import ENDED, sitting, stored, summarised
from tests.engine.sheet.test_formats import JSON
from tests.flows.phone import Phone
from web.app.pages.history import listing
from web.app.pages.progress import figures
from web.app.pages.progress.statistics import statistics
from web.app.store.history import sort
from web.app.ui.markup import join

SAMPLE = (SAMPLE_FOLDER / "backup-v1.json").read_bytes()


@pytest.mark.parametrize("game", ["biscambiggia", "chiamata", "king"])
def test_a_summary_agrees_with_its_replay(game):
    kept = summarised(game, 3)
    assert history.loads(kept.key, history.dumps(kept)) == kept
    replay = engine.from_link(kept.replay)
    assert replay.scores == kept.scores
    parts = figures.by_deal([kept], ALL_CONTRACTS if game == "king" else history.ROLES)
    assert sum(part.played for part in parts.values()) == replay.rules.deal_count
    assert sum(part.score for part in parts.values()) == kept.scores[0]


def test_roles_in_briscola():
    made = sitting("biscambiggia", 1, deals=40)
    parts, results = history.summarise(made, ENDED).parts, made.match.results
    called = [result for result in results if result.caller == 0 != result.partner]
    against = [r for r in results if not r.void and 0 not in (r.caller, r.partner)]
    assert parts["caller"][:2] == [len(called), sum(r.outcome == "made" for r in called)]
    assert parts["defender"][:2] == [len(against), sum(r.outcome == "failed" for r in against)]
    made.match.results = (settle(made.match.rules, 1, 0, 0, 61, 60),)
    assert history.summarise(made, ENDED).parts == {"alone": [1, 0, -4]}


def test_statistics_group_by_level_and_can_leave_help_out():
    base = summarised("king", 1, "easy", rounds=1)
    won, lost = base._replace(scores=[9, 9, 0, 0]), base._replace(scores=[-4, 9, 0, 0], undos=1)
    lost = lost._replace(id="second")
    expert = won._replace(seats=[PERSON, *["expert"] * 3], id="third")
    others = [won._replace(kind="challenge"), won._replace(seats=[PERSON] * 4)]
    matches = [won, lost, expert, *others]
    by_level = figures.by_match(figures.countable(matches), lambda match: match.level)
    assert by_level == {"easy": (2, 1, 5), "expert": (1, 1, 9)}
    row = 'King</th><td class="number">{}</td><td class="number">{}%</td><td class="number">{}<'
    assert row.format(3, 67, "+4.7") in join(statistics(matches, "king", False))
    assert row.format(2, 100, "+9.0") in join(statistics(matches, "king", True))
    assert "1 undo" in listing.item(lost) and "undo" not in listing.item(won)


def test_what_cannot_be_read_is_told_from_what_is_newer():
    ((key, text),) = stored(summarised("biscambiggia", 1, deals=1)).items()
    altered = text.replace('"replay":"r2', '"replay":"r2x')
    assert sort({key: altered}).damaged == {key: altered}
    found = sort({key: text, "cut": text[:40], "later": '{"version":99}'})
    assert ([m.key for m in found.matches], [*found.damaged], [*found.newer]) == (
        [key],
        ["cut"],
        ["later"],
    )


@given(st.sampled_from(history.Summary._fields), JSON)
def test_no_damage_breaks_the_page(field, junk):
    key, text = next(iter(backup.loads(SAMPLE).matches.items()))
    found = sort({key: json.dumps(json.loads(text) | {field: junk})})
    assert len(found.matches) + len(found.newer) + len(found.damaged) == 1
    shown = join(map(listing.item, found.matches), statistics(found.matches, "king", False))
    assert bool(shown) == bool(found.matches)


def test_the_frozen_backup_still_reads(language):
    matches = sort(backup.loads(SAMPLE).matches).matches
    assert [match.game for match in matches] == ["king", "chiamata", "biscambiggia"]
    assert all(engine.from_link(match.replay).scores == match.scores for match in matches)
    assert "%(" not in join(map(listing.item, matches), statistics(matches, "king", False))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_backup_survives_being_saved_again_by_an_editor(encoding):
    contents = backup.loads(SAMPLE)
    assert backup.loads(backup.dumps(contents).replace("\n", "\r\n").encode(encoding)) == contents


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a Töa backup"),
        (b"\xff\xd8\xff\xe0 a photo", "not a Töa backup"),
        (SAMPLE[:900], "cut short"),
        (b'{"format": "toa-backup", "version": 1, "matches": []}', "damaged"),
        (b'{"format": "toa-backup", "version": 2}', "newer"),
    ],
    ids=["empty", "photo", "cut", "misshapen", "newer"],
)
def test_a_bad_backup_is_refused_with_its_cause(data, cause):
    tab = Phone().open("en/history/")
    tab.upload(data)
    assert cause in tab.text("#backup .notice.bad")
    tab.close()
