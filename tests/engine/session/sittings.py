"""Sittings to test with."""

import engine
from engine.session.sitting import PERSON, Sitting

NAMES = ["Anna", "Beppe", "Carla", "Dario", "Elsa", "Franco"]


def sitting(
    game, moves="", hands=None, people=(0,), dealer=None, seed=1, level="normal", **options
):
    """A match in its first deal. Unless a dealer is given, seat A speaks first."""
    players = engine.new(game, **options).players
    dealer = players - 1 if dealer is None else dealer
    match = engine.new(game, dealer=dealer, names=NAMES[:players], **options)
    made = Sitting(match, [PERSON if s in people else level for s in range(players)], seed, seed)
    made.stacked = [[hand.split() for hand in hands]] if hands else []
    made.deal()
    for action in moves.split():
        match.apply(action)
    return made


def played_on(made, until=lambda view: False):
    """The sitting, with bots playing every seat until seat A's view suits or the deal ends."""
    match = made.match
    while match.to_move is not None and not until(match.view(0)):
        match.apply(engine.bot("normal", 1).choose(match.view(match.to_move)))
    return made
