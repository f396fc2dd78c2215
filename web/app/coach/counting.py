"""The aids: a strip of counts above the table, which opens the cards still out."""

from engine.coach.aids import tally
from engine.games.cards import SUITS
from engine.games.view import View
from web.app.coach.wording import wording_of
from web.app.text import labels
from web.app.text.i18n import _
from web.app.ui.deck import Deck
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Dialog, button


def aids(view: View, deck: Deck) -> Html:
    """Nothing until cards are played, since there is nothing to count and no room."""
    words = wording_of(view, deck)
    if view.phase not in words.counting_phases:
        return Html("")
    counts = _counts(view, deck)
    if len(counts) < 2:
        counts.append((_("Cards still out"), _by_suit(view, deck)))
    if likeliest := words.guess():
        counts.append(likeliest)
    cells = [h("span", h("small", label), " ", h("b", value), " ") for label, value in counts]
    more = icon("next"), h("span.visually-hidden", _("Show the cards still out"))
    return button((cells, more), "cards-out", style="aids", id="aids", aria_haspopup="dialog")


class CardsOut(Dialog):
    kind = "cards-out"

    def __init__(self, view: View, deck: Deck) -> None:
        self.view, self.deck = view, deck
        self.title = _("Cards still out")

    def body(self) -> Child:
        view, deck = self.view, self.deck
        counts = (h("div", h("dt", label), h("dd", value)) for label, value in _counts(view, deck))
        return (
            h("ul.suits", map(self._suit, SUITS)),
            h("dl", counts),
            wording_of(view, deck).guesses(),
            h("p.muted", _("The coach counts only what you have seen yourself.")),
        )

    def _suit(self, suit: str) -> Html:
        deck = self.deck
        cards = [card for card in tally(self.view).out if card[1] == suit]
        caption = h("b", deck.suit_name(suit)), " ", labels.cards(len(cards))
        return h("li", h("p", deck.sign(suit), " ", caption), h("p", map(deck.spoken_chip, cards)))


def _counts(view: View, deck: Deck) -> list[tuple[str, Child]]:
    counted, words = tally(view), wording_of(view, deck)
    counts: list[tuple[str, Child]] = []
    if counted.trumps is not None:
        counts.append((_(words.trumps_out), (deck.chip(view.trump), " ", counted.trumps)))
    if counted.points is not None:
        counts.append((_(words.points_left), str(counted.points).replace("-", "−")))
    return counts


def _by_suit(view: View, deck: Deck) -> Child:
    suits = [card[1] for card in tally(view).out]
    return [h("span", deck.spoken_chip(suit), " ", suits.count(suit), " ") for suit in SUITS]
