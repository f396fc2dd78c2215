"""A pytest plugin that replaces the system's randomness with a stream that depends on `--seed`.

Each test has its own stream, so it draws the same alone, in any order and on any worker.
"""

import json
import random
from contextlib import contextmanager

import pytest

# Pyodide's only source of randomness. The cookie counts the pages that a device has loaded, so that
# no tab and no reload repeats another's draws. The generator is mulberry32.
_IN_BROWSER = """(seed) => {
    if (!location.protocol.startsWith("http")) return;
    const load = Number(/loads=(\\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
    document.cookie = `loads=${load}; path=/`;
    let state = seed + Math.imul(load, 0x9e3779b9);
    crypto.getRandomValues = (view) => {
        const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
        for (let at = 0; at < bytes.length; at++) {
            let mixed = (state = (state + 0x6d2b79f5) | 0);
            mixed = Math.imul(mixed ^ (mixed >>> 15), mixed | 1);
            mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
            bytes[at] = mixed ^ (mixed >>> 14);
        }
        return view;
    };
}"""


def browser_script():
    """An init script for one device, which takes its seed from the test's stream."""
    return f"({_IN_BROWSER})({json.dumps(random.SystemRandom().getrandbits(32))})"


@contextmanager
def seeded(config, name):
    with pytest.MonkeyPatch.context() as patch:
        # Where `SystemRandom`, and so `secrets`, gets its bytes.
        patch.setattr(random, "_urandom", random.Random(f"{config.option.seed} {name}").randbytes)
        yield


def pytest_addoption(parser):
    parser.addoption("--seed", type=int, default=0, help="deal other cards in every test")


def pytest_configure(config):
    config.addinivalue_line("markers", "unseeded: tests the system's randomness itself")


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    with seeded(collector.config, collector.nodeid):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef, request):
    if fixturedef.scope == "function":
        return (yield)
    # A shared fixture must not depend on which test asks for it first.
    with seeded(request.config, fixturedef.argname):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    if item.get_closest_marker("unseeded"):
        return (yield)
    with seeded(item.config, item.nodeid):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed and not item.get_closest_marker("unseeded"):
        again = f"python3 build.py test --seed {item.config.option.seed} '{item.nodeid}'"
        if hasattr(report.longrepr, "addsection"):
            report.longrepr.addsection("To draw the same cards again", again)
        else:
            report.sections.append(("To draw the same cards again", again))
    return report
