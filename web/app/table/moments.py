"""The moments of a deal that are worth a pause, and how each is shown."""

from typing import NamedTuple

from web.app.glossary import subtitles
from web.app.ui.deck import Deck
from web.app.ui.markup import Html, h


class Moment(NamedTuple):
    kind: str  # "deal", "rich", "draw", "news", "payment", or a family's own
    seat: int
    text: str = ""  # without one, only cards or tokens move
    cards: tuple[str, ...] = ()

    @property
    def length(self) -> float:
        """As a share of the time that a finished trick stays."""
        return {"deal": 0.7, "turn": 0.6, "rich": 0.7, "draw": 0.5}.get(self.kind, 1.1)

    @property
    def closes(self) -> bool:
        """It waits until the last trick has been cleared away."""
        return self.kind in ("draw", "cappotto", "payment")


def banner(moment: Moment, deck: Deck, face: Html) -> Html:
    cards = map(deck.card, moment.cards)
    return h(
        f"div.moment.is-{moment.kind}",
        face,
        h("p", subtitles.call(moment.text)),
        cards,
        id=moment.kind,
    )
