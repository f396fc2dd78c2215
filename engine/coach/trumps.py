"""Reasons that hold in every game of the briscola pack. Each function tries its strongest first."""

from engine.coach.reason import Reason
from engine.coach.sight import Sight
from engine.games.cards import NAMES
from engine.games.view import View

RICH = 10  # points
_CONTESTED = 6  # with more stronger cards out, a card is not really a bid for the trick


class Sides:
    """Who is certainly with this seat, and who certainly against it."""

    def __init__(
        self,
        view: View,
        friends: list[int],
        foes: list[int],
        goal: int,
        reached: str,
        chief: int | None = None,
    ) -> None:
        self.friends, self.foes, self.chief = friends, foes, chief
        self.points = sum([view.points[seat] for seat in (view.seat, *friends)])
        self.goal, self.reached = goal, reached  # the points needed, and the code for getting them

    def named(self, seats: list[int]) -> int:
        """The one of these seats that a reason speaks of."""
        return next((seat for seat in seats if seat == self.chief), seats[-1])


def certain(sight: Sight, sides: Sides) -> Reason | None:
    """The trick goes to this seat's side, whatever the others hold."""
    ours = sight.beats or sight.holder in sides.friends
    rivals = [seat for seat in sight.later if seat not in sides.friends]
    if not ours or sight.threats(sight.card if sight.beats else sight.top, rivals):
        return None
    worth = sight.worth[sight.card]
    pot = sight.pot + worth
    if sides.points < sides.goal <= sides.points + pot:
        return Reason(sides.reached, total=sides.points + pot)
    if not sight.beats:
        if worth:
            return Reason("loads-sure", sight.holder, points=worth)
        return Reason("leaves-it", sight.holder)
    if not pot:
        return None
    if not sight.later:
        return Reason("takes-last", points=pot)
    return Reason("takes-sure", points=pot)


def contests(sight: Sight, sides: Sides) -> Reason | None:
    """Spending a trump or points on a trick that may yet be lost."""
    card = sight.card
    if not sight.beats or not (card in sight.trumps or sight.worth[card]):
        return None
    above = len(sight.above(card))
    if above > _CONTESTED:
        return None
    if above and sight.pot and sight.holder not in sides.friends:
        return Reason("overtakes", sight.holder, cards=above, points=sight.pot)
    safer = len(sight.threats(sight.top)) > len(sight.threats(card))
    if above and sight.pot and card in sight.trumps and safer:
        return Reason("guards", cards=above, points=sight.pot)
    if 0 < above <= 2 and sight.threats(card) and sight.may_take(sight.view.seat):
        return Reason("hard-to-beat", cards=above)
    return None


def gives_points(sight: Sight) -> bool:
    """Whether the card is a plain one, with points that it need not have risked."""
    worth = sight.worth[sight.card]
    return bool(worth) and sight.card not in sight.trumps and (worth >= RICH or not cheapest(sight))


def loads(sight: Sight, sides: Sides) -> Reason | None:
    """Giving points to a trick that a partner may take."""
    worth = sight.worth[sight.card]
    if not sight.beats and sight.holder in sides.friends and sight.may_take(sight.holder):
        return Reason("loads-friend", sight.holder, points=worth)
    if helpers := [seat for seat in sight.later if seat in sides.friends and sight.may_take(seat)]:
        return Reason("loads-later", sides.named(helpers), points=worth)
    return None


def only_trumped(sight: Sight) -> Reason | None:
    if sight.beats and not sight.of_suit(sight.above(sight.card)) and sight.threats(sight.card):
        return Reason("only-trumped", points=sight.worth[sight.card])
    return None


def spares(sight: Sight, sides: Sides, kept_back: Reason | None = None) -> Reason | None:
    """A card that is worth nothing. `kept_back` is a game's own reason not to take the trick."""
    if sight.worth[sight.card]:
        return None
    if sight.card in sight.trumps:
        plain = [card for card in sight.hand if card not in sight.trumps]
        if plain and all(sight.worth[card] for card in plain):
            return Reason("spares-points")
        if sight.later and len(sight.trumps) > 1 and sight.may_take(sight.view.seat):
            return Reason("small-trump", total=len(sight.trumps))
        return None
    if not sight.winners and sight.holder not in sides.friends:
        return Reason("cannot-win", sight.holder)
    if kept_back:
        return kept_back
    to_come = sum([sight.worth[card] for card in (*sight.hand, *sight.out)])
    poor = not sight.leading and sight.pot < min(RICH, to_come)
    if poor and set(sight.trumps) & set(sight.winners):
        return Reason("poor-trick", points=sight.pot) if sight.pot else Reason("empty-trick")
    foes = [seat for seat in sight.later if seat in sides.foes and sight.may_take(seat)]
    if foes and sight.view.rules.sides != sight.view.players:  # or it is no news who is a foe
        return Reason("foe-later", sides.named(foes))
    if sight.later:
        return Reason("risks-nothing", total=len(sight.later))
    return None


def cheapest(sight: Sight) -> Reason | None:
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


def keeps(sight: Sight) -> Reason | None:
    """The move makes sense for the card that it leaves in the hand."""
    kept = [card for card in sight.legal if card != sight.card]
    if masters := [card for card in kept if card in sight.trumps and sight.is_master(card)]:
        return Reason("keeps-master", card=NAMES[masters[0]])
    if sight.trumps and sight.card not in sight.trumps and sight.worth[sight.card] < RICH:
        best = max(sight.trumps, key=sight.power.__getitem__)
        return Reason("keeps-trump", card=NAMES[best])
    dearest = max(kept, key=sight.worth.__getitem__)
    if sight.worth[dearest] > sight.worth[sight.card]:
        return Reason("keeps-points", card=NAMES[dearest], points=sight.worth[dearest])
    return None
