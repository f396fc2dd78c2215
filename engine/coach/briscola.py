"""Reasons for playing a card at plain briscola."""

from engine.coach import trumps
from engine.coach.reason import Reason
from engine.coach.sight import Sight
from engine.games.briscola.rules import ENOUGH
from engine.games.briscola.view import BriscolaView
from engine.games.cards import CARDS, SUITS


def explain(view: BriscolaView, name: str, suspect: object) -> Reason | None:
    rules = view.rules
    sight = Sight(view, rules.trick_rules(SUITS.index(view.trump)), CARDS[name])
    friends = list(rules.partners(view.seat))
    foes = [seat for seat in range(view.players) if seat not in (view.seat, *friends)]
    sides = trumps.Sides(view, friends, foes, ENOUGH, "wins-deal")
    return (
        trumps.certain(sight, sides)
        or _turned(view, sight, sides)
        or trumps.contests(sight, sides)
        or _loads(sight, sides)
        or _stays_last(view, sight)
        or trumps.spares(sight, sides)
        or trumps.cheapest(sight)
        or trumps.keeps(sight)
    )


def _turned(view: BriscolaView, sight: Sight, sides: trumps.Sides) -> Reason | None:
    """Losing the trick before the last draw: the seat before its winner draws the turned card."""
    if not view.last_draw or sight.worth[sight.card] >= sight.worth[CARDS[view.turned]]:
        return None
    if not sight.later and not sight.beats and (sight.holder - 1) % view.players == view.seat:
        return Reason("draws-turned", sight.holder, view.turned)
    yields = sight.card not in sight.trumps if sight.leading else not sight.beats
    if view.rules.sides == 2 and yields and any(map(sight.may_take, sides.foes)):
        return Reason("loser-draws", card=view.turned)
    return None


def _loads(sight: Sight, sides: trumps.Sides) -> Reason | None:
    if not trumps.gives_points(sight):
        return None
    return trumps.loads(sight, sides) or trumps.only_trumped(sight)


def _stays_last(view: BriscolaView, sight: Sight) -> Reason | None:
    """Leaving an empty trick to its leader, though a plain card would take it."""
    could_win = set(sight.winners) - set(sight.trumps)
    empty = not sight.pot and not sight.worth[sight.card]
    if could_win and empty and not (sight.later or sight.beats):
        return Reason("stays-last", sight.holder) if sight.holder == view.trick[0].seat else None
    return None
