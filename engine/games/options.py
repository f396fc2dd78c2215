"""The games' house options."""

from collections.abc import Iterator, Mapping

from engine.errors import Refusal
from engine.games.kinds import CATALOGUE, Game, member


class Options(Mapping[str, int | str]):
    """Read-only like a mapping proxy, but it lets a view be copied, pickled and hashed."""

    def __init__(self, values: Mapping[str, int | str]) -> None:
        self._values = dict(values)

    def __getitem__(self, name: str) -> int | str:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __eq__(self, other: object) -> bool:
        # Mapping's own way is slow, and every `view.rules` comes here.
        return self._values == (other._values if isinstance(other, Options) else other)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)


def checked_game(name: object) -> Game:
    if game := member(name, CATALOGUE):
        return game
    raise Refusal("unknown-game", game=name)


def complete(game: Game, chosen: Mapping[str, object]) -> Options:
    """Every option of the game: the chosen ones checked, the others at their defaults."""
    known = CATALOGUE[game].options
    options = {name: option.default for name, option in known.items()}
    for name, value in chosen.items():
        if name not in known:
            raise Refusal("unknown-option", option=name)
        # Python finds True and 4.0 equal to numbers, but a record could not hold them.
        if isinstance(value, bool) or not isinstance(value, int | str):
            value = repr(value)
        if value not in known[name].values:
            raise Refusal("bad-option", option=name, value=value, allowed=known[name].describe())
        options[name] = value
    return Options(options)


def house_rules(game: Game, options: Mapping[str, int | str]) -> dict[str, int | str]:
    """The options that differ from their defaults."""
    known = CATALOGUE[game].options
    return {name: value for name, value in options.items() if value != known[name].default}


def from_text(value: str) -> int | str:
    """An option's value as a record, a form or an address spells it."""
    return int(value) if value.isascii() and value.isdigit() and len(value) < 9 else value
