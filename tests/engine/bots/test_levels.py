"""What every level owes: legal moves, no peeking, and the same answer everywhere."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

import engine
from engine.bots import LEVELS, VERSION, expert
from tests.engine.bots.tables import QUICK, briscola_moves, choice, seeded_moves, telling, turns
from tests.engine.games.positions import every_setup, position, steps
from tests.engine.games.test_properties import with_hidden_cards_swapped
from web.site.bytecode import in_pyodide

ROOT = Path(__file__).parents[3]
FROZEN = ROOT / "tests" / "samples" / f"bots-v{VERSION}.json"
FROZEN_BRISCOLA = FROZEN.with_stem(f"{FROZEN.stem}-briscola")
SOME_SETUPS = [
    ("biscambiggia", {"deals": 2}),
    ("chiamata", {"deals": 6}),
    ("king", {"players": 5, "rounds": 1}),
]


def wild_views(match, seed):
    """Positions from random play, which holds much that no bot would do or expect."""
    return (match.view(match.to_move) for _ in steps(match, seed))


@pytest.mark.parametrize(("game", "options"), every_setup(deals=3, rounds=[1]))
def test_easy_and_normal_finish_a_match_with_legal_moves(game, options):
    match = engine.new(game, dealer=0, **options)
    assert all(view.legal for view in turns(match, 5, ["easy", "normal"]))
    assert match.over


@pytest.mark.parametrize(("game", "options"), every_setup(deals=3, rounds=[2]))
def test_every_level_finds_a_legal_move_after_any_play(game, options):
    for view in telling(wild_views(engine.new(game, dealer=0, **options), str(options)), 211):
        assert {choice("easy", view), choice("normal", view)} <= set(view.legal)
        found = expert.analyse(view, 1, playouts=1)
        assert found.best in view.legal
        assert list(found.values) == list(found.errors) == list(view.legal)


@pytest.mark.parametrize(("game", "options"), SOME_SETUPS)
def test_swapping_unseen_cards_changes_no_answer(game, options):
    match, chance, compared = engine.new(game, dealer=0, **options), random.Random(2), 0
    for view in telling(wild_views(match, 2), 23):
        twins = (with_hidden_cards_swapped(match, view.seat, chance) for _ in range(20))
        if twin := next(filter(None, twins), None):
            assert twin.deals[-1].dealt != match.deals[-1].dealt
            assert answers(twin.view(view.seat)) == answers(view)
            compared += 1
    assert compared >= 4


@pytest.mark.parametrize(("game", "options"), SOME_SETUPS)
def test_names_and_open_hands_change_no_answer(game, options):
    match = engine.new(game, dealer=0, **options)
    for view in telling(turns(match, 4), 10**6):
        hands = match.open_view(view.seat).open_hands
        shown = view._replace(names=view.names[::-1], open_hands=hands)
        assert answers(shown) == answers(view)


def answers(view):
    """By every path: the rules of thumb, talk, a whole search, and one that the clock cuts."""
    return (
        [choice(level, view) for level in ("easy", "normal")],
        [engine.bot(level, 1).interject(view) for level in LEVELS],
        expert.analyse(view, 1, QUICK),
        expert.analyse(view, 1, stop=lambda: True),
    )


def test_seeded_moves_are_those_of_this_version():
    """If this fails, old challenges would play differently: raise VERSION and freeze anew."""
    assert [seeded_moves(), briscola_moves()] == frozen()


def frozen():
    return [json.loads(path.read_text("utf-8")) for path in (FROZEN, FROZEN_BRISCOLA)]


def test_pyodide_makes_the_same_moves():
    program = """
import os, sys
def answer(files):
    for name, content in files.items():
        os.makedirs(os.path.dirname(name), exist_ok=True)
        with open(name, "wb") as file:
            file.write(bytes.fromhex(content))
    from tests.engine.bots.tables import briscola_moves, seeded_moves
    return [seeded_moves(), briscola_moves()]
"""
    paths = [path for path in (ROOT / "engine").rglob("*.*") if path.suffix != ".pyc"]
    paths.append(Path(__file__).with_name("tables.py"))
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes().hex() for path in paths}
    assert in_pyodide(program, files) == frozen()


def test_the_search_loads_only_when_an_expert_has_a_choice():
    program = """
import sys, engine
match = engine.new("king", dealer=0)
match.deal()
view = match.view(0)
engine.bot("normal").choose(view)
assert engine.bot("expert").choose(view._replace(legal=view.legal[:1])) == view.legal[0]
assert "engine.bots.search" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0


def test_an_unknown_level_and_a_seat_off_turn_are_refused():
    with pytest.raises(ValueError, match="easy, normal, expert"):
        engine.bot("master")
    with pytest.raises(ValueError, match="seat to move"):
        engine.bot("normal").choose(position("biscambiggia").view(1))
