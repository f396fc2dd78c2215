"""Values as JSON, and JSON read back against their annotations.

A view is an object. A named tuple is a list, unless its format writes `_asdict()` for `named`.
"""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, cast, get_args, get_origin

from engine.errors import NewerFormat
from engine.games.catalogue import FAMILIES
from engine.games.fields import Fields
from engine.games.kinds import CATALOGUE, Game, Member, member
from engine.games.options import Options
from engine.games.view import View

T = TypeVar("T")
Reader = Callable[[Any], Any]

_NUMBERS = range(-(2**53), 2**53 + 1)  # unless an annotation gives a range of its own


def dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=_plain)


def _plain(value: Fields | Options | date | set[int] | frozenset[int]) -> object:
    if isinstance(value, Options):
        return dict(value)
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, set | frozenset):
        return sorted(value)
    usual = value._defaults
    return {
        name: part
        for name, part in value._asdict().items()
        # The live protocol has no earlier deals: only the host's bots need them.
        if name != "earlier" and (name not in usual or part != usual[name])
    }


def typed(value: Any, kind: type[T]) -> T:
    """Stricter than isinstance, for which True is a number."""
    if type(value) is not kind:
        raise TypeError(value)
    return value


def known(word: Any, kind: Iterable[Member]) -> Member:
    """One of a closed set. Any other plain word is one that a later release has added."""
    found = member(typed(word, str), kind)
    if found is None:
        raise NewerFormat if re.fullmatch("[a-z][a-z-]+", word) else TypeError(word)
    return found


def shaped(kind: type[T], plain: Any) -> T:
    """Raises TypeError, or NewerFormat for more fields or other words than this release has."""
    return cast(T, _reader(cast(Any, kind))(plain))


def named(kind: type[T], saved: Any, **ready: object) -> T:
    """A named tuple from an object with all of its fields, but for those that are `ready`."""
    readers = _readers(cast(Any, kind)).items()
    return kind(**{name: read(saved[name]) for name, read in readers if name not in ready}, **ready)


@cache
def _readers(kind: Any) -> dict[str, Reader]:
    return {name: _reader(field) for name, field in kind.__annotations__.items()}


@cache
def _reader(kind: Any) -> Reader:
    origin, parts = get_origin(kind), get_args(kind)
    if kind is int or origin is Annotated:
        return lambda plain: _number(plain, parts[1] if parts else _NUMBERS)
    if kind in (str, bool):
        return lambda plain: typed(plain, kind)
    if kind == int | str:
        return lambda plain: plain if type(plain) is int else typed(plain, str)
    if kind in (date, datetime):
        return cast(Reader, kind.fromisoformat)
    if origin is Mapping:  # options, which their game checks
        return lambda plain: typed(plain, dict)
    if kind is Options:
        return lambda plain: Options(typed(plain, dict))
    if kind is Game:
        return lambda plain: known(plain, CATALOGUE)
    if kind is View:
        return lambda plain: _fields(
            FAMILIES.of(known(typed(plain, dict).get("game"), CATALOGUE)).view, plain
        )
    if origin is dict:
        value = _reader(parts[1])
        return lambda plain: {name: value(part) for name, part in typed(plain, dict).items()}
    if origin in (tuple, list, set, frozenset, Sequence):
        each, collect = _reader(parts[0]), tuple if origin is Sequence else origin
        return lambda plain: collect(map(each, typed(plain, list)))
    if type(None) in parts:
        present = _reader(parts[0])
        return lambda plain: None if plain is None else present(plain)
    if parts:
        words = parts if origin is Literal else [word for one in parts for word in get_args(one)]
        return lambda plain: known(plain, words)
    if issubclass(kind, Fields):
        return lambda plain: _fields(kind, plain)
    return lambda plain: _listed(kind, plain)


def _number(plain: Any, allowed: range) -> int:
    if type(plain) is not int or plain not in allowed:
        raise TypeError(plain)
    return plain


def _fields(kind: type[Fields], plain: Any) -> Fields:
    if typed(plain, dict).keys() - kind._kinds.keys():
        raise NewerFormat
    return kind(**{name: _reader(kind._kinds[name])(part) for name, part in plain.items()})


def _listed(kind: Any, plain: Any) -> Any:
    readers = _readers(kind).values()
    if len(typed(plain, list)) > len(readers):
        raise NewerFormat
    return kind(*[read(part) for read, part in zip(readers, plain, strict=False)])
