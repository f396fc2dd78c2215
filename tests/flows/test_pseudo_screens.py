"""A walk through the Python pages in the test language, in search of text outside the catalogs,
and of names that a browser would translate.
"""

import json

from engine.formats import saved_sheet
from engine.session.sitting import Sitting
from tests.checkout import SAMPLE_FOLDER
from tests.engine.coach.positions import king_of_hearts
from tests.engine.formats.judged import made_up
from tests.engine.formats.matches import sample
from tests.engine.session.sittings import NAMES, sitting
from tests.engine.sheet.evenings import add, blank, tally
from tests.flows.playing import LEGAL, play_deal, switch
from tests.pseudo import bypassing, unshielded
from web.app.pages.learn.lesson import TEACHERS
from web.app.text.players import default_names
from web.site.catalogs import PSEUDO


def check(tab, *names):
    """Of all that the tab has shown, passing notices and announcements too."""
    assert any("⟦" in markup for markup in tab.shown)
    known = [*names, *NAMES, *default_names()[1:]]
    found = {text for markup in tab.shown for text in bypassing(markup, known)}
    found |= {text for markup in tab.shown for text in unshielded(markup, known)}
    assert not found, "\n".join(found)


def test_the_table_of_each_game_and_the_history(phone):
    phone.expert = "held"
    tab = phone.sit(sitting("biscambiggia", deals=1), PSEUDO, aids="on")
    tab.do("menu", "settings", "close", "scores", "close")
    play_deal(tab, prefer=["bid:70"])
    tab.do("share", "close")
    for game in ("chiamata", "king"):
        assert tab.go(f"setup={game}") == "setup"
        assert switch(tab, sitting(game, level="easy")) == "your-turn"
        tab.do("scores", "close")
        play_deal(tab)
    check(tab)

    history = phone.open(f"{PSEUDO}/history/")
    history.do("delete")
    check(history)


def test_the_coach(phone):
    tab = phone.sit(Sitting.solo(king_of_hearts(), 3, "normal"), PSEUDO, aids="on")
    tab.do("cards-out", "close", "hint")
    tab.move("AH")
    tab.do("review", "retry", "answer")
    check(tab)


def test_every_kind_of_link(phone):
    tab = phone.open(f"{PSEUDO}/play/#open")
    links = json.loads(sample("links-v1.json"))
    kinds = ("replay-biscambiggia", "puzzle", "challenge", "challenge-reply")
    states = [tab.go(each) for each in (*map(links.get, kinds), "r1damaged", "daily=king")]
    assert states == ["replay", "your-turn", "challenge", "result", "error", "your-turn"]
    check(tab, "Nicolò", "Gio")


def test_lessons(phone):
    tab = phone.open(f"{PSEUDO}/learn/")
    tab.go("first")
    tab.do("begin")
    tab.tap(LEGAL)
    tab.do("go-on")
    check(tab, *TEACHERS)


def test_the_score_sheet(phone):
    sheet = add(blank("king"), tally("notrump", 13, 0, 0, 0))
    phone.local["toa.sheet.1798190000000"] = saved_sheet.dumps(sheet)
    tab = phone.open(f"{PSEUDO}/score/")
    tab.do("correct", "close", "new")
    tab.choose("game=chiamata")
    tab.tap("[type=submit]")
    tab.do("accept", "write")
    tab.tap("#made")
    tab.do("close", "dispute", "further")
    check(tab)


def test_the_drill(phone):
    tab = phone.open(f"{PSEUDO}/drill/")
    tab.do("begin", "answer", "next")
    tab.go("teach&words=trick,say-won")
    tab.do("link", "close", "flashcards")
    check(tab)


def test_the_progress_page(phone):
    phone.local |= json.loads((SAMPLE_FOLDER / "coaching-v1.json").read_text("utf-8"))
    phone.local["toa.strength.chiamata"] = made_up(30)
    del phone.local["toa.judging"]
    tab = phone.open(f"{PSEUDO}/progress/")
    tab.choose("game=chiamata")
    tab.do("practise", "discard", "close", "answer", "next")
    check(tab, *NAMES)
