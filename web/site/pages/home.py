"""The home page and the About page."""

from collections.abc import Iterator

from web.app.text.i18n import language
from web.app.text.labels import game_name
from web.site import catalogs, glossary
from web.site.pages import Page
from web.site.pages.rules import BOOKS

_FIRST_WORDS = ("auction", "trick", "partner")


def pages() -> Iterator[Page]:
    terms = {term.key: term for term in glossary.terms([*catalogs.codes(), language()])}
    context = {"game_name": game_name, "words": [terms[key] for key in _FIRST_WORDS]}
    covers = {game: module.cover() for game, module in BOOKS.items()}
    yield Page("", "home.html", context | {"covers": covers}, ["home.css"], ["home.js"])
    yield Page("about/", "about.html", {"game_name": game_name, "games": BOOKS})
