"""The names in one piece of text: what is left without all that cannot be part of a name."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from engine.games.seats import LONGEST_NAME
from engine.tournament.names import folded
from engine.tournament.roster import words

MARK = re.compile(
    r"\s*(?:(?:[#(]|[Nn][.°] ?)?\d{1,3}(?:[.)°º:\ufe0f\u20e3]+(?!\d)|\s*[-–—](?!\d)|\s(?!\d)|$)\s*"
    r"|[-–—*>+]\s+|\[[ xX]?\]\s*|[•·●▪◦‣➡👉🔟]\ufe0f?\s*)"
)
# Between a name and a remark. A full stop after a title, as in "Dott. Bo", is none.
BREAK = re.compile(
    r":(?: |$)|:(?=[+\d]\d{3})| [-–—=]+>? | {3,}"
    r"|(?<=[^\W\d]{3})(?<![Ss]ig|[Aa]vv|[Ii]ng|[Rr]ag|Mrs|[Tt]el)"
    r"(?<![Dd]ott|[Pp]rof|[Gg]eom|[Cc]ell)[.!]+ "
)
_PHONE = re.compile(
    r"(?:\b(?:tel|cell|telefono|cellulare|phone)\b[.: ]{0,3})?"
    r"[(+]{0,2}\d(?:[ ./()-]{0,2}\d){5,}\)?",
    re.IGNORECASE,
)
_LINK = re.compile(r"https?://|www\.|.@.+\.")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)(?:[)\]]|$)|<[^<> ]+ [^<>]*>$|\+ ?\d$")
_STRUCK = re.compile(r"~+[^~]+~+")
_REFUSED = frozenset("❌✖✗✘❎🚫⛔👎\u0335\u0336")
_PAIR = re.compile(r" (?:e|ed|and|&|\+|/|con|with) |(?<=[^\W\d]{2})[/+](?=[^\W\d]{2})")
_SHOUTED_PAIR = re.compile(r"(?<=\w\w) E (?=\w{2,} \w)")
_PADDING = " ,;:|*_~"
_EDGES = _PADDING + '-–—"“”«»'
_MOST_WORDS = 5


class Piece(NamedTuple):
    text: str
    named: bool  # it reads like a name
    out: bool = False  # struck out, or said not to come
    aside: str = ""  # what stood in brackets

    @property
    def full(self) -> bool:
        """A first name and a surname."""
        return sum([key not in words.PARTICLES for key in keys(self.text)]) > 1


def keys(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def private(text: str) -> str:
    """Without phone numbers, e-mail addresses and links."""
    kept = [word for word in text.split() if len(word) > 200 or not _LINK.search(word)]
    return " ".join(_PHONE.sub(" ", " ".join(kept)).split())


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
    text = " ".join(_BRACKETS.sub(" ", text).split())
    if not any(map(str.isalpha, text)):
        return ()
    parts = [part for part in BREAK.split(text) if any(map(str.isalpha, part))]
    found = [_people(part) for part in parts]
    at = next((at for at, people in enumerate(found) if people[0].named), None)
    if at is None:
        return (Piece(text.strip(_EDGES), False),)
    out |= any(map(declines, parts[at + 1 :]))
    return tuple([each._replace(out=each.out or out, aside=asides) for each in found[at]])


def declines(remark: str) -> bool:
    said = keys(remark)
    plain = " ".join(said)
    refuses = words.NO.search(plain) or words.BARE_NO.fullmatch(plain)
    return bool(refuses) and words.DINNER.isdisjoint(said)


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
    found = [_person(part) for part in parts]
    return [each for each in found if each.named] if found[0].named else [Piece(text, False)]


def _person(text: str) -> Piece:
    """A remark may follow the name with nothing to set it off, but for its small letters."""
    whole = text if text[:1] == "-" and text[1:2].isalpha() else text.strip(_EDGES)
    parts = re.sub(r"(?<=\w{3})[.!…]{1,9}$| ?[?!]{1,9}$", "", whole).strip(_PADDING).split()
    within = range(1, len(parts))[:_MOST_WORDS]
    end = next((at for at in within if _ends_name(parts, at)), len(parts))
    name, remark = " ".join(parts[:end]).rstrip(_EDGES), " ".join(parts[end:])
    # The capital of a sentence's first word says nothing.
    sentence = end == 1 < len(parts) and (len(parts) > 2 or len(name) < 3) and not declines(remark)
    if sentence or not _reads_as_name(name):
        return Piece(whole, False)
    return Piece(name, True, declines(remark))


def _ends_name(parts: list[str], at: int) -> bool:
    word, key = parts[at], "".join(keys(parts[at]))
    if key in words.STREET and at > 1 and at + 1 < len(parts):
        return True
    if not word.islower():
        return (at > 1 or not word.isalnum()) and (word[0] in "€$" or word[0].isdecimal())
    if key in words.PARTICLES and at + 1 < len(parts) and key != "da":
        return False
    nickname = key in ("il", "a", "the") and parts[-1].istitle() and at == len(parts) - 2
    if nickname or (key == "da" and parts[-1].istitle()):
        return False
    capitals = sum([part[0].isupper() for part in parts[:at]])
    after_particle = "".join(keys(parts[at - 1])) in words.PARTICLES
    return key in words.CHATTER or (capitals > 1 and not after_particle and word.isalpha())


def _reads_as_name(name: str) -> bool:
    parts, said = name.split(), keys(name)
    if not any(map(str.isalpha, name)) or len(parts) > _MOST_WORDS or len(name) > 2 * LONGEST_NAME:
        return False
    if len(name) == 1:
        return not name.islower()
    chatter = [key in words.CHATTER and len(key) > 1 for key in said]
    if 2 * sum(chatter) > len([key for key in said if len(key) > 1 and not key.isdecimal()]):
        return False
    if any(chatter[:1]) and not all(part[0].isupper() for part in parts):
        return False
    address = said[0] in words.STREET and len(said) > 1
    return not (address or said[0] in words.TITLE or parts[0][0].isdecimal())
