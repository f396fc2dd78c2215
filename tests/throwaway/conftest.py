import pytest

from tests.throwaway import duel


@pytest.fixture(autouse=True)
def throwaway(monkeypatch):
    duel.register(monkeypatch)
