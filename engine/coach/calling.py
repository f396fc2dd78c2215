"""Reasons for playing a card in a calling game. Each function tries its strongest reason first."""

from engine.bots.calling.play import said
from engine.coach import auction, trumps
from engine.coach.aids import Suspect
from engine.coach.reason import Reason
from engine.coach.sight import Sight
from engine.coach.trumps import Sides
from engine.games.calling.rules import CallingRules
from engine.games.calling.talk import PLAY_IT
from engine.games.calling.view import CallingView
from engine.games.cards import CARDS, NO_SUIT, SUITS
from engine.games.pack import ALL_POINTS

_LIKELY = 60  # percent
_SHORT = 2  # cards of a suit


def _sides(view: CallingView) -> Sides:
    callers = {view.caller, view.partner}
    calling = view.seat in callers
    others = [seat for seat in range(view.players) if seat != view.seat]
    known = [seat for seat in others if view.partner is not None or seat == view.caller]
    friends = [seat for seat in known if (seat in callers) == calling]
    foes = [seat for seat in known if seat not in friends]
    goal = (view.bid, "makes-bid") if calling else (ALL_POINTS + 1 - view.bid, "breaks-bid")
    return Sides(view, friends, foes, *goal, view.caller)


def explain(view: CallingView, name: str, suspect: Suspect | None) -> Reason | None:
    if view.phase != "play":
        return auction.explain(view, name)
    rules = view.rules
    if not view.called and not view.carichi:
        return _blind(view, rules, name)
    trump = SUITS.index(view.trump) if view.trump else NO_SUIT
    sight, sides = Sight(view, rules.trick_rules(trump), CARDS[name]), _sides(view)
    return (
        trumps.certain(sight, sides)
        or _asked(view, name)
        or trumps.contests(sight, sides)
        or _loads(view, sight, sides, suspect)
        or trumps.spares(sight, sides, _hides(view, sight))
        or trumps.cheapest(sight)
        or trumps.keeps(sight)
    )


def _asked(view: CallingView, name: str) -> Reason | None:
    if name == view.called and view.caller is not None and (view.caller, PLAY_IT) in said(view):
        return Reason("asked", view.caller)
    return None


def _loads(view: CallingView, sight: Sight, sides: Sides, suspect: Suspect | None) -> Reason | None:
    """Giving points to a trick that this seat's side may take."""
    if not trumps.gives_points(sight):
        return None
    if reason := trumps.loads(sight, sides):
        return reason
    worth = sight.worth[sight.card]
    contenders = {view.seat if sight.beats else sight.holder, *sight.later}
    if view.caller in sides.foes and contenders.isdisjoint(sides.foes):
        return Reason("past-caller", points=worth)
    guessing = view.seat == view.caller and view.partner is None
    if guessing and suspect and suspect.percent >= _LIKELY and sight.may_take(suspect.seat):
        return Reason("loads-likely", suspect.seat, points=worth, total=suspect.percent)
    return trumps.only_trumped(sight) or _hopes(view, sight, worth)


def _hopes(view: CallingView, sight: Sight, worth: int) -> Reason | None:
    """Points for a trick whose taker is anybody's guess."""
    if view.partner is not None:
        return None
    if view.seat == view.caller:
        return Reason("partner-later", points=worth) if sight.leading else None
    # At most one of the seats besides the caller's is the partner. The rest lack the called card.
    others = [seat for seat in sight.later if seat != view.caller]
    if len(others) > 1 and sight.may_take(others[-1], without=CARDS[view.called]):
        return Reason("defenders-later", total=len(others) - 1, points=worth)
    return None


def _hides(view: CallingView, sight: Sight) -> Reason | None:
    hiding = view.seat == view.partner != view.caller and not view.unmasked
    if hiding and not sight.leading and CARDS[view.called] in sight.winners:
        return Reason("stays-hidden", card=view.called)
    return None


def _blind(view: CallingView, rules: CallingRules, name: str) -> Reason | None:
    """The first trick, before the suit is named."""
    worth = rules.worth[CARDS[name]]
    pot = sum([rules.worth[CARDS[play.card[0] + SUITS[0]]] for play in view.trick])
    suits = [card[1] for card in view.hand]
    if view.seat == view.caller and pot and suits.count(name[1]) == max(map(suits.count, suits)):
        return Reason("blind-trump", suit=name[1], points=pot)
    if not worth:
        return Reason("blind-nothing")
    if worth == min([rules.worth[CARDS[card]] for card in view.hand]):
        return Reason("cheapest", points=worth)
    led = view.trick[0].card[1] if view.trick else name[1]
    if name == rules.order[0] + led:
        return Reason("only-trumped", points=worth)
    if view.seat != view.caller and suits.count(name[1]) == min(_SHORT, *map(suits.count, suits)):
        return Reason("blind-short", suit=name[1], cards=suits.count(name[1]))
    return None
