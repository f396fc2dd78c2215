"""Genoese at the table: subtitles, calls, and sentences that agree with the person."""

import json
import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from engine.session.sitting import Sitting
from tests.engine.coach.positions import king_of_hearts
from tests.engine.session.sittings import sitting
from tests.flows.playing import LEGAL, play_deal


def catalogs_fetched(phone):
    return [url for url in phone.fetched if url.startswith("messages/")]


def subtitles(tab):
    """All that the tab has shown."""
    pages = map(LexborHTMLParser, tab.shown)
    return {found.text() for page in pages for found in page.css(".subtitle")}


def test_they_are_offered_once_and_cost_no_download_until_wanted(phone):
    tab = phone.open("lij/play/#new=biscambiggia&level=easy")
    assert not tab.find(".subtitle") and not catalogs_fetched(phone)
    tab.press("English")
    assert tab.text(".prompt .subtitle[lang=en]") == "Your turn: bid or pass."
    assert catalogs_fetched(phone) == ["messages/en.json"]
    assert not tab.reload().find(".subtitles-offer") and tab.find(".prompt .subtitle")
    tab.do("menu", "settings")
    tab.choose("subtitles=off")
    assert not tab.find(".subtitle, .subtitles-offer")


def test_the_address_sets_them_and_refuses_an_unknown_language(phone):
    tab = phone.open("lij/play/#new=biscambiggia&level=easy&subtitles=it")
    assert tab.text(".prompt [lang=it]") == "Tocca a te: chiami o passi?"
    tab.go("new=king&subtitles=fr")
    assert "off, it, en" in tab.text(".notice")
    assert json.loads(phone.local["toa.settings"])["subtitles"] == "it"


@pytest.mark.parametrize("game", ["chiamata", "king"])
def test_a_subtitle_is_what_the_other_page_says(new_phone, game):
    said = {}
    for language in ("en", "lij"):
        made = sitting(game, level="easy")
        tab = new_phone().sit(made, language, subtitles="en", pace="fast")
        play_deal(tab)
        said[language] = tab
    english = re.sub("<[^>]*>", "", "".join(said["en"].shown))
    found = subtitles(said["lij"])
    assert len(found) > 8 and not {text for text in found if text not in english}
    assert said["lij"].find("#cover-title .subtitle, .cover p .subtitle")
    assert not subtitles(said["en"])


def test_a_hint_has_its_subtitle_and_is_announced_without(phone):
    tab = phone.sit(Sitting.solo(king_of_hearts(), 3, "normal"), "lij", subtitles="it")
    tab.do("hint")
    assert tab.text(".prompt .subtitle strong").startswith("Gioca")
    assert "Gioca" not in tab.text("#announcer") and not tab.find(".subtitle button")


def test_a_lesson_has_them_at_every_step(phone):
    phone.set(subtitles="en")
    tab = phone.open("lij/learn/#first")
    assert tab.text(".lesson-sheet .subtitle").startswith("Five players put down one card each.")
    tab.do("begin")
    assert tab.text(".teacher .subtitle").startswith("Anna began with a heart")
    tab.tap(LEGAL)
    assert tab.find(".teacher:is(.good, .bad) .subtitle[lang=en]")


def test_offline_the_game_goes_on_and_says_what_is_missing(phone):
    phone.online = False
    tab = phone.sit(sitting("biscambiggia"), "lij", subtitles="it")
    assert tab.state == "your-turn" and "descarregâ" in tab.text(".notice")
    assert len(catalogs_fetched(phone)) == 1


def test_calls_are_in_genoese_on_an_english_table(phone):
    phone.open("en/drill/").choose("calls=on")
    tab = phone.sit(sitting("biscambiggia", level="easy"))
    tab.move("bid:61")
    assert "sciusciantun" in tab.texts(".bubble [lang=lij]")
    play_deal(tab)
    bubbles = "".join(tab.shown)
    assert '"lij" translate="no">Passo</span> <small class="subtitle" lang="en">Pass<' in bubbles
    assert "Tocca" not in bubbles and catalogs_fetched(phone) == ["messages/lij.json"]
