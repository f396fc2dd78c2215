"""What one layer has for each family of games."""

from importlib import import_module
from typing import Any, Generic, TypeVar, cast

from engine.games.kinds import CATALOGUE, Game

T = TypeVar("T")


class Registry(dict[str, str | T], Generic[T]):
    """An entry written "module" or "module:name" is imported when a game first needs it."""

    def of(self, game: Game) -> T:
        family = CATALOGUE[game].family
        if isinstance(entry := self[family], str):
            module, _, name = entry.partition(":")
            found: Any = import_module(module)
            self[family] = getattr(found, name) if name else found
        return cast(T, self[family])
