"""Every Genoese message beside its Italian and English, for a native speaker to correct."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from babel.messages import Message

from engine.formats.versions import VERSIONS
from web.app.glossary.entries import GENOESE, finder
from web.app.text.i18n import N_
from web.app.ui.markup import Html, h, join
from web.site import catalogs, correcting
from web.site.pages import Page
from web.site.paths import LOCALES

_CODES = (GENOESE, "it", "en")
_PROPER_NAME = "proper name"
# The most seen first. A message goes where the first of these paths that uses it stands.
_GROUPS = {
    N_("At the table"): (
        "app/table/calling/scene",
        "app/table/decisions",
        "app/text/cards",
        "app/table/narration",
        "app/table/seats",
        "app/table/table",
        "app/table/outcome",
        "app/text/labels",
        "app/table/",
        "app/match/",
    ),
    N_("Starting a match"): ("templates/home", "templates/base", "app/pages/play/", "app/ui/"),
    N_("Words of the game"): ("site/glossary/", "app/glossary/", "app/pages/drill/"),
    N_("Coach"): ("app/coach/", "app/text/rulings"),
    N_("Lessons"): ("app/pages/learn/",),
    N_("Rules"): ("site/books/", "templates/rules/"),
    N_("Everything else"): ("app/pages/", "app/", ""),
}
_PLACES = [(title, f"web/{start}") for title, starts in _GROUPS.items() for start in starts]


class Row(NamedTuple):
    anchor: str  # the catalog, and the place of the message in it
    reference: str  # for the file of corrections
    texts: dict[str, list[Html]]  # by language, with a text for each plural form
    context: list[str]
    message: Message


def pages() -> Iterator[Page]:
    # Most messages share their checks, so the page has each once, and a text names its own.
    checks: dict[correcting.Check, int] = {}

    def numbers(message: Message, form: int) -> str:
        own = correcting.checks(message, form)
        return " ".join(str(checks.setdefault(check, len(checks))) for check in own)

    context = _content() | {
        "version": VERSIONS["corrections"],
        "checks_of": numbers,
        "rules": lambda: {"tidying": correcting.TIDYING, "checks": [*checks]},
    }
    yield Page(
        "proofreading/", "proofreading.html", context, ["proofreading.css"], ["proofreading.js"]
    )


def coined() -> dict[str, str]:
    """The words not found in published Genoese, each with the reason for using it."""
    lines = (LOCALES / GENOESE / "coined.tsv").read_text("utf-8").splitlines()
    return {word: reason for word, _, reason in (line.partition("\t") for line in lines) if word}


@cache
def _content() -> dict[str, object]:
    reasons = sorted(coined().items(), key=lambda pair: pair[0].lower())
    words = {word: reason for word, reason in reasons if not reason.startswith(_PROPER_NAME)}
    pattern = finder(words)
    found = [
        (domain, number, message)
        for domain, catalog in catalogs.domains(GENOESE).items()
        for number, message in enumerate((each for each in catalog if each.id), 1)
    ]
    groups: dict[str, list[Row]] = {title: [] for title in _GROUPS}
    listed = set()
    for domain, number, message in sorted(found, key=lambda each: _place(each[2])):
        if catalogs.key(message) not in listed:  # several domains may have it
            listed.add(catalogs.key(message))
            groups[_PLACES[_place(message)][0]].append(_row(domain, number, message, pattern))
    names = [word for word, _ in reasons if word not in words]
    return {"words": words, "names": names, "groups": groups}


def _place(message: Message) -> int:
    paths = [path for path, _ in message.locations]
    uses = (any(path.startswith(start) for path in paths) for _, start in _PLACES)
    return [*uses].index(True)


def _row(domain: str, number: int, message: Message, pattern: re.Pattern[str]) -> Row:
    texts = {}
    for code in _CODES:
        twin = catalogs.domains(code)[domain].get(message.id, message.context)
        forms = catalogs.forms(twin.string if twin else None)
        texts[code] = [_marked(form, pattern) if code == GENOESE else join(form) for form in forms]
    places = [path.removeprefix("web/") for path, _ in message.locations]
    context = [message.context or "", " ".join(message.auto_comments), *places]
    notes = [note for note in context if note]
    return Row(f"{domain}-{number}", catalogs.reference(message), texts, notes, message)


def _marked(text: str, pattern: re.Pattern[str]) -> Html:
    pieces = enumerate(pattern.split(text))
    return join(h("mark", piece) if index % 2 and piece else piece for index, piece in pieces)
