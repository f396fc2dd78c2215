"""Cards, suit signs and tokens as markup. cards.css gives them their size and faces."""

from functools import cache

from web.app.i18n import pgettext
from web.app.markup import Html, h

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


def rank_index(rank: str) -> str:
    """What is printed in the corner of a card."""
    if rank == "J":
        return pgettext("corner index of the jack", "J")
    if rank == "Q":
        return pgettext("corner index of the queen", "Q")
    if rank == "K":
        return pgettext("corner index of the king", "K")
    if rank == "A":
        return pgettext("corner index of the ace", "A")
    return "10" if rank == "T" else rank


@cache
def suit_sign(suit: str) -> Html:
    """A decorative pip, the size of the text around it."""
    outline = h("path", d=SIGNS[suit])
    return h(f"svg.sign.suit-{suit}", outline, viewBox="-52 -52 104 104", aria_hidden=True)


def card(name: str) -> Html:
    """A card's face. It is hidden from screen readers: the caller labels it."""
    rank, suit = name[0], name[1]
    face = "court" if rank in COURTS else "pips"
    index = h("b", rank_index(rank))
    return h(f"span.card.{face}.rank-{rank}.suit-{suit}", index, suit_sign(suit), aria_hidden=True)


def back(rank: str | None = None) -> Html:
    """A face-down card, marked with its rank when the table has been told it."""
    return h("span.card.back", rank and h("b", rank_index(rank)), aria_hidden=True)


def chip(name: str, label: str | None = None) -> Html:
    """A card ("7H") or a suit ("H") in running text, readable on any background.

    Screen readers say `label`, and skip a chip that has none.
    """
    rank, suit = name[:-1], name[-1]
    return h(
        f"span.chip.suit-{suit}{'' if rank else '.suit-only'}",
        rank_index(rank),
        suit_sign(suit),
        role="img" if label else None,
        aria_label=label,
        aria_hidden=None if label else True,
    )


@cache
def nut(kind: str = "hazelnut") -> Html:
    """A decorative token: "hazelnut" or "pine-nut"."""
    return h(f"span.nut.{kind}", aria_hidden=True)
