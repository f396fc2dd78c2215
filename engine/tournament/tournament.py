"""The evening so far: who came, the rounds as drawn, and the results that are in."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Literal, NamedTuple

from engine.sheet.sheet import Natural
from engine.tournament.draw import SMALL, draw
from engine.tournament.names import MOST_PLAYERS, entered, identity, tidy, twins
from engine.tournament.plan import Plan
from engine.tournament.refusals import BadStep
from engine.tournament.report import Report
from engine.tournament.round import Clock, Round
from engine.tournament.standings import Board, Note, Standing, counted, final_standings, standings

Next = Literal["round", "final", "nothing"]
_MOST_REPLACED = 10


class Upset(NamedTuple):
    """The standings no longer put the same five in the final as were drawn."""

    entering: tuple[Natural, ...]
    leaving: tuple[Natural, ...]
    kept: bool = False  # the final was, as it had been drawn


class Tournament(NamedTuple):
    """Immutable: a change gives a new one, or raises Refusal. Rounds and tables count from 0."""

    seed: Natural  # of the draws and the lot; its tables' sheets know it by this
    day: date
    plan: Plan
    # A player is a number into these. Sheets hold it, so a removed name leaves an empty one.
    names: tuple[str, ...] = ()
    away: frozenset[int] = frozenset()
    rounds: tuple[Round, ...] = ()
    persons: tuple[Natural, ...] = ()  # by player: who they are from one evening to the next
    replaced: tuple[Round, ...] = ()  # the last round's earlier draws, until it has a result
    decided: Upset | None = None

    @property
    def players(self) -> list[int]:
        return [player for player, name in enumerate(self.names) if name]

    @property
    def present(self) -> list[int]:
        return [player for player in self.players if player not in self.away]

    @property
    def heats(self) -> tuple[Round, ...]:
        """The rounds before the final."""
        return self.rounds[: self.plan.rounds]

    @property
    def to_draw(self) -> Next:
        if len(self.rounds) < self.plan.rounds:
            return "round"
        return "final" if self.plan.final and len(self.rounds) == self.plan.rounds else "nothing"

    @property
    def missing(self) -> int:
        """How many tables have yet to give their result."""
        return sum([len(each.playing) for each in self.rounds])

    @property
    def over(self) -> bool:
        return self.to_draw == "nothing" and not self.missing

    def is_final(self, round: int) -> bool:
        return round == self.plan.rounds

    def standings(self) -> list[Standing]:
        before = self._before_final()
        if self.rounds == self.heats:
            return before
        notes = self._notes()
        lines = final_standings(before, self.rounds[-1])
        return [line._replace(note=notes.get(line.player, "")) for line in lines]

    def board(self) -> Board:
        lines = tuple([(self.names[each.player], each) for each in self.standings()])
        complete = sum([not each.playing for each in self.heats])
        return Board(self.plan.title, self.plan.game, self.day, complete, self.over, lines)

    def _before_final(self) -> list[Standing]:
        """Between rounds, a latecomer is listed too."""
        listed = counted(self.heats) | set(self._in_final())
        if self.heats and not any(each.playing for each in self.heats):
            listed |= set(self.present)
        return standings(sorted(listed), self.heats, self.seed)

    # The final

    def finalists(self) -> list[int]:
        """The first five of those who are still there, or have a chair in the final."""
        gone = self.away - set(self._in_final())
        return [each.player for each in self._before_final() if each.player not in gone][:SMALL]

    def _in_final(self) -> tuple[int, ...]:
        return self.rounds[-1].seating.tables[0] if len(self.rounds) > self.plan.rounds else ()

    def _moved(self) -> Upset | None:
        seated = self._in_final()
        if not seated or any(each.playing for each in self.heats):
            return None
        due = set(self.finalists())
        entering, leaving = sorted(due.difference(seated)), sorted(set(seated) - due)
        return Upset(tuple(entering), tuple(leaving)) if entering else None

    def upset(self) -> Upset | None:
        """One that the organiser has yet to decide."""
        moved = self._moved()
        return None if moved and self.decided == moved._replace(kept=True) else moved

    def settled(self, keep: bool) -> "Tournament":
        """The final stays as drawn, or else gets its rightful players and is played anew."""
        if not (upset := self._moved()):
            return self
        now = self._replace(decided=upset._replace(kept=keep))
        if keep:
            return now
        heir = dict(zip(upset.leaving, upset.entering, strict=True))
        final = self.rounds[-1]._replace(reports=(None,))
        players = [heir.get(player, player) for player in self._in_final()]
        return now.with_round(self.plan.rounds, final.sat(0, players))

    def _notes(self) -> dict[int, Note]:
        if not self.decided:
            return {}
        (entering, leaving, kept), seated = self.decided, self._in_final()
        if kept and (self.upset() or not self._moved()):
            return {}
        notes: dict[int, Note] = {}
        for player in leaving if kept else entering:
            notes[player] = "" if player not in seated else "kept-in" if kept else "went-in"
        for player in entering if kept else leaving:
            notes[player] = "" if player in seated else "kept-out" if kept else "went-out"
        return notes

    # The people and the rules

    def joined(self, names: Iterable[str], known: Mapping[str, int] = {}) -> "Tournament":
        """`known` has the person of each name that has played on an earlier evening."""
        new = list(enumerate(names, len(self.names)))
        added = [entered(name) for _player, name in new]
        persons = [known.get(name) or identity(self.seed, player, name) for player, name in new]
        return self._replace(persons=(*self.persons, *persons))._named((*self.names, *added))

    def renamed(self, player: int, name: str) -> "Tournament":
        return self._named((*self.names[:player], entered(name), *self.names[player + 1 :]))

    def _named(self, names: Sequence[str]) -> "Tournament":
        if (count := len(names) - names.count("")) > MOST_PLAYERS:
            raise BadStep("too-many-players", most=MOST_PLAYERS, count=count)
        names = tuple([name and tidy(name) for name in names])
        if twice := twins(filter(None, names)):
            raise BadStep("same-name", name=twice[0])
        by_person = {person: name for person, name in zip(self.persons, names, strict=True) if name}
        if len(by_person) < count:
            raise BadStep("same-name", name=min({*names} - {"", *by_person.values()}))
        return self._replace(names=names)

    def has_result(self, player: int) -> bool:
        tables = [(each, each.table_of(player)) for each in self.rounds]
        return any(table is not None and each.reports[table] for each, table in tables)

    def removed(self, player: int) -> "Tournament":
        """A name that was added by mistake. No table may be left short by it."""
        if self.has_result(player):
            raise BadStep("has-played", name=self.names[player])
        now = self._replace(
            away=self.away - {player},
            replaced=tuple([each for each in self.replaced if player not in each.seating.players]),
        )
        for index, round in enumerate(self.rounds):
            now = now.with_round(index, round.without(player))
        return now._named((*self.names[:player], "", *self.names[player + 1 :]))

    def attending(self, player: int, present: bool) -> "Tournament":
        """From the next draw on."""
        return self._replace(away=self.away - {player} if present else self.away | {player})

    def planned(self, plan: Plan) -> "Tournament":
        kept = plan.final and plan.rounds == self.plan.rounds
        if plan.rounds < len(self.heats) or (self.rounds != self.heats and not kept):
            raise BadStep("rounds-drawn")
        return self._replace(plan=plan.checked())

    # The rounds

    def drawn(self) -> "Tournament":
        """With its next round. Only the final depends on results, and so waits for them."""
        if self.to_draw == "nothing":
            raise BadStep("all-drawn")
        if len(self.present) < SMALL:
            raise BadStep("too-few-players", least=SMALL, count=len(self.present))
        if self.to_draw == "round":
            seating = draw(self.present, [each.seating for each in self.rounds], self.seed)
        elif self.missing:
            raise BadStep("results-missing")
        else:
            seating = draw(self.finalists(), [], self.seed)
        new = Round(seating, (None,) * len(seating.tables))
        return self._replace(rounds=(*self.rounds, new), replaced=())

    def undrawn(self) -> "Tournament":
        if any(self.rounds[-1].reports):
            raise BadStep("round-played")
        return self._replace(rounds=self.rounds[:-1], replaced=(), decided=None)

    def redrawn(self) -> "Tournament":
        replaced = (*self.replaced, self.rounds[-1])[-_MOST_REPLACED:]
        return self.undrawn().drawn()._replace(replaced=replaced)

    def restored(self) -> "Tournament":
        """With the last round as it was before it was drawn again."""
        if not self.replaced:
            raise BadStep("round-played")
        *replaced, round = self.replaced
        return self._replace(rounds=(*self.rounds[:-1], round), replaced=tuple(replaced))

    def reported(
        self, round: int, table: int, report: Report | None, players: Sequence[int] = ()
    ) -> "Tournament":
        """A table's result, in place of any earlier one. It is that of `players`, if given."""

        def holding(old: Round, report: Report | None) -> Round:
            return old._replace(reports=(*old.reports[:table], report, *old.reports[table + 1 :]))

        new = self.rounds[round]
        if players:
            new = holding(new, None).sat(table, players)
        now = self.with_round(round, holding(new, report))
        return now._replace(replaced=()) if any(now.rounds[-1].reports) else now

    def timed(self, clock: Clock) -> "Tournament":
        return self.with_round(len(self.rounds) - 1, self.rounds[-1]._replace(clock=clock))

    def with_round(self, index: int, round: Round) -> "Tournament":
        self._check(index, round)
        return self._replace(rounds=(*self.rounds[:index], round, *self.rounds[index + 1 :]))

    def _check(self, index: int, round: Round) -> None:
        if not set(round.checked(self.is_final(index)).seating.players) <= set(self.players):
            raise BadStep("other-draw")

    def checked(self) -> "Tournament":
        """For one that was read from outside."""
        plan, everyone = self.plan.checked(), set(range(len(self.names)))
        former = {
            player for each in self.rounds for _table, players in each.former for player in players
        }
        sound = self.away | former <= everyone and len(self.persons) == len(self.names)
        sound &= len(self.rounds) <= plan.rounds + plan.final
        sound &= not self.replaced or bool(self.rounds and not any(self.rounds[-1].reports))
        if not sound:
            raise BadStep("other-draw")
        last = len(self.rounds) - 1
        for index, round in (*enumerate(self.rounds), *[(last, each) for each in self.replaced]):
            self._check(index, round)
        return self._replace(plan=plan)._named(self.names)
