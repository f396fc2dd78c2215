"""What the forms last held, and how each game was last played."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.formats import versions
from engine.games.options import from_text

Chosen = dict[str, int | str]

# Version 1 had one set of options for all its games. Later games must not inherit them.
_FIRST_OPTIONS = {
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
        return _migrated(_texts(saved["fields"]))
    options = {game: _chosen(each) for game, each in saved["options"].items()}
    played = {
        game: Played(
            _chosen(each["options"]), versions.typed(each["level"], str), _texts(each["seats"])
        )
        for game, each in saved["played"].items()
    }
    return Form(_texts(saved["seats"]), options, played)


def _migrated(fields: dict[str, str]) -> Form:
    seats = {name: text for name, text in fields.items() if name.startswith(("who-", "name-"))}
    values = {name: from_text(pair.partition("=")[2]) for name, pair in fields.items()}
    options = {
        game: {name: values[name] for name in names.split() if name in values}
        for game, names in _FIRST_OPTIONS.items()
    }
    return Form(seats, options, {})


def _texts(saved: Mapping[str, object]) -> dict[str, str]:
    return {name: versions.typed(text, str) for name, text in saved.items()}


def _chosen(saved: Mapping[str, object]) -> Chosen:
    return {
        name: value if type(value) is int else versions.typed(value, str)
        for name, value in saved.items()
    }
