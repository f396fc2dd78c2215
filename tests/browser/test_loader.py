"""Getting to Python: the choice of language, the progress bar, and each way of failing."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import Handler, hosted


@pytest.mark.parametrize(("wish", "language"), [("en-GB", "en"), ("lij", "lij"), ("de", "it")])
def test_the_root_takes_the_language_last_used_else_the_browsers(new_page, site, wish, language):
    page = new_page(locale=wish)
    page.goto("#games", wait_until="commit")
    page.wait_for_url(f"{site}{language}/#games")
    page.goto("lij/")
    page.goto("", wait_until="commit")
    page.wait_for_url(f"{site}lij/")


@pytest.mark.parametrize("link", ["#r1.abc", "#setup=chiamata&monte=4"])
def test_the_root_sends_a_shared_link_to_the_table(new_page, site, link):
    page = new_page(locale="en")
    page.route("**/play/", lambda route: route.fulfill(body="table"))
    page.goto(link, wait_until="commit")
    page.wait_for_url(f"{site}en/play/{link}")


def test_settings_apply_without_python_and_damaged_ones_do_no_harm(page):
    page.goto("en/")
    for stored, theme in (('{"version": 1, "theme": "dark"}', "dark"), ("{oops", "auto")):
        page.evaluate("(text) => localStorage.setItem('toa.settings', text)", stored)
        page.reload()
        expect(page.locator("html")).to_have_attribute("data-theme", theme)


def test_progress_follows_the_download_and_nothing_is_fetched_twice(page, axe):
    held, asked = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto("lij/play/")
    expect(page.get_by_role("progressbar", name="Carregamento da töa…")).to_be_visible()
    page.wait_for_function("() => document.querySelector('progress').position > 0.05")
    assert page.evaluate("document.querySelector('progress').position") < 0.5
    axe(page)
    held[0].continue_()
    page.wait_for_selector("body[data-state=setup]")
    runtime = [url for url in asked if "/runtime/" in url or url.endswith((".zip", ".json"))]
    assert len(runtime) == len(set(runtime))


def test_python_starts_with_indexeddb_blocked_on_a_host_that_knows_few_types(page):
    page.add_init_script(
        "Object.defineProperty(window, 'indexedDB', {get() { throw Error(); }, configurable: true})"
    )
    binary = {"content_type": "application/octet-stream"}
    page.route("**/*.wasm", lambda route: route.fulfill(response=route.fetch(), **binary))
    page.goto("en/play/")
    page.wait_for_selector("body[data-state=setup]")


def failure(page):
    page.wait_for_selector("body[data-state=error]")
    return page.get_by_role("alert").inner_text()


@pytest.mark.parametrize("part", [".wasm", "app.zip", "core-", "pyodide.asm.js"])
def test_a_failed_download_says_so(new_page, dist, problems, part):
    with hosted(dist) as host:
        host.broken.append(part)
        page = new_page(base_url=host.url)
        page.goto("it/play/")
        assert "Controlla la connessione" in failure(page)
        if part == ".wasm":
            host.broken.clear()
            page.get_by_role("button", name="Ricarica la pagina").click()
            page.wait_for_selector("body[data-state=setup]")
        page.close()
    problems.clear()


@pytest.mark.parametrize("part", ["*.wasm", "app.zip"])
def test_a_damaged_download_says_so(page, problems, part):
    page.route(f"**/{part}", lambda route: route.fulfill(body="Welcome to the hotel's Wi-Fi"))
    page.goto("en/play/")
    assert "could not be downloaded" in failure(page)
    page.close()
    problems.clear()


def test_a_failure_in_python_says_so(page, problems):
    page.add_init_script("Element.prototype.insertAdjacentHTML = () => { throw Error('no'); }")
    page.goto("en/play/")
    assert "could not start" in failure(page)
    assert any("Traceback" in each for each in problems)
    problems.clear()


class Hotel(Handler):
    """Answers for the paths in `.greeted` with a page of its own, which the browser will keep."""

    def do_GET(self):
        if not any(part in self.path for part in self.server.greeted):
            return super().do_GET()
        greeting = b"<!doctype html><title>Welcome to the hotel</title>".ljust(200_000)
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(greeting)))
        self.end_headers()
        self.wfile.write(greeting)


def test_a_reload_gets_past_a_hotels_page_in_the_cache(new_page, dist, problems):
    with hosted(dist, Hotel) as host:
        page = new_page(base_url=host.url)
        late = ["page.txt", "messages/en.json", "pyodide.asm.js", "stdlib.zip"]
        host.greeted = ["loader.js", "table.css", *late]
        page.goto("en/play/")
        assert "Part of this page" in failure(page)
        host.greeted = late
        page.get_by_role("button", name="Reload the page").click()
        expect(page.get_by_text("The game could not be downloaded")).to_be_visible()
        host.greeted = []
        page.get_by_role("button", name="Reload the page").click()
        page.wait_for_selector("body[data-state=setup]")
    problems.clear()


def test_a_file_of_the_right_size_is_checked_too(page, dist, problems):
    script = next(dist.glob("assets/*/page.txt")).read_bytes()
    page.route("**/page.txt", lambda route: route.fulfill(body=b"#" * len(script)))
    page.goto("en/play/")
    assert "could not be downloaded" in failure(page)
    page.close()
    problems.clear()


def test_a_missing_script_or_style_says_so_on_any_page(new_page, dist, problems):
    cases = {"early.js": "", "site.css": "en/", "morphdom.js": "en/play/"}
    with hosted(dist) as host:
        for part, address in cases.items():
            page = new_page(base_url=host.url, locale="en")
            host.broken[:] = [part, "runtime/"]
            page.goto(address)
            assert "Part of this page" in failure(page), part
            expect(page.get_by_role("button", name="Reload the page")).to_be_in_viewport()
            page.close()
    problems.clear()


def test_a_stalled_script_in_the_head_says_so(page, problems):
    held = []
    page.clock.install()
    page.route("**/early.js", lambda route: held.append(route))
    with page.expect_request("**/early.js"):
        page.goto("en/play/", wait_until="commit")
    while not page.evaluate("document.body?.dataset.state"):
        page.clock.fast_forward(21_000)
    assert "Part of this page" in failure(page)
    page.close()
    problems.clear()


def test_a_stalled_download_says_so_and_may_yet_recover(page):
    held = []
    page.clock.install()
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto("en/play/#setup=king")
    page.get_by_label("Name of player 2").fill("Zita")
    while page.evaluate("document.body.dataset.state") != "error":
        page.clock.fast_forward(21_000)
    assert "download has stopped" in failure(page)
    expect(page.get_by_role("button", name="Reload the page")).to_be_in_viewport()
    held[0].continue_()
    page.wait_for_selector("body[data-state=setup]")
    expect(page.get_by_label("Name of player 2")).to_have_value("Zita")


def test_a_doubled_slash_is_mended(new_page, site, problems):
    page = new_page(base_url=site.removesuffix("/some/club/"))
    for address in (site.replace("/some/", "//some/") + "lij/about/", f"{site}lij//about/"):
        page.goto(f"{address}?a=//#b", wait_until="commit")
        page.wait_for_url(f"{site}lij/about/?a=//#b")
    problems.clear()


def test_a_wrong_address_leads_home(new_page, site, problems, axe):
    page = new_page(base_url=site.removesuffix("/some/club/"))
    assert page.goto(f"{site}en/no/such/page").status == 404
    home = page.get_by_role("link", name="Back to the home page")
    expect(home).to_have_attribute("href", f"{site}en/")
    page.wait_for_function("() => document.styleSheets.length")
    axe(page)
    assert all("404" in each for each in problems)
    problems.clear()


def test_a_browser_without_webassembly_is_told(page):
    page.add_init_script("delete window.WebAssembly")
    page.goto("en/play/")
    assert "needs WebAssembly" in failure(page)


def test_an_old_browser_is_told_before_the_download(new_page, axe):
    page, asked = new_page(service_workers="block"), []
    page.on("request", lambda request: asked.append(request.url))
    page.add_init_script("delete WebAssembly.Exception")
    page.goto("lij/", wait_until="networkidle")
    page.goto("lij/play/")
    assert "beseugno de WebAssembly" in failure(page)
    assert "Safari 16.4" in failure(page)
    assert not [url for url in asked if "/runtime/" in url]
    axe(page)


def test_a_browser_with_too_old_a_webassembly_is_told(page, problems):
    page.add_init_script(
        "WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError())"
    )
    page.goto("en/play/")
    assert "needs WebAssembly" in failure(page)
    page.close()
    problems.clear()


def test_a_browser_without_javascript_is_told(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("")
    page.get_by_role("link", name="Italiano").click()
    page.goto("it/play/")
    assert "ha bisogno di JavaScript" in page.inner_text("main")


def test_a_page_opened_as_a_file_says_what_to_run(new_page, dist):
    page = new_page(base_url=f"{dist.as_uri()}/", locale="it")
    page.goto("index.html#new=king", wait_until="commit")
    assert "Esegui python3 build.py serve" in failure(page)
