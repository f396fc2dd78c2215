"""What one says at the table: phrases, the name of each card, and the numbers."""

from collections.abc import Iterable, Iterator

from engine.games.cards import CARDS
from web.app.glossary import numbers
from web.app.glossary.entries import GENOESE, Evidence, Source, Term, Topic, Wording
from web.app.text.calling import phrase
from web.app.text.i18n import _, language
from web.app.ui.deck import Deck
from web.site.glossary.gathering import gathered

Saying = tuple[str, Topic, str, str, Evidence | None]  # key, topic, words, pictured cards


def sayings(codes: Iterable[str]) -> list[Term]:
    return gathered(codes, _tell)


def _tell(code: str, deck: Deck) -> Iterator[Term]:
    for key, topic, words, cards, evidence in _all(deck):
        yield Term(key, topic, cards.split(), {code: Wording(words, "", "", [], "", "")}, evidence)


def _all(deck: Deck) -> Iterator[Saying]:
    for key, (words, cards, pattern) in _phrases().items():
        yield f"say-{key}", "phrases", words, cards, pattern
    for card in CARDS:
        if card[0] in deck.words.ranks:
            yield f"card-{card}", "card-names", deck.card_name(card), card, None
    for number in range(numbers.HIGHEST + 1):
        words = numbers.word(number) if language() == GENOESE else str(number)
        yield f"number-{number}", "numbers", words, "", None


def _like(source: Source, pattern: str) -> Evidence:
    return Evidence(source, pattern, True)


def _adapted(source: Source, pattern: str) -> Evidence:
    """The pattern is published, but not with these words in this sense."""
    return Evidence(source, pattern, False)


def _phrases() -> dict[str, tuple[str, str, Evidence]]:
    """In the order of an evening, each with its cards and the published words that it follows."""
    return {
        "match": (_("Shall we play a match?"), "", _like("sentences", "femmo unna partia à")),
        "shuffle": (_("Shuffle the cards!"), "? ? ?", _like("sentences", "remescia e carte")),
        "cut": (_("Cut the deck!"), "? ?", _like("sentences", "e va ben… Coppa")),
        "turn": (_("It is your turn to play."), "", _like("sentences", "te tocca à ti de zugâ")),
        "pass": (_("I pass"), "", _like("rules", "Zugou C – passo")),
        "bid": (_("Sixty-one points."), "", _like("rules", "Zugou A – 61 ponti")),
        "rank": (_("I call the ace."), "AC AD AH AS", _like("rules", "o ciamma unna carta")),
        "call": (_("I call the seven of hearts."), "7H", _like("rules", "sette de coppe")),
        "alone": (_("I play alone."), "", _like("rules", "o zeuga da pe lê")),
        "carichi": (_("I play a carichi."), "AC 3C AH 3H", _adapted("sentences", "o zeuga à")),
        "monte": (_("The deal goes a monte."), "2C 4D 5H", _adapted("rules", "a man a va avanti")),
        "play-it": (phrase("play-it"), "", _like("rules", "o calla unna carta")),
        "load-it": (phrase("load-it"), "AD", _adapted("sentences", "scì, dagghe, zeuga")),
        "play-low": (phrase("play-low"), "2C", _adapted("sentences", "vanni avanti")),
        "trump-it": (phrase("trump-it"), "AH 4S", _adapted("sentences", "e va ben… Coppa")),
        "leave-it": (phrase("leave-it"), "", _adapted("sentences", "ghe l’ò mi")),
        "no-trumps": (phrase("no-trumps"), "", _like("sentences", "no gh’ò de problemi")),
        "no-points": (phrase("no-points"), "2H 4C 6S", _like("sentences", "no gh’ò de problemi")),
        "hold": (_("I have an ace."), "AS", _like("sentences", "mi gh’ò un asso")),
        "worth": (
            _("How many points is this card worth?"),
            "KD",
            _like("sentences", "quanti ponti a vâ sta carta chì?"),
        ),
        "taken": (_("What did you take?"), "", _like("sentences", "cöse t’æ piggiou?")),
        "score": (_("What is the score?"), "", _like("sentences", "à quante semmo?")),
        "won": (_("I have won!"), "", _like("sentences", "ò guägno!")),
        "again": (_("Shall we play another?"), "", _like("sentences", "ne femmo unn’atra?")),
    }
