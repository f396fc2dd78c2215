"""Normal, the expert and the coach keep clear of every kind of howler."""

from collections import Counter
from itertools import chain
from pathlib import Path

import pytest

import engine
from engine.bots import expert
from engine.bots.temperaments import TRAITS
from engine.coach.hints import hint
from engine.coach.judging import judge
from tests.engine.bots.howlers import KINDS, howlers
from tests.engine.bots.tables import QUICK
from tests.engine.coach.positions import matches, positions
from tests.engine.games.positions import position

PAST_THE_ACE = Path(__file__).with_name("call-past-the-ace.toa")
LONE_SEVEN = [
    "AC KC QC JC TC 9C 8C AD KD QD 7H 3H 2H",
    "7C 8H QH JD TD 9D 8D AS KS QS JS 3S 2S",
    "AH 6C 5C 7D 6D 5D JH TH 9H TS 9S 8S 7S",
    "4C 3C 2C 4D 3D 2D KH 4H 6H 5H 6S 5S 4S",
]


@pytest.fixture(scope="module")
def traps():
    """Positions of random play in which a howler is open, each with those howlers by kind."""
    found = ((each, howlers(each)) for match in matches() for each in positions(match))
    lone = position("king", "contract:domino 7H", LONE_SEVEN)
    found = chain(found, [(lone, howlers(lone))])
    return [(each.view(each.to_move), kinds) for each, kinds in found if kinds]


def test_every_kind_is_open_somewhere(traps):
    assert {kind for _, kinds in traps for kind in kinds} == set(KINDS)


def test_no_howler_is_among_the_moves_considered(traps):
    for view, kinds in traps:
        considered = engine.bots.PLAYERS.of(view.game).sensible(view)
        assert considered
        assert not {kind: bad for kind, bad in kinds.items() if bad.intersection(considered)}, view


def test_bots_hints_and_the_review_make_none_even_after_a_short_search(traps):
    met = Counter()
    for view, kinds in traps:
        if all(met[kind] for kind in kinds):
            continue
        met.update(kinds.keys())
        bad = set().union(*kinds.values())
        moves = [engine.bots.Bot("normal", 1, each).choose(view) for each in TRAITS]
        moves += [hint(view, 1, QUICK)[0], judge(view, min(bad), 1, QUICK).best]
        moves.append(expert.choose(view, 1, QUICK))
        assert moves[-1] == expert.analyse(view, 1, QUICK).best
        assert bad.isdisjoint(moves), kinds


def test_the_caller_who_lacks_a_card_calls_none_below_it():
    match = engine.loads(PAST_THE_ACE.read_text("utf-8"))
    view, bad = match.view(match.to_move), howlers(match)["calls past a higher card"]
    assert {"call:6H", "call:3H"} <= bad
    assert {engine.bot("expert", seed).choose(view) for seed in range(5)} == {"call:AH"}
