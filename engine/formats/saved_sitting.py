"""A sitting as the JSON that the device stores."""

import re
from datetime import date
from typing import Any

from engine.formats import record, versions
from engine.formats.link.kinds import Challenge, read
from engine.formats.shapes import known, shaped, typed
from engine.games.match import Match
from engine.session.aided import Aided
from engine.session.sitting import ORIGIN_KINDS, Origin, Player, Sitting

_PLAIN = {
    "id": str,
    "deal_seed": int,
    "bot_seed": int,
    "bots": int,
    "hints": int,
    "undos": int,
    "stacked": list,
    "stop": int,
    "earlier_tries": int,
}
_SINCE_VERSION_2: dict[str, object] = {
    "bots": 2,
    "undone": [],
    "help_at": [],
    "earlier_tries": 0,
    "unnamed": [],
}


def dumps(sitting: Sitting) -> str:
    saved = {name: getattr(sitting, name) for name in (*_PLAIN, "seats", "seen", "help_at")}
    saved |= {"undone": sitting.undone, "unnamed": [*sitting.unnamed]}
    if sitting.aided:
        saved["aided"] = sitting.aided
    if sitting.held:
        saved |= {"held": sitting.held, "window": sitting.window}
    match = sitting.match
    for seat, name in sitting.unnamed.items():  # so a change of language changes no record
        match = match.renamed(seat, name)
    kind, first, day, link = sitting.origin
    origin = {"kind": kind, "first": first, "date": day, "link": link}
    saved["origin"] = {name: value for name, value in origin.items() if value}
    # "over" is for the home page, which has no engine to read the record with.
    saved |= {"over": sitting.finished, "record": record.dumps(match)}
    return versions.dumps("sitting", saved)


def loads(text: str) -> Sitting:
    return versions.loads("sitting", text, _sitting)


def glance(text: str) -> tuple[str, bool]:
    """Its id and whether it is over, without the time that it takes to play through its record."""
    identity = re.search(r'"id": ?"([^"]*)"', text)
    return identity[1] if identity else "", bool(re.search(r'"over": ?true', text))


def _sitting(saved: dict[str, Any]) -> Sitting:
    saved = _SINCE_VERSION_2 | saved
    match = record.loads(typed(saved["record"], str))
    sitting = Sitting(match, shaped(list[Player], saved["seats"]))
    for name, kind in _PLAIN.items():
        setattr(sitting, name, typed(saved[name], kind))
    sitting.seen, sitting.help_at = shaped(list[list[int]], [saved["seen"], saved["help_at"]])
    sitting.undone = shaped(set[int], saved["undone"])
    sitting.aided = shaped(list[Aided], saved.get("aided", []))
    if not (sitting.people and len(sitting.seats) == len(sitting.seen) == match.players):
        raise ValueError("seats")
    if "held" in saved:
        sitting.held = known(saved["held"], match.legal_actions())
        sitting.window = shaped(list[int], saved["window"])
        if not set() < set(sitting.window) <= set(range(match.players)):
            raise ValueError("window")
    unnamed = shaped(list[int], saved["unnamed"])
    sitting.unnamed = {seat: match.names[seat] for seat in sitting.people if seat in unnamed}
    for piles in sitting.stacked:
        Match(match.game, match.options, 0, None).deal_piles(piles)
    if origin := typed(saved["origin"], dict):
        _set_origin(sitting, origin)
    return sitting


def _set_origin(sitting: Sitting, saved: dict[str, Any]) -> None:
    """Most of it is first used when the match is over, which is too late to find it damaged."""
    origin = Origin(known(saved["kind"], ORIGIN_KINDS), typed(saved.get("first", 0), int))
    if not 0 <= origin.first <= len(sitting.match.deals):
        raise ValueError("first")
    if origin.kind == "daily":
        origin = origin._replace(day=date.fromisoformat(saved["date"]))
    elif origin.kind == "challenge":
        sent = read(typed(saved["link"], str))
        if not isinstance(sent, Challenge):
            raise ValueError("link")
        # Written afresh, so that it equals the same challenge in a link of any version.
        origin, sitting.sent = origin._replace(link=sent.fragment()), sent.match.deals
    sitting.origin = origin
