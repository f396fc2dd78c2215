"""Sitting down at the table and playing there, as a person would."""

import json
import random

from engine.formats import saved_sitting

RESTING = ("your-turn", "hand-over", "deal-over", "match-over", "setup", "error", "elsewhere")
LEGAL = "#app button[data-action]:not([aria-disabled=true])"


def sit(page, made, language="en", **settings):
    """Open the table on this sitting, as if it had been saved on the device."""
    game = made.match.game
    stored = {
        f"toa.match.{game}": saved_sitting.dumps(made),
        "toa.settings": json.dumps({"version": 1, "pace": "instant", "table": game, **settings}),
    }
    page.goto(f"{language}/about/")
    page.evaluate("all => Object.assign(localStorage, all)", stored)
    page.goto(f"{language}/play/")
    return rest(page)


def switch(page, made):
    """Put another sitting on the open table, without waiting for Python to load again."""
    page.evaluate(
        """([game, text]) => {
            localStorage.setItem("toa.match." + game, text);
            location.hash = "resume=" + game;
        }""",
        [made.match.game, saved_sitting.dumps(made)],
    )
    page.wait_for_function("() => !location.hash")
    return rest(page)


def set_text_size(page, percent):
    """As the browser's own setting does, which also moves every query in rem."""
    sizes = {"fontSizes": {"standard": 16 * percent // 100}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)


def hand(page):
    return page.eval_on_selector_all(".hand button", "all => all.map(b => b.dataset.action)")


def saved(page, game):
    return saved_sitting.loads(
        page.evaluate("key => localStorage.getItem(key)", f"toa.match.{game}")
    )


def rest(page):
    """Wait until the table waits for a person, and return its state."""
    resting = "states => states.find(state => state == document.body?.dataset.state)"
    state = page.wait_for_function(resting, arg=list(RESTING)).json_value()
    assert state != "error"
    return state


def press(page, selector):
    """By keyboard, which is spared the wait that guards against double taps."""
    page.locator(selector).first.press("Enter")
    return rest(page)


def move(page, action):
    return press(page, f'button[data-action="{action}"]')


def play_deal(page, prefer=("pass",), seed=0):
    """Play to the deal's end, making a preferred move when one is on offer. Returns the state."""
    chance = random.Random(seed)
    state = rest(page)
    while state not in ("deal-over", "match-over"):
        if state == "hand-over":
            state = press(page, "[data-do=reveal]")
            continue
        legal = page.eval_on_selector_all(LEGAL, "all => all.map(b => b.dataset.action)")
        legal = [action for action in legal if not action.startswith("monte")]
        if not legal:
            state = press(page, "[data-do=play-on]")
            continue
        state = move(page, next((a for a in prefer if a in legal), None) or chance.choice(legal))
    return state


def play_match(page, prefer=("pass",)):
    while play_deal(page, prefer) != "match-over":
        press(page, "[data-do=next-deal]")
