"""The terms of the games, gathered from every language's catalog."""

from collections.abc import Callable, Iterable

from web.app.glossary.entries import Term, Topic
from web.site.catalogs import speaking
from web.site.glossary import attested, briscola, calling, cards, king, play
from web.site.glossary.entry import Entry

_GROUPS: dict[Topic, Callable[[], list[Entry]]] = {
    "cards": cards.entries,
    "play": play.entries,
    "briscola": briscola.entries,
    "calling": calling.entries,
    "king": king.entries,
}


def terms(codes: Iterable[str]) -> list[Term]:
    found: dict[str, Term] = {}
    for code in codes:
        with speaking(code):
            for group, entries in _GROUPS.items():
                for entry in entries():
                    evidence = attested.evidence(entry.key)
                    blank = Term(entry.key, group, entry.cards.split(), {}, evidence)
                    found.setdefault(entry.key, blank).wordings[code] = entry.wording()
    return list(found.values())
