"""Names that a reader would confuse, and how they are told apart."""

import random
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from engine.games.seats import LONGEST_NAME

MOST_PLAYERS = 200
Twins = Literal["one", "two"]  # how many people two equal names are


def identity(*origin: object) -> int:
    """A person's number, which outlasts their name. Two devices make the same of one origin."""
    return random.Random(" ".join(map(str, origin))).getrandbits(48)


def folded(name: str) -> str:
    """Equal for names that a reader would confuse: case, accents and apostrophes are ignored."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join([each for each in letters if not ("\u0300" <= each <= "\u036f" or each in "'’")])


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
