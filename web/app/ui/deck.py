"""Cards, suit signs and tokens as markup. cards.css gives them their size and faces."""

from collections.abc import Mapping
from functools import cache

from web.app.text import cards
from web.app.text.i18n import retellable
from web.app.ui.markup import Html, h

COURTS = "JQK"

# Outlines in a square from -50 to 50.
SIGNS = {
    "C": "M-5 14C-14 36-49 32-49 7C-49-11-31-20-16-13C-31-28-20-50 0-50S31-28 16-13"
    "C31-20 49-11 49 7C49 32 14 36 5 14Q6 40 20 49H-20Q-6 40-5 14Z",
    "D": "M0-52Q18-23 42 0Q18 23 0 52Q-18 23-42 0Q-18-23 0-52Z",
    "H": "M0 49C-12 26-48 6-48-21C-48-50-8-55 0-25C8-55 48-50 48-21C48 6 12 26 0 49Z",
    "S": "M0-51C12-29 45-13 45 11C45 35 14 39 4 21Q6 41 19 49H-19Q-6 41-4 21"
    "C-14 39-45 35-45 11C-45-13-12-29 0-51Z",
}


class Deck:
    """All that differs from one deck to another. Whoever draws or names a card is handed one."""

    style = ""  # a class for its signs and chips
    pictures: Mapping[str, str] = {  # by card, of those that have a file to themselves
        rank + suit: f"deck/{rank}{suit}.svg" for rank in COURTS for suit in SIGNS
    }

    def __init__(self, words: cards.CardWords, signs: Mapping[str, str]) -> None:
        self.words, self.index = words, words.index
        self.card_name, self.rank_name = words.card_name, words.rank_name
        self.suit_name, self.the_card = words.suit_name, words.the_card
        self._faces: dict[tuple[str, str], Html] = {}  # by card and index
        self._signs = {suit: self._sign(suit, outline) for suit, outline in signs.items()}

    def sign(self, suit: str) -> Html:
        """A decorative pip, the size of the text around it."""
        return self._signs[suit]

    def card(self, name: str) -> Html:
        """A card's face. It is hidden from screen readers: the caller labels it."""
        key = name, self.index(name[0])
        if key not in self._faces:
            self._faces[key] = self._face(name[0], name[1], h("b", key[1], self.sign(name[1])))
        return self._faces[key]

    def _face(self, rank: str, suit: str, corner: Html) -> Html:
        upright = ".upright" * (self.index(rank) == "Ò")  # which reads as Q when it is turned
        style = (
            f"span.card{upright}.{'court' if rank in COURTS else 'pips'}.rank-{rank}.suit-{suit}"
        )
        return h(style, corner, corner, aria_hidden=True)

    def spoken_card(self, name: str) -> Html:
        return h("span", self.card(name), role="img", aria_label=self.card_name(name))

    def back(self, rank: str | None = None) -> Html:
        """A face-down card, marked with its rank when the table has been told it."""
        return h("span.card.back", rank and h("b", self.index(rank)), aria_hidden=True)

    def chip(self, name: str, label: str | None = None) -> Html:
        """A card ("7H") or a suit ("H") in running text. Screen readers say only its label."""
        rank, suit = name[:-1], name[-1]
        return h(
            f"span.chip{self.style}.suit-{suit}{'' if rank else '.suit-only'}",
            self.index(rank),
            self.sign(suit),
            role="img" if label else None,
            aria_label=label,
            aria_hidden=None if label else True,
        )

    def spoken_chip(self, name: str) -> Html:
        return self.chip(name, self.card_name(name) if len(name) == 2 else self.suit_name(name))

    def the_chip(self, card: str) -> str:
        """The chip after its article. A browser would break the line there, even after "l’"."""
        return retellable(
            lambda: h("span.unbroken", self.words.definite(card[0], self.spoken_chip(card)))
        )

    def _sign(self, suit: str, outline: str) -> Html:
        style = f"svg.sign{self.style}.suit-{suit}"
        return h(style, h("path", d=outline), viewBox="-52 -52 104 104", aria_hidden=True)


FRENCH = Deck(cards.FRENCH, SIGNS)


@cache
def nut(kind: str = "hazelnut") -> Html:
    """A decorative token: "hazelnut" or "pine-nut"."""
    return h(f"span.nut.{kind}", aria_hidden=True)
