"""Sets of house rules that have a name."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from engine.games.kinds import Game
from engine.games.options import complete

PresetName = Literal["tournament", "bar", "points"]

# They say how long or large a match is, not how it is played.
LENGTH = ("deals", "rounds")
SIZE = ("players", *LENGTH)


class Preset(NamedTuple):
    game: Game
    changed: Mapping[str, int | str]
    suits: str = ""  # the look of the cards, if it comes with one


PRESETS: dict[PresetName, Preset] = {
    "tournament": Preset("chiamata", {}),
    "bar": Preset(
        "chiamata",
        {"target": 61, "blind": "no", "carichi": "no", "stakes": "flat", "cappotto": "always"},
    ),
    "points": Preset("biscambiggia", {"second": "three"}, "italian"),
}


def preset_options(game: Game, chosen: Mapping[str, object]) -> dict[str, int | str]:
    """Every option that a preset settles, the chosen ones and the defaults."""
    return {name: value for name, value in complete(game, chosen).items() if name not in SIZE}
