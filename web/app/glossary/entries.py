"""A glossary term in every language, and how it is shown wherever it appears."""

import json
import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from web.app.text.i18n import N_, _, pgettext
from web.app.ui.deck import FRENCH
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

    @property
    def genoese(self) -> Wording:
        return self.wordings[GENOESE]

    @property
    def adapted(self) -> bool:
        """An everyday word or a form of our own, used in the sense of the Italian card term."""
        return not self.evidence.in_card_play if self.evidence else self.group not in SAID


def parse(text: str) -> list[Term]:
    """The terms in FILE or SAYINGS, which the build writes as these same tuples."""
    return [
        Term(
            key,
            group,
            cards,
            {code: Wording(*fields) for code, fields in wordings.items()},
            evidence and Evidence(*evidence),
        )
        for key, group, cards, wordings, evidence in json.loads(text)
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
    faces = [FRENCH.back() if name == "?" else FRENCH.card(name) for name in term.cards]
    return h("div.scene.felt", h("div.spread", faces)) if faces else join()
