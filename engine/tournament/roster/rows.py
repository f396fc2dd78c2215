"""A text as rows of cells."""

import csv
import re
from typing import NamedTuple

from engine.tournament.names import MOST_PLAYERS, private
from engine.tournament.refusals import BadStep
from engine.tournament.roster import words
from engine.tournament.roster.cells import BREAK, MARK, pieces
from engine.tournament.roster.person import Piece, keys

_SEPARATORS = "\t;|,"
_BROKEN_CELL = re.compile(r'(?<![^\n\t;,])"[^"\n]{0,200}(?:\n[^"\n]{0,200}){1,5}"(?![^\r\n\t;,])')
_NEXT_NUMBER = re.compile(r" (?=\d{1,3}[.)] ?[^\W\d])")
_BRACKETED = re.compile(r'"[^"]*"|\([^()]*\)')
_TIME = re.compile(r"^\d\d?:\d\d +(?=[^\W\d])")
_MOST_CELLS = 5 * MOST_PLAYERS  # on one line
_FEWEST = 3  # lines, for a separator to be their usual one


class Row(NamedTuple):
    cells: tuple[str, ...]
    marked: bool  # by a number or a bullet
    text: str
    spaced: bool  # an empty line follows

    def at(self, column: int) -> tuple[Piece, ...]:
        return pieces(self.cells[column]) if column < len(self.cells) else ()

    @property
    def label(self) -> str:
        """What stands before a colon."""
        return self.text.partition(":")[0] if ":" in self.text else ""

    @property
    def annotates(self) -> bool:
        """As "Town: Sori" does, under a name."""
        key = "".join(keys(self.label))
        return key in words.LABEL or key in words.OTHER

    @property
    def crossed_out(self) -> list[Piece]:
        """As it is shown when it holds no name."""
        shown = ", ".join([each.text for cell in self.cells for each in pieces(cell)])
        return [Piece(private(shown), False)] if shown else []


def rows_of(text: str) -> list[Row]:
    text = _BROKEN_CELL.sub(lambda cell: cell[0].replace("\n", " - ").replace("\r", ""), text)
    written = [*text.splitlines(), ""]
    kept = [at for at, line in enumerate(written) if line.strip() and not line.startswith("sep=")]
    lines = [_TIME.sub("", written[at].lstrip(" ")) for at in kept]
    half = len(lines) / 2
    bare = [_BRACKETED.sub("", line) for line in lines]
    usual = [each for each in _SEPARATORS if sum([each in line for line in bare]) > half]
    dashed = sum([line.lstrip().startswith(("-", "–", "—")) for line in lines]) > half
    rows = []
    for at, line, own in zip(kept, lines, bare, strict=True):
        # Where most rows have a tab, a comma belongs to its cell, as in "Rossi, Mario".
        separator = next((each for each in _SEPARATORS if each in (usual or own)), "\t")
        if dashed and line.lstrip().startswith(("-", "–", "—")):
            line = "- " + line.lstrip()[1:]
        if mark := MARK.match(line):
            line = _NEXT_NUMBER.sub(separator, line)
        cells = _cells(line, separator)
        if (count := sum(map(bool, cells))) > _MOST_CELLS:
            raise BadStep("too-many-players", most=MOST_PLAYERS, count=count)
        if not usual or len(lines) < _FEWEST:
            first = cells[0][mark.end() :] if mark and len(cells[0]) >= mark.end() else cells[0]
            cells = [part for cell in (first, *cells[1:]) for part in BREAK.split(cell.strip())]
        cells = [" ".join(cell.split()) for cell in cells]
        numbered = bool(mark) or next(filter(None, cells), "").isdecimal()
        if any(map(pieces, cells)):
            rows.append(Row(tuple(cells), numbered, line.strip(), not written[at + 1].strip()))
    return rows


def _cells(line: str, separator: str) -> list[str]:
    """A separator between brackets belongs to the remark."""
    if separator != "\t":
        line = re.sub(r"\([^()]*\)", lambda remark: remark[0].replace(separator, " "), line)
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True)) or [""]
