"""Which deck this player sees."""

from engine.games.rules import Rules
from web.app.store import settings
from web.app.ui.deck import FRENCH, Deck
from web.app.ui.italian import ITALIAN

DECKS = {"french": FRENCH, "italian": ITALIAN}


def has_choice(rules: Rules) -> bool:
    """An Italian deck has no eights, nines or tens."""
    return set(rules.order) <= ITALIAN.words.ranks.keys()


def chosen() -> Deck:
    return DECKS[settings.get("suits")]


def deck_for(rules: Rules) -> Deck:
    return chosen() if has_choice(rules) else FRENCH
