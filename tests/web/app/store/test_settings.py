import pytest

from engine.errors import NewerFormat
from engine.formats.progress import load_settings
from tests.checkout import SAMPLE_FOLDER
from web.app.store import settings


def test_the_frozen_settings_open_whole():
    text = (SAMPLE_FOLDER / "settings-v1.json").read_text("utf-8")
    values = load_settings(text)
    assert (values["name"], values["table"], values["second"]) == ("Zêna", "king", "en")
    for name in ("theme", "cards", "deck", "motion", "pace", "sound", "aids", "level"):
        assert values[name] in settings.CHOICES[name][1:]


def test_later_settings_are_left_alone():
    with pytest.raises(NewerFormat):
        load_settings('{"version": 2}')
