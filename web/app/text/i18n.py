"""Text in the reader's language. The build exports each catalog from Babel as plain data.

Placeholders are filled by keyword. If a value is markup, the result is markup too, with the
sentence and the other values escaped: `_("You called %(card)s", card=chip("7H"))`.

`%(name)s`, `%(caller)s` and `%(partner)s` are people, and so is a value made by `person`. The
result is then `Named`, and a page marks them for a browser's translator.

A text remembers how it was made, so that `retell` can give it in a second language.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, TypedDict, TypeVar

from web.app.text.escaping import Html, Named, escape, named, person
from web.app.text.regulars import Gender

if TYPE_CHECKING:
    from datetime import date

T = TypeVar("T")
CONTEXT_GLUE = "\x04"
# The contexts of a message's wordings that agree with a person. tools/messages.py lists them.
AGREEMENTS: dict[Gender, str] = {"feminine": "of a woman", "masculine": "of a man"}
_PEOPLE = ("name", "caller", "partner")


class Catalog(TypedDict):
    language: str
    languages: dict[str, str]
    messages: dict[str, list[str]]  # one form, or each of the plural forms
    plurals: list[int]  # the form for each number below 200; larger ones repeat the last hundred
    lists: dict[str, dict[str, str]]
    dates: dict[str, str]
    months: dict[str, list[str]]
    weekdays: list[str]  # from Monday
    symbols: dict[str, str]


class _Retellable(str):
    language: str
    again: Callable[[], str]


class _RetellableHtml(_Retellable, Html):
    pass


class _RetellableNamed(_Retellable, Named):
    pass


_installed: list[Catalog] = []


def install(catalog: Catalog) -> None:
    _installed.append(catalog)


@contextmanager
def using(catalog: Catalog) -> Iterator[None]:
    """Within the block, text comes from this catalog."""
    install(catalog)
    try:
        yield
    finally:
        _installed.pop()


def preferring(context: str) -> AbstractContextManager[None]:
    """Within the block, a message that has a wording in this context is given in that one."""
    catalog, start = _installed[-1].copy(), context + CONTEXT_GLUE
    catalog["messages"] = catalog["messages"] | {
        key.removeprefix(start): forms
        for key, forms in catalog["messages"].items()
        if key.startswith(start)
    }
    return using(catalog)


def language() -> str:
    return _installed[-1]["language"]


def languages() -> dict[str, str]:
    """Each language's code, and its name in itself."""
    return _installed[-1]["languages"]


def _(message: str, /, **values: object) -> str:
    return retellable(lambda: _fill(_forms(message, [message])[0], values))


def pgettext(context: str, message: str, /, **values: object) -> str:
    return retellable(lambda: _fill(_forms(context + CONTEXT_GLUE + message, [message])[0], values))


def ngettext(singular: str, plural: str, num: int, /, **values: object) -> str:
    """The form that suits `num`, which also fills `%(num)d`."""
    return retellable(lambda: _fill(plural_form(singular, plural, num), {"num": num, **values}))


def agreeing(gender: Gender | None, message: str, /, **values: object) -> str:
    """A message about a person, in the wording for their gender, or else the neutral one."""
    if gender is None:
        return _(message, **values)
    key = AGREEMENTS[gender] + CONTEXT_GLUE + message
    return retellable(lambda: _fill(_forms(key, _forms(message, [message]))[0], values))


def N_(message: str) -> str:
    """Mark a message for extraction where it is written; `_` translates it where it is shown."""
    return message


def G_(message: str) -> str:
    """Like `N_`, for a message that `agreeing` will translate."""
    return message


def P_(singular: str, plural: str) -> tuple[str, str]:
    """Like `N_`, for a message that `ngettext` will translate."""
    return singular, plural


def retellable(make: Callable[[], str]) -> str:
    """What `make` returns. Wrap in it whatever alters or joins messages, to keep their subtitle."""
    made = make()
    if not _installed:
        return made
    text: _Retellable
    if isinstance(made, Named):
        text = _RetellableNamed(made)
        text.markup = made.markup
    else:
        text = _RetellableHtml(made) if isinstance(made, Html) else _Retellable(made)
    text.language, text.again = language(), make
    return text


def retell(text: str, catalog: Catalog) -> str:
    """The text in the catalog's language. One that came from no catalog stays as it is."""
    if not isinstance(text, _Retellable):
        return text
    with using(catalog):
        return text.again()


def plural_form(singular: str, plural: str, num: int) -> str:
    num = abs(num)
    if forms := _forms(singular, []):
        return forms[_installed[-1]["plurals"][num if num < 200 else 100 + num % 100]]
    return singular if num == 1 else plural


def join_list(items: Iterable[str], conjunction: str = "and") -> str:
    """A list as prose: "Anna, Beppe and Carla". The conjunction is "and" or "or"."""
    listed = [*items] or [""]
    return retellable(lambda: _joined(listed, _installed[-1]["lists"][conjunction]))


def join_names(names: Iterable[str]) -> str:
    return join_list(map(person, names))


def in_turn(*texts: str, between: str = " ") -> str:
    """Whole sentences, or the items of a table's line, one after another."""
    pattern = between.join(f"%({index})s" for index in range(len(texts)))
    values = {str(index): text for index, text in enumerate(texts)}
    return retellable(lambda: _fill(pattern, values))


def _joined(items: list[str], patterns: Mapping[str, str]) -> str:
    *others, text = items
    text = _current(text)
    for index in reversed(range(len(others))):
        if len(others) == 1:
            place = "2"
        else:
            place = "start" if index == 0 else "end" if index == len(others) - 1 else "middle"
        text = _fill(patterns[place], {"0": others[index], "1": text})
    return text


def format_date(day: "date", length: str = "long") -> str:
    """The length is "long", "medium" or "short"."""
    catalog = _installed[-1]
    fields = {name: months[day.month - 1] for name, months in catalog["months"].items()}
    fields.update(d=str(day.day), dd=f"{day.day:02}", y=str(day.year), yy=f"{day.year % 100:02}")
    return catalog["dates"][length] % fields


def format_month(day: "date") -> str:
    return format_date(day, "month")


def weekdays() -> list[str]:
    return _installed[-1]["weekdays"]


def format_number(number: float, decimals: int = 0, *, signed: bool = False) -> str:
    """With `signed`, a positive number gets its plus. Zero never has a sign."""
    symbols = _installed[-1]["symbols"]
    number = round(number, decimals)
    sign = "-" if number < 0 else "+" if signed and number else ""
    return "".join(symbols.get(each, each) for each in f"{sign}{abs(number):,.{decimals}f}")


def _forms(key: str, fallback: list[str]) -> list[str]:
    return _installed[-1]["messages"].get(key, fallback) if _installed else fallback


def _fill(text: str, values: Mapping[str, object]) -> str:
    if not values:
        return text
    filled, marked, people = {}, False, False
    for key, value in values.items():
        if hasattr(value, "__html__"):
            marked = True
        elif key in _PEOPLE and isinstance(value, str) and f"%({key})" in text:
            value = person(value)
        filled[key] = _current(value)
        people = people or isinstance(value, Named)
    if not (marked or people):
        return text % filled
    markup = escape(text) % {key: _safe(value) for key, value in filled.items()}
    if people:  # in one piece, or a button would set its words apart
        markup = f"<span>{markup}</span>"
    return Html(markup) if marked else named(text % filled, markup)


def _current(value: T) -> T | str:
    """A message inside another is retold with it."""
    if isinstance(value, _Retellable) and value.language != language():
        return value.again()
    return value


def _safe(value: object) -> object:
    if isinstance(value, int | float) or hasattr(value, "__html__"):
        return value
    return escape(value if isinstance(value, str) else str(value))
