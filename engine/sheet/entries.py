"""What the scorer writes down for one deal, and why it may be refused."""

from functools import cache
from typing import Literal, NamedTuple, TypeAlias, get_args

from engine.errors import Refusal
from engine.games.kinds import Contract
from engine.games.rules import Rules

JUDGES = ("onlookers", "players", "owner")  # who settles a dispute, each if the last could not
VOID_REASONS = ("passed", "monte", "exposed", "interrupted")
DROPPED = "dropped"  # often claimed as a reason, and never one

Verdict = Literal["made", "failed"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)

REASONS = {
    "not-this-game": "this game has no such entry",
    "not-accepted": "the players must accept the rules first",
    "sheet-full": "all {deals} deals are already written",
    "match-won": "the match is already won",
    "too-many-rows": "a sheet holds at most {most} rows",
    "bid-range": "a bid is from {lowest} to {most} points",
    "points-range": "a side takes from 0 to {most} points",
    "points-impossible": "no cards add up to {points} points",
    "carichi-alone": "a carichi is played alone, with no bid",
    "dropped-not-void": "a player who drops their own cards cannot void the deal",
    "completed-not-void": "a completed deal is never void",
    "sits-out": "seat {seat} deals, and sits this deal out",
    "no-penalty": "errors are not scored on this sheet",
    "contract-used": "this dealer has already chosen {contract}",
    "contract-imposed": "this deal must be {contract}",
    "contract-chosen": "the dealer chooses this deal's contract",
    "wrong-sum": "{what} add up to {count}, and must add up to {total}",
    "penalties-clash": "the court cards of hearts count under more than one penalty",
    "one-goes-out": "exactly one player ends with no cards",
    "too-many-left": "seat {seat} started with only {most} cards",
}


class BadEntry(Refusal):
    """Something that cannot have happened at the table."""

    wordings = REASONS


class Call(NamedTuple):
    """A calling game's deal that was played out."""

    caller: int
    partner: int  # the caller's own seat when alone
    bid: int | None  # None for the target: a bid of a rank, a carichi, or one that was not written
    points: int | Verdict  # taken by the caller's side, or only whether they were enough
    carichi: bool = False
    judge: str = ""  # who settled a dispute over it


class Void(NamedTuple):
    """A deal that does not count."""

    reason: str
    judge: str = ""


class Foul(NamedTuple):
    """A player's error in the blind trick, or a false monte. They pay, and it is dealt again."""

    seat: int
    judge: str = ""


class Tally(NamedTuple):
    """A deal of King."""

    contract: Contract
    counts: tuple[tuple[int, ...], ...]  # for each thing that the contract counts, by seat


class Win(NamedTuple):
    """A deal of plain briscola."""

    side: int | None  # None for a tie
    counts: tuple[int, ...] = ()  # each side's points, if they were written


Entry: TypeAlias = Call | Void | Foul | Tally | Win


def check_points(rules: Rules, points: int) -> None:
    """Refuse a count that no side can have taken."""
    if not 0 <= points <= rules.card_points:
        raise BadEntry("points-range", most=rules.card_points)
    if points not in _sums(rules.worth, rules.deck):
        raise BadEntry("points-impossible", points=points)


@cache
def _sums(worth: tuple[int, ...], deck: tuple[int, ...]) -> frozenset[int]:
    """What some of the cards can add up to: never 1, and so never 119."""
    sums = {0}
    for card in deck:
        sums |= {total + worth[card] for total in sums}
    return frozenset(sums)
