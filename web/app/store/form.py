"""The forms' memory. Scripts read it too, before Python has started or without it."""

from engine.formats import saved_form
from engine.formats.saved_form import Form, Played
from engine.session.sitting import PERSON, Sitting
from web.app.store import settings, storage
from web.app.store.players import default_names

KEY = "toa.form"
BOT = "bot"


def recall() -> Form:
    return storage.load(KEY, saved_form.loads) or Form({}, {}, {})


def keep(form: Form) -> None:
    storage.write(KEY, saved_form.dumps(form))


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
    keep(Form(seats, old.options | {match.game: options}, latest | old.played | latest))
