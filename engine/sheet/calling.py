"""Checks an entry for a calling game and hands it to the settlement."""

from collections.abc import Sequence

from engine.games.calling import settlement
from engine.games.calling.result import CallingResult
from engine.games.calling.rules import CallingRules
from engine.games.calling.values import PLAYERS
from engine.games.pack import ALL_POINTS
from engine.games.seats import checked_seat
from engine.sheet.entries import (
    DROPPED,
    JUDGES,
    VOID_REASONS,
    BadEntry,
    Call,
    Entry,
    Foul,
    Void,
    check_points,
)

SEATS = (PLAYERS, PLAYERS + 1)  # with six, the dealer sits the deal out


def seats_at(rules: CallingRules) -> tuple[int, ...]:
    return SEATS


def refereed(rules: CallingRules) -> bool:
    return rules.chiamata


def void_reasons(rules: CallingRules) -> tuple[str, ...]:
    if not rules.chiamata:
        return VOID_REASONS[:1]
    return tuple([each for each in VOID_REASONS if each != "monte" or rules.monte is not None])


def playing(seats: int, dealer: int) -> list[int]:
    return [seat for seat in range(seats) if seats == PLAYERS or seat != dealer]


def cappotto_counts(rules: CallingRules) -> bool:
    """Whether the scorer must say that one side took every point."""
    return settlement.settle(rules, 0, 0, 1, rules.target, ALL_POINTS).cappotto


def result_of(
    rules: CallingRules,
    seats: int,
    dealer: int,
    entry: Entry,
    earlier: Sequence[CallingResult] = (),
) -> CallingResult:
    """The deal's result, wherever it stands on the sheet."""
    doubled = bool(earlier) and earlier[-1].doubles_next
    if not isinstance(entry, Call | Void | Foul):
        raise BadEntry("not-this-game")
    if entry.judge and not (rules.chiamata and entry.judge in JUDGES):
        raise BadEntry("not-this-game")
    at_table = [seat in playing(seats, dealer) for seat in range(seats)]
    if isinstance(entry, Void):
        return _void(rules, dealer, entry, doubled)._replace(scores=(0,) * seats)
    if isinstance(entry, Foul):
        if not rules.chiamata:
            raise BadEntry("not-this-game")
        scores = [int(plays) for plays in at_table]
        scores[checked_seat(entry.seat, seats)] = 1 - PLAYERS
        return _void(rules, dealer, Void("exposed"), doubled)._replace(scores=tuple(scores))
    caller, partner = (checked_seat(seat, seats) for seat in (entry.caller, entry.partner))
    result = _call(rules, dealer, entry, doubled)
    scores = [result.scores[-1] * plays for plays in at_table]
    scores[partner] = result.scores[1]
    scores[caller] = result.scores[0]
    return result._replace(scores=tuple(scores), caller=caller, partner=partner)


def check_place(
    rules: CallingRules, seats: int, dealer: int, entry: Entry, earlier: object, penalty: bool
) -> None:
    """Refuse what cannot happen on this sheet with this dealer."""
    if not isinstance(entry, Call | Foul):
        return
    if isinstance(entry, Foul) and not penalty:
        raise BadEntry("no-penalty")
    named = {entry.seat} if isinstance(entry, Foul) else {entry.caller, entry.partner}
    if not named <= set(playing(seats, dealer)):
        raise BadEntry("sits-out", seat=dealer)


def _void(rules: CallingRules, dealer: int, entry: Void, doubled: bool) -> CallingResult:
    if entry.reason == DROPPED:
        raise BadEntry("dropped-not-void")
    if entry.reason not in void_reasons(rules):
        raise BadEntry("not-this-game")
    return settlement.void(rules, dealer, entry.reason, doubled)


def _call(rules: CallingRules, dealer: int, entry: Call, doubled: bool) -> CallingResult:
    """As for five, with the caller in the first seat and any partner in the second."""
    points, partner = entry.points, int(entry.partner != entry.caller)
    by_rank = entry.bid is None and isinstance(points, int)
    if (entry.carichi and not rules.carichi) or (by_rank and not rules.chiamata):
        raise BadEntry("not-this-game")
    if entry.carichi and (partner or entry.bid is not None):
        raise BadEntry("carichi-alone")
    bid = rules.target if entry.bid is None else entry.bid
    if not rules.target <= bid <= ALL_POINTS:
        raise BadEntry("bid-range", lowest=rules.lowest_points, most=ALL_POINTS)
    if isinstance(points, str):
        points = bid if points == "made" else bid - 1  # any count with that verdict scores alike
    else:
        check_points(rules, points)
    return settlement.settle(rules, dealer, 0, partner, bid, points, doubled=doubled)
