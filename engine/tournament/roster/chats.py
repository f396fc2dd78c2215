"""A chat, exported or copied: its senders may be the players, or its messages may name them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.tournament.names import folded, private
from engine.tournament.roster import words
from engine.tournament.roster.cells import MARK, pieces
from engine.tournament.roster.lists import as_list
from engine.tournament.roster.person import Piece, declines, keys, mentioned
from engine.tournament.roster.rows import rows_of

_WHEN = r"(?=[^\]]{0,16}\d[:.]\d\d)\d[\d/.:,;\t -]{3,22}(?:\s?[AaPp]\.?[Mm]\.?)?[\d/., ]{0,12}"
# WhatsApp writes the time before each message, and Telegram after the sender, on a line above.
_STAMPED = re.compile(
    rf"\s*(?:\[{_WHEN}\]|(?=.{{6,14}}:\d\d){_WHEN} -) (?:([^:]{{1,60}}):(?: |$))?"
)
_HEADED = re.compile(r"([^\[\]]{1,60}), \[[^\]]{0,30}\d[:.]\d\d[^\]]{0,16}\]:?\s*$")
# A page of messages, selected and copied, has the sender's initials, the time and the sender.
_COPIED = re.compile(r"^(?:\w{1,2}\r?\n)?(\d\d?:\d\d)\r?\n([^\r\n]{1,60})\r?$", re.MULTILINE)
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
    if len(_COPIED.findall(text)) >= _LIST:
        text = _COPIED.sub(r"\2, [\1]", text)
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
    """Each once, with whom they bring. Whoever only asks, or last said no, is crossed out."""
    said: dict[str, list[str]] = {}
    for sender, lines in messages:
        if sender:
            said.setdefault(sender, []).append(" ".join(lines))
    taken = {key for sender in said for key in (folded(sender), *keys(sender))}
    found = []
    for sender, texts in said.items():
        out = not _is_coming(texts)
        # Behind a phone number, only the message can tell who it is.
        named = pieces(sender.lstrip("~ \u202f")) or [x for t in texts for x in _named_by(t)]
        if not named:
            found.append(Piece(private(texts[-1]) or "?", False))
            continue
        found.append(Piece(named[0].text, True, out))
        taken.add(folded(named[0].text))
        for guest in [each for text in texts for each in _brought(text)]:
            if folded(guest.text) not in taken:
                taken.add(folded(guest.text))
                found.append(guest._replace(out=guest.out or out))
    return found


def _is_coming(texts: Sequence[str]) -> bool:
    coming = not all("?" in text or words.REGRET.intersection(keys(text)) for text in texts)
    for text in texts:
        if declines(text) or text[0] in "❌👎":
            coming = False
        elif words.YES.search(" ".join(keys(text))):
            coming = True
    return coming


def _named_by(text: str) -> list[Piece]:
    return mentioned(private(text)) or [each for each in pieces(text) if each.named and each.full]


def _brought(text: str) -> list[Piece]:
    return [
        each
        for each in mentioned(private(text))
        if each.known and "?" not in text
        if words.WITH.intersection(keys(text.partition(each.text)[0][-20:])[-1:])
    ]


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
        return _followed(read[lists[-1]], messages[lists[-1] + 1 :])
    return _followed([], messages)


def _followed(listed: Sequence[Piece], messages: Sequence[Message]) -> list[Piece]:
    """A sentence may give a whole name, and a later one may take it back."""
    lines = [line for each in messages for line in each.lines]
    later = []
    for each in as_list(rows_of("\n".join(lines))):
        within = [] if each.named or "?" in each.text else mentioned(each.text)
        later += [name for name in within if name.known and name.full] or [each]
    named = [each for each in (*listed, *later) if each.named]
    if 2 * sum([each.full for each in named]) > len(named):
        later = [
            each._replace(named=each.named and (each.known or " " in each.text)) for each in later
        ]
    last = {folded(each.text): each.out for line in lines for each in mentioned(private(line))}
    return [
        each._replace(out=each.out or last.get(folded(each.text), False))
        for each in (*listed, *later)
    ]


def by_senders(senders: Sequence[Piece], named: Sequence[Piece]) -> bool:
    """The likelier reading. A lone word in a reply is seldom a name."""
    names = {each for each in named if each.named and not each.out}
    full = sum([each.full for each in names])
    return len(names) <= len(senders) and 5 * full < 4 * len(senders)
