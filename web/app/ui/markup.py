"""HTML built from Python values. Any plain string is escaped, so users' text stays text."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any, ParamSpec, TypeAlias, TypeVar

from web.app.text.escaping import Html as Html
from web.app.text.escaping import escape
from web.app.text.i18n import language

P = ParamSpec("P")
T = TypeVar("T")
_MOST_KEPT = 64
_VOID = frozenset({"br", "hr", "img", "input"})
# A browser's translator must leave names, cards and Genoese as they are.
_VERBATIM = frozenset({"bdi", "card", "chip"})
_UNTRANSLATED = ' translate="no"'


Child: TypeAlias = "str | int | Iterable[Child] | None"


def join(*children: Child) -> Html:
    """Children one after another. None and booleans vanish, so `flag and h(...)` works."""
    return Html(_text(children))


def h(selector: str, *children: Child, **attributes: object) -> Html:
    """An element: `h("button.primary", label, data_do="undo", aria_disabled=False)`.

    Underscores in attribute names become hyphens, and a trailing one is dropped (`for_`).
    None leaves an attribute out. Booleans are spelled out for `aria_*`; elsewhere they
    switch the attribute on or off.
    """
    tag, opening = _opening(selector)
    for key, value in attributes.items():
        if value is True or value is False:
            opening += _switch(key, value)
        elif value is not None:
            opening += f' {_name(key)}="{escape(str(value))}"'
            if value == "lij" and key == "lang":
                opening += _UNTRANSLATED
    if tag in _VOID:
        return Html(f"<{opening}>")
    return Html(f"<{opening}>{_text(children)}</{tag}>")


def _text(children: Iterable[Child]) -> str:
    parts: list[str] = []
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif child is None or child is False or child is True:
            continue
        elif isinstance(child, str):
            parts.append(escape(child))
        elif isinstance(child, int):
            parts.append(str(child))
        else:
            parts.append(_text(child))
    return "".join(parts)


def kept(make: Callable[P, T]) -> Callable[P, T]:
    """For a piece that every move draws again: it is made once for each language and arguments.

    It must read nothing else, such as a setting.
    """

    @lru_cache(_MOST_KEPT, typed=True)
    def in_language(_code: str, /, *arguments: Any, **named: Any) -> T:
        return make(*arguments, **named)

    def piece(*arguments: Any, **named: Any) -> T:
        return in_language(language(), *arguments, **named)

    return piece


# Every move renders the whole table, with the same few selectors and names.


@cache
def _opening(selector: str) -> tuple[str, str]:
    tag, _, classes = selector.partition(".")
    opening = f'{tag} class="{escape(classes.replace(".", " ").strip())}"' if classes else tag
    return tag, opening + _UNTRANSLATED * (not _VERBATIM.isdisjoint(selector.split(".")))


@cache
def _name(key: str) -> str:
    return key.rstrip("_").replace("_", "-")


@cache
def _switch(key: str, on: bool) -> str:
    name = _name(key)
    if name.startswith("aria-"):
        return f' {name}="{"true" if on else "false"}"'
    return f" {name}" * on
