"""Players' names: what they may not hold, and how equal ones are told apart."""

import random
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Literal

from engine.games.seats import LONGEST_NAME, checked_name

MOST_PLAYERS = 200
Twins = Literal["one", "two"]  # how many people two equal names are
_PHONE = re.compile(
    r"(?:\b(?:tel|cell|telefono|cellulare|phone)\b[.: ]{0,3})?"
    r"[(+]{0,2}\d(?:[ ./()-]{0,2}\d){5,}\)?",
    re.IGNORECASE,
)
_LINK = re.compile(r"https?://|www\.|.@.+\.")
_REMEMBERED = 1024  # names: a season has the same ones on every evening

tidy = lru_cache(_REMEMBERED)(checked_name)


def identity(*origin: object) -> int:
    """A person's number, which outlasts their name. Two devices make the same of one origin."""
    return random.Random(" ".join(map(str, origin))).getrandbits(48)


def private(text: str) -> str:
    """Without phone numbers, e-mail addresses and links."""
    kept = [word for word in text.split() if len(word) > 200 or not _LINK.search(word)]
    return " ".join(_PHONE.sub(" ", " ".join(kept)).split())


@lru_cache(_REMEMBERED)
def folded(name: str) -> str:
    """Equal for names that a reader would confuse: case, accents and apostrophes are ignored."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join([each for each in letters if not ("\u0300" <= each <= "\u036f" or each in "'’")])


def entered(name: str) -> str:
    """A typed name as it is stored. Raises Refusal."""
    return checked_name(private(name))


def twins(names: Iterable[str]) -> list[str]:
    """The names that come more than once, each as it is first written."""
    alike: dict[str, list[str]] = {}
    for name in names:
        alike.setdefault(folded(name), []).append(name)
    return [same[0] for same in alike.values() if len(same) > 1]


def told_apart(names: Sequence[str], answers: Mapping[str, Twins]) -> list[str]:
    """With each repeated name dropped or numbered, as answered. One with no answer stays."""
    answered = {folded(name): answer for name, answer in answers.items()}
    taken, seen, kept = set(map(folded, names)), Counter[str](), []
    for name in names:
        key, new = folded(name), name
        seen[key] += 1
        if seen[key] > 1 and answered.get(key) == "one":
            continue
        if seen[key] > 1 and answered.get(key) == "two":
            while folded(new := _numbered(name, seen[key])) in taken:
                seen[key] += 1
            taken.add(folded(new))
        kept.append(new)
    return kept


def _numbered(name: str, number: int) -> str:
    suffix = f" ({number})"
    return name[: LONGEST_NAME - len(suffix)].rstrip() + suffix
