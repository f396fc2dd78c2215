"""What the forms last held, and how each game was last played."""

from collections.abc import Mapping

from engine.formats.saved_form import Form, Played
from engine.games.kinds import Game
from engine.games.options import Options
from engine.session.sitting import PERSON, Sitting
from web.app.store import saves, settings
from web.app.store.form import FORM
from web.app.text.players import default_names

BOT = "bot"


def recall() -> Form:
    return FORM.load() or Form({}, {}, {})


def is_person(seats: Mapping[str, str], seat: int) -> bool:
    return seats.get(f"who-{seat}", BOT if seat else PERSON) == PERSON


def names(seats: Mapping[str, str], players: int) -> list[str]:
    return [seats.get(f"name-{n}", name) for n, name in enumerate(default_names()[:players])]


def last_seats(game: Game) -> dict[str, str]:
    """Who last played it on this device. Version 1 of the form does not say, but the save does."""
    if played := recall().played.get(game):
        return played.seats
    return _seats(sitting) if (sitting := saves.load(game)) else {}


def _seats(sitting: Sitting) -> dict[str, str]:
    match = sitting.match
    seats = {f"who-{n}": PERSON if n in sitting.people else BOT for n in range(match.players)}
    # A default name is left out, so that it follows the language and the settings.
    pairs = enumerate(zip(match.names, default_names(), strict=False))
    return seats | {f"name-{seat}": name for seat, (name, usual) in pairs if name != usual}


def keep_table(sitting: Sitting) -> None:
    """The next match starts from the people and the rules of this one, unless a link set them."""
    if sitting.origin.kind not in ("", "restored"):
        return
    match, old, seats = sitting.match, recall(), _seats(sitting)
    level = next((each for each in sitting.seats if each != PERSON), settings.level())
    options = {**match.options}
    latest: dict[str, Played] = {match.game: Played(options, level, seats)}
    FORM.save(Form(seats, old.options | {match.game: options}, latest | old.played | latest))


def keep_rules(game: Game, options: Options) -> None:
    """After a live match, whose people and bots are not this device's: only the rules change."""
    old = recall()
    level = old.played[game].level if game in old.played else settings.level()
    latest: dict[str, Played] = {game: Played({**options}, level, last_seats(game))}
    FORM.save(old._replace(played=latest | old.played | latest))
