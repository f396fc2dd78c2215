"""A tournament's standings encoded for the fragment of an address. See docs/tournament.md."""

from datetime import date
from typing import cast, get_args

from engine.errors import Refusal
from engine.formats.link.envelope import STANDINGS, Reader, Writer, opened, require
from engine.formats.link.table import put_table, take_table
from engine.formats.record.errors import RecordError
from engine.games.kinds import member
from engine.games.seats import checked_name
from engine.tournament.names import MOST_PLAYERS
from engine.tournament.report import Feats
from engine.tournament.standings import Board, Note, Standing, TieBreak

# Shared links hold indexes into this list, so it may grow at the end and never change.
# A note comes before the line's tie-break.
_REMARKS: tuple[TieBreak | Note, ...] = (
    *("", "tokens", "won", "called", "peak", "lot", "heats", "level"),
    *("went-in", "went-out", "kept-in", "kept-out"),
)


def to_link(board: Board) -> str:
    link = Writer()
    put_table(link, board.game, {}, ())
    link.text(board.title)
    link.varint(board.day.toordinal())
    link.varint(board.rounds)
    link.flag(board.over)
    link.varint(len(board.lines))
    for name, line in board.lines:
        link.text(name)
        link.varint(line.points)
        put_signed(link, line.tokens)
        if line.note:
            link.choice(line.note, _REMARKS)
        link.choice(line.tie_break, _REMARKS)
        link.number(bool(line.feats) + 2 * (line.final is not None))
        for number in (*(line.feats or ()), *([] if line.final is None else [line.final])):
            put_signed(link, number)
    return link.sealed(STANDINGS)


def from_link(fragment: str) -> Board | None:
    """The standings, or None for a sound link of another kind. Raises RecordError."""
    link = opened(fragment)
    if link.kind != STANDINGS:
        return None
    game, title, day = take_table(link).game, link.text(), link.varint()
    rounds, over, count = link.varint(), link.flag(), link.varint()
    require(1 <= day <= date.max.toordinal() and 0 < count <= MOST_PLAYERS)
    try:
        title = title and checked_name(title)
        lines = [(checked_name(link.text()), _take(link, place)) for place in range(count)]
    except Refusal as refusal:
        raise RecordError("link-altered") from refusal
    link.finish()
    return Board(title, game, date.fromordinal(day), rounds, over, tuple(lines))


def _take(link: Reader, place: int) -> Standing:
    points, tokens, remark = link.varint(), take_signed(link), link.choice(_REMARKS)
    note: Note = member(remark, get_args(Note)) or ""
    tie_break = link.choice(_REMARKS) if note else remark
    require(tie_break in get_args(TieBreak))
    finalist, known = divmod(link.number(4), 2)
    feats = Feats(*[take_signed(link) for _ in Feats._fields]) if known else None
    final = take_signed(link) if finalist else None
    return Standing(place, points, tokens, feats, cast(TieBreak, tie_break), final, note)


def put_signed(link: Writer, number: int) -> None:
    """Sign and magnitude in one varint, with the sign in the lowest bit."""
    link.varint(2 * abs(number) + (number < 0))


def take_signed(link: Reader) -> int:
    size, negative = divmod(link.varint(), 2)
    return -size if negative else size
