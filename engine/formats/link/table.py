"""The header of every link but an invitation: the game, its options and the names."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.errors import Refusal
from engine.formats.link.envelope import Reader, Writer, require
from engine.formats.record.errors import RecordError
from engine.games.catalogue import rules_of
from engine.games.kinds import CATALOGUE, Game
from engine.games.options import Options, complete, house_rules
from engine.games.seats import LETTERS, checked_names

_WORD = 0  # in place of a number plus one: the value follows as text
# Version 1 names no option: it holds indexes into these lists, which therefore never change.
_DEALS = tuple(range(1, 51))
_VERSION_1: dict[Game, dict[str, Sequence[int | str]]] = {
    "biscambiggia": {"deals": _DEALS, "second": ("seven", "three")},
    "chiamata": {
        "deals": _DEALS,
        "target": (60, 61),
        "blind": ("yes", "no"),
        "stakes": ("rising", "flat"),
    },
    "king": {
        "players": (4, 5, 6),
        "rounds": (1, 2, 3, 4),
        "domino_ace": ("low", "high"),
        "finale": ("separate", "combined"),
    },
}


class Table(NamedTuple):
    game: Game
    options: Options
    names: tuple[str, ...]


def put_table(
    link: Writer, game: Game, options: Mapping[str, int | str], names: Sequence[str]
) -> None:
    link.varint(CATALOGUE[game].number)
    changed = house_rules(game, options)
    link.varint(len(changed))
    for option, value in changed.items():
        link.text(option)
        link.varint(value + 1 if isinstance(value, int) else _WORD)
        if isinstance(value, str):
            link.text(value)
    named = tuple(names) != tuple(LETTERS[: len(names)])
    link.flag(named)
    for name in names if named else ():
        link.text(name)


def take_table(link: Reader) -> Table:
    games = {listing.number: game for game, listing in CATALOGUE.items()}
    if not (game := games.get(link.varint())):
        raise RecordError("link-newer")
    options = _take_options(link, game)
    players = rules_of(game, options).players
    names = [link.text() for _ in range(players)] if link.flag() else None
    try:
        return Table(game, options, checked_names(names, players))
    except Refusal as refusal:
        raise RecordError.because(refusal, None) from refusal


def _take_options(link: Reader, game: Game) -> Options:
    if link.version == 1:
        require(game in _VERSION_1)
        chosen = {name: link.choice(values) for name, values in _VERSION_1[game].items()}
    else:
        pairs = [(link.text(), _take_value(link)) for _ in range(link.varint())]
        chosen = dict(pairs)
        require(len(chosen) == len(pairs))
    try:
        return complete(game, chosen)
    except Refusal as refusal:  # the checksum holds, so this is no slip of the pen
        raise RecordError("link-newer") from refusal


def _take_value(link: Reader) -> int | str:
    number = link.varint()
    return link.text() if number == _WORD else number - 1
