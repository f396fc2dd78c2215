"""Statistics, added up from the summaries."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from engine.formats.history import Summary

# The other kinds are single deals, or hold deals that somebody else played.
_OWN_KINDS = ("", "restored")
Key = TypeVar("Key", bound=str)


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    score: int = 0


def countable(matches: Iterable[Summary]) -> list[Summary]:
    """The whole matches that one person played against bots.

    They come newest first. One that was played out on two devices counts by its first ending.
    """
    own = {match.id: match for match in matches if match.solo and match.kind in _OWN_KINDS}
    return [*own.values()]


def by_match(matches: Iterable[Summary], group: Callable[[Summary], Key]) -> dict[Key, Tally]:
    found: dict[Key, Tally] = {}
    for match in matches:
        name, score = group(match), match.scores[match.seat]
        played, won, total = found.get(name, Tally())
        found[name] = Tally(played + 1, won + (score == max(match.scores)), total + score)
    return found


def by_deal(matches: Sequence[Summary], parts: Iterable[Key]) -> dict[Key, Tally]:
    found = {}
    for part in parts:
        if tallies := [match.parts[part] for match in matches if part in match.parts]:
            found[part] = Tally(*map(sum, zip(*tallies, strict=True)))
    return found
