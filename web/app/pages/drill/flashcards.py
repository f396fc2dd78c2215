"""Flashcards to print on both sides: the picture and the meaning in front, the Genoese behind."""

from collections.abc import Callable, Sequence

from web.app.glossary import entries, lookup
from web.app.glossary.entries import GENOESE, Term
from web.app.pages.drill import vocabulary
from web.app.pages.drill.frame import frame
from web.app.text.i18n import _
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Screen, button

_ACROSS, _DOWN = 3, 4  # as .flash-sheet in drill.css


class Flashcards(Screen):
    def __init__(self, terms: Sequence[Term]) -> None:
        self.terms = terms

    def render(self) -> Html:
        rows = [self.terms[start : start + _ACROSS] for start in range(0, len(self.terms), _ACROSS)]
        sheets = [rows[start : start + _DOWN] for start in range(0, len(rows), _DOWN)]
        advice = _("Print on both sides, turning on the long edge. Then cut along the lines.")
        return frame(
            h("p.no-print", advice),
            button((icon("print"), _("Print")), "print", style="primary.no-print"),
            [(_side(sheet, _front, 1), _side(sheet, _back, -1)) for sheet in sheets],
            back=f"teach&{vocabulary.fragment(self.terms)}",
            style="flashcards",
        )


def _side(rows: Sequence[Sequence[Term]], face: Callable[[Term], Child], step: int) -> Html:
    """A turned sheet has each row backwards, its empty places too."""
    padded = ([*row, *[None] * (_ACROSS - len(row))][::step] for row in rows)
    cards = (h("div.flashcard", term and face(term)) for row in padded for term in row)
    return h("div.flash-sheet", cards)


def _front(term: Term) -> Child:
    second = lookup.second_language()
    wording = term.wordings[second]
    example = wording.example and h("small", wording.example, lang=second)
    return entries.scene(term), h("b", wording.word, lang=second), example


def _back(term: Term) -> Child:
    return (
        h("b", term.genoese.word, lang=GENOESE),
        entries.grammar(term, GENOESE),
        entries.example(term, GENOESE),
        term.adapted and h("small.muted", _("Adapted by us")),
    )
