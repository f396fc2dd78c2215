"""What the forms last held, and how each game was last played."""

from engine.formats.saved_form import Form, Played
from engine.session.sitting import PERSON, Sitting
from web.app.store import settings
from web.app.store.form import FORM
from web.app.text.players import default_names

BOT = "bot"


def recall() -> Form:
    return FORM.load() or Form({}, {}, {})


def keep_table(sitting: Sitting) -> None:
    """The next match starts from the people and the rules of this one, unless a link set them."""
    if sitting.origin.kind not in ("", "restored"):
        return
    match, old = sitting.match, recall()
    seats = {f"who-{n}": PERSON if n in sitting.people else BOT for n in range(match.players)}
    # A default name is left out, so that it follows the language and the settings.
    names = enumerate(zip(match.names, default_names(), strict=False))
    seats |= {f"name-{seat}": name for seat, (name, usual) in names if name != usual}
    level = next((each for each in sitting.seats if each != PERSON), settings.level())
    options = {**match.options}
    latest: dict[str, Played] = {match.game: Played(options, level, seats)}
    FORM.save(Form(seats, old.options | {match.game: options}, latest | old.played | latest))
