"""Worked examples. The engine plays each one, and the book reports what happened."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from engine.games.cards import names
from engine.games.catalogue import rules_of
from engine.games.kinds import Game
from engine.games.match import Match
from engine.games.options import complete
from engine.games.seats import LETTERS
from engine.games.view import Play, Trick, View
from web.app.table.scene import scene_of
from web.app.text.i18n import _, ngettext, preferring
from web.app.ui.deck import FRENCH, Deck
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.site.books.blocks import Block, caption, picture

DECK = ContextVar("deck", default=FRENCH)


@contextmanager
def played_with(deck: Deck) -> Iterator[None]:
    """Within the block, a book draws and names the cards of this deck."""
    before = DECK.set(deck)
    try:
        with preferring(deck.words.context):
            yield
    finally:
        DECK.reset(before)


def filled(match: Match, held: Sequence[str]) -> list[list[str]]:
    """Whole piles: each seat gets its cards of `held`, and any of the others.

    A stock takes the rest, and ends in a spade.
    """
    hands = [cards.split() for cards in [*held, *[""] * match.players][: match.players]]
    deck = names(match.rules.deck)
    spare = [name for name in deck if not any(name in hand for hand in hands)]
    for hand in hands:
        while len(hand) < match.rules.hand_size:
            hand.append(spare.pop(0 if match.rules.stock_size else -1))
    return [*hands, spare] if spare else hands


def played(game: Game, moves: str, held: Sequence[str] = (), **options: int | str) -> Match:
    """A match after these moves of its first deal, in which A speaks first."""
    chosen = complete(game, options)
    match = Match(game, chosen, rules_of(game, chosen).players - 1, None)
    match.deal_piles(filled(match, held))
    for move in moves.split():
        match.apply(move)
    return match


def first_trick(game: Game, opening: str, cards: str, **options: int | str) -> View:
    return played(game, f"{opening} {cards}", cards.split(), **options).onlooker_view()


def face(name: str) -> Html:
    return DECK.get().spoken_card(name)


def card_row(cards: Iterable[str], notes: Iterable[Child]) -> Html:
    pairs = zip(cards, notes, strict=True)
    return h("ol.cards.values", [h("li", face(name), h("b", note)) for name, note in pairs])


def hand(cards: Iterable[str]) -> Html:
    return h("div.spread", map(face, cards))


def trick_row(view: View, plays: Sequence[Play], winner: int | None = None) -> Block:
    def place(play: Play) -> Html:
        shown = face(play.card) if not play.covered else _covered(play.card[0])
        won = play.seat == winner
        label = h("b", LETTERS[play.seat], won and icon("check"), translate="no")
        return h("li.won" if won else "li", shown, label)

    name = scene_of(view, FRENCH).trumps_name()
    trumps = view.trump and h("p", name, " ", DECK.get().spoken_chip(view.trump))
    return picture(trumps, h("ol.cards", map(place, plays)))


def worked_trick(view: View, lesson: str) -> list[Block]:
    trick = view.tricks[-1]
    return [
        trick_row(view, trick.plays, trick.winner),
        caption(lesson, _outcome(view, trick)),
    ]


def card_rank(rank: str) -> Html:
    deck = DECK.get()
    return h("span.chip.suit-S", deck.index(rank), role="img", aria_label=deck.rank_name(rank))


def chips(marks: Iterable[Html]) -> Html:
    return Html(" ".join(marks))


def _covered(rank: str) -> Html:
    deck = DECK.get()
    return h("span", deck.back(rank), role="img", aria_label=deck.card_name(f"{rank}?"))


def _outcome(view: View, trick: Trick) -> str:
    seat = LETTERS[trick.winner]
    if view.rules.card_points:
        return ngettext(
            "Player %(seat)s takes the trick, with %(num)d point.",
            "Player %(seat)s takes the trick, with %(num)d points.",
            trick.points,
            seat=seat,
        )
    if not trick.points:
        return _("Player %(seat)s takes the trick.", seat=seat)
    return ngettext(
        "Player %(seat)s takes the trick and loses %(num)d point.",
        "Player %(seat)s takes the trick and loses %(num)d points.",
        -trick.points,
        seat=seat,
    )
