"""The games' house options."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.errors import Refusal
from engine.games.kinds import GAMES, Game, member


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


class Option(NamedTuple):
    default: int | str
    values: tuple[int | str, ...]

    def describe(self) -> str:
        if len(self.values) > 4:
            return f"{self.values[0]}..{self.values[-1]}"
        return ", ".join(map(str, self.values))


def _one_of(*values: int | str) -> Option:
    return Option(values[0], values)


_DEALS = Option(5, tuple(range(1, 51)))

# A default never changes: links leave out the options that have theirs.
OPTIONS: dict[Game, dict[str, Option]] = {
    "biscambiggia": {"deals": _DEALS, "second": _one_of("seven", "three")},
    "chiamata": {
        "deals": _DEALS,
        "target": _one_of(60, 61),
        "blind": _one_of("yes", "no"),
        "stakes": _one_of("rising", "flat"),
        "cappotto": _one_of("rising", "always", "never"),
        "monte": _one_of(2, 4, 5, "no"),
        "redeal": _one_of("single", "double"),
        "carichi": _one_of("yes", "no"),
        "talk": _one_of("yes", "no"),
    },
    "king": {
        "players": _one_of(4, 5, 6),
        "rounds": Option(4, (1, 2, 3, 4)),
        "domino_ace": _one_of("low", "high"),
        "finale": _one_of("separate", "combined"),
    },
}


def checked_game(name: object) -> Game:
    if game := member(name, GAMES):
        return game
    raise Refusal("unknown-game", game=name)


def complete(game: Game, chosen: Mapping[str, object]) -> Options:
    """Every option of the game: the chosen ones checked, the others at their defaults."""
    known = OPTIONS[game]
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
    return {name: value for name, value in options.items() if value != OPTIONS[game][name].default}


def from_text(value: str) -> int | str:
    """An option's value as a record, a form or an address spells it."""
    return int(value) if value.isascii() and value.isdigit() and len(value) < 9 else value
