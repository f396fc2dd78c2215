"""Who sits with whom: tables of five and six that repeat as few pairs as a short search finds."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import NamedTuple

from engine.games.calling.values import PLAYERS

SMALL, LARGE = PLAYERS, PLAYERS + 1
_EFFORT = 60_000  # swaps weighed: a count and not a time, so that every device draws alike


class Seating(NamedTuple):
    """Players are numbers into the roster. A table is in order of play, from its first dealer."""

    tables: tuple[tuple[int, ...], ...]
    resting: tuple[int, ...] = ()

    @property
    def players(self) -> list[int]:
        return [player for group in (*self.tables, self.resting) for player in group]


def table_sizes(players: int) -> list[int]:
    """As many tables of five as the number allows. Whoever is left over rests."""
    tables, over = divmod(players, SMALL)
    large = min(over, tables)
    return [SMALL] * (tables - large) + [LARGE] * large


def rests(earlier: Iterable[Seating]) -> Counter[int]:
    return Counter(player for seating in earlier for player in seating.resting)


def meetings(earlier: Iterable[Seating]) -> Counter[tuple[int, int]]:
    """How often each pair has shared a table, under both of its orders."""
    tables = (table for seating in earlier for table in seating.tables)
    return Counter(pair for table in tables for pair in permutations(table, 2))


def repeats(seating: Seating, earlier: Iterable[Seating]) -> int:
    """The pairs that meet again, each as often as it has met before."""
    met = meetings(earlier)
    return sum([met[pair] for pair in meetings([seating])]) // 2


def draw(present: Sequence[int], earlier: Sequence[Seating], seed: int) -> Seating:
    chance = random.Random(f"{seed} {len(earlier)}")
    rested = rests(earlier)
    came = Counter(player for seating in earlier for player in seating.players)
    # Last in line are the first to rest: who has rested least, and of those not a latecomer.
    turn = {player: (-rested[player], came[player]) for player in present}
    line = sorted(chance.sample(present, len(present)), key=turn.__getitem__)
    sizes = table_sizes(len(line))
    chairs = [table for table, size in enumerate(sizes) for _ in range(size)]
    chance.shuffle(chairs)
    hall = _Hall(line, chairs, len(sizes), earlier)
    at = hall.search([turn[player] for player in line], chance)
    groups: list[list[int]] = [[] for _ in range(len(sizes) + 1)]
    for player, table in zip(line, at, strict=True):
        groups[table].append(player)
    tables = [tuple(chance.sample(group, len(group))) for group in groups[:-1]]
    return Seating(tuple(tables), tuple(sorted(groups[-1])))


class _Hall:
    """A tabu search over swaps. People are places in the line, and the last table is the bench."""

    def __init__(
        self, line: Sequence[int], chairs: list[int], tables: int, earlier: Sequence[Seating]
    ) -> None:
        place = {player: index for index, player in enumerate(line)}
        self.bench = tables
        self.at = chairs + [tables] * (len(line) - len(chairs))
        self.met: list[dict[int, int]] = [{} for _ in line]
        for (one, other), times in meetings(earlier).items():
            if one in place and other in place:
                self.met[place[one]][place[other]] = times
        self.known = [[0] * (tables + 1) for _ in line]  # a person's past meetings at each table
        for person, table in enumerate(self.at):
            self._count(person, table, 1)
        benched = len(line) - len(chairs)
        old = [table for seating in earlier for table in seating.tables]
        sizes = [max(0, sum([player in place for player in table]) - benched) for table in old]
        # No draw does better than to spread each earlier table evenly.
        self.least = sum([index // tables for size in sizes for index in range(size)])

    def search(self, turns: Sequence[object], chance: random.Random) -> list[int]:
        at, known, people = self.at, self.known, range(len(self.at))
        cost = sum([known[person][at[person]] for person in people]) // 2
        best, lowest, barred = list(at), cost, [0] * len(at)
        for step in range(1, _EFFORT // len(at)):
            if lowest <= self.least:
                break
            one = chance.choice([person for person in people if known[person][at[person]]])
            changes = self._changes(one, turns)
            free = [each for each in changes if barred[each[1]] < step or cost + each[0] < lowest]
            if not free:
                continue
            change = min(free)[0]
            if change > 0 and chance.random() > 0.1 / change:
                continue
            other = chance.choice([other for each, other in free if each == change])
            self._swap(one, other)
            barred[one] = barred[other] = step + chance.randint(1, 4)
            cost += change
            if cost < lowest:
                best, lowest = list(at), cost
        return best

    def _changes(self, one: int, turns: Sequence[object]) -> list[tuple[int, int]]:
        """What each swap of this seated person would add to the repeats, and with whom it is."""
        here, own, met, known = self.at[one], self.known[one], self.met[one], self.known
        changes = []
        for other, there in enumerate(self.at):
            seated = there != self.bench
            if there != here and (seated or turns[one] == turns[other]):
                moved = own[there] - own[here] + known[other][here] - known[other][there]
                changes.append((moved - met.get(other, 0) * (1 + seated), other))
        return changes

    def _swap(self, one: int, other: int) -> None:
        for person, table in ((one, self.at[other]), (other, self.at[one])):
            self._count(person, self.at[person], -1)
            self._count(person, table, 1)
            self.at[person] = table

    def _count(self, person: int, table: int, sign: int) -> None:
        if table != self.bench:
            for other, times in self.met[person].items():
                self.known[other][table] += sign * times
