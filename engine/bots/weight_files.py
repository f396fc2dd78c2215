"""Weights that are too large for a bundle: a file for each number of players, read when needed."""

import pkgutil

from engine.games.kinds import CATALOGUE, Game

PACKAGES = {"briscola": "engine.bots.briscola"}  # by family; the files are `weights/PLAYERS.bin`
SUPPLIED: dict[str, bytes] = {}  # by name, in the browser, which fetches them


def name_of(game: Game, players: int) -> str:
    """Empty if the game's expert needs none."""
    family = CATALOGUE[game].family
    return f"{family}-{players}" if family in PACKAGES else ""


def read(game: Game, players: int) -> bytes:
    package, path = PACKAGES[CATALOGUE[game].family], f"weights/{players}.bin"
    stored = SUPPLIED.get(name_of(game, players)) or pkgutil.get_data(package, path)
    assert stored is not None
    return stored
