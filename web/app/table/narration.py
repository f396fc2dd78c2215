"""A deal's events as sentences, for the log and for screen readers."""

from collections.abc import Iterable

from engine.games.view import Event, View
from web.app.table.scene import scene_of
from web.app.ui.deck import Deck
from web.app.ui.markup import Html, h


def told(events: Iterable[Event]) -> list[Event]:
    """Everyone draws after every trick, so only a draw that was seen is news."""
    return [event for event in events if event.kind != "drew" or event.value]


def log(view: View, deck: Deck, events: Iterable[Event]) -> Html:
    scene = scene_of(view, deck)
    lines = [h(f"li.{event.kind}-line", scene.sentence(event)) for event in told(events)]
    return h("ol.log", lines)
