"""Rules of thumb for the auction and the call."""

from itertools import takewhile

from engine.bots.calling.appraisal import appraisal, best_call
from engine.bots.chance import Dice
from engine.bots.position import bits
from engine.bots.temperaments import Traits
from engine.games.calling.rules import CallingRules
from engine.games.calling.settlement import stake
from engine.games.calling.view import CallingView
from engine.games.cards import CARDS, SUIT_OF, SUITS
from engine.games.view import View

LEAP = 10  # points over the last bid of chiamata
POINTS_CAUTION = 4  # with less to spare, a bid of points on the two does no better than a pass
_CARICHI_MARGIN = 10
_FILLERS = 4  # the points that others add to a sure trick


def dealt_hand(view: View) -> tuple[str, ...]:
    """This seat's hand, with the card that it has played to a blind trick."""
    return view.hand + tuple([play.card for play in view.trick if play.seat == view.seat])


def bid_terms(rules: CallingRules, word: str) -> tuple[int, str]:
    """The points that a bid commits to, and the ranks that its bidder may call."""
    if len(word) == 1:
        return rules.target, word
    return int(word), rules.order[-1] if rules.chiamata else rules.order


def count(view: CallingView, called: str) -> int:
    """The points that this seat expects from calling that card."""
    hand = bits([CARDS[name] for name in dealt_hand(view)])
    return appraisal(view.rules.order, called[0]).with_trumps(hand, SUIT_OF[CARDS[called]])


def raises_stakes(rules: CallingRules, points: int) -> bool:
    """Whether this is the least bid that plays for its multiple of the stakes."""
    return rules.rising and stake(points) > stake(points - 1)


def bid(view: CallingView, roll: Dice, traits: Traits) -> str:
    rules = view.rules
    order, daring = rules.order, traits.daring
    if rules.carichi and _sure_points(rules, view.hand) + daring >= rules.target + _CARICHI_MARGIN:
        return "carichi"
    if ranks := "".join([rank for rank in order if f"bid:{rank}" in view.legal]):
        points, called = best_call(order, view.hand, ranks)
        return f"bid:{called[0]}" if points + daring >= rules.target else "pass"
    limit = best_call(order, view.hand, order[-1] if rules.chiamata else order)[0] + daring
    lowest = max(view.bid + 1, rules.lowest_points)
    if limit < lowest:
        return "pass"
    # Far from its limit it jumps, as people do, or an auction would take thirty bids.
    return f"bid:{lowest + int((limit - lowest) * (0.2 + 0.3 * roll()) * traits.stride)}"


def call(view: CallingView) -> str:
    order = view.rules.order
    if view.phase == "call":
        return f"call:{best_call(order, view.hand, order)[1]}"
    return f"trump:{best_call(order, dealt_hand(view), view.called_rank)[1][1]}"


def longest_suit(view: CallingView) -> int:
    suits = [SUIT_OF[CARDS[name]] for name in view.hand]
    return max(map(suits.count, suits))


def masters(rules: CallingRules, hand: tuple[str, ...]) -> list[str]:
    """The unbroken runs from each ace."""
    suits = [[rank + suit for rank in rules.order] for suit in SUITS]
    return [card for cards in suits for card in takewhile(hand.__contains__, cards)]


def _sure_points(rules: CallingRules, hand: tuple[str, ...]) -> int:
    """What the masters would take without trumps."""
    return sum([rules.worth[CARDS[card]] + _FILLERS for card in masters(rules, hand)])
