"""A club regular, who plays by rules of thumb, and a beginner, who forgets them unless told."""

from engine.bots.calling import bidding, play
from engine.bots.calling.sense import sensible as sensible
from engine.bots.calling.talk import interjection as interjection
from engine.bots.chance import dice, lapse
from engine.bots.temperaments import Traits
from engine.games.calling.view import CallingView
from engine.games.cards import NAMES

_CAUTION = 8  # points by which a beginner undervalues a hand


def normal(view: CallingView, seed: int, traits: Traits) -> str:
    if view.phase == "auction" and view.called_rank == view.rules.order[-1]:
        traits = traits._replace(daring=traits.daring - bidding.POINTS_CAUTION)
    usual, sound = by_rule(view, seed, traits), sensible(view)
    if usual in sound:
        return usual
    if view.phase == "auction":
        lower = view.legal[view.legal.index(usual) :: -1]
        return next((action for action in lower if action in sound), sound[0])
    other = by_rule(view._replace(legal=tuple(sound)), seed, traits)
    return other if other in sound else sound[0]


def by_rule(view: CallingView, seed: int, traits: Traits) -> str:
    """Its first thought, which is what training imitates."""
    if view.phase == "auction":
        return bidding.bid(view, dice(seed, view), traits)
    return NAMES[play.card(view, traits)] if view.phase == "play" else bidding.call(view)


def easy(view: CallingView, seed: int, traits: Traits) -> str:
    if view.phase == "auction":
        return normal(view, seed, traits._replace(daring=traits.daring - _CAUTION))
    return (not play.said(view) and lapse(view, seed)) or normal(view, seed, traits)
