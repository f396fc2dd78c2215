"""The games and their closed sets: plain strings, and mypy checks that a `match` has them all."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeVar, get_args

Game = Literal["biscambiggia", "chiamata", "king", "briscola"]
Phase = Literal["undealt", "auction", "call", "suit", "contract", "play", "domino", "done"]
Contract = Literal[
    "notrump",
    "trump",
    "misere",
    "domino",
    "hearts",
    "queens",
    "men",
    "king-of-hearts",
    "combined",
]
Outcome = Literal["made", "failed", "passed", "monte", "tied", "played"]

ALL_CONTRACTS: tuple[Contract, ...] = get_args(Contract)

Member = TypeVar("Member", bound=str)


class Option(NamedTuple):
    default: int | str
    values: tuple[int | str, ...]

    def describe(self) -> str:
        if len(self.values) > 4:
            return f"{self.values[0]}..{self.values[-1]}"
        return ", ".join(map(str, self.values))


def _one_of(*values: int | str) -> Option:
    return Option(values[0], values)


class Listing(NamedTuple):
    number: int  # in links and in the seed of the deal of the day, so it never changes
    family: str  # under which each layer registers what it has for the game
    options: dict[str, Option]  # a default never changes: links leave out those that have theirs


_DEALS = Option(5, tuple(range(1, 51)))

CATALOGUE: dict[Game, Listing] = {
    "biscambiggia": Listing(0, "calling", {"deals": _DEALS, "second": _one_of("seven", "three")}),
    "chiamata": Listing(
        1,
        "calling",
        {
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
    ),
    "king": Listing(
        2,
        "king",
        {
            "players": _one_of(4, 5, 6),
            "rounds": Option(4, (1, 2, 3, 4)),
            "domino_ace": _one_of("low", "high"),
            "finale": _one_of("separate", "combined"),
        },
    ),
    "briscola": Listing(
        3,
        "briscola",
        {
            "players": _one_of(2, 3, 4, 6),
            "wins": Option(2, tuple(range(1, 11))),
            "second": _one_of("three", "seven"),
        },
    ),
}
GAMES = tuple(CATALOGUE)  # in the order of the menus
SIMPLEST_FIRST = tuple(sorted(GAMES, key=lambda game: game != "briscola"))  # for a newcomer


def member(word: object, kind: Iterable[Member]) -> Member | None:
    """A word from outside as one of a closed set, if it is one."""
    return next((each for each in kind if each == word), None)


def contract_in(choice: str) -> tuple[Contract, str]:
    """The contract and its trumps in a choice such as "misere" or "trump:H"."""
    name, _, trump = choice.partition(":")
    return ALL_CONTRACTS[ALL_CONTRACTS.index(name)], trump
