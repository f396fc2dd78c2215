"""The player's deck and subtitles in the drill, a deal's words, lessons and the review."""

import pytest

from engine.session.sitting import Sitting
from tests.engine.coach.positions import king_of_hearts
from tests.engine.session.sittings import played_on, sitting
from web.app.pages.learn.course import LESSONS


def test_the_drill_has_the_players_deck_and_a_switch_for_it(new_phone):
    tab = new_phone(suits="italian").open("it/drill/#words=clubs,cavallo,card-QC,card-9C,penalty")
    italian = ["bastoni", "cavallo", "cavallo di bastoni", "nove di fiori", "penalità"]
    assert tab.texts(".word-list span") == italian
    tab.choose("suits=french")
    assert tab.texts(".word-list a")[:3] == ["scioî", "dònna", "dònna de scioî"]
    tab.choose("suits=italian")
    tab.go("words=clubs")
    tab.do("begin")
    assert len(tab.find(".question .card.italian")) == 3
    tab.command("answer", "clubs")
    assert tab.text(".other-deck").endswith("semi francesi, e lì si dice scioî.")


@pytest.mark.parametrize(("game", "italian"), [("biscambiggia", True), ("king", False)])
def test_a_deals_words_have_that_deals_deck(phone, game, italian):
    tab = phone.sit(played_on(sitting(game)), suits="italian")
    tab.do("words")
    known = tab.modules["web.app.pages.drill.vocabulary"].known
    assert known["hearts"].wordings["en"].word == ("cups" if italian else "hearts")
    assert known["hearts"].italian == italian and not known["penalty"].italian


def test_a_lesson_changes_its_deck_and_its_subtitles_at_any_step(new_phone):
    lesson = next(name for name, each in LESSONS.items() if each.game == "biscambiggia")
    tab = new_phone(subtitles="off").open(f"lij/learn/#{lesson}")
    tab.tap("[data-do=suits][data-arg=french]")
    tab.do("begin")
    assert not tab.find(".card.italian, .subtitle")
    tab.do("settings")
    assert tab.values(".languages a", "href")[-1].endswith(f"/learn/#{lesson}")
    tab.choose("suits=italian", "subtitles=en")
    tab.do("close")
    assert tab.state == "your-turn" and tab.find(".hand .card.italian")
    assert tab.find(".teacher .subtitle[lang=en]")


def test_a_reviews_summary_and_findings_have_subtitles(phone):
    tab = phone.sit(Sitting.solo(king_of_hearts(), 3, "normal"), "lij", subtitles="en")
    tab.move("AH")
    tab.do("review")
    assert tab.texts(".review h2 .subtitle") == [
        "Expected result, in points",
        "Costliest decisions",
    ]
    title, cost, why = tab.texts(".findings .subtitle")
    assert (title, cost) == ("Trick 1 · A bad mistake", "On average, your move costs 8 points.")
    assert why.endswith("so you do not take the trick.")
    tab.tap(".findings [data-do=jump]")
    assert tab.text(".prompt .subtitle").endswith("On average, this move costs 8 points.")
    assert not tab.find("#announcer .subtitle")
    tab.do("summary", "settings")
    tab.choose("subtitles=off")
    assert not tab.find("#app .subtitle")


def test_the_rule_book_over_a_subtitled_table_is_in_both_languages(phone):
    phone.sit(sitting("king"), "lij", subtitles="en").command("rules")
    assert phone.fetched[-1].endswith("/lij/rules/king/en/")
