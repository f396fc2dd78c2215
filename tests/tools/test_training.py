"""The script that makes the expert's weights."""

import pytest

from tools.training import __main__ as command
from tools.training.deals import SIZES
from tools.training.weights import stored, train


@pytest.mark.parametrize(
    ("name", "scale"), [("calling", 1.5e-4), ("domino", 3e-3), ("trump", 15e-4)]
)
def test_training_repeats_itself_and_fits_the_stored_weights(name, scale):
    weights, size = train(name, scale), SIZES[name]
    assert weights == train(name, scale)
    assert len(weights) == len(stored(name)) == (6 if name == "calling" else 3) * size
    assert all(any(weights[start : start + size]) for start in range(0, len(weights), size))


def test_the_check_fails_unless_the_weights_are_equal(monkeypatch, capsys):
    assert command.main(["--check", "--scale", "0.001"]) == 1
    assert "domino: DIFFERS" in capsys.readouterr().out
    monkeypatch.setattr(command, "stored", lambda name: train(name, 0.001))
    assert command.main(["--check", "--scale", "0.001"]) == 0
