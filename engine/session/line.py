"""The line that a sitting has taken: it tells a later copy from one that went another way.

A document stores its past states. A match does not need to, since its record is its past.
"""

from binascii import crc32
from typing import NamedTuple

from engine.games.match import Match

_UNDO_STEP = 10**9  # more than the moves of any match


def revision(match: Match, undos: int) -> int:
    """It rises with every move, deal and undo."""
    return undos * _UNDO_STEP + sum([1 + len(deal.moves) for deal in match.deals])


def last_revision(undos: int) -> int:
    """As far as a match can get with no further undo."""
    return (undos + 1) * _UNDO_STEP - 1


def is_last(number: int) -> bool:
    return number == last_revision(number // _UNDO_STEP)


def positions(match: Match) -> list[int]:
    """A checksum of the way to each position, from before the first deal to now."""
    hashes = [0]
    for deal in match.deals:
        for step in ("deal", *deal.moves):
            hashes.append(crc32(f"{step} ".encode(), hashes[-1]))
    return hashes


def taken_back(position: int, undos: int) -> int:
    """Marks a position that is undone after so many undos: it may be reached again later."""
    return undos << 32 | position


class Line(NamedTuple):
    id: str
    undos: int
    positions: list[int]
    undone: frozenset[int]  # as `taken_back` marks them
    finished: bool

    @property
    def ending(self) -> str:
        """Names where it stands, whatever the players are called."""
        return f"{self.id}.{self.undos}.at{self.positions[-1]}"

    def covers(self, other: "Line") -> bool:
        """Whether nothing is lost with the other: this one has been there, and knows its undos."""
        if self.id != other.id or self.undos < other.undos:
            return False
        now = other.positions[-1]
        if now == self.positions[-1]:
            return True
        if not other.undone <= self.undone:
            return False
        if now in self.positions:
            return True
        since = taken_back(now, other.undos)
        if any(mark >= since and mark % (1 << 32) == now for mark in self.undone):
            return True
        # Version 1 kept no undone positions. Around an ending, its count of undos decided.
        return self.undos > other.undos and not self.undone and (self.finished or other.finished)
