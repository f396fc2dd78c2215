"""Hints and the review, from the table."""

from engine.session.sitting import Sitting
from tests.engine.coach.positions import king_of_hearts
from tests.engine.session.sittings import sitting
from tests.flows.playing import play_match


def test_a_hint_counts_once_however_often_it_is_tapped(phone):
    tab = phone.sit(sitting("biscambiggia"))
    phone.expert = "held"
    tab.command("hint", seconds=1)
    tab.command("hint", seconds=1)
    phone.expert = "answering"
    tab.run()
    tab.do("hint")
    assert phone.saved("biscambiggia").hints == 1
    tab.move("bid:61")
    tab.do("hint")
    assert phone.saved("biscambiggia").hints == 2


def finished(phone):
    tab = phone.sit(sitting("biscambiggia", deals=2, level="easy"))
    play_match(tab, prefer=["bid:70"])
    phone.expert = "held"
    return tab


def test_the_final_ranking_leads_to_the_review_of_any_deal_and_back(phone):
    tab = finished(phone)
    tab.do("result")
    entries = len(tab.history)
    assert tab.do("review") == "review"
    assert tab.texts("#reviewed-deal [selected]") == ["Deal 2 of 2"]
    tab.fill("#reviewed-deal", "0")
    assert tab.texts("#reviewed-deal [selected]") == ["Deal 1 of 2"]
    assert tab.back() == "match-over"
    assert tab.find("[data-do=rematch]")
    assert tab.do("review", "leave") == "match-over"
    assert len(tab.history) == entries


def test_back_goes_from_a_retry_to_the_review_to_the_table_and_a_reload_to_the_table(phone):
    tab = phone.sit(Sitting.solo(king_of_hearts(), 3, "normal"))
    tab.move("AH")
    tab.do("review", "retry", "answer", "again")
    assert tab.back() == "review"
    assert tab.do("retry", "back") == "review"
    assert tab.back() == "match-over"
    assert tab.history == [""]
    tab.do("review")
    assert tab.reload().state == "match-over"


def blundered(phone):
    tab = phone.sit(Sitting.solo(king_of_hearts(), 3, "normal"))
    tab.move("AH")
    tab.do("review")
    return tab


def compared(tab):
    return tab.values(".findings .two-moves [role=img]", "aria-label")


def test_a_mistake_shows_both_cards_its_cost_and_why_with_no_tap(phone):
    tab = blundered(phone)
    assert compared(tab) == ["ace of hearts", "two of hearts"]
    assert tab.text(".findings h3") == "Trick 1 · A bad mistake"
    down, cost, why = tab.texts(".findings p")
    assert len(tab.find(".findings .down .chip")) == 3
    assert (down[:14], cost) == ("Already played", "On average, your move costs 8 points.")
    assert why.endswith("so you do not take the trick.")
    tab.press("Look")
    assert "Better: 2" in tab.text(".prompt")


def test_a_player_who_wants_to_try_first_is_told_only_afterwards_in_every_review(phone):
    blundered(phone).fill("#try-first input", True)
    tab = phone.open("en/play/")
    tab.do("review")
    assert compared(tab) == ["ace of hearts", "Hidden"]
    assert "take the trick" not in tab.text(".findings")
    tab.press("Look")
    assert "Better" not in tab.text(".prompt")
    tab.do("summary", "retry", "back")
    assert compared(tab)[1] == "Hidden"
    tab.do("retry", "answer", "back")
    assert compared(tab)[1] == "two of hearts"
