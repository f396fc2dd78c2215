"""Whatever the move, what the coach says for it is true."""

import random
from functools import cache

import pytest

import engine
from engine.coach.aids import Suspect, tally
from engine.coach.auction import KEEP
from engine.coach.hints import explain
from tests.coach.claims import CLAIMS, Truth
from tests.coach.positions import POOR_HAND, matches, positions, with_unseen_swapped


def offers(match):
    """Each seat and move about which the coach could be asked."""
    view = match.view(match.to_move)
    bids = [action for action in view.legal if action[4:].isdigit()]
    yield from [(view.seat, action) for action in view.legal if action not in bids[2:]]
    if view.phase == "auction" and view.game == "chiamata":
        for seat in range(match.players):
            yield from [(seat, action) for action in (*match.interjections(seat), KEEP)]


def poor_hand():
    match = engine.loads(POOR_HAND)
    yield match
    for bid in ("bid:A", "bid:80"):
        match.apply(bid)
        yield match


@cache
def verdicts():
    """By code: how often it was given, and where it was false."""
    found = {}
    for match in (each for source in [*map(positions, matches()), poor_hand()] for each in source):
        for seat, action in offers(match):
            view = match.view(seat)
            suspect = Suspect((seat + 2) % 5, 70 if len(view.hand) % 2 else 30)
            if reason := explain(view, action, suspect):
                tried = found.setdefault(reason.code, [])
                true = CLAIMS[reason.code](Truth(match, seat, action), reason)
                tried.append(None if true else f"{action} {reason}\n{engine.dumps(match)[-500:]}")
    return found


def test_every_reason_is_true_of_the_whole_deal():
    false = {code: next(filter(None, tried)) for code, tried in verdicts().items() if any(tried)}
    assert not false, "\n".join(false.values())
    assert verdicts().keys() == CLAIMS.keys()


@pytest.mark.parametrize("table", range(7))
def test_swapping_unseen_cards_changes_no_reason_and_no_count(table):
    whim, compared = random.Random(table), 0
    for match in positions(matches()[table], every=6):
        seat = match.to_move
        if twin := with_unseen_swapped(match, seat, whim):
            view, other = match.view(seat), twin.view(seat)
            assert twin.open_view(seat).open_hands != match.open_view(seat).open_hands
            assert tally(view) == tally(other)
            assert [explain(view, a) for a in view.legal] == [explain(other, a) for a in view.legal]
            compared += 1
    assert compared > 30
