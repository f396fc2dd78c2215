"""A club regular, who plays by rules of thumb, and a beginner, who forgets them."""

from engine.bots.chance import lapse
from engine.bots.king import contract, domino, play
from engine.bots.king.sense import sensible as sensible
from engine.bots.temperaments import Traits
from engine.games.cards import NAMES
from engine.games.king.view import KingView


def normal(view: KingView, seed: int, traits: Traits) -> str:
    usual, sound = by_rule(view, seed, traits), sensible(view)
    return usual if usual in sound else by_rule(view._replace(legal=tuple(sound)), seed, traits)


def by_rule(view: KingView, seed: int, traits: Traits) -> str:
    """Its first thought, which is what training imitates."""
    if view.phase == "contract":
        return contract.choose(view, traits)
    return NAMES[domino.card(view, traits) if view.phase == "domino" else play.card(view)]


def easy(view: KingView, seed: int, traits: Traits) -> str:
    return lapse(view, seed) or normal(view, seed, traits)
