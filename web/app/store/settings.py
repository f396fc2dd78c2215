"""The player's preferences. web/static/early.js reads the looks before the first paint."""

from engine.bots import LEVELS, Level
from engine.formats.progress import dump_settings, load_settings
from engine.games.kinds import member
from web.app.platform import dom
from web.app.store import storage

KEY = "toa.settings"
SETTINGS = storage.Value(KEY, load_settings, dump_settings, lambda ours, theirs: theirs | ours)

# The first value of each is its default.
LOOKS = {
    "theme": ("auto", "light", "dark"),
    "cards": ("normal", "large"),
    "deck": ("two", "four"),
    "suits": ("french", "italian"),
    "motion": ("auto", "reduced"),
}
CHOICES = LOOKS | {
    "pace": ("normal", "slow", "fast", "instant"),
    "sound": ("off", "on"),
    "aids": ("off", "on"),
    "better-moves": ("shown", "hidden"),
    "points": ("shown", "hidden"),
    "taps": ("one", "two"),
    "subtitles": ("off", "it", "en"),
    "calls": ("off", "on"),
    "gender": ("neutral", "feminine", "masculine"),
    "level": ("normal", "easy", "expert"),
}

_values: dict[str, str] | None = None


def get(name: str) -> str:
    """A setting. Those outside CHOICES, such as the player's name, are empty until set."""
    value = _stored().get(name, "")
    return CHOICES[name][0] if name in CHOICES and value not in CHOICES[name] else value


def is_set(name: str) -> bool:
    return name in _stored()


def _stored() -> dict[str, str]:
    global _values
    if _values is None:
        _values = SETTINGS.load() or {}
    return _values


def reread() -> None:
    """After a restore, or a while in which other pages may have changed them."""
    global _values
    _values = None
    for name in LOOKS:
        dom.set_look(name, get(name))


def level() -> Level:
    return member(get("level"), LEVELS) or "normal"


def change(name: str, value: str) -> None:
    global _values
    # Read again first: another tab may have changed something else.
    _values = (SETTINGS.load() or {}) | {name: value}
    SETTINGS.save(_values)
    if name in LOOKS:
        dom.set_look(name, value)
