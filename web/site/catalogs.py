"""The languages under locales/, read with Babel and exported for `web.app.text.i18n`."""

import gettext
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po

from engine.formats.versions import checksum
from web.app.text import i18n
from web.app.text.i18n import CONTEXT_GLUE, N_
from web.site.paths import LOCALES

SOURCE = "en"
DEFAULT = "it"
PSEUDO = "en-XA"
# Translators: the name of your language in that language, for the language menu.
_OWN_NAME = N_("This language")
_FIRST = ("lij", "it", "en")
_ACCENTS = str.maketrans("aeiouAEIOUcnsyz", "áéíóúÁÉÍÓÚçñšýž")
MARK = re.compile(r"%\(\w+\)[-+.\d]*\w|</?\w[^>]*>")  # a placeholder or a tag
_NOT_PROSE = re.compile(r"(%\(\w+\)[-+.\d]*\w|%%|<[^>]*>|&\w+;)")


def codes() -> list[str]:
    found = {path.parents[1].name for path in LOCALES.glob("*/LC_MESSAGES/*.po")}
    return [code for code in _FIRST if code in found] + sorted(found.difference(_FIRST))


def po_path(code: str, domain: str) -> Path:
    return LOCALES / code / "LC_MESSAGES" / f"{domain}.po"


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def locale(code: str) -> Locale:
    return Locale.parse(SOURCE if code == PSEUDO else code, sep="-")


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's id or translation as a list, whether or not it has plurals."""
    return [text] if isinstance(text, str) else list(text or [""])


def key(message: Message) -> str:
    singular = forms(message.id)[0]
    return message.context + CONTEXT_GLUE + singular if message.context else singular


def reference(message: Message) -> str:
    """A short name for a message, which lasts as long as its English does."""
    return checksum(key(message))


def marks(text: str) -> set[str]:
    # A lone % would break the formatting of a message that has placeholders.
    lone = "%(" in text and "%" in MARK.sub("", text).replace("%%", "")
    return {*MARK.findall(text), *["%"] * lone}


def marks_agree(source: Message, translation: list[str]) -> bool:
    """Whether it has the source's placeholders and tags. A singular may spell its number out."""
    expected = marks(forms(source.id)[-1]) - {"%"}
    *first_forms, last = map(marks, translation)
    return last == expected and all(
        expected - {"%(num)d"} <= each <= expected for each in first_forms
    )


def is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


@cache
def domains(code: str) -> dict[str, Catalog]:
    paths = (LOCALES / code / "LC_MESSAGES").glob("*.po")
    return {path.stem: read(path) for path in sorted(paths)}


def model(code: str) -> Catalog:
    """The catalog whose Plural-Forms header holds for the language. A new one gets Babel's."""
    return domains(code).get("shell") or Catalog(locale(code))


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Within the block, the app and the templates give their text in this language."""
    with i18n.using(export(code)):
        yield


@cache
def export(code: str, used_in: str | tuple[str, ...] = "") -> i18n.Catalog:
    """The catalog of a language, with the messages of the source files under `used_in`."""
    cldr = locale(code)
    plural = gettext.c2py(model(SOURCE if code == PSEUDO else code).plural_expr)
    dates: dict[str, Any] = {**cldr.date_formats, "month": cldr.datetime_skeletons["yMMMM"]}
    months = cldr.months["format"]
    symbols = cldr.number_symbols["latn"]
    return {
        "language": code,
        "languages": {each: _own_name(each) for each in codes()},
        "messages": _messages(code, used_in),
        "plurals": [plural(number) for number in range(200)],
        "lists": {"and": _list_patterns(cldr, "standard"), "or": _list_patterns(cldr, "or")},
        "dates": {each: dates[each].format for each in ("long", "medium", "short", "month")},
        "months": {
            "M": [str(month) for month in range(1, 13)],
            "MM": [f"{month:02}" for month in range(1, 13)],
            "MMM": [months["abbreviated"][month] for month in range(1, 13)],
            "MMMM": [months["wide"][month] for month in range(1, 13)],
            "LLLL": [cldr.months["stand-alone"]["wide"][month] for month in range(1, 13)],
        },
        "weekdays": [cldr.days["stand-alone"]["abbreviated"][day] for day in range(7)],
        "symbols": {",": symbols["group"], ".": symbols["decimal"], "-": "−"},
    }


@cache
def _messages(code: str, used_in: str | tuple[str, ...]) -> dict[str, list[str]]:
    if code == PSEUDO:
        english = _messages(SOURCE, used_in)
        return {name: [_pseudo(form) for form in texts] for name, texts in english.items()}
    return {
        key(message): forms(message.string)
        for catalog in domains(code).values()
        for message in catalog
        if is_translated(message) and any(path.startswith(used_in) for path, _ in message.locations)
    }


def _own_name(code: str) -> str:
    return _messages(code, "").get(_OWN_NAME, [locale(code).display_name or code])[0]


def _list_patterns(cldr: Locale, style: str) -> dict[str, str]:
    patterns = {**cldr.list_patterns["standard"], **cldr.list_patterns[style]}
    return {place: re.sub(r"\{(\d)\}", r"%(\1)s", text) for place, text in patterns.items()}


def _pseudo(text: str) -> str:
    """Accented and bracketed, so that text which bypasses the catalogs stands out."""
    parts = _NOT_PROSE.split(text)
    parts[::2] = [part.translate(_ACCENTS) for part in parts[::2]]
    return f"⟦{''.join(parts)}⟧"
