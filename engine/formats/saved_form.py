"""What the forms last held, and how each game was last played."""

from typing import Any, NamedTuple

from engine.formats import versions
from engine.formats.shapes import named, shaped
from engine.games.options import from_text

Chosen = dict[str, int | str]

# Version 1 had one set of options for all its games. Later games must not inherit them.
FIRST_OPTIONS = {
    "biscambiggia": "deals second",
    "chiamata": "deals target blind stakes cappotto monte redeal carichi talk",
    "king": "players rounds domino_ace finale",
}


class Played(NamedTuple):
    options: Chosen
    level: str
    seats: dict[str, str]


class Form(NamedTuple):
    seats: dict[str, str]  # "who-N" and "name-N"
    options: dict[str, Chosen]  # by game
    played: dict[str, Played]  # by game, the latest first


def dumps(form: Form) -> str:
    played = {game: each._asdict() for game, each in form.played.items()}
    return versions.dumps("form", form._asdict() | {"played": played})


def loads(text: str) -> Form:
    return versions.loads("form", text, _form)


def _form(saved: dict[str, Any]) -> Form:
    if saved["version"] == 1:
        return _migrated(shaped(dict[str, str], saved["fields"]))
    played = {game: named(Played, each) for game, each in saved["played"].items()}
    return named(Form, saved, played=played)


def _migrated(fields: dict[str, str]) -> Form:
    seats = {name: text for name, text in fields.items() if name.startswith(("who-", "name-"))}
    values = {name: from_text(pair.partition("=")[2]) for name, pair in fields.items()}
    options = {
        game: {name: values[name] for name in names.split() if name in values}
        for game, names in FIRST_OPTIONS.items()
    }
    return Form(seats, options, {})
