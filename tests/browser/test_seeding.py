from tests import seeding
from tests.browser.table import hand, rest


def test_the_seed_decides_the_cards_and_no_load_repeats_another(new_page, request):
    def dealt(page):
        page.goto("en/play/#new=king&pace=instant")
        rest(page)
        cards = hand(page)
        page.evaluate("localStorage.clear()")
        return cards

    pages = []
    for _ in range(2):
        with seeding.seeded(request.config, "the same"):
            pages.append(new_page())
    assert (first := dealt(pages[0])) == dealt(pages[1])
    assert dealt(pages[0].context.new_page()) != first
