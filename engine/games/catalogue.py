"""Each family's rules, deal and view."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from engine.games.kinds import Game
from engine.games.options import Options
from engine.games.registry import Registry
from engine.games.result import Result
from engine.games.rules import Rules


class Family(NamedTuple):
    rules: type[Rules]
    deal: Callable[..., Any]  # a Deal, from the rules, dealer, hands, stock and earlier results
    view: Any  # the class
    result: type[Result]


FAMILIES = Registry[Family](
    calling="engine.games.calling.deal:FAMILY",
    king="engine.games.king.deal:FAMILY",
    briscola="engine.games.briscola.deal:FAMILY",
)


@lru_cache
def rules_of(game: Game, options: Options) -> Rules:
    return FAMILIES.of(game).rules(game, options)
