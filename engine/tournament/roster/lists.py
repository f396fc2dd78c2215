"""The names in rows that are read as a plain list, with its titles and remarks set apart."""

import re
from collections.abc import Iterator, Sequence

from engine.tournament.roster import words
from engine.tournament.roster.cells import closing_name, pieces
from engine.tournament.roster.person import Piece, declines, keys, mentioned
from engine.tournament.roster.rows import Row

_YEAR = re.compile(r"(?:19|20)\d\d")
_TOP = 3  # rows in which a title may stand


class _Habits:
    """How most of a list's names are written. A title or a remark is written otherwise."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows, self.found = rows, [_named(row) for row in rows]
        firsts = [found[0] for found in self.found if found]
        self.capitals = 2 * sum([each.text[0].isupper() for each in firsts]) > len(firsts)
        self.full = 4 * sum([each.full for each in firsts]) > 3 * len(firsts)
        familiar = 2 * sum([each.known for each in firsts]) > len(firsts) > _TOP
        self.marked = [at for at, row in enumerate(rows) if row.marked]
        self.numbered = 2 * len(self.marked) > len(rows) or len(self.marked) > _TOP
        self.spaced = 2 * sum([row.spaced for row in rows]) > len(rows)
        sure = [
            at
            for at, found in enumerate(self.found)
            if any(each.known or not (familiar or self._is_phrase(each)) for each in found)
        ]
        self.first, self.last = (sure[0], sure[-1]) if sure else (0, len(rows))
        # The nearest rows on each side of the sure names at which the list may break off
        breaks = [at for at, found in enumerate(self.found) if not found and not _heads(rows[at])]
        gaps = [at for at, row in enumerate(rows[:_TOP]) if row.spaced and not self.spaced]
        self.start = max([at for at in breaks + gaps if at < self.first], default=-1)
        self.end = min([at for at in breaks if at > self.last], default=len(rows))

    def _is_phrase(self, piece: Piece) -> bool:
        """As "Sagra del pesce" is: it does not end as a name does, and has no first name."""
        *others, last = piece.text.split()
        small = re.split("['’]", last)[-1][:1].islower()
        return self.capitals and bool(others) and small and not piece.known

    def is_remark(self, at: int) -> bool:
        """For a row with no number, and something that reads like a name."""
        row, found = self.rows[at], self.found[at]
        if row.annotates or "".join(keys(row.label)) in words.ASIDE or declines(row.label):
            return True
        if row.text[0] == "#" or not self.start < at < self.end:
            return True
        if self.numbered and at < self.marked[0]:
            return True
        if len(found) > 1:
            return row.text.endswith("?")
        (only,) = found
        outside = self.numbered or not self.first <= at <= self.last
        phrase = self._is_phrase(only) and (outside or only.text.count(" ") > 1)
        title = at < _TOP and _is_title(only.text)
        asks = row.text.endswith("?") and only.text != row.text.rstrip("? ")
        closing = at > _TOP and not self.found[at - 1] and not _heads(self.rows[at - 1])
        short = self.full and not only.full and (self.numbered or closing)
        signed = closing and at + 1 == len(self.rows)
        signed = signed and not words.FAREWELL.isdisjoint(keys(self.rows[at - 1].text))
        return phrase or title or asks or short or signed


def _heads(row: Row) -> bool:
    """More names are to follow."""
    return row.text.rstrip("*_").endswith(":") or not words.GROUP.isdisjoint(keys(row.text)[:1])


def listed(rows: Sequence[Row]) -> Iterator[tuple[Row, bool]]:
    """Each row, and whether it is one of the list, and not a title, a heading or a remark."""
    habits, aside = _Habits(rows), False
    for at, row in enumerate(rows):
        said, found = keys(row.text), habits.found[at]
        heading = len(said) < 5 and (row.text.rstrip("*_").endswith(":") or not found)
        if row.marked:
            yield row, not aside and not words.TITLE.intersection(said[:1])
        elif not words.ASIDE.isdisjoint(said) and (heading or len(said) == 1):
            aside = True
            yield row, False
        elif heading and _heads(row):
            aside = declines(row.text)
            yield row, False
        else:
            yield row, bool(found) and not aside and not habits.is_remark(at)


def _named(row: Row) -> list[Piece]:
    return [each for cell in row.cells for each in pieces(cell) if each.named]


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
        if within and cells and not cells[0][0].named:  # the row opens as a sentence
            opening = [(x,) for x in mentioned(cells[0][0].text) if x.full or row.marked]
            cells[:1] = opening or cells[:1]
        named = [cell for cell in cells if cell[0].named]
        if not (within and named):
            here = [each._replace(out=True) for cell in named for each in cell]
            # On a numbered line, even an odd name is likelier than a remark.
            odd = within and cells and not words.CHATTER.intersection(keys(cells[0][0].text)[:1])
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
        return tuple(mentioned(found[0].text)) or pieces(closing_name(cell))
    return found
