"""A season together with its tournaments: who its members are, and how they stand."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from engine.games.kinds import Game
from engine.tournament.names import folded, identity, told_apart
from engine.tournament.plan import Plan
from engine.tournament.refusals import BadStep
from engine.tournament.season import Pair, Season
from engine.tournament.tournament import Tournament


class Visit(NamedTuple):
    """A member's name on one evening's list."""

    evening: int  # into the club's
    person: int
    name: str
    place: int = 0  # none until the evening is over, or if they did not come
    points: int = 0
    tokens: int = 0


class Line(NamedTuple):
    """Points, wins and tokens are those of the evenings that count."""

    name: str
    points: int
    came: int
    won: int
    tokens: int

    @property
    def rank(self) -> tuple[int, int, int]:
        return -self.points, -self.won, -self.tokens


class Bulletin(NamedTuple):
    """What a club tells its members, with no season behind it."""

    name: str
    game: Game
    options: Mapping[str, int | str]
    penalty: bool
    day: date
    evenings: int  # that are over
    best: int
    lines: tuple[Line, ...]

    @property
    def places(self) -> list[int]:
        """By line, from 1. Equal members share one."""
        first: dict[object, int] = {}
        return [first.setdefault(line.rank, at) for at, line in enumerate(self.lines, 1)]


class Club:
    """A member is the person that they first were. Of a tournament's versions, the last counts."""

    def __init__(self, season: Season, tournaments: Iterable[Tournament]) -> None:
        seeds = set(season.seeds)
        own = {each.seed: each for each in tournaments if each.seed in seeds}
        self.season, self.absent = season, len(seeds) - len(own)  # from this device
        order = {seed: season.evenings[seed].stamp for seed in own}
        self.evenings = sorted(own.values(), key=lambda e: (e.day, order[e.seed], e.seed))
        self.visits: dict[int, list[Visit]] = {}  # by member, in order of time
        for at, evening in enumerate(self.evenings):
            for visit in self._visits(at, evening):
                self.visits.setdefault(visit.person, []).append(visit)
        self._placed = {
            person: {visit.evening for visit in visits if visit.place}
            for person, visits in self.visits.items()
        }
        self._heirs: dict[int, int] = {}
        self._joins = [
            pair
            for _stamp, pair in sorted((s.stamp, pair) for pair, s in season.joins.items() if s.on)
            if self._join(*map(self.member, pair))
        ]
        for visits in self.visits.values():
            visits.sort()
        self._spelt = self._names()
        # Equal names are numbered, in the order in which their owners came.
        listed = list(self._spelt.values())
        numbered = told_apart(listed, dict.fromkeys(listed, "two"))
        self.names = dict(zip(self._spelt, numbered, strict=True))

    def person(self, evening: Tournament, player: int) -> int:
        person = evening.persons[player]
        while (evening.seed, person) in self.season.strangers:
            person = identity(evening.seed, person)
        return person

    def member(self, person: int) -> int:
        while person in self._heirs:
            person = self._heirs[person]
        return person

    def _visits(self, at: int, evening: Tournament) -> Iterable[Visit]:
        lines = evening.standings() if evening.over else []
        results = {
            line.player: (above + 1, len(lines) - above, line.tokens)
            for above, line in enumerate(lines)
        }
        for player in evening.players:
            result = results.get(player, ())
            yield Visit(at, self.person(evening, player), evening.names[player], *result)

    def apart(self, one: int, other: int) -> bool:
        """Whether they were both placed on one evening, and so cannot be one person."""
        return not self._placed.get(one, set()).isdisjoint(self._placed.get(other, set()))

    def _join(self, one: int, other: int) -> bool:
        """A person with no evening here still links the two who were joined through them."""
        if one == other or self.apart(one, other):
            return False
        never = [Visit(len(self.evenings), 0, "")]
        first, later = sorted((one, other), key=lambda each: self.visits.get(each, never)[0])
        self._heirs[later] = first
        if later in self.visits:
            self.visits[first] += self.visits.pop(later)
            self._placed[first] |= self._placed.pop(later)
        return True

    def _names(self) -> dict[int, str]:
        """As last spelt."""
        members = sorted(self.visits, key=lambda member: self.visits[member][0])
        spelt = {member: self.visits[member][-1].name for member in members}
        names = dict(spelt)
        for spelling, person in sorted((s, p) for p, s in self.season.spellings.items()):
            if spelt.get(member := self.member(person)) == spelling.was:
                names[member] = spelling.name
        return names

    # The standings

    def counted(self, member: int) -> list[Visit]:
        came = [visit for visit in self.visits[member] if visit.place]
        came.sort(key=lambda visit: (-visit.points, visit.place != 1, -visit.tokens))
        return came[: self.season.best.value or None]

    def standings(self) -> dict[int, Line]:
        """By member, best first."""
        lines = {}
        for member, visits in self.visits.items():
            if counted := self.counted(member):
                lines[member] = Line(
                    self.names[member],
                    sum([visit.points for visit in counted]),
                    sum([visit.place > 0 for visit in visits]),
                    sum([visit.place == 1 for visit in counted]),
                    sum([visit.tokens for visit in counted]),
                )
        return dict(sorted(lines.items(), key=lambda each: (each[1].rank, folded(each[1].name))))

    @property
    def plan(self) -> Plan:
        """The club's rules are those of its last evening."""
        return self.evenings[-1].plan if self.evenings else Plan().checked()

    def bulletin(self, day: date) -> Bulletin:
        plan, over = self.plan, sum([each.over for each in self.evenings])
        rules, lines = (plan.game, plan.options, plan.penalty), tuple(self.standings().values())
        return Bulletin(self.season.name.text, *rules, day, over, self.season.best.value, lines)

    # Who is who. Each gives the changed season.

    def joined(self, one: int, other: int, name: str = "") -> Season:
        """They keep the name of `other`, unless given one."""
        if self.apart(one, other):
            raise BadStep("met-before")
        last = max(self.visits[one][-1], self.visits[other][-1]).name
        return self.season.with_join(one, other).with_spelling(
            other, name or self._spelt[other], last
        )

    def last_join(self, member: int) -> Pair | None:
        return next((pair for pair in self._joins[::-1] if self.member(pair[0]) == member), None)

    def respelt(self, member: int, name: str) -> Season:
        return self.season.with_spelling(member, name, self.visits[member][-1].name)

    def without_absent(self) -> Season:
        season = self.season
        for seed in set(season.seeds) - {each.seed for each in self.evenings}:
            season = season.with_evening(seed, False)
        return season

    def namesakes(self, tournament: Tournament) -> dict[int, list[int]]:
        """For each player of another tournament who is no member, the members with such a name."""
        by_words: dict[frozenset[str], dict[int, None]] = {}
        for member, visits in self.visits.items():
            for name in {self.names[member], *[visit.name for visit in visits]}:
                by_words.setdefault(_words(name), {})[member] = None
        return {
            player: list(alike)
            for player in tournament.players
            if self.member(self.person(tournament, player)) not in self.visits
            if (alike := by_words.get(_words(tournament.names[player])))
        }

    def adding(self, tournament: Tournament, same: Mapping[int, int]) -> Season:
        """With an earlier tournament, and the member that each of the `same` players is."""
        if len(set(same.values())) < len(same):
            raise BadStep("met-before")
        season = self.season.with_evening(tournament.seed)
        for player, member in same.items():
            season = season.with_join(self.person(tournament, player), member)
        return season


def _words(name: str) -> frozenset[str]:
    """Equal for "Rossi Mario" and "Mario Rossi", with or without a number that told them apart."""
    return frozenset(word for word in folded(name).split() if not word.strip("()").isdecimal())
