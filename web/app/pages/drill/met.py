"""The words that a player has just met, from what happened in a deal."""

from collections.abc import Iterable, Iterator

from engine.games.cards import SUITS
from engine.games.seats import NOBODY
from engine.games.view import Event
from web.app.glossary.entries import Term
from web.app.pages.drill import vocabulary
from web.app.store import saves, settings

_SUITS = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
_RANKS = {"A": "ace", "K": "king", "Q": "queen", "J": "jack"}
_BY_KIND = {
    "dealt": "dealer deal",
    "bid": "auction bid",
    "pass": "say-pass",
    "monte": "monte say-monte",
    "carichi": "carichi alone say-carichi",
    "caller": "caller token",
    "call": "call trump",
    "contract": "contract",
    "card": "play lead",
    "covered": "blind face-down",
    "partner": "partner",
    "trick": "trick",
    "drew": "draw stock turned-card",
    "laid": "row",
}


def in_events(events: Iterable[Event]) -> list[Term]:
    keys = dict.fromkeys(key for event in events for key in _keys(event))
    return [vocabulary.known[key] for key in keys if key in vocabulary.known]


def lately() -> list[Term]:
    """In the match last on the table. Its latest deal may barely have begun, so take two."""
    sitting = saves.load(settings.get("table"))
    deals = sitting.match.deals[-2:] if sitting else []
    return in_events(event for deal in deals for event in deal.seen_by(NOBODY)["events"])


def _keys(event: Event) -> Iterator[str]:
    value = event.value
    yield from _BY_KIND.get(event.kind, "").split()
    if event.kind == "bid":
        yield _RANKS.get(value, f"number-{value}")
    elif event.kind == "call":
        yield from (f"card-{value}", _SUITS[value[1]], _RANKS.get(value[0], ""))
    elif event.kind == "contract":
        # A contract has the key of its term, or of what it penalises.
        name, _colon, trump = value.partition(":")
        yield from (name, _SUITS.get(trump, ""))
    elif event.kind == "say":
        yield f"say-{value}"
