import json
from contextlib import suppress

import pytest

import engine
from engine.errors import NewerFormat
from engine.formats import saved_sheet, saved_tournament
from engine.formats.link import sheets, standings
from engine.formats.link.envelope import STANDINGS, Writer, opened
from engine.tournament import tickets
from engine.tournament.refusals import REASONS
from tests.checkout import SAMPLE_FOLDER
from tests.engine.tournament.evenings import evening, played
from web.app.pages.tournament import wording

SAMPLE = json.loads((SAMPLE_FOLDER / "tournament-v1.json").read_text("utf-8"))
SECOND = json.loads((SAMPLE_FOLDER / "tournament-v2.json").read_text("utf-8"))
FROZEN = saved_tournament.loads(json.dumps(SAMPLE["stored"]))


def shown(board):
    return board[:-1], [(name, *line[1:]) for name, line in board.lines]


def test_the_frozen_tournament_and_its_links_still_read():
    assert saved_tournament.loads(saved_tournament.dumps(FROZEN)) == FROZEN
    board = FROZEN.board()
    assert [[name, line.points, line.tie_break] for name, line in board.lines] == SAMPLE["order"]
    assert shown(standings.from_link(SAMPLE["standings"])) == shown(board)
    assert sheets.from_link(SAMPLE["ticket"]).heading == tickets.sheet_for(FROZEN, 0, 1).heading
    sheet = saved_sheet.loads(json.dumps(SAMPLE["sheet"]))
    assert sheets.from_link(SAMPLE["result"]).entries == sheet.entries
    found = tickets.arrival(FROZEN, sheets.from_link(SAMPLE["result"]))
    assert found.report == found.earlier == tickets.arrival(FROZEN, sheet).report
    assert saved_tournament.load_draft(json.dumps(SAMPLE["draft"]))[:2] == (
        "1. Anna\n",
        FROZEN.plan,
    )


def test_the_second_version_is_frozen():
    now = saved_tournament.loads(json.dumps(SECOND["stored"]))
    assert json.loads(saved_tournament.dumps(now)) == SECOND["stored"]
    assert [[name, line.points, line.note] for name, line in now.board().lines] == SECOND["order"]
    assert shown(standings.from_link(SECOND["standings"])) == shown(now.board())
    sheet = saved_sheet.loads(json.dumps(SECOND["sheet"]))
    assert sheet.heading == sheets.from_link(SECOND["result"]).heading and sheet.heading.late == 2
    assert tickets.arrival(now, sheet).report in now.rounds[0].reports
    draft = saved_tournament.load_draft(json.dumps(SECOND["draft"]))
    assert json.loads(saved_tournament.dump_draft(draft)) == SECOND["draft"]


def test_the_longest_standings_fit_in_a_link():
    largest = played(evening(0).joined([f"{n:03}" + "🙂" * 37 for n in range(200)]))
    assert shown(standings.from_link(standings.to_link(largest.board()))) == shown(largest.board())


def places(holder):
    for name in holder if isinstance(holder, dict) else range(len(holder))[:2]:
        yield holder, name
        if isinstance(holder[name], dict | list):
            yield from places(holder[name])


@pytest.mark.parametrize("sample", [SAMPLE, SECOND], ids=["v1", "v2"])
def test_damage_anywhere_gives_a_value_error_or_a_tournament_that_works(sample):
    stored = json.loads(json.dumps(sample["stored"]))
    for holder, name in [*places(stored)]:
        sound = holder[name]
        for holder[name] in (None, -1, 3, 999, 10**30, "x", [], [[]], {}, True):
            try:
                tournament = saved_tournament.loads(json.dumps(stored))
            except ValueError:
                continue
            if (board := tournament.board()).lines:
                assert standings.from_link(standings.to_link(board)).lines
            for round, table in [(at, each.tables[0]) for at, each in enumerate(tournament.rounds)]:
                assert sheets.to_link(tickets.sheet_for(tournament, round, table))
        holder[name] = sound
    with pytest.raises(NewerFormat):
        saved_tournament.loads('{"version": 3}')


def test_a_well_sealed_link_gives_standings_or_a_record_error():
    digits = opened(SAMPLE["standings"]).digits
    for at in range(80):
        forged = Writer()
        forged.digits = digits[:at] + "z0"[at % 2] + digits[at + 1 :]
        with suppress(engine.RecordError):
            assert standings.from_link(forged.sealed(STANDINGS)).lines
    assert standings.from_link(SAMPLE["result"]) is None
    with pytest.raises(engine.RecordError, match="no cards"):
        engine.from_link(SAMPLE["standings"])


def test_every_refusal_has_its_words():
    assert wording.REFUSALS.keys() == REASONS.keys()
