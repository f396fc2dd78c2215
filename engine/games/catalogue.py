"""Each game's rules, by its name."""

from functools import lru_cache

from engine.games.calling.rules import CallingRules
from engine.games.kinds import Game
from engine.games.king.rules import KingRules
from engine.games.options import Options


@lru_cache
def rules_of(game: Game, options: Options) -> CallingRules | KingRules:
    match game:
        case "biscambiggia":
            return CallingRules(options, chiamata=False)
        case "chiamata":
            return CallingRules(options, chiamata=True)
        case "king":
            return KingRules(options)
