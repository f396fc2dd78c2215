import json

from babel.messages import Message
from playwright.sync_api import expect

from tests.browser.table import saved, sit
from tests.engine.session.sittings import sitting
from tools import corrections
from web.site import catalogs, correcting
from web.site.glossary.entry import HEAD

FIRST_ROUND = ["trick", "auction", "partner", "trick", "suit", "jack", "hearts", "trump", "king"]


def test_a_missed_word_comes_back_and_progress_outlives_the_page(page, axe):
    page.goto("lij/drill/")
    page.get_by_role("radio", name="Italiano").check()
    axe(page)
    page.get_by_role("button", name="Comensa").press("Enter")
    expect(page.get_by_role("heading", level=2)).to_have_text("Cöse veu dî preisa?")
    expect(page.locator(".question .card")).to_have_count(5)

    page.locator(".options button:not([data-arg=trick])").first.click()
    expect(page.locator("#judgement")).to_contain_text("Na: preisa veu dî presa.")
    expect(page.locator("[data-do=next]")).to_be_in_viewport(ratio=1)
    axe(page)
    for key in FIRST_ROUND[1:]:
        expect(page.locator("[data-do=next]")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator(".question")).to_be_focused()
        page.keyboard.press(page.locator(f"[data-arg={key}]").get_attribute("data-key"))
        expect(page.locator("#judgement")).to_contain_text("Scì")
    page.keyboard.press("Enter")
    expect(page.locator("h2.notice")).to_contain_text("7 paròlle giuste in sce 8")
    axe(page)
    assert json.loads(page.evaluate("localStorage['toa.drill']"))["levels"]["trick"] == 0

    page.goto("en/drill/")
    expect(page.get_by_text("Words you know: 7 of")).to_be_visible()
    expect(page.locator(".word-list a")).to_have_text(["preisa"])
    page.get_by_role("button", name="Start practising").click()
    expect(page.get_by_role("heading", level=2)).to_have_text("What does preisa mean?")


def test_a_proofreader_s_work_is_kept_and_leaves_as_a_file_that_applies(page, speak):
    page.goto("it/proofreading/")
    row = page.locator(f"[data-reference='{catalogs.reference(Message('%(name)s passes.'))}']")
    field = row.get_by_label("La tua correzione")
    field.click()
    expect(field).to_have_value("%(name)s: passo.")
    head = Message("deck; decks; -", "masso; massi; m", context=HEAD)
    passes = Message("%(name)s passes.", "%(name)s: passo.")
    typed = ["100%", '"a', '"a" l\'é', "a >", "a\u200bb", "a\u00a0 b", "<b>a</b>", "😀"]
    speak("it")
    for message, text in [
        *[(passes, f"%(name)s: {each}") for each in typed],
        *[(head, each) for each in ("mazzo", "mazzo; mazzi; m")],
        (passes, "<b>Passo"),
    ]:
        tried = page.locator(f"[data-reference='{catalogs.reference(message)}']")
        tried.locator("textarea").fill(text)
        fault = correcting.explain(correcting.tidy(text), correcting.checks(message, 0))
        assert tried.locator("[role=status]").text_content() == fault
    assert "%(name)s" in fault
    expect(page.locator(".proof-bar a")).to_have_text("Da sistemare: 1")
    page.locator(f"[data-reference='{catalogs.reference(head)}'] textarea").fill("")
    field.fill("%(name)s: passo!")
    expect(page.locator(".proof-bar a")).to_be_hidden()
    page.reload()
    expect(field).to_have_value("%(name)s: passo!")
    with page.expect_download() as download:
        page.get_by_role("button", name="Scarica il file").click()
    catalog = catalogs.read(catalogs.po_path("lij", "messages"))
    assert corrections.apply(download.value.path().read_text("utf-8"), [catalog]) == (1, [])
    assert catalog["%(name)s passes."].string == "%(name)s: passo!"


def test_a_failed_download_says_what_to_do(page, problems):
    page.route("**/glossary.json", lambda route: route.fulfill(status=503))
    page.goto("en/drill/")
    expect(page.get_by_role("alert")).to_contain_text("The words could not be downloaded")
    assert all("503" in problem for problem in problems)
    problems.clear()


def test_a_term_on_the_table_is_explained_in_the_second_language(new_page, axe):
    page = new_page(locale="it-IT")
    sit(page, sitting("biscambiggia"), "lij")
    term = page.get_by_role("button", name="offerta", exact=True).first
    term.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Ciò che prometti nell’asta")
    page.get_by_role("radio", name="English").check()
    expect(page.get_by_role("dialog")).to_contain_text("What you promise in the auction")
    axe(page)
    page.keyboard.press("Escape")
    expect(term).to_be_focused()
    assert not saved(page, "biscambiggia").match.deals[0].moves
    assert json.loads(page.evaluate("localStorage['toa.settings']"))["second"] == "en"
