"""A sheet as the JSON that the device stores. Scores are never stored, only worked out."""

from typing import Any

from engine.formats import versions
from engine.formats.shapes import known, named, shaped, typed
from engine.sheet.entries import VERDICTS, Call, Entry, Foul, Tally, Void, Win
from engine.sheet.sheet import Heading, Sheet, Ticket

_KINDS = {Call: "call", Void: "void", Foul: "foul", Tally: "tally", Win: "win"}


def dumps(sheet: Sheet) -> str:
    heading = sheet.heading
    saved = {
        **heading._asdict(),
        "ticket": heading.ticket and heading.ticket._asdict(),
        "entries": [[_KINDS[type(entry)], *entry] for entry in sheet.entries],
    }
    for name in ("late", "matches"):  # so that a revision's hashes of older sheets still hold
        if saved[name] == Heading._field_defaults[name]:
            del saved[name]
    return versions.dumps("sheet", saved)


def loads(text: str) -> Sheet:
    return versions.loads("sheet", text, _sheet)


def _sheet(saved: dict[str, Any]) -> Sheet:
    saved = {"penalty": False, "ticket": None, "late": 0, "matches": 1} | saved  # not in version 1
    ticket = named(Ticket, saved["ticket"]) if saved["ticket"] else None
    heading = named(Heading, saved, ticket=ticket)
    return Sheet(heading, [_entry(each) for each in typed(saved["entries"], list)])


def _entry(saved: Any) -> Entry:
    match saved:
        case ["call", int(caller), int(partner), bid, points, bool(carichi), str(judge)]:
            bid = None if bid is None else typed(bid, int)
            taken = known(points, VERDICTS) if isinstance(points, str) else typed(points, int)
            return Call(caller, partner, bid, taken, carichi, judge)
        case ["foul", seat, str(judge)]:
            return Foul(typed(seat, int), judge)
        case ["void", str(reason), str(judge)]:
            return Void(reason, judge)
        case ["tally", contract, counts]:
            return shaped(Tally, [contract, counts])
        case ["win", side, counts]:
            return shaped(Win, [side, counts])
        case _:
            raise TypeError(saved)
