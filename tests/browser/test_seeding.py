from tests import seeding
from tests.browser.table import hand, rest


def test_the_seed_decides_the_cards_and_no_load_repeats_another(new_page, request):
    def cards():
        with seeding.seeded(request.config, "the same"):
            page = new_page()
        page.goto("en/play/#new=king&pace=instant")
        rest(page)
        return hand(page)

    def numbers(page):
        page.goto("en/about/")
        return page.evaluate("crypto.getRandomValues(new Uint32Array(2)).join()")

    assert cards() == cards()
    page = new_page()
    assert len({numbers(each) for each in (page, page, page.context.new_page())}) == 3
