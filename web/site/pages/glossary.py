"""The glossary as a page, and as data for the table and the drill."""

from collections.abc import Iterator

from web.app.glossary import entries
from web.app.text.i18n import language
from web.site import catalogs, decks, glossary
from web.site.files import to_json
from web.site.glossary.sayings import sayings
from web.site.pages import Page


def pages() -> Iterator[Page]:
    codes = [*catalogs.codes(), language()]
    context = {"terms": glossary.terms(codes), "sayings": sayings(codes), "show": entries}
    context |= {"decks": decks, "forms": _forms}
    yield Page("glossary/", "glossary.html", context, ["glossary.css"], ["glossary.js", "suits.js"])


def _forms(term: entries.Term) -> str:
    """All that the search finds it by."""
    return "|".join(dict.fromkeys(form for code in term.wordings for form in term.forms(code)))


def assets() -> dict[str, bytes]:
    codes = catalogs.codes()
    return {entries.FILE: to_json(glossary.terms(codes)), entries.SAYINGS: to_json(sayings(codes))}
