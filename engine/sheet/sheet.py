"""A score sheet: the entries as written, and the rows worked out from them."""

from collections.abc import Mapping, Sequence
from datetime import date
from operator import add
from typing import Annotated, Any, NamedTuple

from engine.games.kinds import CATALOGUE, Game
from engine.games.match import Match
from engine.games.options import complete
from engine.games.registry import Registry
from engine.games.result import Result
from engine.games.seats import checked_names, checked_seat
from engine.sheet.entries import BadEntry, Call, Entry, Foul, Void

MOST_ROWS = 200
Natural = Annotated[int, range(1 << 53)]  # a count or an identity, which a link can hold
# Each has `seats_at` and `refereed`, of the rules, and `result_of` and `check_place`, of an entry.
SCORERS = Registry[Any](
    calling="engine.sheet.calling",
    king="engine.sheet.king",
    briscola="engine.sheet.briscola",
)


class Ticket(NamedTuple):
    """Which table of a tournament a sheet was made for. Rounds and tables count from 0."""

    tournament: Natural
    round: Natural
    table: Natural
    players: tuple[Natural, ...]  # by seat, their numbers in the roster
    final: bool = False
    minutes: Natural = 0  # if there are any, play ends on the clock
    title: str = ""


class Heading(NamedTuple):
    """What is agreed before the first deal."""

    game: Game
    options: Mapping[str, int | str]
    names: Sequence[str]
    first_dealer: int
    day: date
    accepted: bool = False  # the tournament's rules, by every player
    penalty: bool = False  # a player's error may be scored
    ticket: Ticket | None = None
    late: Natural = 0  # how many rows were written before a sixth player sat down
    matches: Natural = 1  # in a row, where play goes on after a match of fixed length


class Row(NamedTuple):
    entry: Entry
    number: int  # of the deal, from 1; a void row shares it with the next
    result: Result
    totals: tuple[int, ...]
    # Why it no longer fits, after a change further up. It is kept, and scores nothing meanwhile.
    fault: BadEntry | None

    @property
    def blank(self) -> bool:
        """It has no scores to show."""
        return bool(self.fault) or isinstance(self.entry, Void)


class _Ledger(Match):
    """A match with results and no cards: it knows whose deal it is and when play ends."""

    def __init__(self, heading: Heading) -> None:
        super().__init__(heading.game, complete(heading.game, heading.options), 0, None)
        if len(heading.names) in SCORERS.of(self.game).seats_at(self.rules):
            self.players, self.results = len(heading.names), ()
        self.names = checked_names(heading.names, self.players)
        self.first_dealer = checked_seat(heading.first_dealer, self.players - bool(heading.late))


class Sheet:
    """Immutable: a change gives a new sheet, or raises Refusal."""

    def __init__(self, heading: Heading, entries: Sequence[Entry] = ()) -> None:
        if len(entries) > MOST_ROWS:
            raise BadEntry("too-many-rows", most=MOST_ROWS)
        self._match = match = _Ledger(heading)
        self.heading = heading._replace(options=match.options, names=match.names)
        self.names = match.names
        if heading.ticket and len(set(heading.ticket.players)) != match.players:
            raise BadEntry("not-this-game")
        if heading.late and match.players == match.rules.players:
            raise BadEntry("not-this-game")
        self.rules = match.rules
        if not 1 <= heading.matches <= self._most_matches:
            raise BadEntry("too-many-rows", most=MOST_ROWS)
        self.deal_count = self.rules.deal_count * heading.matches
        self._to_come, self._carried = heading.matches - 1, (0,) * match.players
        self.entries = tuple(entries)
        self.tournament: bool = SCORERS.of(match.game).refereed(match.rules)
        self.totals: tuple[int, ...] = (0,) * match.players
        self.number = 1  # of the next deal
        self.rows = tuple([self._write(at, entry) for at, entry in enumerate(entries)])

    @property
    def results(self) -> tuple[Any, ...]:
        """Those of the match under way, of the kind that the game's family has."""
        return self._match.results

    @property
    def dealer(self) -> int:
        """Who deals next."""
        return self._match.next_dealer % self._seats(len(self.entries))

    @property
    def doubled(self) -> bool:
        """Whether the next deal that counts is worth twice, after a monte."""
        return bool(self.results) and self.results[-1].doubles_next

    @property
    def teams(self) -> list[range]:
        """The seats that score together. A team's number is that of its first seat."""
        count = self.rules.sides or len(self.names)
        return [range(first, len(self.names), count) for first in range(count)]

    def _seats(self, row: int) -> int:
        return len(self.names) - (row < self.heading.late)

    def playing(self, dealer: int, row: int | None = None) -> list[int]:
        """The seats that get cards, in the next row unless told."""
        seats = self._seats(len(self.entries) if row is None else row)
        return [seat for seat in range(seats) if seats == self.rules.players or seat != dealer]

    @property
    def full(self) -> bool:
        return self._match.over

    @property
    def over(self) -> bool:
        return self.full and not any(row.fault for row in self.rows)

    def before(self, index: int) -> "Sheet":
        """The sheet as it stood when that row was to be written."""
        return Sheet(self.heading, self.entries[:index])

    def inserted(self, index: int, entry: Entry) -> "Sheet":
        return self._spliced(self._moved(index, 1), index, entry, self.entries[index:])

    def corrected(self, index: int, entry: Entry) -> "Sheet":
        if self.tournament and isinstance(self.entries[index], Call) and isinstance(entry, Void):
            raise BadEntry("completed-not-void")
        return self._spliced(self.heading, index, entry, self.entries[index + 1 :])

    def removed(self, index: int) -> "Sheet":
        return Sheet(self._moved(index, -1), self.entries[:index] + self.entries[index + 1 :])

    def _moved(self, index: int, rows: int) -> Heading:
        late = self.heading.late
        return self.heading._replace(late=late + rows * (index < late))

    @property
    def _length(self) -> str | None:
        """The option that can make the match longer."""
        return next((name for name in ("deals", "wins") if name in self.heading.options), None)

    @property
    def _most_matches(self) -> int:
        return 1 if self._length else MOST_ROWS // self.rules.deal_count

    def longer(self) -> "Sheet | None":
        """With one more turn of the deal, deal to win or match, if there is room."""
        heading = self.heading
        if name := self._length:
            now = int(heading.options[name])
            most = int(CATALOGUE[heading.game].options[name].values[-1])
            more = len(self.names) if name == "deals" else 1
            heading = heading._replace(options={**heading.options, name: min(now + more, most)})
            return Sheet(heading, self.entries) if now < most else None
        heading = heading._replace(matches=heading.matches + 1)
        return Sheet(heading, self.entries) if heading.matches <= self._most_matches else None

    def clash(self, heading: Heading) -> tuple[Row, str] | None:
        """The first row that cannot have happened under these rules, and the option at fault."""

        def possible(options: Mapping[str, int | str], entry: Entry) -> bool:
            try:
                return bool(Sheet(heading._replace(options=options), [entry]))
            except BadEntry:
                return False

        for row in self.rows:
            if not possible(heading.options, row.entry):
                for name, old in self.heading.options.items():
                    if possible({**heading.options, name: old}, row.entry):
                        return row, name
        return None

    def _spliced(
        self, heading: Heading, index: int, entry: Entry, later: Sequence[Entry]
    ) -> "Sheet":
        """The entry must fit the rows above it. Those below may be left with a fault."""
        if self.tournament and not self.heading.accepted:
            raise BadEntry("not-accepted")
        sheet = Sheet(heading, [*self.entries[:index], entry, *later])
        if fault := sheet.rows[index].fault:
            raise fault
        return sheet

    def _write(self, at: int, entry: Entry) -> Row:
        scorer, seats = SCORERS.of(self.heading.game), self._seats(at)
        place = self.rules, seats, self._match.next_dealer % seats, entry, self.results
        result, number, fault = scorer.result_of(*place), self.number, None
        result = result._replace(scores=result.scores + (0,) * (len(self.names) - seats))
        try:
            if self.full:
                rule = "match-won" if self.rules.goal else "sheet-full"
                raise BadEntry(rule, deals=self.deal_count)
            scorer.check_place(*place, self.heading.penalty)
        except BadEntry as error:
            outcome = result.outcome if isinstance(entry, Foul) else "played"
            blank = (0,) * len(self.names)
            result, fault = type(result)(result.dealer, outcome, blank, result.doubled), error
        if not self.full:
            self._match.results += (result,)
        self.number += not result.void
        self.totals = tuple(map(add, self._carried, self._match.scores))
        if self.full and self._to_come:
            self._to_come, self._carried = self._to_come - 1, self.totals
            self._match.first_dealer, self._match.results = self._match.next_dealer, ()
        return Row(entry, number, result, self.totals, fault)
