"""The outline of a record: its header and its deals, as fields that remember their lines."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.errors import Refusal
from engine.formats.record import spelling
from engine.formats.record.errors import RecordError
from engine.formats.versions import is_newer
from engine.games.seats import LETTERS, LONGEST_NAME

MOST_LINES = 300_000  # more than the largest match that a device can save
_LONGEST_NAMES = 2000  # characters on their line
_HEADER = re.compile(r"(?:ï»¿)?t(?:o|ö|o\u0308)a:? ?0*([1-9][0-9]*)")
_DEAL = re.compile(r"deal ?#?[0-9]* ?:?")
_HEAD_KEYS = ("game", "options", "names", "dealer")
_DEAL_KEYS = ("dealer", *LETTERS.lower(), "stock", "moves")
_LISTS = ("options", *LETTERS.lower(), "stock", "moves")  # these may run over several lines


class Line(NamedTuple):
    number: int
    text: str


class Section(NamedTuple):
    line: int
    fields: dict[str, list[Line]]

    def words(self, key: str) -> Iterator[Line]:
        lines = self.fields.get(key, [])
        return (Line(number, word) for number, text in lines for word in spelling.words(text))

    def line_of(self, key: str) -> int:
        return self.fields[key][0].number if key in self.fields else self.line


def outline(text: str) -> list[Section]:
    """The header's section, then one for each deal."""
    if text.count("\n") + text.count("\r") - text.count("\r\n") > MOST_LINES:
        raise RecordError("too-many-lines", count=MOST_LINES)
    lines = spelling.lines(text)
    start = _header_line(lines)
    sections = [Section(start, {})]
    key = ""
    for number, line in enumerate(lines[start:], start + 1):
        label, colon, value = line.partition(":")
        label = spelling.bare(label)
        if label == "names" and len(value.strip()) > _LONGEST_NAMES:
            refusal = Refusal("bad-name", name=value[:_LONGEST_NAMES].strip(), longest=LONGEST_NAME)
            raise RecordError.because(refusal, number)
        bare = spelling.bare(line) if colon else label
        fields, keys = sections[-1].fields, _DEAL_KEYS if len(sections) > 1 else _HEAD_KEYS
        if not bare or bare[0] == "#":
            continue
        if _DEAL.fullmatch(bare):
            sections.append(Section(number, {}))
            key = ""
        elif colon and label in keys:
            if label in fields:
                raise RecordError("given-twice", number, text=line.partition(":")[0].strip())
            key = label
            fields[key] = [Line(number, value)]
        elif (first := (spelling.words(line) or [""])[0]) in keys:
            raise RecordError("no-colon", number, text=first.upper() if len(first) == 1 else first)
        elif key in _LISTS and (not colon or (key == "moves" and label not in _HEAD_KEYS)):
            fields[key].append(Line(number, line))
        else:
            raise RecordError("unknown-line", number, text=line.strip())
    return sections


def has_header(text: str) -> bool:
    return any(_HEADER.fullmatch(spelling.bare(line)) for line in spelling.lines(text))


def _header_line(lines: list[str]) -> int:
    """Whatever stands above the header is a title, even one such as "Töa 2026"."""
    newer = None
    for number, line in enumerate(lines, 1):
        bare = spelling.bare(line)
        if header := _HEADER.fullmatch(bare):
            if not is_newer("record", int(header[1][:9])):
                return number
            newer = number
        elif newer and bare.startswith("game:"):
            break
    if newer:
        raise RecordError("record-newer", newer)
    raise RecordError("no-header" if spelling.bare("".join(lines)) else "record-empty")
