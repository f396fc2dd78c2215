from tests.engine.games.positions import HANDS, POOR_HANDS
from tests.engine.session.sittings import sitting
from tests.flows.playing import play_deal, switch

GAME = "chiamata"


def test_a_blind_trick_with_a_covered_lead(phone):
    # B leads the two of spades face down; A, who called the two, plays last.
    tab = phone.sit(sitting(GAME, "pass pass pass pass bid:2 2S 4C JC 5C", HANDS, dealer=0))
    tab.move("AC")
    assert tab.values("#played-1", "aria-label") == ["Beppe plays the two, face down."]
    assert "suit-" not in tab.find("#played-1")[0].html
    tab.do("last-trick")
    assert tab.html().count("two of spades") == 1  # on the button that would call it
    tab.do("close")
    tab.move("trump:S")
    assert "The covered card of Beppe was the two of spades." in tab.text("#announcer")
    assert "Partner" in tab.text("#seat-1")
    assert phone.saved(GAME).match.view(0).tricks[0].winner == 1
    play_deal(tab)
    assert tab.text(".arithmetic") == "A bid of 60: −2 tokens for the caller."


def test_a_carichi_and_its_duty_to_follow_suit(phone):
    tab = phone.sit(sitting(GAME, "pass pass pass pass", HANDS, dealer=0))
    tab.tap("[data-arg=carichi]")
    tab.move("carichi")
    assert "A carichi" in tab.text(".facts")
    tab.tap(".held.barred")
    assert "and you have one" in tab.text(".prompt")
    assert len(tab.hand()) == 8
    tab.do("talk")
    assert "one plays against four" in tab.text("#dialog")
    tab.do("close")
    play_deal(tab)
    assert "Anna alone" in tab.text("#cover")


def test_a_monte_waits_for_the_person_even_with_no_waits(phone):
    tab = phone.sit(sitting(GAME, hands=POOR_HANDS, people=(2,)))
    assert "throw the deal in" in tab.text(".prompt")
    assert phone.saved(GAME).match.deals[0].moves == []
    assert tab.move("monte:C") == "deal-over"
    assert len(tab.find("#cover .card")) == 8
    tab.do("undo", "play-on")
    assert phone.saved(GAME).match.deals[0].moves

    switch(tab, sitting(GAME, "monte:C", POOR_HANDS))
    assert tab.text("#cover h2") == "Carla throws the deal in"
    tab.do("next-deal")
    assert phone.saved(GAME).match.view(0).dealer == 4


def test_a_monte_that_ends_the_sitting_drops_the_bid_that_a_bot_had_ready(phone):
    made = sitting(GAME, hands=POOR_HANDS, people=(2,), dealer=1)
    made.stop = 1
    tab = phone.sit(made, pace="normal")
    tab.move("pass", seconds=0.3)
    assert tab.move("monte:C") == "match-over"
    assert phone.saved(GAME).match.deals[0].moves == ["pass", "monte:C"]


def test_talk_is_offered_only_when_allowed(phone):
    tab = phone.sit(sitting(GAME, "bid:K pass pass pass pass AC 2S 4C JC 5C trump:H", HANDS))
    tab.do("talk")
    assert "until the called card has been played" in tab.text("#dialog")
    assert tab.values("#dialog [data-action]", "data-action") == ["say:A:play-it"]
    tab.move("say:A:play-it")
    assert tab.text("#seat-0 .bubble") == "Play it!"
    tab.move("QH")
    assert tab.values("#seat-1", "aria-current") == [None]
    assert phone.saved(GAME).match.view(0).tricks[1].plays[1].card == "KH"
    tab.do("talk")
    tab.move("say:A:load-it")
    assert tab.text("#seat-0 .bubble") == "Load it!"
