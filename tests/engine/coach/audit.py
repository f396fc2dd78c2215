"""Asks the coach about the moves of a position, and checks each reason that it gives."""

from engine.coach.aids import Suspect
from engine.coach.auction import KEEP
from engine.coach.hints import explain
from tests.engine.coach.claims import holds
from tests.engine.coach.truth import Truth


def offers(match, move=None):
    """By seat: the moves about which the coach could be asked. Two bids stand for them all."""
    legal = match.legal_actions()
    higher = [action for action in legal if action[4:].isdigit() and action[5:]][2:]
    moves = {match.to_move: [move] if move else [each for each in legal if each not in higher]}
    if match.deals[-1].phase == "auction" and match.rules.chiamata:
        for seat in range(match.players):
            if match.interjections(seat) or not move or seat == match.to_move:
                moves[seat] = [*moves.get(seat, ()), *match.interjections(seat), KEEP]
    return moves


def audit(match, move=None):
    """Yields each move, or just this one, with its reason and whether that holds."""
    for seat, actions in offers(match, move).items():
        view, open_view = match.view(seat), match.open_view(seat)
        suspect = Suspect((seat + 1 + len(view.events) % 4) % 5, 70 if len(view.hand) % 2 else 30)
        for action in actions:
            if reason := explain(view, action, suspect):
                yield action, reason, bool(holds(Truth(match, seat, action, open_view), reason))
