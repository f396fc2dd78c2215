"""Whatever the move, what the coach says for it is true."""

import random
from functools import cache
from pathlib import Path

import pytest

import engine
from engine.coach.aids import tally
from engine.coach.hints import explain
from engine.coach.reason import Reason
from tests.engine.coach.audit import audit
from tests.engine.coach.claims import CLAIMS, IMPLIED, holds
from tests.engine.coach.positions import POOR_HAND, matches, positions, with_unseen_swapped
from tests.engine.coach.truth import Truth
from web.app.coach.wording import WORDINGS

# Each record stops where this reason, which the coach once gave, says or implies something false.
FAULTS = {
    "hint-below-the-two": ("pass", Reason("pass-rank", card="2D")),
    "hint-loads-a-lost-trick": ("KD", Reason("past-caller", points=4)),
    "hint-unbeatable-trump": ("7D", Reason("loads-later", seat=1, points=10)),
}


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
        for action, reason, true in audit(match):
            assert reason.code in WORDINGS.of(match.game).reasons
            tried = found.setdefault(reason.code, [])
            tried.append(None if true else f"{action} {reason}\n{engine.dumps(match)[-500:]}")
    return found


def test_every_reason_is_true_of_the_whole_deal():
    false = {code: next(filter(None, tried)) for code, tried in verdicts().items() if any(tried)}
    assert not false, "\n".join(false.values())
    assert verdicts().keys() == CLAIMS.keys() >= IMPLIED.keys()


@pytest.mark.parametrize("name", FAULTS)
def test_a_reason_that_misleads_is_caught_and_no_longer_given(name):
    match = engine.loads((Path(__file__).parent / "faults" / f"{name}.toa").read_text("utf-8"))
    action, misleading = FAULTS[name]
    assert not holds(Truth(match, match.to_move, action), misleading)
    assert all(true for _action, _reason, true in audit(match))


def test_the_others_need_not_play_the_turned_card_to_leave_a_partner_the_trick():
    record = Path(__file__).parent / "faults" / "hint-past-the-turned-card.toa"
    match = engine.loads(record.read_text("utf-8"))
    assert ("3D", Reason("loads-later", seat=1, points=10), True) in list(audit(match))


@pytest.mark.parametrize("table", [*range(7), 9, 11])
def test_swapping_unseen_cards_changes_no_reason_and_no_count(table):
    whim, compared = random.Random(table), 0
    for match in positions(matches()[table], every=6 if table < 7 else 3):
        seat = match.to_move
        if twin := with_unseen_swapped(match, seat, whim):
            view, other = match.view(seat), twin.view(seat)
            assert twin.open_view(seat).open_hands != match.open_view(seat).open_hands
            assert tally(view) == tally(other)
            assert [explain(view, a) for a in view.legal] == [explain(other, a) for a in view.legal]
            compared += 1
    assert compared > 30
