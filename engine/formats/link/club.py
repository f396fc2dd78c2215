"""A club's name, house rules and standings in the fragment of an address. See docs/season.md."""

from datetime import date

from engine.errors import Refusal
from engine.formats.link.envelope import CLUB, LONGEST, Writer, opened, require
from engine.formats.link.standings import put_signed, take_signed
from engine.formats.link.table import put_table, take_table
from engine.formats.record.errors import RecordError
from engine.games.seats import checked_name
from engine.tournament.club import Bulletin, Line
from engine.tournament.plan import Plan

_ROOM = LONGEST - 2000  # for the lines; the rest is for the last one, and the site's address


def to_link(bulletin: Bulletin) -> str:
    """Where there are too many members for a link, it holds the best placed."""
    link = Writer()
    put_table(link, bulletin.game, bulletin.options, ())
    link.flag(bulletin.penalty)
    link.text(bulletin.name)
    for number in (bulletin.day.toordinal(), bulletin.evenings, bulletin.best):
        link.varint(number)
    for line in bulletin.lines:
        if len(link.digits) > _ROOM:
            break
        link.text(line.name)
        for number in (line.points, line.came, line.won):
            link.varint(number)
        put_signed(link, line.tokens)
    return link.sealed(CLUB)


def from_link(fragment: str) -> Bulletin | None:
    """The bulletin, or None for a sound link of another kind. Raises RecordError."""
    link = opened(fragment)
    if link.kind != CLUB:
        return None
    (game, options, _names), penalty, name = take_table(link), link.flag(), link.text()
    day, evenings, best = (link.varint() for _ in range(3))
    require(1 <= day <= date.max.toordinal())
    lines = []
    try:
        plan, name = Plan(game, options, penalty=penalty).checked(), checked_name(name)
        while link.at < len(link.digits):
            member = checked_name(link.text())
            points, came, won = (link.varint() for _ in range(3))
            lines.append(Line(member, points, came, won, take_signed(link)))
    except Refusal as refusal:
        raise RecordError("link-altered") from refusal
    rules = game, plan.options, plan.penalty
    return Bulletin(name, *rules, date.fromordinal(day), evenings, best, tuple(lines))
