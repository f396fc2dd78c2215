"""Stored matches replay to the stored trick winners and scores."""

import json

import pytest

import engine
from tests.checkout import SAMPLE_FOLDER

STORED = json.loads((SAMPLE_FOLDER / "playthroughs.json").read_text("utf-8"))


@pytest.mark.parametrize("stored", STORED, ids=lambda stored: stored["record"][1])
def test_playthrough(stored):
    match = engine.loads("\n".join(stored["record"]))
    assert match.over
    winners = ["".join("ABCDEF"[trick.winner] for trick in deal.tricks) for deal in match.deals]
    assert winners == stored["winners"]
    assert [" ".join(map(str, result.scores)) for result in match.results] == stored["scores"]
