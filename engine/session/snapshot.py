"""A match as one seat finds it just now. The match screen shows this, wherever it comes from."""

from typing import Literal, NamedTuple

from engine.games.seats import NOBODY
from engine.games.view import View

# What the table waits for.
Need = Literal[
    "others",
    "move",
    "monte",  # this seat's word: it throws the deal in, or plays on
    "last-look",  # a fixed time, in which anyone may throw the deal in
    "hand-over",  # another person, to pick this device up
    "deal-over",
    "match-over",
    "elsewhere",  # nothing: the match has gone on in another tab
]


class Snapshot(NamedTuple):
    match: str
    move_number: int
    view: View
    need: Need
    fresh: bool = False  # the cards have been dealt, and nobody has moved
    undos: int = 0
    undoable: int = NOBODY  # the seat whose choice this device may take back
