"""Pages in Chromium that fail their test on any console error or outside request."""

from functools import cache

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from tests import seeding
from tests.browser.hosting import hosted, launcher
from toa.errors import CommandError
from web.site.paths import NODE_MODULES

PHONE = {"width": 360, "height": 640}
PATIENCE = 90_000
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# A test's page is gone before optimising Python's WebAssembly has paid for itself, and
# most of it is never called.
QUICK_WASM = "--js-flags=--liftoff-only --no-wasm-dynamic-tiering --wasm-lazy-validation"
# Pages are styled, laid out and animated as ever, but get no memory for pixels that nobody sees.
NO_PIXELS = "--force-gpu-mem-available-mb=0"
# Refused a service worker, every reading page would fetch the runtime by itself.
NO_FETCHING_AHEAD = (
    "if (navigator.serviceWorker) navigator.serviceWorker.register = async () => ({})"
)

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser(run_folder):
    """`browser(painted)` is one of the two Chromiums, which starts when it is first asked for."""
    try:
        with launcher(FileLock(run_folder / "chromium.lock")) as launch:
            yield cache(lambda painted: launch(QUICK_WASM, *[NO_PIXELS] * (not painted)))
    except CommandError as error:
        pytest.fail(str(error), pytrace=False)


@pytest.fixture(scope="session")
def site(dist):
    """The site's address, which is under a sub-path and ends with a slash."""
    with hosted(dist) as host:
        yield host.url


@pytest.fixture
def problems():
    """The errors seen so far. A test that provokes one checks this list and clears it."""
    return []


@pytest.fixture
def new_page(browser, site, problems):
    """Opens a page on a device of its own, with empty storage. Options go to `new_context`.

    A screenshot needs `painted=True`.
    """
    contexts = []

    def open_page(painted=False, **options):
        defaults = {"base_url": site, "viewport": PHONE, "service_workers": "block"}
        context = browser(painted).new_context(**defaults | options)
        context.add_init_script(seeding.browser_script())
        if "service_workers" not in options:
            context.add_init_script(NO_FETCHING_AHEAD)
        options = defaults | options
        contexts.append(context)
        context.set_default_timeout(PATIENCE)

        def check_request(request):
            if not request.url.startswith((options["base_url"], "blob:", "data:")):
                problems.append(f"outside request: {request.url}")

        def check_message(message):
            if message.type == "error":
                problems.append(f"{message.text} ({message.location['url']})")

        context.on("request", check_request)
        context.on("console", check_message)
        context.on("weberror", lambda event: problems.append(str(event.error)))
        return context.new_page()

    yield open_page
    seen = list(problems)
    for context in contexts:
        context.close()
    assert not seen, "\n".join(seen)


@pytest.fixture
def page(new_page):
    """A phone-sized page. Addresses are relative to the site: `page.goto("en/play/")`."""
    return new_page()


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` fails on any violation of WCAG 2.2 AA, in light or in dark."""
    source = (NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8")
    run = """async (tags) => {
        const brief = (animation) => animation.effect.getComputedTiming().endTime < 5000;
        await Promise.allSettled(document.getAnimations().filter(brief).map((a) => a.finished));
        const options = {runOnly: tags, resultTypes: ["violations"], preload: false};
        return (await axe.run(options)).violations;
    }"""

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        found = []
        # The themes differ only in colours, so the other rules need one run.
        for scheme, rules in (("dark", COLOUR_RULES), ("light", WCAG)):
            page.emulate_media(color_scheme=scheme)
            found += [
                f"{scheme}: {rule['id']}: {node['html'][:200]}\n{node['failureSummary']}"
                for rule in page.evaluate(run, rules)
                for node in rule["nodes"]
            ]
        assert not found, "\n".join(found)

    return check
