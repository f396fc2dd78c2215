"""Finds the names in a list as people have it: typed, or pasted from a spreadsheet or a chat.

Every guess can be overruled: by another reading of the whole, or by an edit of one line.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from engine.games.seats import LONGEST_NAME
from engine.tournament.names import MOST_PLAYERS, folded, private
from engine.tournament.refusals import BadStep
from engine.tournament.roster import chats
from engine.tournament.roster.lists import as_list
from engine.tournament.roster.person import Piece
from engine.tournament.roster.rows import rows_of
from engine.tournament.roster.tables import Table

LONGEST_TEXT = 100_000
_MOST_LINES = 10 * MOST_PLAYERS  # with a word in them
_MOST_READINGS = 8
_UNSEEN = re.compile(
    r"\x1b\[[\d;]{0,9}m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
# Normalising stacked accents takes the square of their number.
_STACKED = re.compile(r"([^\w\s\x00-\x7f]{30})[^\w\s\x00-\x7f]+")

Kind = Literal["list", "columns", "senders", "messages"]


class Line(NamedTuple):
    """The `nth` thing found that reads `was`, and what has been made of it."""

    was: str
    nth: int
    text: str
    is_name: bool  # or else a title, a remark or someone who is not coming


class Reading(NamedTuple):
    key: str
    kind: Kind
    header: str  # of its columns
    lines: tuple[Line, ...]

    @property
    def names(self) -> list[str]:
        return [line.text for line in self.lines if line.is_name]


def read(text: str) -> list[Reading]:
    """The ways to read it that give different names. The likeliest is first."""
    if len(text) > LONGEST_TEXT:
        raise BadStep("roster-too-large", most=LONGEST_TEXT)
    if (count := len(re.findall(r"[^\W\d_].*", text))) > _MOST_LINES:
        raise BadStep("too-many-players", most=MOST_PLAYERS, count=count)
    text = unicodedata.normalize("NFC", _STACKED.sub(r"\1", _UNSEEN.sub("", text)))
    messages = chats.messages_of(text)
    first, *others = _of_chat(messages) if messages else _of_table(text)
    different = {frozenset(first.names): first}
    for reading in others:
        if reading.names:
            different.setdefault(frozenset(reading.names), reading)
    return list(different.values())[:_MOST_READINGS]


def _of_chat(messages: Sequence[chats.Message]) -> list[Reading]:
    senders, named = chats.senders(messages), chats.named_in(messages)
    both = [
        Reading("senders", "senders", "", _lines(senders)),
        Reading("messages", "messages", "", _lines(named)),
    ]
    return both if chats.by_senders(senders, named) else both[::-1]


def _of_table(text: str) -> list[Reading]:
    rows = rows_of(text)
    table = Table(rows)
    guess, above = table.guess(), [each for row in table.above for each in row.crossed_out]
    plain = Reading("list", "list", "", _lines(above + as_list(rows[len(table.above) :])))
    by_columns = [
        Reading(str(blocks), "columns", table.label(blocks), _lines(table.read(blocks)))
        for blocks in [guess] * bool(guess) + table.choices()[:_MOST_READINGS]
    ]
    return [*by_columns[:1], plain, *by_columns[1:]] if guess else [plain, *by_columns]


def _lines(found: Sequence[Piece]) -> tuple[Line, ...]:
    """What stood in brackets stays where it tells two equal names apart."""
    asides: dict[str, set[str]] = {}
    for each in found:
        if each.named and not each.out:
            asides.setdefault(folded(each.text), set()).add(each.aside)
    lines, seen = [], Counter[str]()
    for text, named, out, aside in found:
        if aside and len(asides.get(folded(text), ())) > 1:
            text = f"{text} ({aside})"
        lines.append(Line(text, seen[text], text, named and not out))
        seen[text] += 1
    return tuple(lines)


def edited(reading: Reading, edits: Iterable[Line]) -> list[Line]:
    """An edit stays with its line, also when others are typed above it."""
    by_origin = {edit[:2]: edit for edit in edits}
    return [by_origin.get(line[:2], line) for line in reading.lines]


def names_of(lines: Iterable[Line]) -> list[str]:
    names = [name for line in lines if line.is_name if (name := private(line.text))]
    for name in names:
        if len(name) > LONGEST_NAME:
            raise BadStep("name-too-long", name=name[:LONGEST_NAME], longest=LONGEST_NAME)
    return names
