"""Who pays whom at the end of a deal."""

from engine.games.calling.result import CallingResult
from engine.games.calling.rules import CallingRules
from engine.games.calling.values import PLAYERS, shares
from engine.games.kinds import Outcome
from engine.games.pack import ALL_POINTS


def stake(bid: int) -> int:
    """What rising stakes multiply by: 1 up to 70, 2 from 71 to 80, and so on."""
    return max(1, (bid - 1) // 10 - 5)


def settle(
    rules: CallingRules,
    dealer: int,
    caller: int,
    partner: int,
    bid: int,
    points: int,
    called: str = "",
    doubled: bool = False,
) -> CallingResult:
    """The result of a deal in which the caller's side took `points`."""
    made = points >= bid
    by_bid = stake(bid) if rules.rising else 1
    cappotto = rules.cappotto and points in (0, ALL_POINTS)
    factor = (1 if made else -1) * by_bid * (2 if cappotto else 1) * (2 if doubled else 1)
    scores = tuple([share * factor for share in shares(caller, partner)])
    outcome: Outcome = "made" if made else "failed"
    return CallingResult(
        dealer, outcome, scores, doubled, caller, partner, called, bid, points, by_bid, cappotto
    )


def void(rules: CallingRules, dealer: int, cause: str, doubled: bool) -> CallingResult:
    """Any cause but "passed" has the same seat deal again. Only a "monte" doubles the redeal."""
    outcome: Outcome = "passed" if cause == "passed" else "monte"
    doubled = doubled or (cause == "monte" and rules.double_redeal)
    return CallingResult(dealer, outcome, (0,) * PLAYERS, doubled=doubled)
