"""A sheet as the JSON that the device stores. Scores are never stored, only worked out."""

from datetime import date
from typing import Any

from engine.formats import versions
from engine.formats.versions import known, listed, natural, typed
from engine.games.kinds import ALL_CONTRACTS, CATALOGUE
from engine.sheet.entries import VERDICTS, Call, Entry, Foul, Tally, Void
from engine.sheet.sheet import Heading, Sheet, Ticket

_KINDS = {Call: "call", Void: "void", Foul: "foul", Tally: "tally"}


def dumps(sheet: Sheet) -> str:
    heading = sheet.heading
    saved = {
        **heading._asdict(),
        "options": dict(heading.options),
        "day": heading.day.isoformat(),
        "ticket": heading.ticket and heading.ticket._asdict(),
        "entries": [[_KINDS[type(entry)], *entry] for entry in sheet.entries],
    }
    return versions.dumps("sheet", saved)


def loads(text: str) -> Sheet:
    return versions.loads("sheet", text, _sheet)


def _sheet(saved: dict[str, Any]) -> Sheet:
    return Sheet(_heading(saved), [_entry(each) for each in typed(saved["entries"], list)])


def _heading(saved: dict[str, Any]) -> Heading:
    return Heading(
        known(saved["game"], CATALOGUE),
        typed(saved["options"], dict),
        listed(saved["names"], str),
        typed(saved["first_dealer"], int),
        date.fromisoformat(saved["day"]),
        typed(saved["accepted"], bool),
        typed(saved.get("penalty", False), bool),  # version 1 has neither of these two
        _ticket(saved["ticket"]) if saved.get("ticket") else None,
    )


def _ticket(saved: dict[str, Any]) -> Ticket:
    return Ticket(
        natural(saved["tournament"]),
        natural(saved["round"]),
        natural(saved["table"]),
        tuple(map(natural, typed(saved["players"], list))),
        typed(saved["final"], bool),
        natural(saved["minutes"]),
        typed(saved["title"], str),
    )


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
        case ["tally", str(contract), list(counts)]:
            by_seat = [tuple(listed(each, int)) for each in counts]
            return Tally(known(contract, ALL_CONTRACTS), tuple(by_seat))
        case _:
            raise TypeError(saved)
