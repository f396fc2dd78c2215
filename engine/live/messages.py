"""What the devices at a live table tell each other. On the wire each is a JSON list of its fields.

A change to these, or to the fields of a view, needs a new version of the format "live".
"""

from typing import Final, Literal, NamedTuple

from engine.bots import Level
from engine.games.kinds import Game
from engine.games.options import Options
from engine.games.seats import NOBODY
from engine.session.pace import PaceName
from engine.session.sitting import Player
from engine.session.snapshot import Snapshot

# What a device may ask for besides what a session takes.
SIT: Final = "sit"
WATCH: Final = "watch"
LEAVE: Final = "leave"

# "stand-in": a bot plays for someone, who may take the seat back.
Sitter = Literal["empty", "here", "away", "bot", "stand-in"]
# "asking": an onlooker who would like a seat. The last three have no place at the table.
Standing = Literal["seated", "watching", "asking", "full", "removed", "closed"]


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


class Request(NamedTuple):
    id: int  # rises, so that a repeated request is carried out once
    action: str
    match: str = ""  # with the move number, the position that it answers
    move_number: int = 0


class GuestMessage(NamedTuple):
    """From a guest. It is whole, so any one that arrives makes up for all that were lost."""

    serial: int
    secret: str  # the invitation's
    person: Person
    plays: bool  # or else only came to watch
    seen: int = 0  # the serial of the last message read
    kept: str = ""  # the last finished match received
    requests: tuple[Request, ...] = ()


class Chair(NamedTuple):
    person: Person
    sitter: Sitter


class Aid(NamedTuple):
    """The last hint or undo, for everyone to see."""

    tally: int = 0
    kind: Literal["hint", "undo"] = "hint"
    seat: int = 0


class Ending(NamedTuple):
    """A finished match: the only message that holds every card."""

    match: str
    replay: str
    seats: tuple[Player, ...]
    hints: int
    undos: int


class Refused(NamedTuple):
    rule: str
    details: tuple[tuple[str, ...], ...] = ()  # names and values


class HostMessage(NamedTuple):
    """From the host, to one device. It too is whole."""

    heard: int  # the serial of that device's last message
    standing: Standing
    terms: Terms
    host: str
    chairs: tuple[Chair, ...] = ()
    onlookers: tuple[str, ...] = ()
    seat: int = NOBODY
    done: int = 0  # the id of the last request dealt with
    refused: Refused | None = None  # that request
    snapshot: Snapshot | None = None  # none in the lobby
    ending: Ending | None = None
    ready: tuple[int, ...] = ()  # the seats that have asked for the next deal
    aid: Aid = Aid()

    @property
    def welcome(self) -> bool:
        return self.standing in ("seated", "watching", "asking")
