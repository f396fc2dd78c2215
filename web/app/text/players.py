"""The names at a new table: the player's own, and the regulars'."""

from collections.abc import Mapping

from engine.games.kinds import member
from web.app.store import settings
from web.app.text.i18n import AGREEMENTS, _, agreeing
from web.app.text.regulars import REGULARS, Gender, regular

_friends: dict[str, str] = {}


def introduce(genders: Mapping[str, str]) -> None:
    """What the people at a live table have given as theirs, by name."""
    _friends.clear()
    _friends.update(genders)


def about(name: str, message: str, /, **values: object) -> str:
    """A message marked with `G_`, in agreement with this person, who also fills `%(name)s`."""
    return agreeing(_gender(name), message, name=name, **values)


def _gender(name: str) -> Gender | None:
    """What a person has given as theirs, or a regular's. Of anyone else it is not known."""
    if _friends.get(name):
        return member(_friends[name], AGREEMENTS)
    if name == _own_name():
        return member(settings.get("gender"), AGREEMENTS)
    return found.gender if (found := regular(name)) else None


def _own_name() -> str:
    return settings.get("name") or _("Player")


def daily_names() -> list[str]:
    """Everyone meets the same regulars, so here it is the player who gives way."""
    names = [each.name for each in REGULARS[:-1]]
    taken = _own_name().casefold() in map(str.casefold, names)
    return [_("Player") if taken else _own_name(), *names]


def default_names() -> list[str]:
    own = _own_name()
    *names, stand_in = [each.name for each in REGULARS]
    return [own, *[stand_in if name.casefold() == own.casefold() else name for name in names]]
