"""A sitting: a match, with who plays it and where its next cards come from."""

import random
from collections.abc import Sequence
from datetime import date
from typing import Final, Literal, NamedTuple, get_args

from engine.bots import LEVELS, VERSION, Level
from engine.games.deal import Deal
from engine.games.kinds import Game
from engine.games.match import Match
from engine.games.seats import NOBODY
from engine.games.shuffle import SEED_BITS, seeded_hands
from engine.games.view import View
from engine.session.aided import Aided, place
from engine.session.line import Line, positions, taken_back

PERSON: Final = "person"
Player = Literal["person"] | Level
PLAYERS: tuple[Player, ...] = (PERSON, *LEVELS)

# The empty kind is an ordinary match, from the form.
OriginKind = Literal["", "daily", "challenge", "replay", "restored"]
ORIGIN_KINDS: tuple[OriginKind, ...] = get_args(OriginKind)


class Origin(NamedTuple):
    kind: OriginKind = ""
    first: int = 0  # the first deal that the player plays from its start
    day: date | None = None  # of a deal of the day
    link: str = ""  # of a challenge

    @property
    def compared(self) -> bool:
        """Others play the same cards, and so must meet the same bots, however slow their phones."""
        return self.kind in ("daily", "challenge")


def daily_address(game: Game, day: date) -> str:
    """The fragment that opens that day's deal."""
    return f"daily={game}&date={day.isoformat()}"


def fresh_seed() -> int:
    return random.SystemRandom().getrandbits(SEED_BITS)


def fresh_id() -> str:
    return f"{fresh_seed():012x}"


class Sitting:
    def __init__(
        self,
        match: Match,
        seats: Sequence[Player],
        deal_seed: int | None = None,
        bot_seed: int | None = None,
    ) -> None:
        self.match = match
        self.seats = tuple(seats)
        self.deal_seed = fresh_seed() if deal_seed is None else deal_seed
        self.bot_seed = fresh_seed() if bot_seed is None else bot_seed
        self.bots = VERSION  # of the bots with which it began
        self.id = fresh_id()
        self.hints = 0
        self.undos = 0
        self.undone: set[int] = set()  # the positions that were taken back, as line.py marks them
        self.help_at = [0] * len(match.deals)  # by deal: the hints and undos used before it
        self.aided: list[Aided] = []  # one for each hint and undo, unless an old release saved it
        self.earlier_tries = 0  # at the same deal of the day or challenge
        self.unnamed: dict[int, str] = {}  # by seat: a default name, as it was first saved
        # By seat: how much of this deal's log a person has seen, when several share a device.
        self.seen = [0] * match.players
        # The monte window: a move that would end the auction waits for these people.
        self.held = ""
        self.window: list[int] = []
        self.origin = Origin()
        self.stacked: list[list[list[str]]] = []  # the piles of the first deals, if they are given
        self.sent: Sequence[Deal] = ()  # of a challenge: the deals as its sender played them
        self.stop = 0  # if set, play stops after so many deals, void ones included

    @staticmethod
    def solo(match: Match, seat: int, level: Level, seed: int | None = None) -> "Sitting":
        """One person against bots."""
        seats: list[Player] = [PERSON if each == seat else level for each in range(match.players)]
        return Sitting(match, seats, seed, seed)

    @property
    def people(self) -> list[int]:
        return [seat for seat, who in enumerate(self.seats) if who == PERSON]

    @property
    def bots_changed(self) -> bool:
        """Whether the rest of it will be played by other bots than it began with."""
        return self.bots != VERSION and len(self.people) < len(self.seats) and not self.finished

    @property
    def finished(self) -> bool:
        return self.match.over or 0 < self.stop <= len(self.match.results)

    @property
    def skipped(self) -> int:
        """A challenge may hold deals that only its sender played. They count for nothing here."""
        return self.origin.first if self.origin.kind == "challenge" else 0

    @property
    def deal_count(self) -> int:
        """How many deals count. A challenge or a deal of the day may stop short of the match."""
        return self.counted(self.match.onlooker_view()).deal_count

    def counted(self, view: View) -> View:
        """A view of the match without the deals that were skipped, or will not be reached."""
        if self.skipped:
            own = view.results[self.skipped :]
            before = sum([not result.void for result in view.results[: self.skipped]])
            view = view._replace(
                scores=tuple([sum([each.scores[n] for each in own]) for n in range(view.players)]),
                results=own,
                deal_number=view.deal_number - before,
                deal_count=view.deal_count and view.deal_count - before,
            )
        if self.stop:
            last = view.deal_number + self.stop - len(self.match.deals)
            view = view._replace(deal_count=min(view.deal_count or last, last))
        return view

    def helped(self, deals: range) -> bool:
        """By a hint or an undo in these deals, or by having seen the cards in an earlier try."""
        used = self.help_at
        before = used[deals.start] if deals.start < len(used) else 0
        after = used[deals.stop] if deals.stop < len(used) else self.hints + self.undos
        return after > before or self.earlier_tries > 0

    def not_own(self) -> list[Aided]:
        """Where play was helped. A whole deal, if its cards were known or its help has no place."""
        deals, used = range(len(self.match.deals)), [*self.help_at, self.hints + self.undos]

        def unplaced(deal: int) -> bool:
            count = used[deal + 1] - used[deal] if deal + 1 < len(used) else used[-1] + 1
            return used[-1] > len(self.aided) and count > sum([m.deal == deal for m in self.aided])

        known = len(self.stacked) if self.origin.kind == "replay" else self.skipped
        known = len(deals) if self.earlier_tries else known
        return [*self.aided, *[Aided(deal) for deal in deals if deal < known or unplaced(deal)]]

    def note_help(self, onward: bool) -> None:
        deals = self.match.deals
        self.aided.append(Aided(len(deals) - 1, place(deals[-1].log), onward))

    def line(self) -> Line:
        undone = frozenset(self.undone)
        return Line(self.id, self.undos, positions(self.match), undone, self.finished)

    def deal(self) -> None:
        """Deal the next cards. They come from the seed, so an undo never reshuffles."""
        match = self.match
        index = len(match.deals)
        given = self.stacked[index] if index < len(self.stacked) else None
        match.deal_piles(given or seeded_hands(match.rules, self.deal_seed, index))
        self.seen = [0] * match.players
        if len(self.help_at) == index:  # or else it is from version 1, which kept only the total
            self.help_at.append(self.hints + self.undos)

    def undo_point(self) -> int | None:
        """How many of this deal's moves came before a person's last real choice."""
        if not self.match.deals:
            return None
        choosers = self.match.deals[-1].choosers
        people = self.people
        return next((n for n in reversed(range(len(choosers))) if choosers[n] in people), None)

    def last_chooser(self) -> int:
        """Whose choice an undo would take back."""
        point = self.undo_point()
        if point is None or self._others_drew():
            return NOBODY
        return self.match.deals[-1].choosers[point]

    def _others_drew(self) -> bool:
        """Since a person's last card. Drawing again could hand a card that one saw to another."""
        people = self.people
        for event in reversed(self.match.deals[-1].log if people[1:] else []):
            if event.kind == "drew" or (event.kind == "card" and event.seat in people):
                return event.kind == "drew"
        return False

    def undo(self) -> bool:
        """Take back a person's last choice in this deal, and all that followed it."""
        point = self.undo_point()
        if point is None or self._others_drew():
            return False
        left = positions(self.match)[point - len(self.match.deals[-1].moves) :]
        self.undone.update([taken_back(position, self.undos) for position in left])
        self.match = self.match.rewound(-1, point)
        self.seen = [min(seen, len(self.match.deals[-1].log)) for seen in self.seen]
        self.undos += 1
        self.note_help(onward=True)
        return True
