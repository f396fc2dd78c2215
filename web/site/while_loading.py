"""Something to read and to choose while a new match waits for a slow download."""

from engine.games.kinds import GAMES, Game
from web.app.table import suits
from web.app.text import labels
from web.app.ui.deck import FRENCH
from web.app.ui.markup import Html, h, join
from web.app.ui.prose import expanded
from web.site.pages.rules import BOOKS, takes_either_deck


def sections() -> Html:
    """One for each game. web/static/loader.js shows the one that the address asks for."""
    return join(map(_section, GAMES))


def _section(game: Game) -> Html:
    idea = join(block.markup for block in BOOKS[game].book()[0].blocks)
    return h(
        "section.while-loading",
        h("h2", labels.game_name(game)),
        expanded(idea, FRENCH, glossary=None),
        takes_either_deck(game) and suits.choice(chosen=""),
        data_address=f"#new={game}",
        hidden=True,
    )
