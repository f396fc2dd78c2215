"""Sets of house rules that have a name. Each belongs to one game, and sets nothing but rules."""

from collections.abc import Mapping
from typing import Literal

from engine.games.kinds import Game
from engine.games.options import complete

PresetName = Literal["tournament", "bar", "points"]

# They say how long or large a match is, not how it is played.
LENGTH = ("deals", "rounds", "wins")
SIZE = ("players", *LENGTH)

# What each changes from the defaults. A game need not have any.
PRESETS: dict[Game, dict[PresetName, Mapping[str, int | str]]] = {
    "biscambiggia": {"points": {"second": "three"}},
    "chiamata": {
        "tournament": {},
        "bar": {
            "target": 61,
            "blind": "no",
            "stakes": "flat",
            "cappotto": "always",
            "carichi": "no",
        },
    },
}

# By number of players, the length that a form proposes where that is not the default.
_CUSTOMARY: dict[tuple[Game, object], dict[str, int]] = {("briscola", 3): {"wins": 3}}


def customary_length(game: Game, players: object) -> dict[str, int | str]:
    usual = complete(game, _CUSTOMARY.get((game, players), {}))
    return {name: usual[name] for name in LENGTH if name in usual}


def preset_options(game: Game, chosen: Mapping[str, object]) -> dict[str, int | str]:
    """Every option that a preset settles, the chosen ones and the defaults."""
    return {name: value for name, value in complete(game, chosen).items() if name not in SIZE}
