"""The rule books: each by itself, beside another language, and as a one-page crib."""

from collections.abc import Callable, Iterator
from functools import cache

from engine.games.catalogue import rules_of
from engine.games.kinds import Game
from engine.games.options import complete
from web.app.text import i18n, labels
from web.app.ui.deck import FRENCH, Deck
from web.app.ui.decks import has_choice
from web.app.ui.markup import Html
from web.app.ui.prose import expanded
from web.site import catalogs, decks
from web.site.books import biscambiggia, briscola, chiamata, examples, king
from web.site.books.blocks import Section
from web.site.pages import Page

GENOESE = "lij"
# Each has the game's `cover` and its `book`.
BOOKS = {module.GAME: module for module in (biscambiggia, chiamata, king, briscola)}


@cache
def _book(game: Game, code: str, deck: Deck = FRENCH) -> list[Section]:
    with catalogs.speaking(code), examples.played_with(deck):
        return list(BOOKS[game].book())


def _prose(markup: Html, code: str, deck: Deck, glossary: str) -> Html:
    with catalogs.speaking(code):
        return expanded(markup, deck, glossary)


def takes_either_deck(game: Game) -> bool:
    return has_choice(rules_of(game, complete(game, {})))


def _in_each_deck(game: Game, caller: Callable[[Deck], Html]) -> Html:
    """`{% call(deck) in_each_deck(game) %}`: once, or for each deck if that makes a difference."""
    return decks.in_each_deck(caller) if takes_either_deck(game) else Html(caller(FRENCH))


def _page(path: str, template: str, **context: object) -> Page:
    return Page(path, f"rules/{template}", context, ["rules.css"], ["print.js", "suits.js"])


def pages() -> Iterator[Page]:
    own = i18n.language()
    others = [code for code in catalogs.codes() if code != own] if own == GENOESE else [GENOESE]
    for game in BOOKS:
        route = f"rules/{game}/"
        shared: dict[str, object] = {
            "game": game,
            "games": {each: labels.game_name(each) for each in BOOKS},
            "others": others,
            "book_of": _book,
            "in_each_deck": _in_each_deck,
            "deck_switch": decks.switch() if takes_either_deck(game) else "",
            "prose": _prose,
            "book_route": route,
        }
        yield _page(route, "book.html", **shared, editions={own: _book(game, own)})
        crib = next(section for section in _book(game, own) if section.id == "crib")
        yield _page(f"{route}crib/", "crib.html", **shared, section=crib)
        for other in others:
            pair = (own, other) if own == GENOESE else (other, own)
            editions = {code: _book(game, code) for code in pair}
            # The language menu leads to the plain book, which every language has.
            yield _page(f"{route}{other}/", "book.html", **shared, editions=editions, route=route)
