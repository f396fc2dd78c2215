"""The deck with Italian suits. Its pictures are drawn in web/site/italian/."""

from collections.abc import Mapping

from web.app.text import cards
from web.app.ui.deck import Deck
from web.app.ui.markup import Html, h

# Outlines in a square from -50 to 50: a cudgel, a coin, a cup and a sword.
SIGNS = {
    "C": "M-46 37L-19 3L-29-9L-20-16L-11-7L8-37C24-62 62-30 40-10L21 4L30 14L22 22L9 13L-35 48Z",
    "D": "M0-48A48 48 0 0 1 0 48A48 48 0 0 1 0-48ZM0-36A36 36 0 0 0 0 36A36 36 0 0 0 0-36Z"
    "M0-31L6-15L22-22L15-6L31 0L15 6L22 22L6 15L0 31L-6 15L-22 22L-15 6L-31 0L-15-6L-22-22L-6-15Z",
    "H": "M-41-48H41V-39H37C37-12 24 1 7 6V12Q17 18 7 24Q9 36 30 41V50H-30V41Q-9 36-7 24"
    "Q-17 18-7 12V6C-24 1-37-12-37-39H-41Z",
    "S": "M0-52L13-34L10 14H32V26H6V37A9 9 0 1 1-6 37V26H-32V14H-10L-13-34Z",
}


class _Italian(Deck):
    style = ".italian"
    pictures: Mapping[str, str] = {
        rank + suit: f"deck/italian/{rank}{suit}.svg"
        for rank in cards.ITALIAN.ranks
        for suit in SIGNS
    }

    def _face(self, rank: str, suit: str, corner: Html) -> Html:
        return h(f"span.card.italian.rank-{rank}.suit-{suit}", corner, aria_hidden=True)


ITALIAN = _Italian(cards.ITALIAN, SIGNS)
