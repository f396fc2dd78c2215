"""The games gain options with no new version of any format, and older releases say to update."""

import json
from contextlib import contextmanager

import pytest

import engine
from engine.errors import NewerFormat
from engine.formats import saved_sheet, saved_sitting
from engine.formats.link import sheets
from engine.games.kinds import CATALOGUE, Option
from engine.session.sitting import Sitting
from tests.engine.formats.matches import sample
from tests.engine.sheet.evenings import blank

GROWN = [
    ("undreamt", Option("no", ("no", "yes")), "yes"),
    ("target", Option(60, (60, 61, 0)), 0),
    ("stakes", Option("rising", ("rising", "flat", "wild")), "wild"),
]


@contextmanager
def later_release(name, option):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(CATALOGUE["chiamata"].options, name, option)
        yield


@pytest.mark.parametrize(("name", "option", "value"), GROWN)
def test_a_new_option_or_value_travels_and_tells_this_release_to_update(name, option, value):
    with later_release(name, option):
        match, sheet = engine.new("chiamata", **{name: value}), blank("chiamata", **{name: value})
        link, record = engine.to_link(match), engine.dumps(match)
        assert engine.from_link(link).options[name] == value
        saves = {
            saved_sitting.loads: saved_sitting.dumps(Sitting.solo(match, 0, "easy")),
            saved_sheet.loads: saved_sheet.dumps(sheet),
        }
        sheet_link = sheets.to_link(sheet)
    for read, text in [(engine.from_link, link), (sheets.from_link, sheet_link)]:
        with pytest.raises(engine.RecordError) as caught:
            read(text)
        assert caught.value.rule == "link-newer"
    with pytest.raises(engine.RecordError, match=f"{name}.*made by a newer Töa, update"):
        engine.loads(record)
    for read, text in saves.items():
        with pytest.raises(NewerFormat):
            read(text)


def test_a_later_link_that_leaves_its_new_option_alone_opens_here():
    with later_release(*GROWN[0][:2]):
        link = engine.to_link(engine.new("chiamata", target=61))
    assert engine.from_link(link).options == engine.new("chiamata", target=61).options


def test_a_released_link_opens_after_the_games_have_grown():
    old = json.loads(sample("links-v1.json"))["replay-chiamata"]
    before = engine.from_link(old)
    with later_release(*GROWN[0][:2]):
        after = engine.from_link(old)
    assert (after.scores, after.options) == (before.scores, {**before.options, "undreamt": "no"})


def test_the_defaults_that_links_leave_out_never_change():
    released = {
        "biscambiggia": {"deals": 5, "second": "seven"},
        "chiamata": {"deals": 5, "target": 60, "blind": "yes", "stakes": "rising"},
        "king": {"players": 4, "rounds": 4, "domino_ace": "low", "finale": "separate"},
    }
    for game, defaults in released.items():
        assert defaults.items() <= dict(engine.new(game).options).items()


@pytest.mark.parametrize(
    "change",
    [
        {"seats": ["person", "master", "person", "easy", "easy"]},
        {"origin": {"kind": "tournament"}},
        {"record": "toa 2\ngame: king"},
        {"record": "toa 1\ngame: scopa"},
    ],
)
def test_a_save_with_something_that_a_later_release_added_is_not_called_damaged(change):
    with pytest.raises(NewerFormat):
        saved_sitting.loads(json.dumps(json.loads(sample("sitting-v1.json")) | change))


def test_a_saved_challenge_of_version_1_is_still_the_challenge_of_its_link():
    old, new = (json.loads(sample(f"links-v{n}.json"))["challenge"] for n in (1, 2))
    origin = {"kind": "challenge", "link": old, "first": 0}
    saved = json.loads(sample("sitting-v1.json")) | {"origin": origin}
    assert saved_sitting.loads(json.dumps(saved)).origin.link == new
