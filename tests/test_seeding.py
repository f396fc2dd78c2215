"""Tests draw from their seed, and the product from the system alone."""

import os
import random
import re
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from web.site.paths import ROOT

FAILING = """
from engine import new

def test_deal():
    match = new("king")
    match.deal()
    assert not f"drawn {match.view(0).hand} {match.view(0).dealer}."
"""


def test_a_failure_prints_the_seed_that_repeats_it(pytester):
    pytester.makepyfile(test_one=FAILING)

    def drawn(seed):
        run = pytester.inline_run(
            "-p", "tests.seeding", "--import-mode=importlib", f"--seed={seed}"
        )
        (failure,) = run.getfailures()
        assert f"--seed {seed} 'test_one.py::test_deal'" in failure.longreprtext
        return re.search(r"E +.*(drawn .*)", failure.longreprtext)[1]

    assert drawn(5) == drawn(5) != drawn(6)


def test_a_property_test_draws_the_same_whatever_has_been_imported(monkeypatch):
    def drawn():
        found = []
        settings(max_examples=500)(given(st.text())(lambda text: found.append(text)))()
        return found

    before = drawn()
    with TemporaryDirectory() as folder:  # Hypothesis passes over a folder of tests
        Path(folder, "literals.py").write_text(f"WORDS = {[f'word {n}' for n in range(500)]}")
        monkeypatch.syspath_prepend(folder)
        import_module("literals")
        assert drawn() == before


@pytest.mark.unseeded
def test_a_test_of_the_shuffle_has_the_systems_randomness():
    assert random._urandom is os.urandom


def test_the_product_draws_only_on_system_random():
    """Any other source would escape the seed, or be one that a player could predict."""
    other = re.compile(r"\bRandom\(\)|urandom|uuid|getRandomValues|Math\.random")
    sources = [path for folder in ("engine", "web/app") for path in (ROOT / folder).rglob("*.py")]
    sources += (ROOT / "web/static").rglob("*.js")
    assert [path for path in sources if other.search(path.read_text("utf-8"))] == []
