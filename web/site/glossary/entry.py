"""A term as its catalog messages give it, in the language being spoken."""

from typing import NamedTuple

from web.app.glossary.entries import Wording
from web.app.ui.deck import Deck
from web.app.ui.italian import ITALIAN

HEAD = "word; plural; m or f; other forms"  # the context of each head in the catalogs


class Entry(NamedTuple):
    key: str  # names the anchor, glossary/#term-KEY, and is stored by the drill
    head: str  # "word; plural; gender; other, forms", with "-" for a part that does not apply
    definition: str
    example: str  # uses one of the head's forms, which the drill leaves out
    cards: str = ""  # the picture that goes with the example; "?" is a card face down
    italian_head: str = ""  # of a suit or a card that has another name in the Italian deck

    def wording(self, deck: Deck) -> Wording:
        head = (deck is ITALIAN and self.italian_head) or self.head
        parts = [part.strip() for part in f"{head};;;".split(";")]
        singular, plural, gender, others = ("" if part == "-" else part for part in parts[:4])
        forms = [form.strip() for form in (singular, plural, *others.split(",")) if form]
        return Wording(singular or plural, plural, gender, forms, self.definition, self.example)
