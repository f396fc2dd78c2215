import pytest
from playwright.sync_api import expect

from engine.formats.progress import load_settings


def test_the_glossary_is_searched_without_accents_and_keeps_its_place(page, site):
    page.goto("en/glossary/")
    found = page.locator(".entry h3:visible")
    everything = found.count()
    for typed, word in [
        ("caega", "cæga"),
        (" CÆGHE", "cæga"),
        ("cega", "cæga"),
        ("traito", "traitô"),
        ("mersa d'attacco", "mersa d’attacco"),
        ("mazziere", "massê"),
        ("misere", "traverson"),
        ("a cæga", "cæga"),
        ("caega?", "cæga"),
        ("«A CEG", "cæga"),
        ("l’asso", "asso"),
        ("What is the cæga?", "cæga"),
        ("hazelnut", "marca"),
    ]:
        page.get_by_role("searchbox").fill(typed)
        expect(found).to_have_text([word])
        assert found.bounding_box()["y"] < 300  # above a phone's keyboard
    expect(page.get_by_role("status")).to_have_text("Words found: 1", use_inner_text=True)
    for typed, start in [
        ("bastoni", "scioî"),
        ("cavallo", "dònna"),
        ("À quante semmo", "À quante semmo?"),
        ("sciuscianta", "60 sciuscianta"),
        ("60", "60 sciuscianta"),
    ]:
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator("[data-forms]:visible")).to_contain_text([start])
        expect(page.locator("[data-found] b")).to_have_text("1")
    page.get_by_role("searchbox").fill("the ace")
    expect(page.locator("#term-ace")).to_be_visible()
    page.get_by_role("searchbox").fill("(zzz")
    expect(page.get_by_text("No word found")).to_be_visible()

    page.goto("en/glossary/#term-trick")
    expect(found).to_have_count(everything)
    page.get_by_role("link", name="Italiano").click()
    expect(page).to_have_url(f"{site}it/glossary/#term-trick")
    expect(page.locator("#term-trick")).to_be_in_viewport()
    expect(page.locator("#term-trick")).to_contain_text("f., pl. preise")

    page.evaluate("""localStorage["toa.settings"] = '{"version": 1, "pace": "fast"}'""")
    page.locator("label:has([value='suits=italian'])").click()
    expect(page.locator("#term-clubs h3:visible")).to_have_text("bastoin")
    expect(page.locator("#term-clubs .card.italian:visible")).to_have_count(3)
    assert load_settings(page.evaluate("localStorage['toa.settings']")) == {
        "pace": "fast",
        "suits": "italian",
    }
    page.goto("it/rules/chiamata/")
    expect(page.locator("[value='suits=italian']")).to_be_checked()
    page.locator("label:has([value='suits=french'])").click()
    expect(page.locator(".book .card.italian:visible")).to_have_count(0)


def test_they_can_be_read_without_scripts(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("lij/")
    page.get_by_role("link", name="Glossäio", exact=True).click()
    expect(page.locator("#term-auction")).to_be_visible()
    expect(page.get_by_role("searchbox")).to_be_hidden()


@pytest.mark.parametrize("route", ["", "glossary/", "about/", "proofreading/"])
def test_they_fit_a_narrow_screen_and_are_accessible(new_page, axe, route):
    page = new_page(viewport={"width": 320, "height": 640})
    for language in ("en", "it", "lij"):
        page.goto(f"{language}/{route}")
        assert page.evaluate("document.documentElement.scrollWidth") == 320
    # The proofreader's thousands of rows are all alike, and would keep axe busy for minutes.
    page.evaluate(
        "document.querySelectorAll('.messages li:nth-child(n+4)').forEach(e => e.remove())"
    )
    axe(page)
