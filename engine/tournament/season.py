"""A club's season: which evenings it has, and who is who. Results stay in the tournaments.

Every fact is written with a stamp, higher than any that its device has seen. Two copies merge
fact by fact, and the higher stamp wins, so the order of merging makes no difference.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.games.seats import checked_name
from engine.sheet.sheet import Natural
from engine.tournament.names import entered
from engine.tournament.refusals import BadStep

BEST = range(101)  # how many of a player's evenings count; 0 for all


class Title(NamedTuple):
    stamp: Natural
    text: str


class Count(NamedTuple):
    stamp: Natural
    value: Natural


class Switch(NamedTuple):
    stamp: Natural
    on: bool


class Spelling(NamedTuple):
    """It holds until a later evening spells the name in yet another way."""

    stamp: Natural
    name: str
    was: str


Pair = tuple[int, int]


class Season(NamedTuple):
    """Immutable. An evening is its tournament's seed, and a person one of its `persons`."""

    name: Title
    best: Count = Count(0, 0)
    evenings: Mapping[int, Switch] = {}
    joins: Mapping[Pair, Switch] = {}  # two persons, the lower first, who are one
    strangers: Mapping[Pair, Switch] = {}  # an evening, and a person whom it ticked by mistake
    spellings: Mapping[int, Spelling] = {}

    @property
    def seeds(self) -> list[int]:
        return [seed for seed, switch in self.evenings.items() if switch.on]

    @property
    def _stamp(self) -> int:
        tables: tuple[Mapping[Any, Any], ...] = self[2:]
        facts = [self.name, self.best, *[fact for table in tables for fact in table.values()]]
        return 1 + max([fact[0] for fact in facts])

    def renamed(self, name: str) -> "Season":
        name = checked_name(name)
        return self if name == self.name.text else self._replace(name=Title(self._stamp, name))

    def counting(self, best: int) -> "Season":
        if best not in BEST:
            raise BadStep("bad-plan")
        return self if best == self.best.value else self._replace(best=Count(self._stamp, best))

    def with_evening(self, seed: int, on: bool = True) -> "Season":
        return self._replace(evenings={**self.evenings, seed: Switch(self._stamp, on)})

    def with_join(self, one: int, other: int, on: bool = True) -> "Season":
        pair = min(one, other), max(one, other)
        return self._replace(joins={**self.joins, pair: Switch(self._stamp, on)})

    def with_stranger(self, seed: int, person: int) -> "Season":
        switch = Switch(self._stamp, True)
        return self._replace(strangers={**self.strangers, (seed, person): switch})

    def with_spelling(self, person: int, name: str, was: str) -> "Season":
        spelling = Spelling(self._stamp, entered(name), was)
        return self._replace(spellings={**self.spellings, person: spelling})

    def merged(self, other: "Season") -> "Season":
        return Season(
            max(self.name, other.name),
            max(self.best, other.best),
            _later(self.evenings, other.evenings),
            _later(self.joins, other.joins),
            _later(self.strangers, other.strangers),
            _later(self.spellings, other.spellings),
        )

    def checked(self) -> "Season":
        """For one that was read from outside."""
        for name in (self.name.text, *[each.name for each in self.spellings.values()]):
            checked_name(name)
        return self.counting(self.best.value)


def begun(name: str) -> Season:
    return Season(Title(0, checked_name(name)))


def _later(ours: Mapping[Any, Any], theirs: Mapping[Any, Any]) -> dict[Any, Any]:
    return {**ours, **{key: max(fact, ours.get(key, fact)) for key, fact in theirs.items()}}
