"""Named tuples as JSON lists, read back against their annotations."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, Literal, TypeVar, cast, get_args, get_origin

from engine.errors import NewerFormat
from engine.formats.versions import known, typed
from engine.games.options import Options
from engine.games.view import View

T = TypeVar("T")
Reader = Callable[[Any], Any]

LARGEST_NUMBER = 2**53


def dumps(value: object) -> str:
    return json.dumps(_sent(value), ensure_ascii=False, separators=(",", ":"), default=dict)


def _sent(value: object) -> object:
    if isinstance(value, View):
        return value[: View._fields.index("earlier")]  # only the host's bots need those deals
    return [_sent(part) for part in value] if isinstance(value, tuple | list) else value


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
    if origin is tuple:
        each = _reader(parts[0])
        return lambda plain: tuple(map(each, typed(plain, list)))
    if type(None) in parts:
        present = _reader(parts[0])
        return lambda plain: None if plain is None else present(plain)
    if parts:
        words = parts if origin is Literal else [word for one in parts for word in get_args(one)]
        return lambda plain: known(plain, words)
    return _fields(kind, [_reader(field) for field in kind.__annotations__.values()])


def _number(plain: Any) -> int:
    if type(plain) is not int or abs(plain) > LARGEST_NUMBER:
        raise TypeError(plain)
    return plain


def _fields(kind: Any, readers: list[Reader]) -> Reader:
    def read(plain: Any) -> Any:
        if len(typed(plain, list)) > len(readers):
            raise NewerFormat
        return kind(*[reader(part) for reader, part in zip(readers, plain, strict=False)])

    return read
