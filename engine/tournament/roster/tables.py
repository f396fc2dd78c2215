"""A table's names, by what its columns hold and by their headers."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.tournament.draw import SMALL
from engine.tournament.names import folded
from engine.tournament.roster import words
from engine.tournament.roster.cells import pieces
from engine.tournament.roster.lists import listed
from engine.tournament.roster.person import Piece, declines, keys
from engine.tournament.roster.rows import Row

Role = Literal["first", "last", "name", "whole", "other", ""]
Blocks = tuple[tuple[int, ...], ...]  # side by side, each with the columns that make one name
_MOST_COLUMNS = 60
_FEWEST = 3  # rows, to tell a column from a list with no header
_HEADER_WITHIN = 10  # rows


class Column(NamedTuple):
    at: int
    header: str
    role: Role
    # Each is a share of the cells that are filled, but for that one.
    filled: float
    named: float
    distinct: float
    full: float
    known: float

    @property
    def likely(self) -> bool:
        return self.role != "other" and self.named > 0.6 and self.distinct > 0.5


def _role(header: str) -> Role:
    said = set(keys(header))
    if said & words.OTHER and not (said & words.LAST and said & words.NAME):
        return "other"
    first, last = bool(said & words.FIRST), bool(said & words.LAST)
    both = last and (first or bool(said & (words.NAME - {"name", "names"})))
    if both or (said & {"full", "completo"} and said & words.NAME):
        return "whole"
    if first or last:
        return "first" if first else "last"
    return "name" if said & words.NAME else "whole" if said & (words.PERSON | {"socio"}) else ""


class Table:
    def __init__(self, rows: Sequence[Row]) -> None:
        at = next((at for at in range(len(rows))[:_HEADER_WITHIN] if _is_header(rows, at)), None)
        self.header = rows[at].cells if at is not None else ()
        self.above = [] if at is None else rows[: at + 1]
        rest = [row for row in rows[len(self.above) :] if row.cells != self.header]
        width = sorted([len(row.cells) for row in rest] or [0])[len(rest) // 2]
        # Among a table's rows, only the narrower ones can be titles and remarks.
        self.rows = [
            (row, within or (wide and not row.annotates))
            for row, within in listed(rest)
            for wide in [sum(map(bool, row.cells)) > 1 and len(row.cells) >= width > 1]
        ]
        self.body = [row for row, within in self.rows if within]
        self._wide = 2 * sum([len(row.cells) > 1 for row in self.body]) > len(self.body)
        count = min(max([len(row.cells) for row in self.body], default=0), _MOST_COLUMNS)
        self.columns = [each for at in range(count) if (each := self._column(at))]

    def _column(self, at: int) -> Column | None:
        if not (cells := [found[0] for row in self.body if (found := row.at(at))]):
            return None
        header = self.header[at] if at < len(self.header) else ""
        shares = (
            sum([each.named for each in cells]),
            len({folded(each.text) for each in cells}),
            sum([each.named and each.full for each in cells]),
            sum([each.known for each in cells]),
        )
        filled = len(cells) / len(self.body)
        return Column(at, header, _role(header), filled, *[n / len(cells) for n in shares])

    def choices(self) -> list[Blocks]:
        """Each column with names in it, and each two neighbours that may hold one name's halves."""
        short = len(self.body) < _FEWEST and not (self.header or self.guess())
        if short or not self._wide:
            return []
        some = [each for each in self.columns if each.named > 0.3 and each.filled > 0.2]
        halves = [each.at for each in some if each.full < 0.5]
        return [((each.at,),) for each in some] + [
            ((at, at + 1),) for at in halves if at + 1 in halves
        ]

    def guess(self) -> Blocks:
        """Nothing if it reads better as a plain list."""
        return self._by_headers() or self._by_contents()

    def _by_headers(self) -> Blocks:
        headed = [each for each in self.columns if each.role not in ("", "other")]
        headed = [each for each in headed if each.named > 0.5 and each.distinct > 0.2]
        lasts = [each.at for each in headed if each.role == "last"]
        firsts = [each.at for each in headed if each.role in ("first", "name")]
        if lasts and firsts:
            return tuple(zip(firsts, lasts, strict=False))
        if not headed:
            return ()
        best = max(headed, key=lambda each: (round(each.full), round(each.filled + each.distinct)))
        beside = next((each for each in self.columns if each.at == best.at + 1), None)
        if beside and not beside.header and beside.likely and max(best.full, beside.full) < 0.5:
            return ((best.at, beside.at),)  # one header over two cells
        return tuple([(each.at,) for each in headed if _stem(each.header) == _stem(best.header)])

    def _by_contents(self) -> Blocks:
        usual = [each for each in self.columns if each.filled > 0.5]
        likely = [each for each in usual if each.likely]
        if not (likely and self._wide):
            return ()
        halves = len(likely) == 2 and not any(each.full for each in likely)
        if halves and likely[0].at + 1 == likely[1].at and "\t" in self.body[0].text:
            return ((likely[0].at, likely[1].at),)
        if not self.header and (len(self.body) < _FEWEST or len(likely) >= SMALL):
            return ()
        if not self.header and len(likely) == len(usual):
            ragged = len({sum(map(bool, row.cells)) for row in self.body}) > 1
            if len(self.body) < SMALL or (ragged and len(likely) > 2):
                return ()
        if full := [each for each in likely if each.full > 0.5]:
            if any(each.known > 0.5 for each in full):  # then the others hold towns or teams
                full = [each for each in full if each.known > 0.25]
            whole = [each for each in full if each.full > 0.8 and each.distinct > 0.9]
            return tuple([(each.at,) for each in (not self.header and whole) or full[:1]])
        first, *others = likely
        if others and others[0].at == first.at + 1:
            return ((first.at, first.at + 1),)
        # Blocks of first names, each after its own column of numbers
        worded = {each.at for each in self.columns}
        blocks = [each for each in likely if each.at and each.at - 1 not in worded]
        numbered = [each for each in blocks if self.body[0].cells[each.at - 1 :][:1] != ("",)]
        both = first in numbered and all(self._counts(each.at - 1) for each in numbered)
        return tuple([(each.at,) for each in (numbered if both else [first])])

    def _counts(self, at: int) -> bool:
        cells = [row.cells[at].rstrip(".)") for row in self.body if at < len(row.cells)]
        return all(cell.isdecimal() and len(cell) < 4 for cell in cells if cell)

    def label(self, blocks: Blocks) -> str:
        headers = [
            " + ".join(filter(None, [self.header[at] for at in block if at < len(self.header)]))
            for block in blocks
        ]
        return ", ".join(filter(None, headers))

    def _declines(self, row: Row) -> bool:
        """A bare "no" may answer any question, and so needs its header."""
        for at, cell in enumerate(row.cells[:_MOST_COLUMNS]):
            asked = set(keys(self.header[at] if at < len(self.header) else ""))
            coming = asked & words.COMING and not asked & words.BESIDES
            plain = " " in cell or (asked and not _role(self.header[at]) and len(cell) > 2)
            if declines(cell) and (coming or (plain and not asked & words.DINNER)):
                return True
        return False

    def read(self, blocks: Blocks) -> list[Piece]:
        found = [each for row in self.above for each in row.crossed_out]
        for block in blocks:
            for row, within in self.rows:
                here = _in_block(row, block) if within else []
                if len(blocks) == 1 and self._declines(row):
                    here = [each._replace(out=True) for each in here]
                absent = (
                    not here
                    and block == blocks[0]
                    and not any(_in_block(row, b) for b in blocks[1:])
                )
                found += here or (row.crossed_out if absent else [])
        return found


def _in_block(row: Row, block: tuple[int, ...]) -> list[Piece]:
    """In a column of names, words that could be chatter are a name too, but a total is not."""
    parts = [found for at in block if (found := row.at(at))]
    if not parts or words.TITLE.intersection(keys(parts[0][0].text)[:1]):
        return []
    if len(parts) > 1:
        text = " ".join([found[0].text for found in parts])
        return [Piece(text, True, any(found[0].out for found in parts))]
    return [
        each._replace(named=each.named or " " not in each.text or each.text.istitle())
        for each in parts[0]
    ]


def _stem(header: str) -> list[str]:
    """Equal for "Player 1" and "Player 2"."""
    return [key for key in keys(header) if not key.isdecimal()]


def _is_header(rows: Sequence[Row], at: int) -> bool:
    """It has a header's words, or words over a column of numbers, and no row below is like it."""
    cells, below = rows[at].cells, rows[at + 1 :][:20]
    filled = [cell for cell in cells if cell]
    if len(cells) < 2 or any(not pieces(cell) and len(cell) > 2 for cell in filled):
        return False
    if len(filled) < 2 and not all(
        _stem(cell) and _role(cell) not in ("", "other") for cell in filled
    ):
        return False
    sentence = rows[at].text.startswith(f"{cells[0]}: ") or not below  # "Players: Anna, Beppe"
    if sentence and not any(map(_role, cells[1:])):
        return False
    if rows[at].marked or 2 * sum([len(row.cells) > 1 for row in below]) < len(below):
        return False
    for column, cell in enumerate(cells):
        under = [row.cells[column] for row in below if row.cells[column:][:1] not in ((), ("",))]
        alike = sum([_stem(each)[:1] == _stem(cell)[:1] for each in under])
        asks = cell.endswith("?") and not at and not any("?" in each for each in under)
        asks = asks and not any(each.known for each in pieces(cell))
        if (_role(cell) or asks) and 2 * alike <= len(under) and (under or not below):
            return True
        if pieces(cell) and len(under) > 2 and not any(map(pieces, under)):
            return not at or len(rows[at - 1].cells) < len(cells) or not all(rows[at - 1].cells)
    return False
