"""The evening so far: who came, the rounds as drawn, and the results that are in."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Literal, NamedTuple

from engine.games.seats import checked_name
from engine.sheet.sheet import Natural
from engine.tournament.draw import LARGE, SMALL, Seating, draw, rests
from engine.tournament.plan import Plan
from engine.tournament.refusals import BadStep
from engine.tournament.report import Report
from engine.tournament.roster import MOST_PLAYERS, twins
from engine.tournament.round import Clock, Round
from engine.tournament.standings import Board, Standing, final_standings, standings

Next = Literal["round", "final", "nothing"]


class Tournament(NamedTuple):
    """Immutable: a change gives a new one, or raises Refusal. Rounds and tables count from 0."""

    seed: Natural  # of the draws and the lot; its tables' sheets know it by this
    day: date
    plan: Plan
    names: tuple[str, ...] = ()  # a player is a number into these, so they are never removed
    away: frozenset[int] = frozenset()
    rounds: tuple[Round, ...] = ()

    @property
    def present(self) -> list[int]:
        return [player for player in range(len(self.names)) if player not in self.away]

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
        return sum([each.reports.count(None) for each in self.rounds])

    @property
    def over(self) -> bool:
        return self.to_draw == "nothing" and not self.missing

    def is_final(self, round: int) -> bool:
        return round == self.plan.rounds

    def standings(self) -> list[Standing]:
        before = self._before_final()
        return final_standings(before, self.rounds[-1]) if self.rounds != self.heats else before

    def board(self) -> Board:
        lines = tuple([(self.names[each.player], each) for each in self.standings()])
        complete = sum([all(each.reports) for each in self.heats])
        return Board(self.plan.title, self.plan.game, self.day, complete, self.over, lines)

    def finalists(self) -> list[int]:
        """The first five of those who are still there."""
        ranked = [each.player for each in self._before_final()]
        return [player for player in ranked if player not in self.away][:SMALL]

    def _before_final(self) -> list[Standing]:
        drawn = {player for each in self.rounds for player in each.seating.players}
        return standings(sorted(drawn | set(self.present)), self.heats, self.seed)

    # The people and the rules

    def joined(self, names: Iterable[str]) -> "Tournament":
        return self._named((*self.names, *names))

    def renamed(self, player: int, name: str) -> "Tournament":
        return self._named((*self.names[:player], name, *self.names[player + 1 :]))

    def _named(self, names: Sequence[str]) -> "Tournament":
        if len(names) > MOST_PLAYERS:
            raise BadStep("too-many-players", most=MOST_PLAYERS, count=len(names))
        tidy = tuple(map(checked_name, names))
        if twice := twins(tidy):
            raise BadStep("same-name", name=twice[0])
        return self._replace(names=tidy)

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
        return self._replace(rounds=(*self.rounds, Round(seating, (None,) * len(seating.tables))))

    def undrawn(self) -> "Tournament":
        if any(self.rounds[-1].reports):
            raise BadStep("round-played")
        return self._replace(rounds=self.rounds[:-1])

    def swapped(self, one: int, other: int) -> "Tournament":
        """Two people of the last round change places."""
        seating, reports, _clock = last = self.rounds[-1]
        if not {one, other} <= set(seating.players):
            raise BadStep("other-draw")
        for number, table in enumerate(seating.tables):
            if reports[number] and (one in table or other in table):
                raise BadStep("table-played", table=number + 1)
        trade = {one: other, other: one}
        *tables, resting = (
            tuple([trade.get(player, player) for player in group])
            for group in (*seating.tables, seating.resting)
        )
        rested = rests([each.seating for each in self.rounds[:-1]])
        for player in set(resting) - set(seating.resting):
            if any(rested[each] < rested[player] for table in tables for each in table):
                raise BadStep("rests-twice", name=self.names[player])
        changed = last._replace(seating=Seating(tuple(tables), resting))
        return self._with(len(self.rounds) - 1, changed)

    def reported(self, round: int, table: int, report: Report | None) -> "Tournament":
        """A table's result, in place of any earlier one. No draw changes."""
        old = self.rounds[round]
        report = report and report.checked(len(old.seating.tables[table]))
        reports = (*old.reports[:table], report, *old.reports[table + 1 :])
        return self._with(round, old._replace(reports=reports))

    def timed(self, clock: Clock) -> "Tournament":
        return self._with(len(self.rounds) - 1, self.rounds[-1]._replace(clock=clock))

    def _with(self, index: int, round: Round) -> "Tournament":
        return self._replace(rounds=(*self.rounds[:index], round, *self.rounds[index + 1 :]))

    def checked(self) -> "Tournament":
        """For one that was read from outside."""
        everyone, plan = set(range(len(self.names))), self.plan.checked()
        sound = self.away <= everyone and len(self.rounds) <= plan.rounds + plan.final
        for index, (seating, reports, _clock) in enumerate(self.rounds):
            players, sizes = seating.players, [len(table) for table in seating.tables]
            sound &= len(set(players) & everyone) == len(players) and len(reports) == len(sizes)
            sound &= sizes == [SMALL] if self.is_final(index) else {*sizes} <= {SMALL, LARGE}
            sound &= bool(sizes)
            for size, report in zip(sizes, reports, strict=False):
                if report:
                    report.checked(size)
        if not sound:
            raise BadStep("other-draw")
        return self._replace(plan=plan)._named(self.names)
