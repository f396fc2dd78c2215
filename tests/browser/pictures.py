"""Contact sheets of the table in every phase: `python -m tests.browser.pictures FOLDER`.

The app plays without a browser, as in the flow tests. Chromium then shows what it drew, each
picture in a frame of the device's size, so a sheet costs one screenshot.
"""

import argparse
import tempfile
from contextlib import nullcontext
from functools import cache
from importlib import import_module
from pathlib import Path

from engine.formats.link.kinds import Replay
from engine.formats.link.sheets import to_link as sheets_link
from engine.sheet.entries import Call
from tests.browser.hosting import hosted, launched
from tests.browser.scenes import last_to_play, my_turn, scenes
from tests.browser.table import set_text_size
from tests.engine.games.positions import HANDS, SUIT_EACH
from tests.engine.session.sittings import played_on, sitting
from tests.engine.sheet.evenings import add, blank
from tests.flows.phone import Phone
from tests.flows.playing import switch
from web.app.store import settings
from web.app.text.regulars import REGULARS
from web.site import catalogs
from web.site.files import read_folder, store
from web.site.pages import app, art
from web.site.paths import ROOT, STATIC

# The width and height of each device, and how many go across a sheet.
DEVICES = {"phone": (360, 640, 5), "side": (640, 360, 3), "desk": (1280, 800, 2)}
DEVICES |= {"tablet": (768, 1024, 3), "wide": (844, 390, 2), "tall": (412, 915, 5)}
NAMES = ("Baciccia", *[each.name for each in REGULARS])
BLIND = "bid:2 pass pass pass pass AC 2S 4C JC 5C"


def late_trick(view):
    return len(view.tricks) >= 2 and len(view.trick) >= 3


def half_laid(view):
    return len(view.hand) <= 8


def king_in_danger():
    made = sitting("king", rounds=1, finale="combined")
    made.stacked = [[hand.split() for hand in SUIT_EACH]] * 5
    for _ in range(4):
        played_on(made).deal()
    return made


def eight_trumps():
    deck = [rank + suit for suit in "CDHS" for rank in "A7KQJ65432"]
    hands = [" ".join(deck[start : start + 8]) for start in range(0, 40, 8)]
    return sitting("biscambiggia", "bid:120 call:3C", hands)


def phases():
    """Each picture's sitting or route, then what is tapped, and what is then waited for."""
    found = {name: (made,) for name, made in scenes().items()}
    last_card = my_turn("play", lambda view: len(view.hand) == 1)
    played = played_on(sitting("biscambiggia")).match
    sheet = add(blank("chiamata", NAMES[:5]), Call(0, 2, 75, 81), Call(3, 1, 62, 54))
    ill_played = played_on(sitting("briscola", players=2, wins=1, seed=3))
    for players in (2, 3, 4, 6):
        found[f"briscola for {players}"] = (last_to_play(players, 1), ".held", ".winning")
        ended = played_on(sitting("briscola", players=players, wins=1))
        found[f"won by {players}"] = (ended, *["[data-do=result]"] * (players == 4))
    opened = Replay(played_on(sitting("briscola", players=4)).match, move=14, open_hands=True)
    return found | {
        "first bid": (sitting("biscambiggia", "pass bid:61 bid:66 pass", HANDS, dealer=0),),
        "higher bids": (sitting("biscambiggia", "", HANDS), "[data-do=moves-page]"),
        "trick": (played_on(sitting("biscambiggia", seed=5), my_turn("play", late_trick)),),
        "the call": (sitting("chiamata", BLIND, HANDS), '[data-action="trump:S"]', ".is-call"),
        "unmasked": (
            sitting("biscambiggia", "bid:120 call:AC 2S 4C JC 5C", HANDS, dealer=0),
            "#hand-AC",
            ".is-unmasking",
        ),
        "king of hearts": (king_in_danger(), "#hand-AC", ".is-king"),
        "cappotto": (played_on(eight_trumps(), last_card), ".held", ".is-cappotto"),
        "payment": (played_on(sitting("biscambiggia"), last_card), ".held", ".bubble.paid"),
        "winner": (played_on(sitting("biscambiggia", deals=1)), "[data-do=result]"),
        "scores": (played_on(scenes()["doubled"]), "[data-do=scores]"),
        "hand-over": (sitting("biscambiggia", "bid:120 call:7H AC", HANDS, (0, 2)),),
        "rows": (played_on(sitting("king", "contract:domino"), my_turn("domino", half_laid)),),
        "replay": ("play/#" + Replay(played, move=40, open_hands=True).fragment().lstrip("#"),),
        "lesson": ("learn/#first", "[data-do=begin]", ".teacher"),
        "briscola lesson": ("learn/#briscola-trick", "[data-do=begin]", ".teacher"),
        "briscola replay": ("play/#" + opened.fragment().lstrip("#"),),
        "sheet": ("score/#" + sheets_link(sheet).lstrip("#"),),
        "review": (ill_played, "[data-do=review]", ".review:not(:has(progress))"),
        "settings": (sitting("biscambiggia"), "[data-do=menu] [data-do=settings]"),
    }


def drawn(language, chosen, made, taps="", awaited=""):
    """The page's markup, as a wide screen gets it."""
    chosen = {"pace": "normal", "portrait": "sailor", "suits": "french"} | chosen
    phone = Phone(**chosen)
    if isinstance(made, str):
        tab = phone.open(f"{language}/{made}")
    else:
        made.match.names = NAMES[: len(made.seats)]
        tab = phone.open(f"{language}/play/")
        switch(tab, made)

    def widen():
        import_module("web.app.platform.device").matches = lambda query: "min-width" in query

    tab.run(widen)
    tab.command("redraw")
    for selector in taps.split():
        tab.tap(selector, seconds=0.1)
    for _tenth in range(300):
        if not awaited or tab.find(awaited):
            break
        tab.run(seconds=0.1)
    else:
        raise LookupError(f"{awaited} never came")
    dialog = tab.parts.get("#dialog")
    body = f'<main id="app">{tab.parts["#app"]}</main>'
    if dialog:
        body += f"<dialog id=asked>{dialog}</dialog><script>asked.showModal()</script>"
    tab.close()
    looks = "".join(f' data-{name}="{chosen[name]}"' for name in settings.LOOKS if name in chosen)
    return (
        f'<!doctype html><html lang="{language}" data-motion="reduced"{looks}><meta charset=utf-8>'
        + "".join(f'<link rel="stylesheet" href="{name}">' for name in _styles())
        + body
    )


@cache
def _styles():
    with catalogs.speaking(catalogs.SOURCE):
        whole = next(page for page in app.pages() if page.whole_app)
    return ["base.css", "cards.css", *whole.styles]


def frame(name, device):
    width, height, _across = DEVICES[device]
    return f'<iframe src="{name}.html" width="{width}" height="{height}"></iframe>'


def sheets(names, devices):
    """Each sheet's name, width and frames."""
    for device in devices:
        width, height, across = DEVICES[device]
        count = across * max(2, 1500 // height)
        for start in range(0, len(names), count):
            frames = [frame(name, device) for name in names[start : start + count]]
            yield f"{device}-{start // count + 1}.png", across * (width + 8), frames


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="without it, draw docs/table.png")
    parser.add_argument("--language", default="it")
    parser.add_argument("--devices", nargs="+", choices=DEVICES, default=[*DEVICES][:3])
    parser.add_argument("--only", nargs="+", metavar="PHASE")
    parser.add_argument("--set", nargs="+", default=[], metavar="SETTING=VALUE")
    parser.add_argument("--text", type=int, default=100, metavar="PERCENT", help="text size")
    options = parser.parse_args()
    chosen, known = dict(pair.split("=") for pair in options.set), phases()
    if options.folder:
        names = options.only or [*known]
        pages = {name: drawn(options.language, chosen, *known[name]) for name in names}
        wanted = list(sheets(names, options.devices))
    else:
        pages = {
            "desk": drawn("lij", {"suits": "italian", "subtitles": "en"}, *known["trick"]),
            "phone": drawn("en", {}, *known["first bid"]),
        }
        phone = '<iframe src="phone.html" width="390" height="800"></iframe>'
        wanted = [("table.png", 1686, [frame("desk", "desk"), phone])]
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch)
        texts = art.assets() | {f"{name}.html": page for name, page in pages.items()}
        for name, content in (read_folder(STATIC) | texts).items():
            store(site / name, content.encode() if isinstance(content, str) else content)
        with hosted(site) as host, launched(nullcontext()) as browser:
            page = browser.new_page()
            set_text_size(page, options.text)
            for name, width, frames in wanted:
                style = "body{margin:0;display:flex;flex-wrap:wrap}iframe{border:0;margin:4px}"
                (site / "contact.html").write_text(f"<style>{style}</style>{''.join(frames)}")
                page.set_viewport_size({"width": width, "height": 100})
                page.goto(f"{host.url}contact.html?{name}", timeout=120_000)
                page.screenshot(path=(options.folder or ROOT / "docs") / name, full_page=True)


if __name__ == "__main__":
    main()
