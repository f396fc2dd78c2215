"""The table's hand, settings and moments."""

import pytest

from tests.engine.games.positions import HANDS
from tests.engine.session.sittings import played_on, sitting
from tests.flows.playing import LEGAL, play_deal

GAME = "biscambiggia"
BLIND = "bid:2 pass pass pass pass AC 2S 4C JC 5C"
UNMASKING = "bid:120 call:AC 2S 4C JC 5C"


def watched(tab, seconds):
    """The moments that come and go, in order."""
    seen = []
    for _tenth in range(seconds * 10):
        now = tab.values(".moment, .flying", "id")
        seen += [each for each in now if [each] != seen[-1:]]
        tab.run(seconds=0.1)
    return seen


def last_card(game):
    made = sitting(game)
    return played_on(made, lambda view: view.to_move == 0 and len(view.hand) == 1)


@pytest.mark.parametrize(
    ("game", "moves", "least"),
    [(GAME, "", "bid:61"), ("chiamata", "bid:A bid:K pass bid:Q pass", "bid:J")],
)
def test_the_next_bid_is_one_tap_and_every_other_is_a_step_away(phone, game, moves, least):
    made = sitting(game, moves, HANDS)
    tab = phone.sit(made)
    assert tab.values(LEGAL, "data-action") == ["pass", least]
    tab.press("Higher bids")
    reached = set()
    for page in tab.values(".tabs [aria-disabled=false]", "data-arg"):
        tab.tap(f'.tabs [data-arg="{page}"]')
        reached.update(tab.values(LEGAL, "data-action"))
    assert reached == set(made.match.legal_actions()) - {"carichi"}
    tab.press("Higher bids")
    assert tab.values(LEGAL, "data-action") == ["pass", least]


def test_a_second_tap_is_asked_for_unless_the_card_is_dragged(phone):
    tab = phone.sit(sitting(GAME, "bid:120 call:7H", HANDS), taps="two")
    tab.move("AC")
    tab.move("3C")
    assert (len(tab.hand()), tab.values(".raised", "id")) == (8, ["hand-3C"])
    assert tab.text(".prompt") == "Tap again to confirm."
    tab.move("3C")
    assert "3C" not in tab.hand() and not tab.find(".raised")
    tab.command("drop", "AC")
    assert len(tab.hand()) == 6


@pytest.mark.parametrize("points", ["shown", "hidden"])
def test_the_running_points_can_be_hidden_until_the_deal_ends(phone, points):
    tab = phone.sit(sitting(GAME, UNMASKING, HANDS, dealer=0), points=points)
    tab.move("AC")
    tab.do("last-trick")
    told = ["13" in text for text in tab.texts(".facts, .own .pile, #dialog, #announcer")]
    assert told == [points == "shown"] * 4
    tab.do("close")
    play_deal(tab)
    assert sum(map(int, tab.texts(".tally tbody td:nth-child(2)"))) == 120


def test_the_covered_cards_stay_down_until_the_call_has_been_shown(phone):
    tab = phone.sit(sitting("chiamata", BLIND, HANDS), pace="normal")
    tab.move("trump:S", seconds=0.2)
    assert tab.values(".moment", "id") == ["call"]
    assert tab.find(".played .back") and not tab.find(".role.partner, .caught")
    assert watched(tab, 4) == ["call", "unmasking"]
    assert tab.find("#seat-1 .caught") and not tab.find(".played .back")


def test_a_tap_skips_the_moments_and_plays_nothing(phone):
    tab = phone.sit(sitting("chiamata", BLIND, HANDS), pace="slow")
    tab.move("trump:S", seconds=0.2)
    tab.move("3C", seconds=0.2)
    assert not tab.find(".moment, .noted") and len(tab.hand()) == 7


@pytest.mark.parametrize(
    ("chosen", "staged"),
    [({"pace": "fast"}, True), ({"pace": "fast", "motion": "reduced"}, False), ({}, False)],
)
def test_cards_are_dealt_and_tokens_paid_in_sight_unless_motion_is_unwanted(phone, chosen, staged):
    tab = phone.sit(last_card(GAME), **chosen)
    tab.move(tab.hand()[0])
    tab.do("next-deal")
    shown = "".join(tab.shown)
    marks = ['"flying"><span class="nut', '"flying"><span class="card back', "felt staged"]
    assert [mark in shown for mark in marks] == [staged] * 3


def test_a_lost_call_is_worked_out_with_its_sign(phone):
    tab = phone.sit(played_on(sitting("chiamata", "bid:120 AC 2S 4C JC 5C trump:S", HANDS)))
    assert tab.text(".arithmetic") == "A bid of 120 counts 6 times: −12 tokens for the caller."
    assert tab.texts(".side .paid") == ["−12", "−6"]


def test_a_closing_deal_counts_the_cards_that_cost(phone):
    made = sitting("king", rounds=1, finale="combined")
    for _ in range(4):
        played_on(made).deal()
    tab = phone.sit(played_on(made))
    rows = [
        [int(cell.text().replace("−", "-")) for cell in row.css("td")]
        for row in tab.find(".tally tbody tr")
    ]
    assert [sum(column) for column in zip(*rows, strict=True)][:4] == [13, 4, 8, 1]
    for hearts, queens, men, king, score, _total in rows:
        assert score == -(hearts + 2 * queens + men + 8 * king)


def test_the_called_card_is_explained_as_a_card_and_not_as_the_verb(phone):
    tab = phone.sit(sitting(GAME, "bid:120 call:7H", HANDS), "lij")
    assert tab.values(".facts dt .term", "data-arg") == ["bid", "called-card", "trump"]


def test_a_chosen_portrait_sits_down_at_once(phone):
    tab = phone.sit(sitting(GAME))
    assert tab.find(".own .initial") and tab.find(".arena .beppe")
    tab.do("menu", "settings")
    tab.choose("portrait=beppe")
    assert tab.values(".seat .beppe", "class") == tab.values(".own .portrait", "class")
