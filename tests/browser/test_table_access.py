"""The table at every size, by keyboard, and by screen reader."""

import pytest
from playwright.sync_api import expect

from engine.formats.link.kinds import Replay
from tests.browser.scenes import scenes
from tests.browser.table import press, rest, saved, set_text_size, sit, switch
from tests.engine.games.positions import HANDS
from tests.engine.session.sittings import NAMES, played_on, sitting
from web.app.table.scene import scene_of
from web.app.ui.deck import FRENCH

SIZES = [(360, 640), (412, 915), (640, 360), (844, 390), (768, 1024), (1280, 800)]
TIGHTEST = [(360, 640), (640, 360)]
ZOOMED = (640, 400)  # 1280×800 at 200%
CARDS = "size => { document.documentElement.dataset.cards = size }"

FAULTS = """() => {
    const faults = [];
    const name = (e) => e.id || e.className || e.textContent;
    for (const e of [document.documentElement, ...document.querySelectorAll(".table, .cover *")]) {
        const scrolls = e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1;
        if (scrolls && (e.matches("html") || getComputedStyle(e).overflowY == "auto")) {
            faults.push(`${name(e)} scrolls`);
        }
    }
    const parts = ".bar > *, .facts > *, .seat, .played, .domino, .auction, .centre .chart";
    const keys = ".dock button, .centre button";
    const boxes = [...document.querySelectorAll(`${parts}, .prompt > *, ${keys}, .held`)]
        .filter((e) => !e.matches(".term")).map((e) => [e, e.getBoundingClientRect()]);
    for (const [index, [e, a]] of boxes.entries()) {
        if (a.left < 0 || a.top < 0 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1) {
            faults.push(`${name(e)} is off the screen`);
        }
        if (e.matches(`${keys}, .seat`) && e.scrollWidth > e.clientWidth + 2) {
            faults.push(`${name(e)} spills`);
        }
        const frame = e.closest(".about")?.getBoundingClientRect();
        if (frame && (a.left < frame.left || a.right > frame.right || a.bottom > frame.bottom)) {
            faults.push(`${name(e)} spills out of its frame`);
        }
        if (frame && parseFloat(getComputedStyle(e.firstChild).fontSize) < 12.5) {
            faults.push(`${name(e)} is small`);
        }
        // Large cards overlap further, to fit the same screen.
        const least = (e.closest(".long") ? 44 : 36) - (e.closest("[data-cards=large]") ? 6 : 0);
        if (e.matches(".held") && a.width < least) {
            faults.push(`${name(e)} is narrow`);
        }
        for (const [other, b] of boxes.slice(0, index)) {
            const x = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const y = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (x > 1 && y > 1 && !(e.matches(".held") && other.matches(".held"))) {
                faults.push(`${name(e)} overlaps ${name(other)}`);
            }
        }
    }
    return faults;
}"""


@pytest.mark.parametrize("code", ["it", "lij"])
def test_nothing_scrolls_or_overlaps(new_page, code):
    page = new_page(reduced_motion="reduce")
    sit(page, sitting("king", dealer=0), code)
    faults = []
    for name, made in scenes().items():
        switch(page, made)
        for width, height in [*SIZES, ZOOMED]:
            page.set_viewport_size({"width": width, "height": height})
            faults += [f"{name}, {width}×{height}: {fault}" for fault in page.evaluate(FAULTS)]
            if code == "lij" and (width, height) in TIGHTEST:
                page.evaluate(CARDS, "large")
                faults += [f"{name}, large, {width} wide: {each}" for each in page.evaluate(FAULTS)]
                if width > height and page.locator(".played").count():
                    card = page.locator(".played .card").first.evaluate("card => card.offsetWidth")
                    faults += [f"{name}, large: the trick's cards are {card} px"] * (card < 60)
                page.evaluate(CARDS, "normal")
            elif (width, height) in TIGHTEST and made.match.to_move is not None:
                set_text_size(page, 150)
                faults += [f"{name}, 150%, {width} wide: {each}" for each in page.evaluate(FAULTS)]
                set_text_size(page, 100)
    page.set_viewport_size({"width": 360, "height": 640})
    press(page, "[data-do=scores]")
    whole = "all => all.filter(e => e.scrollWidth <= e.clientWidth).map(e => e.textContent)"
    assert page.eval_on_selector_all("#dialog thead bdi", whole) == NAMES * 2
    domino = played_on(sitting("king", "contract:domino", dealer=0, players=6)).match
    page.evaluate("to => location.hash = to", Replay(domino, move=9, open_hands=True).fragment())
    page.wait_for_selector(".open-hand")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        found = [fault for fault in page.evaluate(FAULTS) if not fault.endswith("is narrow")]
        faults += [f"open hands, {width}×{height}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_cards_keep_their_size_in_older_browsers_grow_on_request_and_clear_the_notch(page):
    def width(selector):
        return page.locator(selector).first.evaluate("element => element.offsetWidth")

    def sizes():
        return width(".held .card"), width(".played .card")

    made = scenes()["suit"]
    made.match.names = ("Anna", "Giovanni Battista", "Carla", "Dario", "Giovanni Maria")
    sit(page, made)
    whole = "all => all.filter(e => e.scrollWidth <= e.clientWidth).map(e => e.textContent)"
    assert page.eval_on_selector_all(".seat .alike > *", whole) == ["Maria", "Battista"]

    today = {}
    for size in [(360, 640), (844, 390), (1280, 800)]:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.evaluate(CARDS, "large")
        large = width(".held .card")
        page.evaluate(CARDS, "normal")
        today[size] = sizes()
        assert large >= 1.25 * today[size][0]

    page.set_viewport_size({"width": 844, "height": 390})
    insets = {"left": 47, "right": 47, "bottom": 21}
    device = page.context.new_cdp_session(page)
    device.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    edges = "all => all.map(e => e.getBoundingClientRect()).flatMap(box => [box.left, box.right])"
    across = page.eval_on_selector_all(".seat, .card, .table button", edges)
    assert min(across) >= 47 and max(across) <= 844 - 47 and not page.evaluate(FAULTS)
    device.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})

    # An older browser skips what it does not support. Any such unit left over would be a fault.
    left_over = page.evaluate("""() => [...document.styleSheets].flatMap((sheet) => {
        const newer = (rule) => /\\d(dvh|cq[wh])/.test(rule.conditionText);
        for (let at = sheet.cssRules.length; at--; ) {
            const rule = sheet.cssRules[at];
            if (rule instanceof CSSSupportsRule && newer(rule)) sheet.deleteRule(at);
        }
        return [...sheet.cssRules]
            .flatMap((rule) => rule.cssText.match(/\\d(dvh|cq[wh])/g) ?? []);
    })""")
    assert left_over == []
    for size, (held, played) in today.items():
        page.set_viewport_size({"width": size[0], "height": size[1]})
        assert sizes() == (held, pytest.approx(played, rel=0.2))


def test_no_screen_or_dialog_of_the_table_breaks_wcag(page, axe):
    sit(page, sitting("king", dealer=0), "lij", cards="large", deck="four")
    expect(page.locator("html")).to_have_attribute("data-deck", "four")
    for made in scenes().values():
        switch(page, made)
        axe(page)
    switch(page, scenes()["talk"])
    for path in (["talk"], ["last-trick"], ["scores"], ["menu"], ["menu", "settings"]):
        for command in path:
            press(page, f"[data-do={command}]")
        axe(page)
        page.keyboard.press("Escape")
    page.set_viewport_size({"width": 1280, "height": 800})
    switch(page, scenes()["penalties"])
    axe(page)
    switch(page, played_on(sitting("biscambiggia", deals=1)))
    press(page, "[data-do=result]")
    axe(page)
    assert switch(page, sitting("biscambiggia", "bid:120 call:7H AC", HANDS, (0, 2))) == "hand-over"
    axe(page)


def test_a_deal_of_each_game_by_keyboard_with_every_move_announced_once(page):
    sit(page, sitting("king", dealer=0), sound="on")
    page.evaluate("""() => {
        new MutationObserver((changes) => changes.forEach((change) =>
            change.addedNodes.forEach((node) => window.heard?.push(node.textContent)))
        ).observe(document.querySelector("#announcer"), {childList: true});
    }""")
    for game in ("biscambiggia", "chiamata", "king"):
        switch(page, sitting(game, dealer=0 if game == "king" else 4, seed=3))
        page.evaluate("window.heard = []")
        while not page.evaluate("document.activeElement.matches('[data-focus]')"):
            page.keyboard.press("Tab")
        while rest(page) == "your-turn":
            expect(page.locator("[data-action][aria-disabled=false]:focus")).to_have_count(1)
            page.keyboard.press("Enter")
        expect(page.locator("[data-do=next-deal]")).to_be_focused()
        view = saved(page, game).match.view(0)
        told = [scene_of(view, FRENCH).sentence(event) for event in view.events[1:]]
        heard = " ".join(page.evaluate("heard"))
        assert [heard.count(line) for line in told] == [told.count(line) for line in told], game


def test_the_keyboard_starts_at_the_move_and_goes_where_it_is_sent(page):
    sit(page, sitting("biscambiggia", "", HANDS))
    focused = "() => document.activeElement.dataset.action ?? document.activeElement.tagName"
    page.keyboard.press("Tab")
    assert page.evaluate(focused) == "pass"

    switch(page, sitting("biscambiggia", "bid:120", HANDS))
    page.locator('[data-action="call:KD"]').focus()
    reached = []
    for key in ("Down", "Right", "Down", "Down", "Up"):
        page.keyboard.press(f"Arrow{key}")
        reached.append(page.evaluate("document.activeElement.lastChild.textContent"))
    assert [name.split(",")[0] for name in reached] == [
        "king of hearts",
        "queen of hearts",
        "queen of spades",
        "queen of clubs",
        "queen of spades",
    ]

    switch(page, sitting("biscambiggia", "bid:120 call:7H", HANDS))
    page.evaluate("Object.assign(document.querySelector('h1'), {tabIndex: -1}).focus()")
    page.set_viewport_size({"width": 1280, "height": 800})
    page.wait_for_selector(".margin")
    assert page.evaluate(focused) == "H1"

    page.get_by_role("button", name="ace of clubs").focus()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("button", name="three of clubs")).to_be_focused()


def test_the_first_frame_after_a_tap_has_the_card_gliding_and_the_courts_come_ahead(page):
    sit(page, sitting("biscambiggia", "bid:120 call:7H", HANDS), pace="slow")
    played = page.evaluate("""async () => {
        document.querySelector("#hand-AC").click();
        const flying = () => [...document.querySelectorAll(".thrown, .played")]
            .map((e) => [e.id, e.getAnimations().length]);
        await new Promise(requestAnimationFrame);
        const first = flying();
        while (document.querySelector(".thrown")) await new Promise(requestAnimationFrame);
        return [first, flying()];
    }""")
    assert played == [[["hand-AC", 1]], [["played-0", 1]]]
    asked = "name => performance.getEntriesByType('resource').some((e) => e.name.endsWith(name))"
    page.wait_for_function(asked, arg="deck/JD.svg")
    assert not page.locator(".rank-J.suit-D").count()


def test_a_touch_leaves_no_focus_ring_and_leaving_unsaved_moves_asks_first(new_page):
    page = new_page(has_touch=True, is_mobile=True)
    sit(page, sitting("biscambiggia", "", HANDS))
    page.tap("[data-do=moves-page]")
    page.wait_for_timeout(400)  # or it would be the second half of a double tap
    page.locator(".centre [data-action][aria-disabled=false]").first.tap()
    expect(page.locator(".held:focus")).to_have_count(1)
    rings = "all => new Set(all.map(card => getComputedStyle(card).boxShadow)).size"
    assert page.eval_on_selector_all(".held .card", rings) == 1
    page.keyboard.press("ArrowRight")
    assert page.eval_on_selector_all(".held .card", rings) == 2

    page.evaluate("() => { Storage.prototype.setItem = () => { throw Error('quota') } }")
    rest(page)
    press(page, "[data-do=undo]")
    expect(page.locator("#unsaved")).to_be_visible()
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.evaluate("location.reload()")
    assert asked.value.type == "beforeunload"
    press(page, "[data-do=menu]")
    page.locator("#dialog a[href='../']").press("Enter")
    page.get_by_role("button", name="Leave anyway").press("Enter")
    page.wait_for_url("**/en/")
