"""The script that makes the expert's weights."""

import pytest

from engine.bots.search.player_kinds import KINDS
from tools.training import __main__ as command
from tools.training.deals import SIZES
from tools.training.weights import stored, train


@pytest.mark.parametrize(
    ("name", "scale"), [("calling", 1.5e-4), ("domino", 3e-3), ("trump", 15e-4)]
)
def test_training_repeats_itself_and_fits_the_stored_weights(name, scale):
    weights, size = train(name, scale), SIZES[name]
    assert weights == train(name, scale)
    assert len(weights) == len(stored(name)) == 2 * len(KINDS) * size
    assert all(any(weights[start : start + size]) for start in range(0, len(weights), size))


def test_the_check_fails_unless_the_weights_are_equal(monkeypatch, capsys):
    assert command.main(["--check", "--scale", "0.001"]) == 1
    assert "domino: DIFFERS" in capsys.readouterr().out
    monkeypatch.setattr(command, "stored", lambda name: train(name, 0.001))
    assert command.main(["--check", "--scale", "0.001"]) == 0
