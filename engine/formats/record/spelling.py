"""From what people and their editors write to the one spelling that the engine knows."""

import csv

_SIGNS = {"♣♧": "C", "♦♢": "D", "♥♡❤": "H", "♠♤": "S"}
_INVISIBLE = "\ufeff\ufe0e\ufe0f\u200b\u200e\u200f\u2060\u00ad\x1a"
_VISIBLE = str.maketrans("", "", _INVISIBLE)
# A suit sign joins what is before it and ends its word, so "7 ♥" and "7♥K♥" both read well.
_PLAIN = _VISIBLE | str.maketrans(
    {",": " ", ";": " "} | {sign: f"\0{suit} " for signs, suit in _SIGNS.items() for sign in signs}
)


def lines(text: str) -> list[str]:
    """The lines as an editor numbers them, which `splitlines` does not: it breaks at more."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def bare(text: str) -> str:
    """In lower case, with single spaces and nothing invisible."""
    return " ".join(text.translate(_VISIBLE).lower().split())


def words(text: str) -> list[str]:
    """The lower-case words of a list of cards, moves or options."""
    plain = " ".join(text.translate(_PLAIN).lower().split())
    for sign in ":=":
        plain = plain.replace(f" {sign}", sign).replace(f"{sign} ", sign)
    return plain.replace(" \0", "").replace("\0", "").split()


def card(word: str) -> str:
    return "T" + word[2].upper() if len(word) == 3 and word[:2] == "10" else word.upper()


def action(word: str) -> str:
    """A lower-case word as an action: capitals are for cards, ranks, suits and seats."""
    verb, *parts = word.split(":")
    if not parts:
        return card(word) if len(word) <= 3 else word
    if verb == "call":
        parts = [card(part) for part in parts]
    return ":".join([verb, *[part.upper() if len(part) == 1 else part for part in parts]])


def names(text: str) -> list[str]:
    """Names between commas. One in double quotes may hold commas, and "" for a quote."""
    return next(csv.reader([" ".join(text.split()).removesuffix(",")], skipinitialspace=True))
