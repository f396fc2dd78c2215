"""The terms of the games, gathered from every language's catalog."""

from collections.abc import Callable, Iterable, Iterator

from web.app.glossary.entries import Term, Topic
from web.app.ui.deck import FRENCH, Deck
from web.site.glossary import attested, briscola, calling, cards, king, play
from web.site.glossary.entry import Entry
from web.site.glossary.gathering import gathered

_GROUPS: dict[Topic, Callable[[], list[Entry]]] = {
    "cards": cards.entries,
    "play": play.entries,
    "briscola": briscola.entries,
    "calling": calling.entries,
    "king": king.entries,
}


def terms(codes: Iterable[str]) -> list[Term]:
    return gathered(codes, _tell)


def _tell(code: str, deck: Deck) -> Iterator[Term]:
    for group, entries in _GROUPS.items():
        for entry in entries() if deck is FRENCH or group != "king" else ():
            wordings, evidence = {code: entry.wording(deck)}, attested.evidence(entry.key)
            yield Term(entry.key, group, entry.cards.split(), wordings, evidence)
