"""The table as its host has it: who has come, where each sits, and the match."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.games.match import Match
from engine.games.seats import NOBODY
from engine.live import checkpoint
from engine.live.checks import MOST_DEVICES, seats_at
from engine.live.courtesies import Courtesies
from engine.live.door import Door, unique
from engine.live.ledger import Ledger
from engine.live.messages import Cause, Checkpoint, Member, Position, Refused, Terms, label
from engine.live.play import Play
from engine.session.sitting import PERSON, Player, Sitting, fresh_id


class Attendee(NamedTuple):
    key: str
    plays: bool = True  # has a seat, or would like one
    heard: int = 0
    done: int = 0
    refused: Refused | None = None
    expected: bool = False  # a bot has the seat only until they come


class Room:
    """All but the host are away until they have spoken."""

    def __init__(self, ledger: Ledger, host: str, terms: Terms) -> None:
        self.ledger, self.host, self.terms = ledger, host, terms
        self.attendees = {host: Attendee(host)}
        self.here = {host}
        self.chairs = [host]  # by seat: whose it is
        self.play: Play | None = None
        self.players: list[str] = []  # as in a checkpoint
        self.run = ""
        self.cause: Cause = ""
        self.lively = False  # a person has acted on this match since the page was opened
        self.door, self.courtesies = Door(ledger), Courtesies()
        self._saved: Checkpoint | None = None  # of the match on the table
        self._saved_for: object = None
        self.seat(ledger.words("chairs"))

    def seat_of(self, key: str) -> int:
        return self.chairs.index(key) if key in self.chairs else NOBODY

    def member(self, key: str) -> Member:
        return self.ledger.members[label(key)]

    def name_of(self, key: str) -> str:
        return self.member(key).person.name

    def amend(self, key: str, **fields: object) -> None:
        self.attendees[key] = self.attendees[key]._replace(**fields)  # type: ignore[arg-type]

    @property
    def onlookers(self) -> list[Attendee]:
        return [each for each in self.attendees.values() if each.key not in self.chairs]

    @property
    def position(self) -> Position:
        return Position(self.run, self.play.move_number) if self.play else Position()

    @property
    def dealing(self) -> bool:
        return self.play is not None and self.play.match.to_move is not None

    # Coming and going

    def twin_of(self, key: str) -> str:
        """The same person's other browser, if it is at the table."""
        own, identity = self.ledger.identity(key), self.ledger.identity
        return next((each for each in self.attendees if each != key and identity(each) == own), "")

    def admit(self, key: str) -> bool:
        """A member. False if there is no room, even after an onlooker who is away has made way."""
        if twin := self.twin_of(key):
            if key in self.chairs and twin in self.chairs:
                self._vacate(key)
            self.attendees[key] = Attendee(key, expected=self.attendees.pop(twin).expected)
            self.chairs = [key if each == twin else each for each in self.chairs]
            self.here.discard(twin)
        elif key not in self.attendees:
            absent = [each.key for each in self.onlookers if each.key not in self.here]
            if len(self.attendees) >= MOST_DEVICES:
                if not absent:
                    return False
                del self.attendees[absent[0]]
            self.attendees[key] = Attendee(key, self.member(key).status == "plays")
        self.here.add(key)
        if self.attendees[key].expected:
            self.give_seat(key, self.seat_of(key))
        self.fill()
        return True

    def remove(self, key: str) -> None:
        """For good, with every browser of theirs."""
        if (member := self.ledger.member(key)) and member.key != self.host:
            self.ledger.enrol(member._replace(status="removed"))
            self._dismiss_gone()

    def _dismiss_gone(self) -> None:
        for key in self.attendees.keys() - {self.host}:
            if self.ledger.status(key) in ("left", "removed"):
                self._vacate(key)
                del self.attendees[key]
                self.here.discard(key)
        self.fill()

    def _vacate(self, key: str) -> None:
        if (seat := self.seat_of(key)) != NOBODY:
            self.give_to_bot(seat)
            self.chairs[seat] = ""

    def fill(self) -> None:
        """In the lobby, whoever waits gets a free seat, or else that of someone who is away."""
        for each in () if self.play else self.onlookers:
            free = [key for key in ("", *reversed(self.chairs)) if key not in self.here]
            free = [key for key in free if key in self.chairs]
            if each.plays and each.key in self.here and free:
                self.chairs[self.chairs.index(free[0])] = each.key

    def _owners(self, labels: Sequence[str]) -> list[str]:
        """The keys of those people, who are expected. Nothing for any who have gone for good."""
        ledger, keys = self.ledger, list[str]()
        at_table = {ledger.identity(key): key for key in self.attendees}
        for identity in map(ledger.identity, labels):
            member = ledger.people.get(identity)
            key = at_table.get(identity, member.key if member and member.status == "plays" else "")
            keys.append("" if key in keys else key)
            if key:
                self.attendees.setdefault(key, Attendee(key))
        absent = [each for each in self.attendees if each not in (*keys, *self.here)]
        surplus = [*absent, *[each for each in self.attendees if each not in (*keys, self.host)]]
        for key in list(dict.fromkeys(surplus))[: max(0, len(self.attendees) - MOST_DEVICES)]:
            del self.attendees[key]
            self.here.discard(key)
        return keys

    # The lobby

    def seat(self, labels: Sequence[str]) -> None:
        self.chairs = self._owners(labels)
        if self.host not in self.chairs:
            self.chairs.insert(0, self.host)
        self._resize()

    def _resize(self) -> None:
        """If the table shrinks, its last guests wait for a seat."""
        players = seats_at(self.terms)
        while len(self.chairs) > players:
            guests = [key for key in reversed(self.chairs) if key != self.host]
            last = min(guests, key=lambda key: (bool(key), key in self.here))
            del self.chairs[len(self.chairs) - 1 - self.chairs[::-1].index(last)]
        self.chairs += [""] * (players - len(self.chairs))
        self.fill()

    def agree(self, terms: Terms) -> None:
        if not self.play:
            self.terms = terms
            self.ledger.choose("terms", terms=terms)
            self._resize()

    def swap(self, seat: int, other: int) -> None:
        if not self.play:
            self.chairs[seat], self.chairs[other] = self.chairs[other], self.chairs[seat]

    def stand_up(self, key: str) -> None:
        if not self.play and key != self.host:
            self._vacate(key)

    def start(self, bot_names: Sequence[str]) -> None:
        """A match, or a rematch. Nobody who is away is dealt in, but their seat waits for them."""
        if not self._unfinished:
            self.play = None
            self.fill()  # for whoever came during the last match
        terms, names, seats = self.terms, list[str](), list[Player]()
        taken = {each.person.name.casefold() for each in self.ledger.people.values()}
        spare = iter([name for name in bot_names if name.casefold() not in taken])
        self.players = []
        for seat, key in enumerate(self.chairs):
            plays = key in self.here and not self._bot_at(seat)
            name = self.name_of(key) if plays else next(spare, f"#{seat + 1}")
            names.append(unique(name, names))
            seats.append(PERSON if plays else terms.level)
            self.players.append(label(key) * plays)
            if key and key not in self.here:
                self.amend(key, expected=True)
        self.ledger.choose("chairs", *map(label, self.chairs))
        self._put_on_table(Sitting(Match(terms.game, terms.options, None, names), seats), "")
        self.lively = True

    def _put_on_table(self, sitting: Sitting, cause: Cause) -> None:
        self.play, self.run, self.cause = Play(sitting, self.terms), fresh_id(), cause
        self.courtesies.again.clear()
        self._saved = self._saved_for = None

    def reopen(self) -> None:
        """Back to the lobby. A match that is not over is given up, and its deals still count."""
        if self.play and not self.play.match.over:
            self.ledger.choose("match")
        self._to_lobby()

    def _to_lobby(self) -> None:
        self.play, self._saved, self.cause = None, None, ""
        self.terms = self.ledger.terms or self.terms
        self._resize()

    # The match

    def resume(self, saved: Checkpoint | None, cause: Cause, deal: bool, lost: str = "") -> bool:
        """Take a match up from its finished deals, with a bot for the key that is `lost`.

        False if there is none in which the host has a seat.
        """
        own = saved and self.ledger.seat_of(self.host, saved)
        if not saved or own is None:
            return False
        try:
            sitting = checkpoint.restored(saved, saved.seats)
        except ValueError:
            return False
        self.terms = self.terms._replace(game=sitting.match.game, options=sitting.match.options)
        self.chairs, self.players = self._owners(saved.players), list(saved.players)
        self._put_on_table(sitting, cause)
        identity = self.ledger.identity
        for seat, key in enumerate(self.chairs):
            absent = key not in self.here and (
                cause == "resumed" or identity(key) == identity(lost)
            )
            if not key or (absent and not self._bot_at(seat)):
                self.give_to_bot(seat)
                if key:
                    self.amend(key, expected=True)
        self.give_seat(self.host, own)
        if deal and self.play and self.play.match.to_move is None and not saved.over:
            self.play.match.deal()
        return True

    def give_to_bot(self, seat: int) -> None:
        if self._unfinished and self.play and self.chairs[seat] != self.host:
            self.play.hand_over(seat, self.play.match.names[seat], to_bot=True)

    def bot_seats(self) -> list[int]:
        return [seat for seat in range(len(self.chairs)) if self._unfinished and self._bot_at(seat)]

    def give_seat(self, key: str, seat: int) -> None:
        """A bot's seat, to a latecomer or to the one for whom it stood in."""
        if self.play and seat in self.bot_seats() and self.seat_of(key) in (seat, NOBODY):
            if (former := self.chairs[seat]) not in ("", key):
                self.amend(former, plays=False, expected=False)
            own, identity = self.ledger.identity(key), self.ledger.identity
            self.players = ["" if identity(each) == own else each for each in self.players]
            self.chairs[seat], self.players[seat] = key, label(key)
            others = [name for n, name in enumerate(self.play.match.names) if n != seat]
            self.play.hand_over(seat, unique(self.name_of(key), others), to_bot=False)
        self.amend(key, expected=False)

    @property
    def _unfinished(self) -> bool:
        return self.play is not None and not self.play.match.over

    def _bot_at(self, seat: int) -> bool:
        """A seat that a bot has finished for someone is theirs again in the next match."""
        return (
            self._unfinished and self.play is not None and self.play.sitting.seats[seat] != PERSON
        )

    def advance(self, now: float, may_send: bool) -> bool:
        """True if anything has changed."""
        play, changed = self.play, False
        if play:
            present = {seat for seat in play.sitting.people if self.chairs[seat] in self.here}
            changed = play.advance(now, present, may_send)
        self.courtesies.note(play and (self.run, len(play.match.deals), play.turns), now)
        return changed

    # The ledger

    def record(self) -> None:
        """Enter the finished deals, and who plays."""
        if not self.play:
            return
        sitting, saved = self.play.sitting, self._saved
        state = len(sitting.match.results), sitting.seats, tuple(self.players)
        if not saved or state != self._saved_for:
            if saved and len(saved.deals) < len(sitting.match.results):
                self.cause = ""
            saved = self._saved = checkpoint.of(sitting, self.players)
            self._saved_for = state
        self.ledger.record(saved)

    def reconcile(self) -> None:
        """Another device has added to the ledger, which may know better than this room."""
        self._dismiss_gone()
        ledger, saved = self.ledger, self._saved
        if not saved:
            if ledger.terms != self.terms:
                self._to_lobby()
        elif not self.lively and ledger.words("match")[:1] != (saved.match,):
            self._to_lobby()  # they have played on without this device
        else:
            furthest = ledger.furthest(saved.match, saved.mark) or saved
            behind = furthest.mark != saved.mark
            if behind and not self.resume(furthest, self.cause or "taken-over", self.dealing):
                self._to_lobby()
