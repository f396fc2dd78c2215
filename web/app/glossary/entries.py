"""A glossary term in every language, and how it is shown wherever it appears."""

import json
import re
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from web.app.text.i18n import N_, _, pgettext
from web.app.ui.deck import FRENCH, Deck
from web.app.ui.italian import ITALIAN
from web.app.ui.markup import Html, h, join

GENOESE = "lij"
FILE, SAYINGS = "glossary.json", "sayings.json"

Topic = Literal["cards", "play", "briscola", "calling", "king", "phrases", "card-names", "numbers"]
TOPICS: dict[Topic, str] = {
    "cards": N_("The deck and its cards"),
    "play": N_("At the table"),
    "briscola": N_("Briscola"),
    "calling": N_("The calling games"),
    "king": N_("King and its contracts"),
    "phrases": N_("What one says"),
    "card-names": N_("Naming each card"),
    "numbers": N_("The numbers to 120"),
}
SAID: tuple[Topic, ...] = ("phrases", "card-names", "numbers")  # in SAYINGS, with no definition
Source = Literal["rules", "sentences"]  # the card rules at sbiro.eu; the rest of ZenaMT
_SOURCES: dict[Source, tuple[str, str]] = {
    "rules": ("sbiro.eu", "https://www.sbiro.eu/"),
    "sentences": ("ZenaMT", "https://github.com/ConseggioLigure/data"),
}


class Evidence(NamedTuple):
    """Published Genoese: a term's own use, or the pattern that a phrase follows."""

    source: Source
    words: str
    in_card_play: bool  # our words have this sense there, or in the card rules


class Wording(NamedTuple):
    word: str
    plural: str  # empty if there is none; the word itself if it is only used in the plural
    gender: str  # "m", "f" or empty
    forms: list[str]
    definition: str
    example: str


class Term(NamedTuple):
    key: str
    group: Topic
    cards: list[str]
    wordings: dict[str, Wording]
    evidence: Evidence | None = None
    # The wordings for the other deck: empty if they are the same, None if only the French has it.
    other: dict[str, Wording] | None = None
    italian: bool = False

    def with_deck(self, deck: Deck) -> "Term":
        if self.other is None or self.deck is deck:
            return self
        wordings, other = (self.other, self.wordings) if self.other else (self.wordings, {})
        return self._replace(wordings=wordings, other=other, italian=not self.italian)

    @property
    def deck(self) -> Deck:
        return ITALIAN if self.italian else FRENCH

    def forms(self, code: str) -> list[str]:
        """With either deck."""
        both = self.wordings[code], (self.other or self.wordings)[code]
        return [*dict.fromkeys(form for each in both for form in each.forms or [each.word])]

    @property
    def genoese(self) -> Wording:
        return self.wordings[GENOESE]

    @property
    def adapted(self) -> bool:
        """An everyday word or a form of our own, used in the sense of the Italian card term."""
        return not self.evidence.in_card_play if self.evidence else self.group not in SAID


def parse(text: str) -> list[Term]:
    """The terms in FILE or SAYINGS, which the build writes as these same tuples."""

    def read(wordings: dict[str, list[Any]]) -> dict[str, Wording]:
        return {code: Wording(*fields) for code, fields in wordings.items()}

    return [
        Term(key, group, cards, read(own), evidence and Evidence(*evidence), other and read(other))
        for key, group, cards, own, evidence, other, _italian in json.loads(text)
    ]


def any_of(forms: Iterable[str]) -> str:
    """A pattern for any of the forms as whole words, preferring the longest."""
    choices = "|".join(re.escape(form) for form in sorted(forms, key=len, reverse=True))
    return rf"(?<![\w-])({choices})(?![\w-])"


def finder(forms: Iterable[str]) -> re.Pattern[str]:
    return re.compile(any_of(forms), re.IGNORECASE)


def split_example(wording: Wording) -> list[str]:
    """What comes before the term in its example, the term, and the rest. Else one piece."""
    return finder(wording.forms).split(wording.example, maxsplit=1) if wording.example else [""]


def example(term: Term, code: str) -> Html:
    before, *rest = split_example(term.wordings[code])
    text = join(before, rest and (h("b", rest[0]), rest[1]))
    return h("p.example", text, lang=code) if text else text


def standing(term: Term) -> Html:
    """Whether card players are known to say this, and on whose word."""
    adapted = term.adapted and h("span.badge.adapted", _("Adapted by us"))
    if not term.evidence:
        return h("p.standing", adapted)
    name, address = _SOURCES[term.evidence.source]
    source = h("a", h("cite", name), href=address, rel="noreferrer")
    words = h("q", term.evidence.words, lang=GENOESE)
    if term.group in SAID:  # only a phrase's pattern is published
        pattern = _("On the pattern of %(words)s, in %(source)s.", words=words, source=source)
        return h("p.standing", adapted, " ", pattern)
    proof = _("As in %(words)s, at %(source)s.", words=words, source=source)
    return h("p.standing", h("span.badge.attested", _("Attested in card play")), " ", proof)


def other_deck(term: Term, second: str) -> Html:
    """What the same suit or card is called in the other deck, if that is worth saying."""
    other = term.other or term.wordings
    genoese = h("b", other[GENOESE].word, lang=GENOESE)
    renamed = other[GENOESE].word != term.genoese.word
    if term.italian and renamed:
        text = _("The Genoese deck has French suits, and its word is %(word)s.", word=genoese)
    elif not term.italian and other[second].word != term.wordings[second].word:
        words = join(genoese, " · ", h("span", other[second].word, lang=second))
        text = _("With Italian suits: %(words)s.", words=words)
    else:
        return join()
    return h("p.other-deck.muted", text)


def grammar(term: Term, code: str) -> Html:
    """Gender and plural, abbreviated as in a dictionary."""
    wording = term.wordings[code]
    genders = {"m": pgettext("masculine", "m."), "f": pgettext("feminine", "f.")}
    notes = [genders.get(wording.gender)]
    if wording.forms.count(wording.word) == 1 and wording.plural == wording.word:
        notes.append(pgettext("a word used only in the plural", "pl."))
    elif wording.plural:
        notes.append(_("pl. %(word)s", word=h("i", wording.plural, lang=code)))
    text = Html(", ".join(join(note) for note in notes if note))
    return join(" ", h("small.muted", text)) if text else text


def scene(term: Term) -> Html:
    """The cards that the example speaks of. The example itself says what they show."""
    faces = [term.deck.back() if name == "?" else term.deck.card(name) for name in term.cards]
    return h("div.scene.felt", h("div.spread", faces)) if faces else join()
