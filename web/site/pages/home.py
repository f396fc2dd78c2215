"""The home page, with all that web/static/home.js must know, and the About page."""

from collections.abc import Iterator
from itertools import product

from engine.bots import LEVELS
from engine.formats.saved_form import FIRST_OPTIONS
from engine.games.catalogue import rules_of
from engine.games.kinds import CATALOGUE, GAMES, SIMPLEST_FIRST, Game
from engine.games.options import complete
from engine.games.presets import PRESETS, SIZE
from engine.session.sitting import ORIGIN_KINDS
from web.app.pages.learn.course import LESSONS
from web.app.rules_form import presets
from web.app.store import kinds, progress, saves, settings, tables
from web.app.store.form import FORM
from web.app.text import labels
from web.app.text.house_rules import sentence
from web.app.text.i18n import _, ngettext
from web.site.pages import Page
from web.site.pages.rules import BOOKS

_MOST_PEOPLE = 6


def pages() -> Iterator[Page]:
    covers = {game: BOOKS[game].cover() for game in SIMPLEST_FIRST}
    context = {"game_name": labels.game_name, "covers": covers, "known": _known()}
    context["first_lesson"] = next(iter(LESSONS))
    yield Page("", "home.html", context, ["home.css"])
    yield Page("about/", "about.html", {"game_name": labels.game_name, "games": BOOKS})


def _known() -> dict[str, object]:
    people = {
        n: ngettext("%(num)d person", "%(num)d people", n) for n in range(2, _MOST_PEOPLE + 1)
    }
    return {
        # Any of these marks a returning player.
        "keys": {
            "form": FORM.key,
            "settings": settings.KEY,
            "match": saves.PREFIX,
            "live": tables.PREFIX,
            "sheet": kinds.SHEETS.prefix,
            "tournament": kinds.TOURNAMENTS.prefix,
            "lessons": progress.LESSONS.key,
        },
        "order": SIMPLEST_FIRST,
        "inFirstForm": [*FIRST_OPTIONS],
        "games": {game: _game(game) for game in GAMES},
        "levels": {level: labels.level_name(level) for level in LEVELS},
        "origins": {kind: labels.origin_name(kind) for kind in ORIGIN_KINDS},
        "words": {
            "ours": _("Our rules"),
            "people": people,
            "match": _("Continue"),
            "friends": _("With friends"),
            "sheet": _("Score sheet"),
            "tournament": _("Tournament"),
        },
    }


def _game(game: Game) -> dict[str, object]:
    """Each option has its default first. A set of rules is keyed by its sorted changes."""
    options = CATALOGUE[game].options
    others = {
        name: [value for value in values if value != default]
        for name, (default, values) in options.items()
    }
    named = {
        "&".join(sorted(f"{name}={value}" for name, value in changed.items())): _(
            presets.NAMES[key]
        )
        for key, changed in PRESETS.get(game, {}).items()
    }
    return {
        "name": labels.game_name(game),
        "options": {
            name: [str(v) for v in (options[name].default, *others[name])] for name in others
        },
        "presets": {"": _("Usual rules")} | named,
        "sentences": {
            f"{name}={value}": sentence(name, value)
            for name in options
            if name not in SIZE
            for value in others[name]
        },
        # The number of players is always said, and a match's length only if it is unusual.
        "sizes": {
            name: {
                value: _size(name, int(value))
                for value in (options[name].values if name == "players" else others[name])
            }
            for name in SIZE
            if name in options
        },
        "deals": _deal_counts(game),
    }


def _size(name: str, count: int) -> str:
    return {
        "players": ngettext("%(num)d player", "%(num)d players", count),
        "deals": ngettext("%(num)d deal", "%(num)d deals", count),
        "rounds": ngettext("%(num)d contract each", "%(num)d contracts each", count),
        "wins": ngettext("First to %(num)d win", "First to %(num)d wins", count),
    }[name]


def _deal_counts(game: Game) -> dict[str, int]:
    """For a match that lasts some rounds of the table, by "PLAYERS ROUNDS"."""
    options = CATALOGUE[game].options
    if "rounds" not in options:
        return {}
    return {
        f"{players} {rounds}": rules_of(
            game, complete(game, {"players": players, "rounds": rounds})
        ).deal_count
        for players, rounds in product(options["players"].values, options["rounds"].values)
    }
