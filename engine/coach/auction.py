"""Reasons for a bid, a pass, a call and a monte."""

from collections.abc import Sequence

from engine.bots.calling.appraisal import best_call
from engine.bots.calling.bidding import dealt_hand, masters, raises_stakes
from engine.coach.reason import Reason
from engine.games.calling.rules import CallingRules
from engine.games.calling.settlement import stake
from engine.games.calling.view import CallingView
from engine.games.cards import CARDS, SUITS

KEEP = ""  # the answer of a seat that is not on turn, and does not throw its hand in
_LONG = 4  # cards of a suit that are worth a bid
_STRONG = 21  # the points of a suit's two best cards
_HIGH_BID = 70


def explain(view: CallingView, action: str) -> Reason | None:
    rules = view.rules
    verb, _, word = action.partition(":")
    hand = dealt_hand(view)
    if verb == "monte":
        return Reason("monte", points=_points(rules, hand))
    if action == KEEP:
        if rules.monte is None:
            return Reason("never-monte")
        if not view.interjections:
            return Reason("no-monte", points=_points(rules, hand))
        if view.bidder == view.seat:
            return Reason("keeps-bid")
        if view.bid > _HIGH_BID:
            return Reason("keeps-defence")
        return _holding("keeps-hand", rules, hand, _longest(rules, hand))
    if verb == "carichi":
        sure = masters(rules, hand)
        return Reason("carichi", cards=len(sure), points=_points(rules, sure)) if sure else None
    if verb == "pass":
        return _pass(view, rules)
    if verb == "bid":
        called = best_call(rules.order, hand, _callable(rules, word))[1]
        code = "bids-alone" if called in hand else "bids"
        holding = _holding(code, rules, hand, called[1])
        if not holding.cards:
            return None
        if code == "bids" and len(word) > 1 and raises_stakes(view.rules, int(word)):
            return holding._replace(code="bids-stakes", total=stake(int(word)))
        return holding._replace(card=called)
    return _call(view, rules, word if verb == "call" else view.called_rank + word)


def _callable(rules: CallingRules, bid: str) -> str:
    """The ranks that this bid would allow its maker to call."""
    if not rules.chiamata:
        return rules.order
    return bid if len(bid) == 1 else rules.order[-1]


def _pass(view: CallingView, rules: CallingRules) -> Reason | None:
    suit = _longest(rules, view.hand)
    longest = _holding("pass-short", rules, view.hand, suit)
    if longest.cards < _LONG - 1:
        return longest._replace(points=0)
    by_rank = f"bid:{rules.order[-1]}" in view.legal
    if view.bidder is not None and not by_rank:
        return longest._replace(code="pass-high", total=view.bid + 1)
    if view.bidder is not None and longest.cards >= _LONG:
        gone = rules.order[: rules.order.index(view.called_rank) + 1]
        if any(rank + suit not in view.hand for rank in gone):
            return Reason("pass-rank", card=view.called_rank + suit)
    if longest.cards > _LONG or longest.points >= _STRONG:
        return None
    return longest._replace(code="pass-weak")


def _call(view: CallingView, rules: CallingRules, called: str) -> Reason | None:
    hand, suit = dealt_hand(view), called[1]
    holding = _holding("calls", rules, hand, suit)
    if not holding.cards:
        return None
    if called in hand:
        return holding._replace(code="calls-own", card=called)
    missing = next(rank + suit for rank in rules.order if rank + suit not in hand)
    if view.phase == "call" and called == missing:
        return holding._replace(code="calls-highest")
    return holding._replace(card=called)


def _longest(rules: CallingRules, hand: Sequence[str]) -> str:
    holdings = [_holding("", rules, hand, suit) for suit in SUITS]
    return max(holdings, key=lambda holding: (holding.cards, holding.points)).suit


def _holding(code: str, rules: CallingRules, hand: Sequence[str], suit: str) -> Reason:
    cards = [card for card in hand if card[1] == suit]
    return Reason(code, suit=suit, cards=len(cards), points=_points(rules, cards))


def _points(rules: CallingRules, cards: Sequence[str]) -> int:
    return sum([rules.worth[CARDS[card]] for card in cards])
