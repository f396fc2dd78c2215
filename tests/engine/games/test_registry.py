"""Every game is in every layer's table, and costs nothing until it is played."""

import json
import subprocess
import sys

import pytest

import engine
from engine.bots import PLAYERS
from engine.bots.search import SEARCHES
from engine.coach.hints import COACHES
from engine.formats.link.sheets import ENTRIES
from engine.games.catalogue import FAMILIES
from engine.games.kinds import CATALOGUE, GAMES, Game
from engine.sheet.sheet import SCORERS
from tests.engine.formats.matches import sample
from toa.records import STORIES

TABLES = {
    "rules": (FAMILIES, "rules deal view result"),
    "bots": (PLAYERS, "easy normal"),
    "expert": (SEARCHES, "search_for"),
    "coach": (COACHES, "__call__"),
    "sheet": (SCORERS, "seats_at refereed result_of check_place"),
    "sheet link": (ENTRIES, "__call__"),
    "replay": (STORIES, "__call__"),
}


@pytest.mark.parametrize("layer", TABLES)
def test_each_table_is_complete(layer):
    table, needed = TABLES[layer]
    assert table.keys() == {listing.family for listing in CATALOGUE.values()}
    assert all(callable(getattr(table.of(game), name)) for game in GAMES for name in needed.split())


def test_each_game_keeps_a_number_of_its_own():
    numbers = {game: listing.number for game, listing in CATALOGUE.items()}
    assert numbers.items() >= {"biscambiggia": 0, "chiamata": 1, "king": 2}.items()
    assert len(set(numbers.values())) == len(numbers)
    assert set(Game.__args__) == numbers.keys()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_against_quick_bots_loads_no_other_family(game):
    script = f"""
import engine, sys
match = engine.new({game!r})
match.deal()
engine.bot("normal").choose(match.view(match.to_move))
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    families = {part for name in loaded for part in name.split(".")} & FAMILIES.keys()
    assert families == {CATALOGUE[game].family}


@pytest.mark.parametrize("game", ["biscambiggia", "chiamata", "king"])
def test_a_view_s_dict_keeps_all_that_the_release_gave(game):
    released = json.loads(sample("views-v1.json"))[game]
    view = engine.loads(sample(f"record-v1-{game}.toa")).view(0).to_dict()
    assert {key: view[key] for key in released} == released
