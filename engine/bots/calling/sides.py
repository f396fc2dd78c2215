"""A regular's guess at who is with whom."""

from engine.games.calling.rules import CallingRules
from engine.games.calling.values import PLAYERS
from engine.games.calling.view import CallingView
from engine.games.cards import CARDS, SUIT_OF
from engine.games.tricks import Tricks

_ODDS = (1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377)  # by suspicion, from -6 to 6


def clue(kernel: Tricks, card: int, caller: int) -> int:
    """How much playing this card makes the seat on turn look like the caller's partner."""
    trick = kernel.trick
    callers_trick = bool(trick) and kernel.winner == caller
    takes = not trick or kernel.power[card] > kernel.best
    if takes and SUIT_OF[card] == kernel.trump:
        return -2 if callers_trick else 0
    worth = kernel.worth[card]
    gift = 3 if worth >= 10 else 1 if worth >= 3 else 0
    if takes and callers_trick:
        return -1
    if callers_trick or (caller - kernel.turn) % PLAYERS < PLAYERS - len(trick):
        return gift
    return 0 if takes else -gift


def friendship(view: CallingView, rules: CallingRules) -> list[float]:
    """By seat: the chance that it is on this seat's side."""
    me, caller = view.seat, view.caller
    if view.partner is not None:
        callers = (caller, view.partner)
        return [float((seat in callers) == (me in callers)) for seat in range(PLAYERS)]
    odds = _suspicion(view, rules)
    total = sum(odds)
    chances = [each / total if me == caller else 1 - each / total for each in odds]
    assert caller is not None
    chances[caller] = 0.0
    chances[me] = 1.0
    return chances


def _suspicion(view: CallingView, rules: CallingRules) -> list[int]:
    """By seat: the odds that it holds the called card."""
    assert view.caller is not None
    clues = [0] * PLAYERS
    trick_rules = rules.trick_rules(SUIT_OF[CARDS[view.called]])
    for trick in [*(trick.plays for trick in view.tricks), view.trick][rules.blind :]:
        hands = [[CARDS[play.card] for play in trick if play.seat == s] for s in range(PLAYERS)]
        kernel = Tricks(trick_rules, hands, trick[0].seat if trick else 0)
        for play in trick:
            clues[play.seat] += clue(kernel, CARDS[play.card], view.caller)
            kernel.play(CARDS[play.card])
    odds = [_ODDS[6 + max(-6, min(each, 6))] for each in clues]
    return [0 if seat in (view.seat, view.caller) else each for seat, each in enumerate(odds)]
