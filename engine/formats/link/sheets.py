"""A sheet encoded for the fragment of an address. See docs/storage.md."""

from collections.abc import Callable
from datetime import date

from engine.errors import Refusal
from engine.formats import saved_sheet
from engine.formats.link.envelope import RESULT, SHEET, Reader, Writer, opened, require
from engine.formats.link.table import put_table, take_table
from engine.formats.record.errors import RecordError
from engine.formats.revisions import Revision, presumed
from engine.games.kinds import Contract, member
from engine.games.registry import Registry
from engine.sheet import king
from engine.sheet.entries import VERDICTS, Call, Entry, Foul, Tally, Void, Win
from engine.sheet.sheet import Heading, Sheet, Ticket

# Shared links hold indexes into these lists, so they may grow at the end and never change.
_CALLING = (
    *("call", "carichi", "passed", "monte", "exposed", "interrupted", "foul"),
    *("call made", "call failed", "carichi made", "carichi failed"),
)
# The bits of one varint
_ACCEPTED, _SIXTH, _PENALTY, _TICKET, _REVISION, _LATE, _MATCHES = 1, 2, 4, 8, 16, 32, 64
_TIE = 3  # in place of a side
_MOST_STATES = 1000  # an older copy than that is kept beside the link's
_JUDGES = ("", "onlookers", "players", "owner")
_KING: tuple[Contract, ...] = (
    *("notrump", "trump", "misere", "domino"),
    *("hearts", "queens", "men", "king-of-hearts", "combined"),
)


def to_link(sheet: Sheet, kind: str = SHEET, revision: Revision | None = None) -> str:
    """Of kind RESULT it holds the same, and opens the organiser's page."""
    heading, link, players = sheet.heading, Writer(), sheet.rules.players
    sixth, ticket = heading.names[players:], heading.ticket
    put_table(link, heading.game, heading.options, heading.names[:players])
    link.number(heading.first_dealer)
    link.varint(heading.day.toordinal())
    flags = {_ACCEPTED: heading.accepted, _SIXTH: sixth, _PENALTY: heading.penalty, _TICKET: ticket}
    flags |= {_REVISION: bool(revision), _LATE: bool(heading.late), _MATCHES: heading.matches > 1}
    link.varint(sum([flag for flag, given in flags.items() if given]))
    for name in sixth:
        link.text(name)
    if ticket:
        for number in (ticket.tournament, ticket.round, ticket.table, *ticket.players):
            link.varint(number)
        link.flag(ticket.final)
        link.varint(ticket.minutes)
        link.text(ticket.title)
    if heading.late:
        link.varint(heading.late)
    if heading.matches > 1:
        link.varint(heading.matches)
    link.varint(len(sheet.entries))
    for entry in sheet.entries:
        _put(link, entry)
    if revision:
        _put_revision(link, revision, _growth(sheet))
    return link.sealed(kind)


def from_link(fragment: str) -> Sheet | None:
    """The sheet, or None for a sound link of another kind. Raises RecordError."""
    return read(fragment)[0]


def read(fragment: str) -> tuple[Sheet | None, Revision | None]:
    """With the revision that the sheet had on the sender's device, if the link tells it."""
    link = opened(fragment)
    if link.kind not in (SHEET, RESULT):
        return None, None
    game, options, names = take_table(link)
    dealer, day = link.number(), link.varint()
    require(1 <= day <= date.max.toordinal())
    flags = link.choice(range(2 * _MATCHES))
    names += (link.text(),) if flags & _SIXTH else ()
    ticket = _take_ticket(link, len(names)) if flags & _TICKET else None
    agreed = bool(flags & _ACCEPTED), bool(flags & _PENALTY)
    late = link.varint() if flags & _LATE else 0
    heading = Heading(game, options, names, dealer, date.fromordinal(day), *agreed, ticket, late)
    heading = heading._replace(matches=link.varint() if flags & _MATCHES else 1)
    entries = [ENTRIES.of(game)(link, len(names)) for _ in range(link.varint())]
    try:
        sheet = Sheet(heading, entries)
    except Refusal as refusal:
        raise RecordError("link-altered") from refusal
    revision = _take_revision(link, _growth(sheet)) if flags & _REVISION else None
    link.finish()
    return sheet, revision


def _growth(sheet: Sheet) -> list[str]:
    """The state hashes that need not be spelled out: with no row, with the first, and so on."""
    return ["", *presumed(saved_sheet.dumps(sheet), "", "entries").states]


def _put_revision(link: Writer, revision: Revision, growth: list[str]) -> None:
    states = dict.fromkeys([*revision.states[-_MOST_STATES:], *revision.now])
    link.text(revision.id)
    link.varint(len(states))
    for state in states:
        start = growth.index(contents) if (contents := state.partition(".")[0]) in growth else 0
        rest = state.removeprefix(growth[start])
        link.varint(4 * start + 2 * bool(rest) + (state in revision.now))
        if rest:
            link.text(rest)


def _take_revision(link: Reader, growth: list[str]) -> Revision:
    identity, now, states = link.text(), [], []
    for _ in range(link.varint()):
        start, flags = divmod(link.varint(), 4)
        require(start < len(growth))
        states.append(growth[start] + (link.text() if flags & 2 else ""))
        if flags & 1:
            now.append(states[-1])
    require(bool(now))
    return Revision(identity, tuple(now), tuple(states))


def _put(link: Writer, entry: Entry) -> None:
    if isinstance(entry, Tally):
        link.choice(entry.contract, _KING)
        for by_seat in entry.counts:
            for count in by_seat:
                link.varint(count)
        return
    if isinstance(entry, Win):
        for number in (
            _TIE if entry.side is None else entry.side,
            len(entry.counts),
            *entry.counts,
        ):
            link.varint(number)
        return
    if isinstance(entry, Call):
        kind = "carichi" if entry.carichi else "call"
        numbers = [entry.caller, entry.partner, entry.bid or 0]
        if isinstance(entry.points, str):
            kind += f" {entry.points}"
        else:
            numbers.append(entry.points)
    else:
        kind, numbers = ("foul", [entry.seat]) if isinstance(entry, Foul) else (entry.reason, [])
    link.choice(kind, _CALLING)
    link.choice(entry.judge, _JUDGES)
    for number in numbers:
        link.varint(number)


def _take_ticket(link: Reader, seats: int) -> Ticket:
    tournament, round, table, *players = (link.varint() for _ in range(3 + seats))
    return Ticket(tournament, round, table, tuple(players), link.flag(), link.varint(), link.text())


def _take_tally(link: Reader, players: int) -> Tally:
    contract = link.choice(_KING)
    counts = [tuple([link.varint() for _ in range(players)]) for _ in king.counted(contract)]
    return Tally(contract, tuple(counts))


def _take_win(link: Reader, players: int) -> Win:
    side, sides = link.varint(), link.varint()
    require(sides <= players)
    return Win(None if side == _TIE else side, tuple([link.varint() for _ in range(sides)]))


def _take_call(link: Reader, players: int) -> Call | Void | Foul:
    kind, _space, verdict = link.choice(_CALLING).partition(" ")
    judge = link.choice(_JUDGES)
    if kind == "foul":
        return Foul(link.varint(), judge)
    if kind not in ("call", "carichi"):
        return Void(kind, judge)
    caller, partner, bid = (link.varint() for _ in range(3))
    points = member(verdict, VERDICTS) or link.varint()
    return Call(caller, partner, bid or None, points, kind == "carichi", judge)


ENTRIES = Registry[Callable[[Reader, int], Entry]](
    calling=_take_call, king=_take_tally, briscola=_take_win
)
