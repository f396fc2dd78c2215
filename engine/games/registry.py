"""What one layer has for each family of games."""

from functools import cache
from importlib import import_module
from typing import Any, Generic, TypeVar

from engine.games.kinds import CATALOGUE, Game

T = TypeVar("T")


class Registry(dict[str, str | T], Generic[T]):
    """An entry written "module" or "module:name" is imported when a game first needs it."""

    def of(self, game: Game) -> T:
        entry = self[CATALOGUE[game].family]
        return _imported(entry) if isinstance(entry, str) else entry


@cache
def _imported(path: str) -> Any:
    module, _, name = path.partition(":")
    return getattr(import_module(module), name) if name else import_module(module)
