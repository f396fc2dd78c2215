"""What an address such as `#new=king&level=easy&rounds=1` asks for."""

from collections.abc import Mapping

from engine.bots import LEVELS, Level
from engine.errors import Refusal
from engine.games.kinds import Game, member
from engine.games.options import Options, checked_game, complete, from_text
from web.app.platform import address
from web.app.store import settings

_REMEMBERED = ("pace", "subtitles", "suits")


def as_options(pairs: str) -> dict[str, int | str]:
    """Choices as a form, an address and the settings spell them: "target=61&blind=no"."""
    parts = (pair.partition("=") for pair in pairs.split("&") if pair)
    return {name: from_text(text) for name, _equals, text in parts}


def as_pairs(options: Mapping[str, object]) -> str:
    return "&".join(f"{name}={value}" for name, value in options.items())


def requested_match(rest: str, *more: str) -> tuple[Game, Options, Level]:
    """The match, from what follows the verb. Raises Refusal, or else remembers the settings."""
    name, *pairs = map(address.unquote, rest.split("&"))
    given = as_options("&".join([*pairs, *more]))
    for setting in ("level", *_REMEMBERED):
        value, allowed = given.get(setting), settings.CHOICES[setting]
        if value is not None and value not in allowed:
            raise Refusal("bad-option", option=setting, value=value, allowed=", ".join(allowed))
    level = member(given.pop("level", ""), LEVELS) or settings.level()
    remembered = {setting: str(given.pop(setting)) for setting in _REMEMBERED if setting in given}
    game = checked_game(name)
    options = complete(game, given)
    for setting, value in remembered.items():
        settings.change(setting, value)
    return game, options, level
