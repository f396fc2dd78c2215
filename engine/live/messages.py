"""What the devices at a live table tell each other. On the wire each is a JSON list of its fields.

A change to these, or to the fields of a view, needs a new version of the format "live". The
entries of the ledger are stored too, so a change to them also needs one of the format "place".
"""

from typing import Final, Literal, NamedTuple

from engine.bots import Level
from engine.games.kinds import Game
from engine.games.options import Options
from engine.games.seats import NOBODY
from engine.session.pace import PaceName
from engine.session.sitting import Player
from engine.session.snapshot import Snapshot

LABEL = 12  # characters of a key, by which a message names a device

# What a device may ask for besides what a session takes. Some take an argument, after a colon.
SIT: Final = "sit"
WATCH: Final = "watch"
MOVE_TO: Final = "seat"  # a seat's number
RENAME: Final = "rename"  # to the person in the message
LET_IN: Final = "let-in"  # the label of a knock
KEEP_OUT: Final = "keep-out"
PHRASE: Final = "phrase"

Phrase = Literal[
    "hello", "well-played", "thanks", "goodbye", "again", "back-soon", "back", "your-turn"
]
# Refusals that only a live table makes.
TABLE_RULES = ("too-many-phrases", "not-during-deal", "too-soon")

# "stand-in": a bot plays for someone, who may take the seat back.
Sitter = Literal["empty", "here", "away", "bot", "stand-in"]
# "asking": an onlooker who would like a seat. From "knocking" on, they have no place at the table.
# "moved": the same person is at the table on another device.
Standing = Literal["seated", "watching", "asking", "knocking", "full", "kept-out", "moved"]
Status = Literal["plays", "watches", "left", "removed"]
Topic = Literal["name", "terms", "chairs", "match"]

# A sender's role. Of two hosts that meet, the one that stands higher here keeps the table.
GUEST, RETURNING, ALONE, FOLLOWED = range(4)


def label(key: str) -> str:
    return key[:LABEL]


class Terms(NamedTuple):
    """What the host has chosen."""

    game: Game
    options: Options
    level: Level = "normal"
    pace: PaceName = "normal"
    hints: bool = False
    undo: bool = False


class Person(NamedTuple):
    name: str
    portrait: str = ""
    gender: str = ""  # grammatical


# The entries of the ledger. A stamp is in seconds since 1970, and above that of what it replaces.


class Member(NamedTuple):
    """One browser that has been let in."""

    key: str
    stamp: int
    person: Person
    status: Status = "plays"
    same_as: str = ""  # the label of this person's first browser, if this is a later one


class Choice(NamedTuple):
    """The table's name; its terms; the labels by seat; or its match, and that one's last mark."""

    topic: Topic
    stamp: int
    words: tuple[str, ...] = ()
    terms: Terms | None = None


class Dealt(NamedTuple):
    mark: str  # a hash of this deal and all before it
    scores: tuple[int, ...]


class Checkpoint(NamedTuple):
    """The finished deals of a match. It says nothing of the deal under way."""

    match: str
    stamp: int
    game: Game
    players: tuple[str, ...]  # by seat: the label of the last person who played there
    seats: tuple[Player, ...]  # who plays there now
    deals: tuple[Dealt, ...]
    over: bool
    hints: int
    undos: int
    replay: str = ""  # only the latest matches keep it

    @property
    def mark(self) -> str:
        return self.deals[-1].mark if self.deals else ""

    @property
    def name(self) -> str:
        """Two halves of a table may have played one match in two ways."""
        return f"{self.match}.{self.mark}"

    def passes(self, mark: str) -> bool:
        return not mark or any(each.mark == mark for each in self.deals)


Entry = Choice | Member | Checkpoint


class Parcel(NamedTuple):
    """Some of a ledger, or all."""

    choices: tuple[Choice, ...] = ()
    members: tuple[Member, ...] = ()
    matches: tuple[Checkpoint, ...] = ()

    @property
    def entries(self) -> tuple[Entry, ...]:
        return (*self.choices, *self.members, *self.matches)


# The messages


class Header(NamedTuple):
    """It opens every event, and all who have the invitation can read it."""

    sender: str  # a label, so that no other key can pass the header off as its own
    serial: int  # rises with each event of its sender
    term: int  # rises with each change of host
    role: int
    changed: int  # the serial with which the host first told what the table is like now
    sums: tuple[int, ...]  # of the sender's ledger


class Position(NamedTuple):
    run: str = ""  # new whenever a host starts a match, or takes one up from its checkpoint
    move_number: int = 0


class Request(NamedTuple):
    id: int  # rises, so that a repeated request is carried out once
    action: str
    position: Position = Position()  # that it answers


class GuestMessage(NamedTuple):
    """From a guest. It is whole, so any one that arrives makes up for all that were lost."""

    person: Person
    plays: bool  # or else only came to watch
    seen: int = 0  # the serial of the last message read from this host
    position: Position = Position()  # in that message
    requests: tuple[Request, ...] = ()
    namesake: bool = False  # not the member who has this name


class Chair(NamedTuple):
    """A seat, or an onlooker."""

    person: Person
    sitter: Sitter
    label: str = ""
    asks: bool = False  # for a seat, or at a match's end for another match
    pausing: bool = False  # back in a minute


class Knock(NamedTuple):
    """Someone who waits for a member's word."""

    label: str
    name: str
    claims: bool  # to be the member of that name


class Aid(NamedTuple):
    """The last hint or undo, for everyone to see."""

    tally: int = 0
    kind: Literal["hint", "undo"] = "hint"
    seat: int = 0


class Remark(NamedTuple):
    id: int
    name: str
    phrase: Phrase
    to: str = ""  # the name of the player who is nudged


class Refused(NamedTuple):
    rule: str
    details: tuple[tuple[str, ...], ...] = ()  # names and values


# Why the match was taken up from its checkpoint. "lost": the host had not been able to store it.
Cause = Literal["", "resumed", "taken-over", "handed-over", "lost"]


class HostMessage(NamedTuple):
    """From the host, to one device. It too is whole."""

    heard: int  # the serial of that device's last message
    standing: Standing
    terms: Terms
    host: str
    chairs: tuple[Chair, ...] = ()
    onlookers: tuple[Chair, ...] = ()
    seat: int = NOBODY
    done: int = 0  # the id of the last request dealt with
    refused: Refused | None = None  # that request
    snapshot: Snapshot | None = None  # none in the lobby
    run: str = ""
    cause: Cause = ""  # until the next deal has ended
    ready: tuple[int, ...] = ()  # the seats that have asked for the next deal
    aid: Aid = Aid()
    remarks: tuple[Remark, ...] = ()
    knocks: tuple[Knock, ...] = ()
    heir: bool = False  # the host asks this device to take the table

    @property
    def welcome(self) -> bool:
        return self.standing in ("seated", "watching", "asking")

    @property
    def host_label(self) -> str:
        """It stays when the host takes another name."""
        return next((e.label for e in self.chairs if e.label and e.person.name == self.host), "")

    @property
    def position(self) -> Position:
        return Position(self.run, self.snapshot.move_number) if self.snapshot else Position()

    @property
    def dealing(self) -> bool:
        """A deal is on."""
        return self.snapshot is not None and self.snapshot.view.to_move is not None
