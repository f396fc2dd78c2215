"""Links: a match encoded for the fragment of an address. See docs/formats.md."""

import re

from engine.formats.link.kinds import Replay, read
from engine.formats.record.reader import LARGEST
from engine.games.match import Match

_LINK = re.compile(r"(?:^\W*|#)[a-z][1-9][0-9A-Za-z]{6}|://")
_RECORD = re.compile(r"game\s*:", re.IGNORECASE)


def to_link(match: Match) -> str:
    """The fragment of a link that replays the match from its start."""
    return Replay(match).fragment()


def from_link(fragment: str) -> Match:
    """The match in a link of any kind that holds cards. Raises RecordError."""
    return read(fragment).match


def link_in(text: str) -> str:
    """What was pasted or uploaded, if it is a link, or nothing if it is meant as a record."""
    if len(text) > LARGEST:
        return ""
    return text if _LINK.search(text) and not _RECORD.search(text) else ""
