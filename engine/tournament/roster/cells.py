"""The names in one piece of text: what is left without all that cannot be part of a name."""

import re
import unicodedata
from functools import lru_cache

from engine.tournament.names import folded, private
from engine.tournament.roster import words
from engine.tournament.roster.person import EDGES, Piece, declines, keys, person

MARK = re.compile(
    r"\s*(?:(?:[#(]|[Nn][.°] ?)?\d{1,3}(?:[.)°º:\ufe0f\u20e3]+(?!\d)|\s*[-–—](?!\d)|\s(?!\d)|$)\s*"
    r"|[-–—*>+]\s+|\[[ xX]?\]\s*|[a-z]\)\s*|[•·●▪◦‣➡👉🔟✅☑✔✓☐]\ufe0f?\s*)"
)
# Between a name and a remark. A full stop after a title, as in "Dott. Bo", is none.
BREAK = re.compile(
    r":(?: |$)|:(?=[+\d]\d{3})| [-–—=]+>? | {3,}|(?:\.\.\.|…)(?=\w)"
    r"|(?<=[^\W\d]{3})(?<![Ss]ig|[Aa]vv|[Ii]ng|[Rr]ag|Mrs|[Tt]el)"
    r"(?<![Dd]ott|[Pp]rof|[Gg]eom|[Cc]ell)[.!]+ "
)
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)(?:[)\]]|$)|<[^<> ]+ [^<>]*>$|\+ ?\d$")
_STRUCK = re.compile(r"~+[^~]+~+")
_REFUSED = frozenset("❌✖✗✘❎🚫⛔👎\u0335\u0336")
_PAIR = re.compile(r" (?:e|ed|and|&|\+|/|con|with) |(?<=[^\W\d]{2})[/+](?=[^\W\d]{2})")
_SHOUTED_PAIR = re.compile(r"(?<=\w\w) E (?=\w{2,} \w)")


def _without_pictures(text: str) -> str:
    def is_picture(letter: str) -> bool:
        return unicodedata.category(letter) in ("So", "Me", "Co", "Cs") or letter in _REFUSED

    text = re.sub("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]|\u200d(?!\\w)", "", text)
    return "".join([" " if is_picture(each) and each > "\u0400" else each for each in text])


@lru_cache(4096)
def pieces(cell: str) -> tuple[Piece, ...]:
    """One for each person, or one that is no name. There is none where there is no word."""
    if cell.startswith("=") and " " not in cell:
        return (Piece(cell, True),)
    cell = cell[mark.end() :] if (mark := MARK.match(cell)) else cell
    out = not _REFUSED.isdisjoint(cell)
    text = private(_without_pictures(re.sub("[\u0335\u0336]", "", cell)))
    text = text[mark.end() :] if (mark := MARK.match(text)) else text
    if (struck := _STRUCK.search(text)) and any(map(str.isalpha, _STRUCK.sub("", text))):
        rest = pieces(" ".join(_STRUCK.sub(" ", text).replace("~", "").split()))
        return (Piece(struck[0].strip("~ "), True, True), *rest)
    out |= bool(struck)
    asides = " ".join(_BRACKETS.findall(text)).strip()
    out |= declines(asides)
    asides = asides if words.STREET.isdisjoint(keys(asides)) else ""
    text = " ".join(_BRACKETS.sub(" ", text).split())
    if not any(map(str.isalpha, text)):
        return ()
    parts = [part for part in BREAK.split(text) if any(map(str.isalpha, part))]
    found = [_people(part) for part in parts]
    at = next((at for at, people in enumerate(found) if people[0].named), None)
    if at is None:
        return (Piece(text.strip(EDGES), False),)
    out |= any(map(declines, parts[at + 1 :]))
    return tuple([each._replace(out=each.out or out, aside=asides) for each in found[at]])


def closing_name(cell: str) -> str:
    """The name that a sentence ends with, as in "On Friday we have Mario Rossi"."""
    parts = cell.rstrip(".!").split()
    small = [
        at for at, part in enumerate(parts) if part.islower() and folded(part) in words.CHATTER
    ]
    rest = parts[small[-1] + 1 :] if small else []
    return " ".join(rest) if rest and rest[0][0].isupper() else cell


def _people(text: str) -> list[Piece]:
    parts = _PAIR.split(_SHOUTED_PAIR.sub(" e ", text) if text.isupper() else text)
    first, *others = map(person, parts)
    # As "la moglie" is, after a name with its capitals
    common = [each for each in others if each.text.islower() and not first.text.islower()]
    others = [each for each in others if each.named and (each.known or each not in common)]
    return [first, *others] if first.named else [Piece(text, False)]
