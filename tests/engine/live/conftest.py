import random

import pytest


@pytest.fixture(autouse=True)
def repeatable_shuffles(monkeypatch):
    """A live table draws on the system's randomness."""
    chance = random.Random(1)
    monkeypatch.setattr(random.SystemRandom, "getrandbits", lambda _self, k: chance.getrandbits(k))
