"""A chat, exported or copied: its senders may be the players, or its messages may name them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.tournament.names import folded
from engine.tournament.roster import words
from engine.tournament.roster.cells import MARK, Piece, declines, keys, pieces, private
from engine.tournament.roster.rows import as_list, rows_of

_WHEN = r"(?=[^\]]{0,16}\d[:.]\d\d)\d[\d/.:,;\t -]{3,22}(?:\s?[AaPp]\.?[Mm]\.?)?[\d/., ]{0,12}"
# WhatsApp writes the time before each message, and Telegram after the sender, on a line above.
_STAMPED = re.compile(
    rf"\s*(?:\[{_WHEN}\]|(?=.{{6,14}}:\d\d){_WHEN} -) (?:([^:]{{1,60}}):(?: |$))?"
)
_HEADED = re.compile(rf"([^\[\]]{{1,60}}), \[{_WHEN}\]:?\s*$")
_UNSAID = re.compile(
    r"<[^<>]* [^<>]*>|\S+ (?:omess[aeio]|omitted)$|.*(?:messaggio|message).*(?:eliminato|deleted).*"
    r"|.*(?:eliminato|deleted).*(?:messaggio|message).*|.*end-to-end.*|.*\((?:file|allegato).*\)$"
)
_LIST = 3  # lines


class Message(NamedTuple):
    sender: str
    lines: list[str]


def messages_of(text: str) -> list[Message]:
    """None unless the text is a chat. The chat's own notices are left out."""
    found, lines = [Message("", [])], [line for line in text.splitlines() if line.strip()]
    for line in lines:
        if start := _STAMPED.match(line) or _HEADED.match(line):
            found.append(Message(start[1] or "", []))
            line = line[start.end() :] if start[1] else ""
        if line := (_UNSAID.sub("", line) if len(line) < 200 else line).strip():
            found[-1].lines.append(line)
    sent = [each for each in found[1:] if each.sender]
    return [each for each in (found[0], *sent) if each.lines] if sent else []


def senders(messages: Sequence[Message]) -> list[Piece]:
    """Each once. Whoever only asks, or last said no, is crossed out."""
    said: dict[str, list[str]] = {}
    for sender, lines in messages:
        if sender:
            said.setdefault(sender, []).append(" ".join(lines))
    found = []
    for sender, texts in said.items():
        out = all(text.endswith("?") for text in texts)
        for text in texts:
            if declines(text) or text[0] in "❌👎":
                out = True
            elif words.YES.search(" ".join(keys(text))):
                out = False
        if named := pieces(sender.lstrip("~ \u202f")):
            found.append(Piece(named[0].text, True, out))
        else:  # a phone number: only the message can tell who it is
            found.append(Piece(private(texts[-1]) or "?", False))
    return found


def named_in(messages: Sequence[Message]) -> list[Piece]:
    """A list that is sent round, and grows, counts as it was sent last."""
    lists = [
        at
        for at, each in enumerate(messages)
        if sum([bool(MARK.match(line)) for line in each.lines]) >= _LIST
    ]
    read = {at: as_list(rows_of("\n".join(messages[at].lines))) for at in lists}
    names = {at: {folded(each.text) for each in read[at] if each.named} for at in lists}
    if lists and all(names[at] & names[lists[-1]] for at in lists):
        later = [line for each in messages[lists[-1] + 1 :] for line in each.lines]
        return read[lists[-1]] + as_list(rows_of("\n".join(later)))
    return as_list(rows_of("\n".join([line for each in messages for line in each.lines])))


def by_senders(senders: Sequence[Piece], named: Sequence[Piece]) -> bool:
    """The likelier reading. A lone word in a reply is seldom a name."""
    names = {each for each in named if each.named and not each.out}
    full = sum([each.full for each in names])
    return len(names) <= len(senders) and 5 * full < 4 * len(senders)
