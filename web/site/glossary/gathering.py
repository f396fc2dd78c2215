"""Terms in every language and for both decks."""

from collections.abc import Callable, Iterable

from web.app.glossary.entries import Term
from web.app.text.i18n import preferring
from web.app.ui.deck import FRENCH, Deck
from web.app.ui.italian import ITALIAN
from web.site.catalogs import speaking

Teller = Callable[[str, Deck], Iterable[Term]]  # the terms, each with its wording in that language


def gathered(codes: Iterable[str], tell: Teller) -> list[Term]:
    """A term that is not told for the Italian deck is shown with the French one."""
    french, italian = (_told([*codes], tell, deck) for deck in (FRENCH, ITALIAN))
    for key, twin in italian.items():
        same = twin.wordings == french[key].wordings
        french[key] = french[key]._replace(other={} if same else twin.wordings)
    return list(french.values())


def _told(codes: list[str], tell: Teller, deck: Deck) -> dict[str, Term]:
    found: dict[str, Term] = {}
    for code in codes:
        with speaking(code), preferring(deck.words.context):
            for term in tell(code, deck):
                found.setdefault(term.key, term).wordings.update(term.wordings)
    return found
