"""Reasons for playing a card at briscola. Each function tries its strongest reason first."""

from engine.bots.calling.play import RICH, said
from engine.coach import auction
from engine.coach.aids import Suspect
from engine.coach.reason import Reason
from engine.coach.sight import Sight
from engine.games.calling.rules import CallingRules
from engine.games.calling.talk import PLAY_IT
from engine.games.calling.values import ALL_POINTS
from engine.games.calling.view import CallingView
from engine.games.cards import CARDS, NAMES, NO_SUIT, SUITS

_LIKELY = 60  # percent
_SHORT = 2  # cards of a suit
_CONTESTED = 6  # with more stronger cards out, a card is not really a bid for the trick


class Sides:
    """Who is certainly with this seat, and who certainly against it."""

    def __init__(self, view: CallingView) -> None:
        callers = {view.caller, view.partner}
        self.calling = view.seat in callers
        others = [seat for seat in range(view.players) if seat != view.seat]
        known = [seat for seat in others if view.partner is not None or seat == view.caller]
        self.friends = [seat for seat in known if (seat in callers) == self.calling]
        self.foes = [seat for seat in known if seat not in self.friends]
        self.points = sum([view.points[seat] for seat in (view.seat, *self.friends)])
        self.goal = view.bid if self.calling else ALL_POINTS + 1 - view.bid


def explain(view: CallingView, name: str, suspect: Suspect | None) -> Reason | None:
    if view.phase != "play":
        return auction.explain(view, name)
    rules = view.rules
    if not view.called and not view.carichi:
        return _blind(view, rules, name)
    trump = SUITS.index(view.trump) if view.trump else NO_SUIT
    sight, sides = Sight(view, rules.trick_rules(trump), CARDS[name]), Sides(view)
    return (
        _certain(sight, sides)
        or _asked(view, name)
        or _contests(sight, sides)
        or _loads(view, sight, sides, suspect)
        or _spares(view, sight, sides)
        or _cheapest(sight)
        or _keeps(sight)
    )


def _certain(sight: Sight, sides: Sides) -> Reason | None:
    """The trick goes to this seat's side, whatever the others hold."""
    ours = sight.beats or sight.holder in sides.friends
    rivals = [seat for seat in sight.later if seat not in sides.friends]
    if not ours or sight.threats(sight.card if sight.beats else sight.top, rivals):
        return None
    worth = sight.worth[sight.card]
    pot = sight.pot + worth
    if sides.points < sides.goal <= sides.points + pot:
        return Reason("makes-bid" if sides.calling else "breaks-bid", total=sides.points + pot)
    if not sight.beats:
        if worth:
            return Reason("loads-sure", sight.holder, points=worth)
        return Reason("leaves-it", sight.holder)
    if not pot:
        return None
    if not sight.later:
        return Reason("takes-last", points=pot)
    return Reason("takes-sure", points=pot)


def _asked(view: CallingView, name: str) -> Reason | None:
    if name == view.called and view.caller is not None and (view.caller, PLAY_IT) in said(view):
        return Reason("asked", view.caller)
    return None


def _contests(sight: Sight, sides: Sides) -> Reason | None:
    """Spending a trump or points on a trick that may yet be lost."""
    card = sight.card
    if not sight.beats or not (card in sight.trumps or sight.worth[card]):
        return None
    above = len(sight.above(card))
    if above > _CONTESTED:
        return None
    if above and sight.pot and sight.holder not in sides.friends:
        return Reason("overtakes", sight.holder, cards=above, points=sight.pot)
    if above and sight.pot and card in sight.trumps and len(sight.above(sight.top)) > above:
        return Reason("guards", cards=above, points=sight.pot)
    if 0 < above <= 2 and sight.threats(card) and sight.may_take(sight.view.seat):
        return Reason("hard-to-beat", cards=above)
    return None


def _loads(view: CallingView, sight: Sight, sides: Sides, suspect: Suspect | None) -> Reason | None:
    """Giving points to a trick that this seat's side may take."""
    worth = sight.worth[sight.card]
    if not worth or sight.card in sight.trumps:
        return None
    if worth < RICH and _cheapest(sight):
        return None
    if not sight.beats and sight.holder in sides.friends and sight.may_take(sight.holder):
        return Reason("loads-friend", sight.holder, points=worth)
    if helpers := [seat for seat in sight.later if seat in sides.friends and sight.may_take(seat)]:
        helper = next((seat for seat in helpers if seat == view.caller), helpers[-1])
        return Reason("loads-later", helper, points=worth)
    contenders = {view.seat if sight.beats else sight.holder, *sight.later}
    if view.caller in sides.foes and contenders.isdisjoint(sides.foes):
        return Reason("past-caller", points=worth)
    guessing = view.seat == view.caller and view.partner is None
    if guessing and suspect and suspect.percent >= _LIKELY and sight.may_take(suspect.seat):
        return Reason("loads-likely", suspect.seat, points=worth, total=suspect.percent)
    return _hopes(view, sight, worth)


def _hopes(view: CallingView, sight: Sight, worth: int) -> Reason | None:
    """Points for a trick whose taker is anybody's guess."""
    if sight.beats and not sight.of_suit(sight.above(sight.card)) and sight.threats(sight.card):
        return Reason("only-trumped", points=worth)
    if view.partner is not None:
        return None
    if view.seat == view.caller:
        return Reason("partner-later", points=worth) if sight.leading else None
    # At most one of the seats besides the caller's is the partner. The rest lack the called card.
    others = [seat for seat in sight.later if seat != view.caller]
    if len(others) > 1 and sight.may_take(others[-1], without=CARDS[view.called]):
        return Reason("defenders-later", total=len(others) - 1, points=worth)
    return None


def _spares(view: CallingView, sight: Sight, sides: Sides) -> Reason | None:
    """A card that is worth nothing."""
    if sight.worth[sight.card]:
        return None
    if sight.card in sight.trumps:
        plain = [card for card in sight.hand if card not in sight.trumps]
        if plain and all(sight.worth[card] for card in plain):
            return Reason("spares-points")
        if sight.later and len(sight.trumps) > 1 and sight.may_take(view.seat):
            return Reason("small-trump", total=len(sight.trumps))
        return None
    if not sight.winners and sight.holder not in sides.friends:
        return Reason("cannot-win", sight.holder)
    hiding = view.seat == view.partner != view.caller and not view.unmasked
    if hiding and not sight.leading and CARDS[view.called] in sight.winners:
        return Reason("stays-hidden", card=view.called)
    to_come = sum([sight.worth[card] for card in (*sight.hand, *sight.out)])
    poor = not sight.leading and sight.pot < min(RICH, to_come)
    if poor and set(sight.trumps) & set(sight.winners):
        return Reason("poor-trick", points=sight.pot) if sight.pot else Reason("empty-trick")
    if foes := [seat for seat in sight.later if seat in sides.foes and sight.may_take(seat)]:
        return Reason("foe-later", view.caller if view.caller in foes else foes[-1])
    if sight.later:
        return Reason("risks-nothing", total=len(sight.later))
    return None


def _cheapest(sight: Sight) -> Reason | None:
    card, worth = sight.card, sight.worth
    plain = [each for each in sight.legal if each not in sight.trumps]
    if not plain:
        lowest = card == min(sight.trumps, key=sight.power.__getitem__)
        return Reason("only-trumps") if lowest else None
    if card not in plain or worth[card] > min([worth[each] for each in plain]):
        return None
    if not worth[card]:
        return Reason("gives-nothing")
    return Reason("cheapest-plain" if sight.trumps else "cheapest", points=worth[card])


def _keeps(sight: Sight) -> Reason | None:
    """The move makes sense for the card that it leaves in the hand."""
    kept = [card for card in sight.legal if card != sight.card]
    if masters := [card for card in kept if card in sight.trumps and not sight.above(card)]:
        return Reason("keeps-master", card=NAMES[masters[0]])
    if sight.trumps and sight.card not in sight.trumps and sight.worth[sight.card] < RICH:
        best = max(sight.trumps, key=sight.power.__getitem__)
        return Reason("keeps-trump", card=NAMES[best])
    dearest = max(kept, key=sight.worth.__getitem__)
    if sight.worth[dearest] > sight.worth[sight.card]:
        return Reason("keeps-points", card=NAMES[dearest], points=sight.worth[dearest])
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
