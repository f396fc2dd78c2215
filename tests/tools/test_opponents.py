"""The opponents that the expert is trained and measured on."""

from itertools import combinations

import pytest

import engine
from tests.bench.arena_players import PLAYERS
from tests.engine.bots.tables import telling, turns
from tests.engine.bots.test_levels import SOME_SETUPS, wild_views
from tools.opponents import HELD_OUT, TRAINING
from tools.training.deals import STYLES

EVERY = TRAINING | HELD_OUT


def test_the_expert_imitates_only_the_training_half():
    assert len(TRAINING) == len(HELD_OUT) == len(EVERY) / 2 == 4
    assert set(STYLES) & set(EVERY) == set(TRAINING)
    assert set(EVERY) <= set(PLAYERS)


@pytest.mark.parametrize(("game", "options"), SOME_SETUPS)
def test_each_finds_a_legal_move_after_any_play(game, options):
    for view in telling(wild_views(engine.new(game, dealer=0, **options), 3), 5):
        assert {each.choose(view, 1) for each in EVERY.values()} <= set(view.legal)


@pytest.mark.parametrize(("game", "options"), [("biscambiggia", {}), ("king", {"rounds": 1})])
def test_no_two_play_alike_and_none_like_normal(game, options):
    match = engine.new(game, dealer=0, **options)
    views = [view for view in turns(match, 1) if len(view.legal) > 2 and view.phase == "play"]
    moves = {name: [each.choose(view, 1) for view in views] for name, each in EVERY.items()}
    moves["normal"] = [engine.bot("normal").choose(view) for view in views]
    for one, other in combinations(moves, 2):
        differing = sum(a != b for a, b in zip(moves[one], moves[other], strict=True))
        least = 0.2 if {one, other} & set(HELD_OUT) else 0.1
        assert differing > least * len(views), (one, other)
