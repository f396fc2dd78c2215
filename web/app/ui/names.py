"""Players' names where room is short."""

from collections.abc import Sequence
from functools import lru_cache

from web.app.ui.markup import Html, h

_ROW_EMS = 17  # what a phone has for all the names of one row
_ALIKE = 3  # letters
_LONG_EMS = 4.5  # a wider name needs the stylesheet's help to fit


@lru_cache
def width(name: str) -> float:
    """In ems of a bold system font, roughly, and erring on the wide side."""
    return sum([_letter_width(letter) for letter in name])


def _letter_width(letter: str) -> float:
    if letter in "MWmw…" or letter > "\u2dff":  # from there on: CJK and emoji
        return 1.1
    return 0.4 if letter in "fijlrt .’'" else 0.8 if letter.isupper() else 0.65


def _in_common(name: str, other: str) -> int:
    differing = (at for at, pair in enumerate(zip(name, other, strict=False)) if pair[0] != pair[1])
    return next(differing, min(len(name), len(other)))


def _telling_end(name: str, among: Sequence[str]) -> str:
    """The end that must stay in sight, where another name begins in the same way."""
    shared = max([_in_common(name, other) for other in among if other != name], default=0)
    if not _ALIKE <= shared < len(name):
        return ""
    word = name.rfind(" ", 0, shared + 1) + 1
    return name[word if word and shared - word < _ALIKE else shared - 1 :]


def shortened(name: str, ems: float, among: Sequence[str] = ()) -> str:
    if width(name) <= ems:
        return name
    end = _telling_end(name, among)
    start = name.removesuffix(end)
    while len(start) > 1 and width(f"{start}…{end}") > ems:
        start = start[:-1]
    while end and width(f"{start}…{end}") > ems:
        end = end[:-1]
    return f"{start.rstrip()}…{end}"


def label(name: str, among: Sequence[str] = ()) -> Html:
    """Where the stylesheet must cut it, it cuts the part that others `among` share."""
    long = width(name) > _LONG_EMS
    if end := long and _telling_end(name, among):
        return h("bdi.long.alike", h("span", name.removesuffix(end)), h("span", end))
    return h("bdi" + ".long" * long, name)


def side_heads(names: Sequence[str], sides: int) -> list[Html]:
    """A column for each side, where partners are fixed, and else for each player."""
    if not 0 < sides < len(names):
        return column_heads(names)
    teams = [[h("div", label(name, names)) for name in names[side::sides]] for side in range(sides)]
    return [h("th.name", team, scope="col", role="columnheader") for team in teams]


def column_heads(names: Sequence[str]) -> list[Html]:
    """Names too wide for their columns take turns on two lines, which doubles their room."""
    crowded = max(map(width, names)) * len(names) > _ROW_EMS
    return [
        h("th.name" + ".staggered" * crowded, label(name, names), scope="col", role="columnheader")
        for name in names
    ]
