"""The script that makes the expert's weights."""

import zlib

import pytest

from engine.bots.search.policy import policy
from tools.training.__main__ import train


@pytest.mark.parametrize(("name", "scale"), [("briscola", 1e-4), ("domino", 5e-4), ("trump", 5e-4)])
def test_training_repeats_itself_and_fits_the_stored_weights(name, scale):
    weights = zlib.decompress(train(name, scale))
    assert weights == zlib.decompress(train(name, scale))
    size = len(policy(name).regular)
    assert len(weights) == 4 * size
    assert all(any(weights[start : start + size]) for start in range(0, len(weights), size))
