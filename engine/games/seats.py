"""Seats, and the names of those who sit in them."""

import unicodedata
from collections.abc import Iterable, Sequence

from engine.errors import Refusal

LETTERS = "ABCDEF"
NOBODY = -1
LONGEST_NAME = 40
_LONGEST_TYPED = 1000


def checked_seat(seat: object, players: int) -> int:
    if isinstance(seat, bool) or not isinstance(seat, int) or not 0 <= seat < players:
        raise Refusal("bad-seat", seat=seat)
    return seat


def checked_name(name: str) -> str:
    """The name with its spaces and accents in one form, so that every format holds it exactly."""
    if len(name) > _LONGEST_TYPED:  # composing takes time by the square of a letter's accents
        raise Refusal("bad-name", name=name[:_LONGEST_TYPED], longest=LONGEST_NAME)
    tidy = unicodedata.normalize("NFC", " ".join(name.replace("\ufeff", "").split()))
    unprintable = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in tidy)
    if unprintable or not 0 < len(tidy) <= LONGEST_NAME:
        raise Refusal("bad-name", name=name, longest=LONGEST_NAME)
    return tidy


def checked_names(names: Sequence[str] | None, players: int) -> tuple[str, ...]:
    if names is None:
        return tuple(LETTERS[:players])
    if isinstance(names, str) or len(names) != players:
        raise Refusal("name-count", players=players)
    return tuple(checked_name(name) for name in names)


def unlike(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if someone at the table has it already."""
    folded = {each.casefold() for each in taken}
    numbered = [f"{name[: LONGEST_NAME - 3].rstrip()} {n}" for n in range(2, len(folded) + 3)]
    return next(each for each in (name, *numbered) if each.casefold() not in folded)


def places(scores: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place, from 1. Equal totals share a place, and so share the win."""
    return tuple(1 + sum(other > score for other in scores) for score in scores)
