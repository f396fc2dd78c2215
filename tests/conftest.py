"""What every test may use: a language, and the built site."""

import gc
from contextlib import ExitStack

import pytest
from filelock import FileLock
from hypothesis import settings
from hypothesis.internal.conjecture import providers

from toa.export import write_site
from web.site import catalogs
from web.site.builder import build

pytest_plugins = ["pytester", "tests.seeding"]

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")
# Hypothesis also draws the literals of whichever modules are imported by then, which depends on
# the tests that ran before. It has no setting for that.
providers._get_local_constants = providers.Constants


def pytest_addoption(parser):
    parser.addoption("--other-browsers", action="store_true", help="also test Firefox and WebKit")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--other-browsers"):
        left_out = [item for item in items if item.get_closest_marker("other_browsers")]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if item not in left_out]


def pytest_collection_finish():
    # Or the collector would go through every module again and again.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def speak():
    """Tests speak English until they call `speak("lij")`."""
    with ExitStack() as stack:
        stack.enter_context(catalogs.speaking(catalogs.SOURCE))
        yield lambda code: stack.enter_context(catalogs.speaking(code))


@pytest.fixture(params=catalogs.codes())
def language(request, speak):
    """Runs the test once in each language."""
    speak(request.param)
    return request.param


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory, worker_id):
    """A temporary folder that all the processes of this run share."""
    folder = tmp_path_factory.getbasetemp()
    return folder if worker_id == "master" else folder.parent


@pytest.fixture(scope="session")
def dist(run_folder):
    """The folder of the built site, with the test language en-XA besides the real ones."""
    folder = run_folder / "site"
    with FileLock(run_folder / "site.lock"):
        if not folder.exists():
            write_site(build(pseudo=True), folder)
    return folder
