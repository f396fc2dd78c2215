"""A browser that forces dark mode on every page."""

from base64 import b64encode
from itertools import product

from web.app.ui.deck import FRENCH
from web.app.ui.italian import ITALIAN
from web.app.ui.markup import h

FACES = [FRENCH.card("7H"), FRENCH.card("TS"), FRENCH.card("QC"), FRENCH.back("K")]
FACES += [ITALIAN.card("KD"), ITALIAN.card("3S")]
CHIPS = [FRENCH.chip("AS"), FRENCH.chip("H"), ITALIAN.chip("7C")]
# In two sizes, since Chromium has other rules for a picture as small as an icon.
SHOW = """markup => {
    document.body.innerHTML = markup;
    [...document.body.children].forEach((row, at) => {
        row.style.cssText = `--card-w: ${at ? 90 : 30}px; background: #17442f`;
    });
}"""
# The share of the points of any one card that differ plainly between two screenshots.
DIFFERENCE = """async shots => {
    const [one, other] = await Promise.all(shots.map(async shot => {
        const bytes = Uint8Array.from(atob(shot), sign => sign.charCodeAt());
        const canvas = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d");
        canvas.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
        return canvas;
    }));
    return Math.max(...[...document.querySelectorAll(".card, .chip")].map(card => {
        const { x, y, width, height } = card.getBoundingClientRect();
        const inside = [x + 1, y + 1, width - 2, height - 2];
        const [a, b] = [one, other].map(canvas => canvas.getImageData(...inside).data);
        return a.filter((value, at) => Math.abs(value - b[at]) > 60).length / a.length;
    }));
}"""
IS_DARKENED = """scheme => {
    const probe = document.body.appendChild(document.createElement("i"));
    probe.style.cssText = `color-scheme: ${scheme}; background: canvas`;
    const darkened = getComputedStyle(probe).backgroundColor != "rgb(255, 255, 255)";
    probe.remove();
    return darkened;
}"""


def test_the_cards_stay_as_they_are_in_every_theme_and_on_every_system(new_page):
    page = new_page(painted=True)
    page.goto("en/about/")
    page.evaluate(SHOW, h("div", FACES, CHIPS) + h("div", FACES))
    page.wait_for_load_state("networkidle")
    usual, session = page.screenshot(), page.context.new_cdp_session(page)

    def difference():
        return page.evaluate(
            DIFFERENCE, [b64encode(s).decode() for s in (usual, page.screenshot())]
        )

    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    for system, theme in product(("dark", "light"), ("auto", "light", "dark")):
        page.emulate_media(color_scheme=system)
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        assert page.evaluate(IS_DARKENED, "light")
        # Only older Chromiums overrule this, and only while the system prefers light.
        overruled = page.evaluate(IS_DARKENED, "only light")
        page.wait_for_function(
            "is => [...document.styleSheets].some(each => /forced-dark/.test(each.href)) == is",
            arg=overruled,
        )
        assert difference() < 0.02, (system, theme)
    if overruled:
        page.evaluate("document.querySelector('[href*=forced-dark]').remove()")
        assert difference() > 0.5
