"""Named tuples as JSON lists, and views as objects, read back against their annotations."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, Literal, TypeVar, cast, get_args, get_origin

from engine.errors import NewerFormat
from engine.formats.versions import known, typed
from engine.games.catalogue import FAMILIES
from engine.games.fields import Fields
from engine.games.kinds import CATALOGUE, Game
from engine.games.options import Options
from engine.games.view import View

T = TypeVar("T")
Reader = Callable[[Any], Any]

LARGEST_NUMBER = 2**53


def dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=_sent)


def _sent(value: Fields | Options) -> dict[str, Any]:
    if isinstance(value, Options):
        return dict(value)
    usual = value._defaults
    return {
        name: part
        for name, part in value._asdict().items()
        # Only the host's bots need the earlier deals.
        if name != "earlier" and (name not in usual or part != usual[name])
    }


def shaped(kind: type[T], plain: Any) -> T:
    """Raises TypeError, or NewerFormat for more fields or other words than this release has."""
    return cast(T, _reader(cast(Any, kind))(plain))


@cache
def _reader(kind: Any) -> Reader:
    origin, parts = get_origin(kind), get_args(kind)
    if kind is int:
        return _number
    if kind in (str, bool):
        return lambda plain: typed(plain, kind)
    if kind is Options:
        return lambda plain: Options(typed(plain, dict))
    if kind is Game:
        return lambda plain: known(plain, CATALOGUE)
    if kind is View:
        return lambda plain: _named(
            FAMILIES.of(known(typed(plain, dict).get("game"), CATALOGUE)).view, plain
        )
    if origin is tuple:
        each = _reader(parts[0])
        return lambda plain: tuple(map(each, typed(plain, list)))
    if type(None) in parts:
        present = _reader(parts[0])
        return lambda plain: None if plain is None else present(plain)
    if parts:
        words = parts if origin is Literal else [word for one in parts for word in get_args(one)]
        return lambda plain: known(plain, words)
    if issubclass(kind, Fields):
        return lambda plain: _named(kind, plain)
    return _fields(kind, [_reader(field) for field in kind.__annotations__.values()])


def _number(plain: Any) -> int:
    if type(plain) is not int or abs(plain) > LARGEST_NUMBER:
        raise TypeError(plain)
    return plain


def _named(kind: type[Fields], plain: Any) -> Fields:
    if typed(plain, dict).keys() - kind._kinds.keys():
        raise NewerFormat
    return kind(**{name: _reader(kind._kinds[name])(part) for name, part in plain.items()})


def _fields(kind: Any, readers: list[Reader]) -> Reader:
    def read(plain: Any) -> Any:
        if len(typed(plain, list)) > len(readers):
            raise NewerFormat
        return kind(*[reader(part) for reader, part in zip(readers, plain, strict=False)])

    return read
