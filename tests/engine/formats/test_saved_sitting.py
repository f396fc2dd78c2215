import json

import pytest

import engine
from engine.errors import NewerFormat
from engine.formats import saved_sitting
from engine.games.shuffle import numbers, seeded_hands
from engine.session.sitting import PERSON, Sitting
from tests.checkout import SAMPLE_FOLDER
from tests.engine.formats.matches import with_every_option
from tests.engine.games.positions import HANDS, POOR_HANDS, after, finish_deal, position

SAMPLE = (SAMPLE_FOLDER / "sitting-v1.json").read_text("utf-8")


def solo(match, seat=0):
    return Sitting(match, [PERSON if n == seat else "easy" for n in range(match.players)], 7, 7)


def test_the_generator_is_splitmix64():
    stream = numbers(1234567)
    assert [next(stream), next(stream)] == [6457827717110365317, 3203168211198807973]


def test_the_shuffle_is_frozen():
    assert (
        " ".join(seeded_hands(engine.new("king").rules, 2026, 3)[0])
        == "6H 4C 5H KS AC TH QS 2C 2H TS 3C KD 9C"
    )
    assert (
        " ".join(seeded_hands(engine.new("chiamata").rules, 2026, 0)[4])
        == "3H 2H JC 3S AC QD QS 2S"
    )


def test_undo_reopens_the_trick_and_it_can_go_to_another():
    sitting = solo(position("biscambiggia", "bid:120 call:7H AC 2S 4C JC 5C", HANDS))
    assert sitting.match.to_move == 0
    assert sitting.undo()
    view = after(sitting.match, "2C 2S 4C JC 5C").view(0)
    assert (view.to_move, view.points, sitting.undos) == (3, (0, 0, 0, 2, 0), 1)


def test_undo_passes_over_talk_and_forced_moves():
    sitting = solo(position("chiamata", "bid:A pass pass pass carichi 4D AD 2D 7D 6D"), seat=1)
    assert sitting.undo()
    assert sitting.match.deals[-1].moves == ["bid:A"]
    assert not sitting.undo()


def test_a_monte_can_be_undone_by_whoever_threw():
    match = position("chiamata", "bid:A monte:C", POOR_HANDS)
    assert not solo(match, seat=3).undo()
    sitting = solo(match, seat=2)
    assert sitting.undo()
    assert (sitting.match.to_move, sitting.match.results) == (1, ())


def test_undo_never_reshuffles_the_next_deal():
    def next_hands(undo):
        sitting = solo(engine.new("king", dealer=0))
        sitting.deal()
        finish_deal(sitting.match)
        if undo:
            assert sitting.undo()
            finish_deal(sitting.match, seed=5)
        sitting.deal()
        return sitting.match.deals[-1].dealt

    assert next_hands(undo=True) == next_hands(undo=False)


def test_the_frozen_save_opens_whole():
    sitting = saved_sitting.loads(SAMPLE)
    added = {"version": 2, "undone": [], "help_at": [], "earlier_tries": 0, "unnamed": []}
    added |= {"bots": 2, "record": with_every_option(json.loads(SAMPLE)["record"])}
    assert json.loads(saved_sitting.dumps(sitting)) == json.loads(SAMPLE) | added
    assert (sitting.people, sitting.hints, sitting.match.names[0]) == ([0, 2], 2, 'Zêna, "a" 🙂')


def test_a_later_version_is_told_apart_from_damage():
    with pytest.raises(NewerFormat):
        saved_sitting.loads('{"version": 99}')


@pytest.mark.parametrize(
    "change",
    [
        {"record": "toa 1"},
        {"record": 5},
        {"seats": ["person"]},
        {"seats": ["easy"] * 5},
        {"seen": [[]] * 5},
        {"deal_seed": "x"},
        {"version": None},
        {"stacked": [[["AC"]]]},
        {"origin": {"date": "2026-12-25"}},
        {"origin": {"kind": ["daily"]}},
        {"origin": {"kind": "daily"}},
        {"origin": {"kind": "daily", "date": "2026-13-25"}},
        {"origin": {"kind": "replay", "first": "1"}},
        {"origin": {"kind": "replay", "first": -1}},
        {"origin": {"kind": "challenge", "first": 0}},
        {"origin": {"kind": "challenge", "first": 0, "link": 5}},
        {"origin": {"kind": "challenge", "first": 0, "link": "c1-cut"}},
    ],
)
def test_a_damaged_save_is_refused(change):
    with pytest.raises(ValueError):
        saved_sitting.loads(json.dumps(json.loads(SAMPLE) | change))
