"""A page without Python holds its parts for both decks, and italian.css shows the reader's."""

from collections.abc import Callable

from engine.formats.versions import VERSIONS
from web.app.table import suits
from web.app.ui.deck import Deck
from web.app.ui.decks import DECKS
from web.app.ui.markup import Html, h, join


def in_each_deck(caller: Callable[[Deck], Html]) -> Html:
    """`{% call(deck) in_each_deck() %}`: once, or for each deck if that makes a difference."""
    versions = {name: Html(caller(deck)) for name, deck in DECKS.items()}
    if len(set(versions.values())) == 1:
        return versions["french"]
    return join(h(f"div.with-{name}", markup) for name, markup in versions.items())


def switch() -> Html:
    """The choice of the settings, for a page that loads suits.js."""
    version = VERSIONS["settings"]
    return h("div.deck-switch.no-print", suits.choice(""), data_version=version, hidden=True)
