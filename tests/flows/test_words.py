"""The drill: its topics, the words of a deal, and what a teacher takes away."""

import json

from tests.engine.games.positions import HANDS
from tests.engine.session.sittings import sitting
from tests.flows.playing import play_deal
from tests.web.app.pages.drill.packages import opened


def finish_round(tab):
    """Try each option in turn until none is asked. Returns the words that the device now knows."""
    for attempt in range(400):
        if not tab.find(".options"):
            return set(json.loads(tab.phone.local["toa.drill"])["levels"])
        tab.command("answer", tab.values(".options button", "data-arg")[attempt % 4], seconds=0)
        right = tab.values(".answer-right", "data-arg")
        tab.command("next", seconds=0)
        assert len(right) == 1
    raise AssertionError("the round does not end")


def test_a_topic_asks_only_its_own_words(phone):
    tab = phone.open("it/drill/")
    tab.tap('a[href="#topic=numbers"]')
    assert "0 su 121" in tab.text("label.field")
    tab.do("begin")
    assert {key.partition("-")[0] for key in finish_round(tab)} == {"number"}


def test_a_list_is_read_as_people_type_it_and_what_is_unknown_is_named(phone):
    tab = phone.open("en/drill/#words=Trick,%20C%C3%A6ga,,preise,mersa%20d'attacco,<b>,card-7H")
    assert tab.texts(".word-list a") == ["preisa", "cæga", "mersa d’attacco", "sette de coppe"]
    assert tab.text("#notices .notice").endswith("does not have: <b>.")
    tab.do("dismiss", "begin")
    assert finish_round(tab) == {"trick", "auction", "suit-led", "card-7H"}
    tab.go("words=" + "trick," * 2000)
    assert "too long" in tab.text("#notices .notice")


def test_a_card_is_not_pictured_while_its_name_is_asked(phone):
    tab = phone.open("en/drill/#words=card-KS")
    tab.do("begin")
    assert tab.text(".question h2") == "What does òmmo de spoæ mean?" and not tab.find(".card")
    tab.do("answer")
    assert tab.find(".question .card")


def test_a_summary_offers_the_words_of_its_deal_and_the_drill_knows_them(phone):
    tab = phone.sit(sitting("biscambiggia", "bid:72 pass pass pass pass call:7H", HANDS))
    assert play_deal(tab) == "deal-over"
    tab.do("words")
    asked = finish_round(tab)
    assert len(asked) == 8 and tab.do("close") == "deal-over"

    drill = phone.open("en/drill/")
    drill.tap('a[href^="#words="]')
    assert {"settantedoî", "sette de coppe", "traitô"} <= set(drill.texts(".word-list a"))
    assert asked <= set(drill.history[-1].removeprefix("words=").split(","))


def test_a_teacher_takes_away_a_link_flashcards_and_a_file(phone):
    tab = phone.open("it/drill/#teach")
    tab.do("whole", "link")
    assert tab.values("#link", "value")[0].endswith("/it/drill/#topic=cards")
    tab.do("close", "whole")
    for key in ("suit", "ace", "jack"):
        tab.tap(f"[data-arg={key}]")
    tab.choose("topic=numbers")
    tab.tap("[data-arg=number-61]")
    tab.reload().do("link")
    assert tab.values("#link", "value")[0].endswith("#words=suit,ace,jack,number-61")
    tab.do("close", "anki")
    assert opened(phone.downloads[0])[0][-1][-1].startswith("sciusciantun\x1f61\x1f")

    tab.do("flashcards")
    sides = [
        [(card.css_first("b[lang]") or card).text() for card in sheet.css(".flashcard")]
        for sheet in tab.find(".flash-sheet")
    ]
    assert sides == [
        ["seme", "asso", "fante", "61", "", ""],
        ["sbiro", "asso", "mersa", "", "", "sciusciantun"],
    ]
