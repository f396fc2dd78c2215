"""What every link shares: a kind, a version, a length, a checksum, and numbers in base 62.

A link is letters and digits only, because chat apps read `_` as italics and drop a final `-`.
The envelope is the same in every version, so that a newer link can be told from a damaged one.
"""

import re
from binascii import crc32
from collections.abc import Sequence
from typing import TypeVar

from engine.formats.record.errors import RecordError
from engine.formats.versions import VERSIONS, is_newer

REPLAY, PUZZLE, CHALLENGE, SHEET = "r", "p", "c", "s"
RESULT, STANDINGS = "t", "u"  # of a tournament
CLUB = "v"  # its rules and its season's standings
ANSWER = "a"  # to a puzzle
INVITATION = "j"  # to a live table
KINDS = (REPLAY, PUZZLE, ANSWER, CHALLENGE, SHEET, RESULT, STANDINGS, CLUB, INVITATION)
LONGEST = 50_000  # characters: over six times the longest match without talk

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
BASE = len(DIGITS)
_VALUES = {digit: value for value, digit in enumerate(DIGITS)}
_HALF = BASE // 2
_LONGEST_VARINT = 12
_CHECKSUM = 1 << 32
_CHECKSUM_LENGTH = 6
_START = re.compile(r"(?:^\W*|#)([a-z][1-9][0-9A-Za-z\s]*)(.*)", re.DOTALL)

Item = TypeVar("Item")


def _width(below: int) -> int:
    width = 1
    while BASE**width < below:
        width += 1
    return width


class Writer:
    def __init__(self) -> None:
        self.digits = ""

    def number(self, value: int, below: int = BASE) -> None:
        """A number from 0 to `below` - 1, in as many digits as the largest would need."""
        if not 0 <= value < below:
            raise ValueError(f"{value} does not fit below {below}")
        for place in reversed(range(_width(below))):
            self.digits += DIGITS[value // BASE**place % BASE]

    def flag(self, value: bool) -> None:
        self.number(int(value), 2)

    def choice(self, value: Item, values: Sequence[Item]) -> None:
        """One of a list that may grow at its end, but never change."""
        self.varint(values.index(value))

    def varint(self, value: int) -> None:
        """A number of any size: base 31, low digit first, with 31 added to all but the last."""
        while value >= _HALF:
            value, low = divmod(value, _HALF)
            self.number(_HALF + low)
        self.number(value)

    def text(self, value: str) -> None:
        self.varint(len(value))
        for character in value:
            if character in _VALUES and character != "0":
                self.digits += character
            else:
                self.number(0)
                self.varint(ord(character))

    def sealed(self, kind: str) -> str:
        """The fragment that holds what was written."""
        link = Writer()
        link.digits = f"{kind}{VERSIONS['link']}"
        link.varint(len(self.digits))
        link.digits += self.digits
        link.number(crc32(link.digits.encode()), _CHECKSUM)
        return link.digits


class Reader:
    """The inverse of Writer. Whatever is out of range raises RecordError."""

    def __init__(self, digits: str, fragment: str = "") -> None:
        self.digits = digits
        self.fragment = fragment  # the whole link, without whatever stood around it
        self.kind, self.version = fragment[:1], int(fragment[1:2] or 0)
        self.at = 0

    def number(self, below: int = BASE) -> int:
        start, self.at = self.at, self.at + _width(below)
        value = 0
        for digit in self.digits[start : self.at]:
            value = value * BASE + _VALUES[digit]
        require(self.at <= len(self.digits) and value < below)
        return value

    def flag(self) -> bool:
        return bool(self.number(2))

    def choice(self, values: Sequence[Item]) -> Item:
        index = self.varint()
        if index >= len(values):
            raise RecordError("link-newer")
        return values[index]

    def varint(self) -> int:
        value, weight = 0, 1
        for _ in range(_LONGEST_VARINT):
            more, low = divmod(self.number(), _HALF)
            value += low * weight
            if not more:
                return value
            weight *= _HALF
        raise RecordError("link-altered")

    def text(self) -> str:
        characters = []
        for _ in range(self.varint()):
            digit = self.number()
            code = ord(DIGITS[digit]) if digit else self.varint()
            require(code < 0xD800 or 0xE000 <= code <= 0x10FFFF)
            characters.append(chr(code))
        return "".join(characters)

    def finish(self) -> None:
        require(self.at == len(self.digits))


def require(sound: bool) -> None:
    if not sound:
        raise RecordError("link-altered")


def opened(link: str, longest: int = LONGEST) -> Reader:
    """The contents of a fragment or a whole address, checked against its length and checksum."""
    if len(link) > longest:
        raise RecordError("link-too-large", kilobytes=LONGEST // 1000)
    # A browser escapes the spaces and quotes that follow a link, and mail breaks long lines.
    found = _START.search(re.sub("%[0-9A-Fa-f]{2}", " ", link))
    if not found:
        raise RecordError("not-a-link")
    pieces = found[1].split()
    head = Reader("".join(pieces)[2:].ljust(_LONGEST_VARINT, "0"))
    size = head.varint()
    start = 2 + head.at
    end = start + size
    whole = ""
    while pieces and len(whole) < end + _CHECKSUM_LENGTH:
        whole += pieces.pop(0)
    if len(whole) < end + _CHECKSUM_LENGTH and not re.search("[0-9A-Za-z]", found[2]):
        raise RecordError("link-cut")
    require(len(whole) == end + _CHECKSUM_LENGTH)
    require(Reader(whole[end:]).number(_CHECKSUM) == crc32(whole[:end].encode()))
    if whole[0] not in KINDS or is_newer("link", int(whole[1])):
        raise RecordError("link-newer")
    return Reader(whole[start:end], whole)
