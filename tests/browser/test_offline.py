"""Fetching ahead, playing with no network, and updates between two real builds."""

import pytest
from playwright.sync_api import expect

import engine
from tests.browser import table
from tests.browser.hosting import Handler, hosted
from tests.engine.session import sittings
from toa.digests import stamped
from toa.export import read_site, write_site
from toa.server import LocalHandler
from web.site import catalogs, offline
from web.site.builder import build
from web.site.pages import app

CONTROLLED = "() => navigator.serviceWorker.controller"
# Resolves to "activated" or "redundant" once the release on the host has had its chance.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((changed) => (worker.onstatechange = changed));
    }
    return worker.state;
}"""


@pytest.fixture
def host(dist):
    with hosted(dist) as host:
        yield host


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """A whole build whose Python differs by a line, and so has other assets and other pages."""
    assets = app.assets()
    assets["page.txt"] += 'import js\njs.document.body.dataset.release = "next"\n'
    monkeypatch.setattr(app, "assets", lambda: assets)
    write_site(build(pseudo=True), tmp_path)
    return tmp_path


def my_turn(page):
    page.wait_for_selector("body[data-state=your-turn]")
    stored = page.evaluate("({...localStorage})")
    del stored["toa-early-table"]  # which names its release
    return stored


def cut_off(page, host):
    """Playwright's switch alone would leave the service worker and the HTTP cache their way out."""
    host.broken[:] = ["/"]
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)


@pytest.mark.parametrize("save_data", [False, True])
@pytest.mark.parametrize("workers", ["allow", "block"])
def test_the_runtime_comes_during_reading_unless_data_is_dear(new_page, host, workers, save_data):
    page = new_page(base_url=host.url, service_workers=workers)
    if save_data:
        page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: 1})")
    page.goto("it/", wait_until="networkidle")
    if workers == "allow" and not save_data:
        page.wait_for_function(CONTROLLED)
    assert sum(path.endswith(".wasm") for path in host.requests) == (0 if save_data else 1)


def test_after_one_visit_everything_works_offline(new_page, host, dist):
    page = new_page(base_url=host.url, service_workers="allow")
    page.goto("it/")
    page.wait_for_function(CONTROLLED)
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    cut_off(page, host)

    unreachable = """async (paths) => {
        const responses = await Promise.all(paths.map((path) => fetch("../" + path)));
        return paths.filter((path, index) => !responses[index].ok);
    }"""
    # The relay client is of no use offline, and is no part of solo play's download.
    kept = [name for name in read_site(dist) if not name.endswith(("sw.js", "/relays.js"))]
    assert page.evaluate(unreachable, sorted(kept)) == []
    for code in catalogs.codes():
        page.goto(f"{code}/rules/king?from=a-friend")
        expect(page.locator("html")).to_have_attribute("lang", code)
    page.goto("en//rules/king/")
    assert page.url == f"{host.url}en/rules/king/"

    page.goto(
        f"#{engine.to_link(sittings.sitting('biscambiggia', 'bid:61').match)}", wait_until="commit"
    )
    page.wait_for_selector("body[data-state=replay]")

    table.sit(
        page, sittings.sitting("king", "contract:notrump", level="expert", people=(1,)), "lij"
    )
    assert len(page.workers) == 1
    # The expert has led a card. Had its worker failed, a notice would say so.
    expect(page.locator("#notices .notice")).to_have_count(0)


def test_an_update_waits_until_it_is_whole_and_disturbs_nothing(new_page, host, next_release):
    page = new_page(base_url=host.url, service_workers="allow")
    page.goto("en/play/#new=king&level=easy&pace=instant")
    my_turn(page)
    page.wait_for_function(CONTROLLED)
    old_assets = page.evaluate("document.body.dataset.assets")

    # The download breaks off, and the old release goes on, whole.
    host.folder, host.broken[:] = next_release, ["page.txt"]
    host.requests.clear()
    assert page.evaluate(UPDATE) == "redundant"
    saved = my_turn(page)
    page.reload()
    assert my_turn(page) == saved
    assert page.evaluate("document.body.dataset.assets") == old_assets

    # It completes in the middle of a deal, and the open page still gets its own files.
    page.evaluate(UPDATE)
    host.broken.clear()
    page.evaluate("window.undisturbed = true")
    assert page.evaluate(UPDATE) == "activated"
    assert not [path for path in host.requests if path.endswith((".wasm", "stdlib.zip", ".svg"))]
    cut_off(page, host)
    assert page.evaluate("async (path) => (await fetch(path)).ok", f"{old_assets}app.zip")
    table.press(page, table.LEGAL)
    saved = my_turn(page)
    assert page.evaluate("[window.undisturbed, document.body.dataset.release]") == [True, None]

    # The next visit is all new, and finds the match.
    page.reload()
    assert my_turn(page) == saved
    assert page.evaluate("document.body.dataset.release") == "next"
    fetched = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert not [url for url in fetched if old_assets.lstrip("./") in url]


def publish(folder, name):
    """A release of two files, quick enough to go through several."""
    page = f'<link rel="icon" href="data:,"><title>{name}</title><body></body>'
    files = {"index.html": stamped(page.encode()), f"assets/{name}/a.txt": name.encode()}
    write_site(files | {"sw.js": offline.service_worker(files)}, folder)


def first_visit(page):
    page.goto("")
    page.evaluate("navigator.serviceWorker.register('sw.js')")
    page.wait_for_function(CONTROLLED)


def test_a_release_is_kept_while_a_page_uses_it_and_no_longer(new_page, tmp_path):
    stored = """async () => {
        const cache = await caches.open((await caches.keys())[0]);
        const texts = await Promise.all((await cache.matchAll()).map((each) => each.text()));
        return texts.filter((text) => text.length === 1).sort().join("");
    }"""
    publish(tmp_path, "1")
    with hosted(tmp_path) as host:
        old = new_page(base_url=host.url, service_workers="allow")
        first_visit(old)
        page = old.context.new_page()
        for name, kept in (("2", "12"), ("3", "123"), ("4", "34")):
            if name == "4":
                old.close()
            page.goto("")
            page.evaluate(UPDATE)
            publish(tmp_path, name)
            assert page.evaluate(UPDATE) == "activated"
            assert page.evaluate(stored) == kept


def test_a_half_uploaded_release_is_refused(new_page, tmp_path):
    publish(tmp_path, "1")
    old_page = (tmp_path / "index.html").read_bytes()
    with hosted(tmp_path) as host:
        page = new_page(base_url=host.url, service_workers="allow")
        first_visit(page)
        publish(tmp_path, "2")
        (tmp_path / "index.html").write_bytes(old_page)
        assert page.evaluate(UPDATE) == "redundant"


def test_a_host_may_add_to_pages_but_not_to_code(new_page, tmp_path):
    def inject(path):
        path.write_bytes(path.read_bytes() + b"<script>window.counted = true</script>")

    publish(tmp_path, "1")
    inject(tmp_path / "index.html")
    with hosted(tmp_path) as host:
        page = new_page(base_url=host.url, service_workers="allow")
        first_visit(page)
        publish(tmp_path, "2")
        inject(tmp_path / "assets/2/a.txt")
        assert page.evaluate(UPDATE) == "redundant"
        cut_off(page, host)
        page.reload()
        assert (page.title(), page.evaluate("window.counted")) == ("1", True)


def test_emptied_caches_are_filled_again(new_page, host, problems):
    count = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
    page = new_page(base_url=host.url, service_workers="allow")
    page.goto("it/")
    page.wait_for_function(CONTROLLED)
    whole = page.evaluate(count)
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    page.reload()
    for _ in range(600):
        if page.evaluate(count) == whole:
            break
        page.wait_for_timeout(100)
    cut_off(page, host)
    page.goto("en/rules/king/")
    assert page.evaluate(count) == whole
    assert not problems

    assert page.goto("en/nothing/").status == 404
    home = page.get_by_role("link", name="Back to the home page")
    expect(home).to_have_attribute("href", f"{host.url}en/")
    problems.clear()


def test_on_our_own_server_a_rebuild_shows_at_the_first_reload(new_page, tmp_path):
    publish(tmp_path, "1")
    with hosted(tmp_path, type("Both", (LocalHandler, Handler), {})) as host:
        page = new_page(base_url=host.url, service_workers="allow")
        first_visit(page)
        publish(tmp_path, "2")
        page.reload()
        assert page.title() == "2"
