"""What reads as a person's name: where it ends, and where a sentence holds one."""

import re
from typing import NamedTuple

from engine.games.seats import LONGEST_NAME
from engine.tournament.names import folded
from engine.tournament.roster import words
from engine.tournament.roster.given import GIVEN

_PADDING = " ,;:|*_~/"
EDGES = _PADDING + '-–—"“”«»'
_MOST_WORDS = 5
_LONGEST_SENTENCE = 1000


class Piece(NamedTuple):
    text: str
    named: bool  # it reads like a name
    out: bool = False  # struck out, or said not to come
    aside: str = ""  # what stood in brackets

    @property
    def full(self) -> bool:
        """A first name and a surname."""
        return sum([key not in words.PARTICLES for key in keys(self.text)]) > 1

    @property
    def known(self) -> bool:
        """It has a common first name, and no saint's, which would make it a place."""
        said = keys(self.text)
        return not GIVEN.isdisjoint(said) and said[0] not in words.SAINT


def keys(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def _key(word: str) -> str:
    return "".join(keys(word))


def declines(remark: str) -> bool:
    said = keys(remark)
    plain = " ".join(said)
    refuses = words.NO.search(plain) or words.BARE_NO.fullmatch(plain)
    return bool(refuses) and words.DINNER.isdisjoint(said)


def person(text: str) -> Piece:
    """A remark may follow the name with nothing to set it off."""
    whole = text if text[:1] == "-" and text[1:2].isalpha() else text.strip(EDGES)
    whole = whole[1:] if whole[:1] == "@" and whole[1:2].isupper() else whole
    parts = re.sub(r"(?<=\w{3})[.!…]{1,9}$| ?[?!]{1,9}$", "", whole).strip(_PADDING).split()
    within = range(1, len(parts))[:_MOST_WORDS]
    end = next((at for at in within if _ends_name(parts, at)), len(parts))
    found = Piece(" ".join(parts[:end]).rstrip(EDGES), True, declines(" ".join(parts[end:])))
    # The capital of a sentence's first word says nothing.
    sentence = end == 1 < len(parts) and (len(parts) > 2 or len(found.text) < 3) and not found.out
    if (sentence and not found.known) or not _reads_as_name(found.text):
        return Piece(whole, False)
    return found


def _ends_name(parts: list[str], at: int) -> bool:
    word, key, last = parts[at], _key(parts[at]), at + 1 == len(parts)
    if key in words.STREET and at > 1 and not last:
        return True
    if key in words.PARTICLES and key != "da" and not last:
        return word.islower() and parts[at + 1].islower() and _key(parts[at + 1]) in words.CHATTER
    after_particle = _key(parts[at - 1]) in words.PARTICLES
    if not word.islower():
        number = word[0] in "€$" or word[0].isdecimal() or (at > 1 and not word[-1].isdecimal())
        figure = number and any(each in "€$" or each.isdecimal() for each in word)
        # After a first name comes a surname, whatever else the word may mean.
        surname = word.istitle() and (at == 1 or _key(parts[at - 1]) in GIVEN)
        remark = key in words.NEVER and (at > 1 or len(key) > 2) and not surname
        ticked = at > 1 and last and word in ("V", "X")
        figure = figure and (at > 1 or not word.isalnum())
        return ticked or figure or (remark and not after_particle)
    nickname = key in ("il", "a", "the") and parts[-1].istitle() and at == len(parts) - 2
    if nickname or (key == "da" and parts[-1].istitle()):
        return False
    capitals = sum([part[0].isupper() for part in parts[:at]])
    return key in words.CHATTER or (capitals > 1 and not after_particle and word.isalpha())


def _reads_as_name(name: str) -> bool:
    parts, said = name.split(), keys(name)
    if not any(map(str.isalpha, name)) or len(parts) > _MOST_WORDS or len(name) > 2 * LONGEST_NAME:
        return False
    if len(name) == 1 or (len(parts) == 1 and declines(name)):
        return not name.islower() and not words.BARE_NO.fullmatch(folded(name))
    chatter = [key in words.CHATTER and len(key) > 1 for key in said]
    if 2 * sum(chatter) > len([key for key in said if len(key) > 1 and not key.isdecimal()]):
        return False
    if any(chatter[:1]) and not all(part[0].isupper() for part in parts):
        return False
    address = said[0] in words.STREET and len(said) > 1
    opening = said[0] in words.TITLE or _key(parts[0]) in words.NEVER
    lead_in = len(parts) > 2 and parts[0].islower() and parts[-2][0].isupper()
    opening |= lead_in and said[0] not in GIVEN and said[0] not in words.PARTICLES
    return not (address or opening or parts[0][0].isdecimal())


def mentioned(sentence: str) -> list[Piece]:
    """The runs of capitalised words that have a first name, or stand within the sentence."""
    found = []
    for clause in re.split(r"[,;:!?()]|\.(?: |$)", sentence[:_LONGEST_SENTENCE]):
        parts, runs = clause.split(), [list[int]()]
        for at, word in enumerate(parts):
            key = _key(word)
            capital = word.lstrip("@")[:1].isupper() and key not in words.NEVER and len(key) > 1
            if capital or (runs[-1] and key in words.PARTICLES):
                runs[-1].append(at)
            else:
                runs.append([])
        for run in filter(None, runs):
            while parts[run[-1]].islower():
                run.pop()
            each = person(" ".join([parts[at] for at in run]))
            placed = run[0] and _key(parts[run[0] - 1]) in words.PLACING
            if each.named and not placed and (each.known or (run[0] and each.full)):
                found.append(each._replace(out=declines(clause)))
    return found
