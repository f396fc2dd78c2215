"""The rules of other tables, in play, on the score sheet, in records and links, and for bots."""

from datetime import date

import pytest

import engine
from engine.bots import expert
from engine.formats.link import sittings
from engine.formats.link.kinds import read
from engine.games.calling.settlement import settle
from engine.games.options import house_rules
from engine.games.presets import PRESETS
from engine.session.session import Session
from engine.session.sitting import Sitting
from engine.sheet.entries import BadEntry, Call, Foul, Void
from engine.sheet.sheet import Heading, Sheet
from tests.engine.games.positions import HANDS, POOR_HANDS, after, finish_deal, position, refuses

CALLED = "bid:A pass pass pass pass trump:H"
ALL_PASS = "pass pass pass pass pass"
FIVE_POINTS = [  # C holds 5 points, and E none
    *POOR_HANDS[:2],
    "JD QS 4C 5C 2D 4D 2H 2S",
    POOR_HANDS[3],
    "2C 5D 6D 4H 5H 6H 4S 5S",
]


def deal(match, moves, hands=POOR_HANDS):
    match.deal([hand.split() for hand in hands])
    return after(match, moves)


@pytest.mark.parametrize(("most", "throwers"), [(2, "C"), (4, "CE"), (5, "CE"), ("no", "")])
def test_who_may_throw_the_deal_in(most, throwers):
    match = position("chiamata", hands=POOR_HANDS, monte=most)
    offered = [action for seat in range(5) for action in match.interjections(seat)]
    assert offered == [f"monte:{letter}" for letter in throwers]
    refuses(match, "monte:A", "monte-too-rich" if throwers else "monte-not-played")
    assert bool(position("chiamata", hands=FIVE_POINTS, monte=most).view(2).monte) == (most == 5)


@pytest.mark.parametrize(("redeal", "factor"), [("single", 1), ("double", 2)])
def test_montes_double_once_and_only_the_next_deal_that_counts(redeal, factor):
    match = position("chiamata", "monte:C", POOR_HANDS, redeal=redeal, stakes="flat")
    assert not match.view(0).doubled
    deal(deal(match, "monte:C"), ALL_PASS)
    for worth in (factor, 1):
        deal(match, "")
        assert match.onlooker_view().doubled == (worth == 2)
        result = finish_deal(after(match, "carichi"))
        assert sorted(map(abs, result.scores)) == [worth] * 4 + [4 * worth]
    for copy in (engine.loads(engine.dumps(match)), engine.from_link(engine.to_link(match))):
        assert copy.results == match.results
    assert match.rewound(3, 0).view(0).doubled == (factor == 2)


def test_a_doubled_deal_is_still_doubled_when_it_is_shared_or_sent_as_a_challenge():
    match = position("chiamata", "carichi", redeal="double")
    finish_deal(match)
    result = finish_deal(deal(deal(deal(match, "monte:C"), ALL_PASS), "carichi"))
    assert sittings.excerpt(match, 3).scores == [*result.scores]
    sent = sittings.challenge(Sitting.solo(match, 0, "easy"), 3)
    friend = sittings.accepted(read(sent.fragment()), "Zita")
    assert Session(friend).view(0).doubled


def test_without_carichi_it_is_neither_offered_nor_taken():
    match = position("chiamata", carichi="no")
    assert "carichi" not in match.legal_actions()
    refuses(match, "carichi", "carichi-not-played")


def test_without_talk_not_even_the_caller_speaks():
    match = position("chiamata", CALLED, blind="no", talk="no")
    refuses(match, "say:A:play-it", "talk-not-played")
    while match.to_move is not None:
        assert not any(map(match.interjections, range(5)))
        refuses(match, "say:B:load-it", "talk-not-played")
        match.apply(match.legal_actions()[0])


@pytest.mark.parametrize(
    ("stakes", "cappotto", "tokens"),
    [
        ("rising", "rising", 8),
        ("rising", "always", 8),
        ("rising", "never", 4),
        ("flat", "rising", 2),
        ("flat", "always", 4),
        ("flat", "never", 2),
    ],
)
def test_the_multipliers_multiply_one_another(stakes, cappotto, tokens):
    rules = engine.new("chiamata", stakes=stakes, cappotto=cappotto).rules
    assert settle(rules, 4, 0, 1, 75, 120).scores[0] == tokens
    assert settle(rules, 4, 0, 1, 75, 0, doubled=True).scores[0] == -2 * tokens


def sheet(*entries, **options):
    heading = Heading("chiamata", options, [*"ABCDE"], 0, date(2026, 1, 1), True, True)
    return Sheet(heading, entries)


@pytest.mark.parametrize(
    ("before", "tokens"),
    [
        ([Void("monte")], 4),
        ([Void("monte"), Void("monte"), Void("passed"), Void("exposed"), Foul(3)], 4),
        ([Void("exposed"), Void("interrupted"), Void("passed"), Foul(3)], 2),
        ([Void("monte"), Call(0, 1, None, 70)], 2),
    ],
)
def test_on_the_sheet_only_a_monte_doubles(before, tokens):
    rows = sheet(*before, Call(0, 1, None, 70), redeal="double").rows
    assert rows[-1].result.scores[0] == tokens
    assert all(row.result.scores[3] == -4 for row in rows if isinstance(row.entry, Foul))


def test_the_sheet_refuses_what_the_table_does_not_play():
    with pytest.raises(BadEntry, match="not-this-game"):
        sheet(Void("monte"), monte="no")
    with pytest.raises(BadEntry, match="not-this-game"):
        sheet(Call(0, 0, None, 70, carichi=True), carichi="no")


def test_a_record_names_every_option():
    first = "options: deals=5 target=60 blind=yes stakes=rising cappotto=rising"
    written = engine.dumps(engine.new("chiamata", monte=4))
    assert f"{first} monte=4 redeal=single carichi=yes talk=yes\n" in written


def test_a_bad_value_is_told_the_good_ones():
    with pytest.raises(ValueError, match="2, 4, 5, no"):
        engine.new("chiamata", monte=3)


def test_a_preset_lists_just_what_it_changes():
    for game, presets in PRESETS.items():
        for changed in presets.values():
            assert house_rules(game, engine.new(game, **changed).options) == changed


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_bot_that_would_play_a_carichi_bids_instead(level):
    hands = ["AC 3C AD 3D AH 3H AS 3S"]
    hands += [" ".join(rank + suit for rank in "KQJ76542") for suit in "CDHS"]
    assert engine.bot("normal").choose(position("chiamata", hands=hands).view(0)) == "carichi"
    view = position("chiamata", hands=hands, carichi="no").view(0)
    assert engine.bot(level).choose(view).startswith("bid:")


def test_the_expert_counts_a_doubled_deal_twice():
    match = position("chiamata", "monte:C", POOR_HANDS, redeal="double", blind="no")
    view = deal(match, CALLED, HANDS).view(0)
    # An odd number of playouts, so that the wins and the losses cannot cancel.
    single = expert.expectation(view._replace(doubled=False), playouts=21)
    assert single and expert.expectation(view, playouts=21) == pytest.approx(2 * single)
