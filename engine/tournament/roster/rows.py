"""A text as rows of cells, and the names in it when it is read as a plain list."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.tournament.names import MOST_PLAYERS
from engine.tournament.refusals import BadStep
from engine.tournament.roster import words
from engine.tournament.roster.cells import (
    BREAK,
    MARK,
    Piece,
    closing_name,
    declines,
    keys,
    pieces,
    private,
)

_SEPARATORS = "\t;|,"
_BROKEN_CELL = re.compile(r'(?<![^\n\t;,])"[^"\n]{0,200}(?:\n[^"\n]{0,200}){1,5}"(?![^\r\n\t;,])')
_NEXT_NUMBER = re.compile(r" (?=\d{1,3}[.)] ?[^\W\d])")
_BRACKETED = re.compile(r'"[^"]*"|\([^()]*\)')
_YEAR = re.compile(r"(?:19|20)\d\d")
_MOST_CELLS = 5 * MOST_PLAYERS  # on one line
_TOP = 3  # rows in which a title may stand


class Row(NamedTuple):
    cells: tuple[str, ...]
    marked: bool  # by a number or a bullet
    text: str

    def at(self, column: int) -> tuple[Piece, ...]:
        return pieces(self.cells[column]) if column < len(self.cells) else ()

    @property
    def crossed_out(self) -> list[Piece]:
        """As it is shown when it holds no name."""
        shown = ", ".join([each.text for cell in self.cells for each in pieces(cell)])
        return [Piece(private(shown), False)] if shown else []


def rows_of(text: str) -> list[Row]:
    text = _BROKEN_CELL.sub(lambda cell: cell[0].replace("\n", " - ").replace("\r", ""), text)
    lines = [
        line.lstrip(" ")
        for line in text.splitlines()
        if line.strip() and not line.startswith("sep=")
    ]
    half = len(lines) / 2
    bare = [_BRACKETED.sub("", line) for line in lines]
    usual = [each for each in _SEPARATORS if sum([each in line for line in bare]) > half]
    dashed = sum([line.lstrip().startswith(("-", "–", "—")) for line in lines]) > half
    rows = []
    for line, own in zip(lines, bare, strict=True):
        # Where most rows have a tab, a comma belongs to its cell, as in "Rossi, Mario".
        separator = next((each for each in _SEPARATORS if each in (usual or own)), "\t")
        if dashed and line.lstrip().startswith(("-", "–", "—")):
            line = "- " + line.lstrip()[1:]
        if mark := MARK.match(line):
            line = _NEXT_NUMBER.sub(separator, line)
        cells = _cells(line, separator)
        if (count := sum(map(bool, cells))) > _MOST_CELLS:
            raise BadStep("too-many-players", most=MOST_PLAYERS, count=count)
        if not usual or len(lines) < _TOP:
            first = cells[0][mark.end() :] if mark and len(cells[0]) >= mark.end() else cells[0]
            cells = [part for cell in (first, *cells[1:]) for part in BREAK.split(cell.strip())]
        cells = [" ".join(cell.split()) for cell in cells]
        numbered = bool(mark) or next(filter(None, cells), "").isdecimal()
        if any(map(pieces, cells)):
            rows.append(Row(tuple(cells), numbered, line.strip()))
    return rows


def _cells(line: str, separator: str) -> list[str]:
    """A separator between brackets belongs to the remark."""
    if separator != "\t":
        line = re.sub(r"\([^()]*\)", lambda remark: remark[0].replace(separator, " "), line)
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True)) or [""]


def listed(rows: Sequence[Row]) -> Iterator[tuple[Row, bool]]:
    """Each row, and whether it is one of the list, and not a title, a heading or a remark."""
    marked = [at for at, row in enumerate(rows) if row.marked]
    numbered = 2 * len(marked) > len(rows) or len(marked) > _TOP
    firsts = [found[0] for row in rows if (found := _named(row))]
    capitals = 2 * sum([each.text.istitle() or each.text.isupper() for each in firsts]) > len(
        firsts
    )
    full = 4 * sum([each.full for each in firsts]) > 3 * len(firsts)
    aside = closing = False
    for at, row in enumerate(rows):
        said, found = keys(row.text), _named(row)
        heading = len(said) < 5 and (row.text.rstrip("*_").endswith(":") or not found)
        if not row.marked and not words.ASIDE.isdisjoint(said) and (heading or len(said) == 1):
            aside, found = True, []
        elif heading and not row.marked and row.text.endswith(":"):
            aside, found = False, []
        if row.marked:
            yield row, not aside and not words.TITLE.intersection(said[:1])
            continue
        alone = len(found) == 1
        phrase = alone and capitals and _is_phrase(found[0].text)
        title = alone and at < _TOP and (phrase or _is_title(found[0].text))
        beside = numbered and (at < marked[0] or phrase or (alone and full and not found[0].full))
        asks = row.text.endswith("?") and not (alone and found[0].text == row.text.rstrip("? "))
        greeting = closing and alone and full and not found[0].full
        closing = at >= _TOP and (greeting or not found)
        remark = title or beside or asks or greeting or row.text[0] == "#"
        yield row, bool(found) and not (aside or remark)


def _named(row: Row) -> list[Piece]:
    return [each for cell in row.cells for each in pieces(cell) if each.named]


def _is_phrase(text: str) -> bool:
    """As "Sagra del pesce" is: only its first word has a capital."""
    first, *rest = text.split()
    return len(rest) > 1 and first[0].isupper() and all(word.islower() for word in rest)


def _is_title(text: str) -> bool:
    said = keys(text)
    header = words.NAME | words.LAST | words.FIRST | words.PERSON | {"e", "and", "socio"}
    headed = len(text) > 1 and header.issuperset(said) and said[-1] != "e"
    return headed or not words.TITLE.isdisjoint(said) or any(map(_YEAR.fullmatch, said))


def as_list(rows: Sequence[Row]) -> list[Piece]:
    """Whatever reads like a name is one, but for a single word beside a lone full name."""
    counts = [len(_named(row)) for row in rows]
    sparse = 2 * sum([count > 1 for count in counts]) < len(rows)
    found: list[Piece] = []
    for row, within in listed(rows):
        sentence = len(_named(row)) > 1
        cells = [each for cell in row.cells if (each := _in_line(cell, sentence))]
        named = [cell for cell in cells if cell[0].named]
        if not (within and named):
            here = [each._replace(out=True) for cell in named for each in cell]
            # On a numbered line, even an odd name is likelier than a remark.
            odd = within and not words.CHATTER.intersection(keys(cells[0][0].text)[:1])
            found += [cells[0][0]._replace(named=True)] if odd else here or row.crossed_out
            continue
        if sparse and len(named) == 2 and named[0][0].full and not named[1][0].full:
            named.pop()
        remarks = [cell[0].text for cell in cells[cells.index(named[0]) :] if not cell[0].named]
        out = len(named) == 1 and any(map(declines, remarks))
        shown = cells if len(named) > 2 else named  # what is left of a sentence may hide a name
        found += [each._replace(out=each.out or out) for cell in shown for each in cell]
    return found


def _in_line(cell: str, sentence: bool) -> tuple[Piece, ...]:
    """A sentence's last name may follow both a comma and an "and"."""
    found = pieces(re.sub("^(?:and|e|ed) ", "", cell))
    if sentence and found and not found[0].named and not declines(cell):
        return pieces(closing_name(cell))
    return found
