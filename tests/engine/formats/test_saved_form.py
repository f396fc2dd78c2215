import json
from pathlib import Path

import pytest

from engine.errors import NewerFormat
from engine.formats import saved_form

SAMPLES = Path(__file__).parents[2] / "samples"
FIRST, SECOND = ((SAMPLES / f"form-v{n}.json").read_text("utf-8") for n in (1, 2))


def test_the_present_version_is_written_as_it_was_frozen():
    assert saved_form.dumps(saved_form.loads(SECOND)) == SECOND.strip()


def test_each_game_takes_its_own_options_from_version_1():
    assert saved_form.loads(FIRST) == saved_form.loads(SECOND)._replace(played={})


@pytest.mark.parametrize(
    "damage",
    [{"seats": []}, {"options": {"king": {"rounds": True}}}, {"played": {"king": {}}}],
)
def test_damage_is_told_from_a_later_release(damage):
    with pytest.raises(ValueError, match="damaged"):
        saved_form.loads(json.dumps(json.loads(SECOND) | damage))
    with pytest.raises(NewerFormat):
        saved_form.loads(json.dumps({"version": 3} | damage))
