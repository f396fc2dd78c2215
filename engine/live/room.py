"""Who is at a live table, where each sits, and what each is told."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine.errors import IllegalAction
from engine.games.match import Match
from engine.games.seats import LONGEST_NAME, NOBODY
from engine.live.checks import MOST_DEVICES, seats_at
from engine.live.messages import (
    LEAVE,
    SIT,
    WATCH,
    Aid,
    Chair,
    Ending,
    HostMessage,
    Person,
    Refused,
    Request,
    Standing,
    Terms,
)
from engine.live.play import Play
from engine.session.sitting import PERSON, Player, Sitting

_REMEMBERED = 100  # of those who have left or been removed


class Member(NamedTuple):
    key: str
    person: Person
    plays: bool  # has a seat, or would like one
    heard: int = 0
    done: int = 0
    refused: Refused | None = None
    lacks_ending: bool = False


class Gone(NamedTuple):
    key: str
    heard: int
    removed: bool


class Room:
    def __init__(self, terms: Terms, host: Member) -> None:
        self.terms, self.host = terms, host.key
        self.members = {host.key: host}
        self.chairs = [host.key] + [""] * (seats_at(terms) - 1)  # by seat: whose it is
        self.gone: list[Gone] = []
        self.play: Play | None = None
        self.ending: Ending | None = None  # of the last match that was finished
        self.closed = False

    def seat_of(self, key: str) -> int:
        return self.chairs.index(key) if key in self.chairs else NOBODY

    def amend(self, key: str, **fields: object) -> None:
        self.members[key] = self.members[key]._replace(**fields)  # type: ignore[arg-type]

    @property
    def onlookers(self) -> list[Member]:
        return [each for each in self.members.values() if each.key not in self.chairs]

    # Coming and going

    def admit(self, key: str, person: Person, plays: bool, away: Collection[str]) -> bool:
        """False if there is no room, even after an onlooker who is away has made way."""
        if len(self.members) >= MOST_DEVICES:
            absent = [each.key for each in self.onlookers if each.key in away]
            if not absent:
                return False
            del self.members[absent[0]]
        self.members[key] = Member(key, person._replace(name=self._unique(person.name, key)), plays)
        self._fill()
        return True

    def introduce(self, key: str, person: Person) -> None:
        """In the lobby: a match keeps the names that it started with."""
        self.amend(key, person=person._replace(name=self._unique(person.name, key)))

    def _unique(self, name: str, key: str) -> str:
        taken = {each.person.name.casefold() for each in self.members.values() if each.key != key}
        if self.play:
            named = zip(self.play.match.names, self.chairs, strict=True)
            taken |= {name.casefold() for name, owner in named if not owner}
        numbered = [f"{name[: LONGEST_NAME - 3].rstrip()} {n}" for n in range(2, len(taken) + 3)]
        return next(each for each in (name, *numbered) if each.casefold() not in taken)

    def dismiss(self, key: str, removed: bool) -> None:
        if (seat := self.seat_of(key)) != NOBODY:
            self.give_to_bot(seat)
            self.chairs[seat] = ""
        self.gone = [*self.gone, Gone(key, self.members.pop(key).heard, removed)][-_REMEMBERED:]
        self._fill()

    def _fill(self) -> None:
        """In the lobby, a free seat goes to whoever has waited longest for one."""
        for each in self.onlookers:
            if each.plays and "" in self.chairs and not self.play:
                self.chairs[self.chairs.index("")] = each.key

    # The host's choices

    def agree(self, terms: Terms) -> None:
        """In the lobby. If the table shrinks, its last guests wait for a seat."""
        self.terms, players = terms, seats_at(terms)
        while len(self.chairs) > players:
            guests = [key for key in self.chairs if key != self.host]
            self.chairs.remove("" if "" in guests else guests[-1])
        self.chairs += [""] * (players - len(self.chairs))
        self._fill()

    def move_up(self, seat: int) -> None:
        self.chairs[seat - 1], self.chairs[seat] = self.chairs[seat], self.chairs[seat - 1]

    def start(self, bot_names: Sequence[str]) -> None:
        """A match, or a rematch. Bots take the empty seats, and go on standing in."""
        terms, names, seats = self.terms, [], list[Player]()
        taken = {each.person.name.casefold() for each in self.members.values()}
        spare = iter([name for name in bot_names if name.casefold() not in taken])
        for seat, key in enumerate(self.chairs):
            names.append(self.members[key].person.name if key else next(spare, f"#{seat + 1}"))
            seats.append(PERSON if key and not self._bot_at(seat) else terms.level)
        self.play = Play(Sitting(Match(terms.game, terms.options, None, names), seats), terms)

    def reopen(self) -> None:
        """Back to the lobby."""
        self.play = None
        self._fill()

    def give_to_bot(self, seat: int) -> None:
        if self.play and self.chairs[seat] != self.host:
            self.play.hand_over(seat, self.play.match.names[seat], to_bot=True)

    def bot_seats(self) -> list[int]:
        return [seat for seat in range(len(self.chairs)) if self._bot_at(seat)]

    def give_seat(self, key: str, seat: int) -> None:
        """A bot's seat, to a latecomer or to the one for whom it stood in."""
        if self.play and self._bot_at(seat) and self.seat_of(key) in (seat, NOBODY):
            if (former := self.chairs[seat]) not in ("", key):
                self.amend(former, plays=False)
            self.chairs[seat] = key
            self.play.hand_over(seat, self.members[key].person.name, to_bot=False)

    def _bot_at(self, seat: int) -> bool:
        return self.play is not None and self.play.sitting.seats[seat] != PERSON

    # Requests

    def carry_out(self, key: str, request: Request, now: float) -> None:
        seat, refused = self.seat_of(key), None
        if request.action == LEAVE:
            return self.dismiss(key, removed=False)
        if request.action == SIT and seat != NOBODY:
            self.give_seat(key, seat)
        elif request.action in (SIT, WATCH):
            if seat != NOBODY and not self.play:
                self.chairs[seat] = ""
            self.amend(key, plays=request.action == SIT or key in self.chairs)
            self._fill()
        elif not self.play:
            refused = Refused("no-deal")
        else:
            try:
                self.play.take(seat, request, now)
            except IllegalAction as refusal:
                details = [(name, str(value)) for name, value in refusal.details.items()]
                refused = Refused(refusal.rule, tuple(details))
        return self.amend(key, done=request.id, refused=refused)

    def advance(self, now: float, away: Collection[str], may_send: bool) -> bool:
        """True if anything has changed."""
        if not (play := self.play) or self.closed:
            return False
        present = {seat for seat in play.sitting.people if self.chairs[seat] not in away}
        changed = play.advance(now, present, may_send)
        if play.match.over and not (self.ending and self.ending.match == play.sitting.id):
            self.ending, changed = play.ending(), True
            for key in self.members:
                self.amend(key, lacks_ending=key != self.host)
        return changed

    # Messages

    def message(self, key: str, away: Collection[str]) -> HostMessage:
        member, seat, play = self.members[key], self.seat_of(key), self.play
        ending = self.ending if member.lacks_ending or (play and play.match.over) else None
        if self.closed:
            return self.farewell("closed", member.heard)._replace(ending=ending)
        return HostMessage(
            member.heard,
            "seated" if seat != NOBODY else "asking" if member.plays else "watching",
            self.terms,
            self.members[self.host].person.name,
            tuple([self._chair(seat, away) for seat in range(len(self.chairs))]),
            tuple([each.person.name for each in self.onlookers if each.key not in away]),
            seat,
            member.done,
            member.refused,
            play.snapshot_of(seat) if play else None,
            ending,
            tuple(play.ready if play else ()),
            play.aid if play else Aid(),
        )

    def farewell(self, standing: Standing, heard: int) -> HostMessage:
        return HostMessage(heard, standing, self.terms, self.members[self.host].person.name)

    def _chair(self, seat: int, away: Collection[str]) -> Chair:
        if key := self.chairs[seat]:
            person = self.members[key].person
            if self._bot_at(seat):
                return Chair(person, "stand-in")
            return Chair(person, "away" if key in away else "here")
        if self.play:
            return Chair(Person(self.play.match.names[seat]), "bot")
        return Chair(Person(""), "empty")
