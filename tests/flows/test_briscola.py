"""Plain briscola, through the app."""

import random
import re

import pytest

import engine
from engine.coach.hints import explain
from engine.formats import saved_sheet
from engine.formats.link import sittings
from engine.games.seats import NOBODY
from engine.session.pace import PACES, Pacer
from engine.session.session import Session
from engine.sheet.entries import Win
from tests.engine.bots.test_briscola import stacked
from tests.engine.games.positions import with_stock_reshuffled
from tests.engine.session.sittings import played_on, sitting
from tests.flows.party import Party
from tests.flows.playing import copied, play_deal, play_match

each_table = pytest.mark.parametrize("players", [2, 3, 4, 6])


def midway(**options):
    """Seat A is to play, after a draw."""
    made = sitting("briscola", **options)
    return played_on(made, lambda view: bool(view.tricks) and view.to_move == 0)


def reshuffled(**options):
    made = midway(**options)
    made.match = with_stock_reshuffled(made.match, 0, random.Random(0))
    return made


@each_table
def test_a_match_is_played_to_its_end_by_sides_and_filed(phone, players):
    made = sitting("briscola", players=players, wins=1)
    tab = phone.sit(made)
    assert len(tab.find(".role.teammate")) == len(made.match.rules.partners(0))
    assert tab.text(".facts .contract dd") == f"Deals won: {'0–' * (players == 3)}0–0, first to 1"
    play_match(tab)
    counts = phone.saved("briscola").match.results[-1].counts
    assert tab.texts(".tally td.count") == list(map(str, counts))
    assert tab.text("#cover-title").endswith("–".join(map(str, sorted(counts, reverse=True))))
    tab.do("scores")
    assert tab.texts(".scores tfoot td") == [str(int(each == max(counts))) for each in counts]
    tab.do("close", "result")
    assert len(tab.find(".ranking .first .portrait")) == players // len(counts)
    assert re.search("wins? the match!", tab.text("#cover-title"))
    history = phone.open("en/history/")
    won = counts[0] == max(counts)
    assert re.search("You won .1–0" if won else "You lost .0–", history.text("#app"))


def test_the_trick_is_gathered_before_anyone_draws_and_the_winner_draws_first(phone):
    made = played_on(sitting("briscola", players=4, dealer=0), lambda view: view.to_move == 0)
    tab = phone.sit(made, pace="normal")
    tab.move(tab.hand()[0], seconds=0.2)
    assert tab.find(".winning") and (len(tab.hand()), tab.text("#stock > b")) == (2, "28")
    while tab.find(".winning") or tab.find(".moment"):
        tab.run(seconds=0.1)
    assert (len(tab.hand()), tab.text("#stock > b")) == (3, "24")
    winner = phone.saved("briscola").match.view(0).tricks[0].winner
    backs = ["back" in each.split() for each in tab.values("#flying > *", "class")]
    assert backs == [(winner + turn) % 4 != 0 for turn in range(4)]


def test_the_turned_card_shows_at_the_seat_that_drew_it(phone):
    def taken(view):
        return view.to_move == 0 and view.turned_holder == 1

    tables = (played_on(sitting("briscola", seed=seed), taken) for seed in range(20))
    made = next(each for each in tables if each.match.to_move == 0)
    tab = phone.sit(made)
    name = tab.modules["web.app.ui.deck"].FRENCH.card_name(made.match.view(0).turned)
    assert tab.values("#seat-1 .chip", "aria-label") == [f"Holds the turned card: {name}"]
    assert not tab.find("#stock > *")


@pytest.mark.parametrize("players", [2, 4])
def test_no_page_hint_or_link_changes_with_the_cards_that_were_not_seen(new_phone, players):
    def told(made):
        tab = new_phone(aids="on").sit(made)
        tab.do("hint", "cards-out")
        seen = [tab.parts["#app"], tab.parts["#dialog"]]
        tab.do("close")
        for what in ("deal", "puzzle"):
            tab.do("menu", "share")
            seen.append(copied(tab, what))
        tab.do("menu", "share", "download")
        assert engine.loads(tab.phone.downloads[-1]).view(0) == made.match.view(0)
        return seen, tab.phone.downloads

    one, other = midway(players=players), reshuffled(players=players)
    assert one.match.deals[0].stock != other.match.deals[0].stock
    assert told(one) == told(other)


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_bot_takes_as_long_whatever_it_has_drawn(level):
    def due(made):
        made.match.apply(made.match.legal_actions()[0])
        pacer = Pacer(Session(made))
        pacer.plan(0)
        assert pacer.turn
        return pacer.due(0, PACES["normal"])

    assert due(midway(level=level, players=6)) == due(reshuffled(level=level, players=6))


def test_two_people_on_one_phone_never_see_each_other_s_draws(phone):
    tab = phone.sit(sitting("briscola", people=(0, 1)))
    name = tab.modules["web.app.ui.deck"].FRENCH.card_name
    while tab.state != "deal-over":
        match = phone.saved("briscola").match
        blind = [0, 1] if tab.state == "hand-over" else [1 - match.to_move]
        hidden = {*match.deals[0].stock, *[c for seat in blind for c in match.view(seat).hand]}
        page = "".join(tab.parts.values())
        assert not [card for card in hidden - {match.view(0).turned} if name(card) in page]
        tab.do("reveal") if tab.state == "hand-over" else tab.move(tab.hand()[0])
    assert len(phone.saved("briscola").match.deals[0].moves) == 40


@pytest.mark.parametrize(("people", "undone"), [((0,), True), ((0, 1), False)])
def test_no_undo_hands_a_card_that_one_person_drew_to_another(people, undone):
    made = sitting("briscola", people=people, dealer=1)
    made.match.apply(made.match.legal_actions()[0])
    assert made.last_chooser() == 0 and made.undo()
    for _ in range(2):
        made.match.apply(made.match.legal_actions()[0])
    assert (made.last_chooser() != NOBODY, made.undo()) == (undone, undone)


def test_two_at_a_live_table_see_only_their_own_draws(new_phone):
    party = Party(new_phone)
    anna, bice = party.host("briscola&wins=1"), party.join("Bice")
    party.do(anna, "start")
    name, compared = anna.modules["web.app.ui.deck"].FRENCH.card_name, []

    def over():
        turned = anna.values("#stock > span[role]", "aria-label") + compared[:1]
        for own, other in ((anna, bice), (bice, anna)):
            page = "".join(other.parts.values())
            assert not [
                card for card in map(name, own.hand()) if card in page and card != turned[0]
            ]
        compared.append(turned[0])
        return anna.state == bice.state == "match-over"

    party.play(over)
    assert len(compared) > 40 and anna.texts(".tally td.count") == bice.texts(".tally td.count")


@pytest.mark.parametrize("players", [4, 6])
def test_a_guest_chooses_a_partner_at_a_live_table(new_phone, players):
    party = Party(new_phone)
    anna, bice = party.host(f"briscola&players={players}"), party.join("Bice")
    party.do(bice, "person")
    assert bice.text("#dialog .primary") == "Play on the same side"
    party.tap(bice, ".primary")
    party.do(anna, "start")
    for tab, partner in ((anna, "Bice"), (bice, "Anna")):
        assert partner in "".join(tab.texts("[id^=seat-]:has(.teammate)"))


def test_a_newcomer_s_first_lesson_is_played_through(phone):
    tab = phone.open("lij/learn/")
    tab.tap(".syllabus > p > .primary")
    tab.do("begin")
    assert tab.move("6H") == "lesson-wrong" and tab.do("go-on") == "your-turn"
    assert (sorted(tab.hand()), tab.text("#stock > b")) == (["6H", "AH", "KC"], "34")
    for card in ("AH", "3C", "2S"):
        assert tab.move(card) == "lesson-right" and len(tab.hand()) == 3
        tab.do("go-on")
    assert tab.state == "lesson-over"


def test_the_form_proposes_three_wins_for_three_unless_a_length_was_chosen(phone):
    tab = phone.open("en/play/#setup=briscola")

    def wins_after(*choices):
        tab.choose(*choices)
        return tab.text("#wins option[selected]")

    assert "alternate seats" in tab.text("#how-many")
    assert [wins_after(f"players={n}") for n in (3, 4, 3)] == ["3", "2", "3"]
    assert wins_after("wins=5", "players=2") == "5"
    tab.go("new=briscola&players=3")
    assert phone.saved("briscola").match.options["wins"] == 2


def test_in_genoese_it_is_never_called_just_biscambiggia(phone):
    tab = phone.open("lij/play/#setup=briscola")
    names = [text for text in tab.texts("label:has([name=game])") if "Biscambiggia" in text]
    assert sorted(names) == ["Biscambiggia ciammâ", "Biscambiggia sensa cæga"]
    tab.go("new=briscola&players=4")
    assert (tab.text(".facts .contract dt"), tab.text(".role")) in [
        ("Biscambiggia inta quattro", partner) for partner in ("Compagno", "Compagna")
    ]


def test_the_deal_of_the_day_gives_the_points(phone):
    tab = phone.open("en/play/#daily=briscola&date=2026-12-25")
    assert "first to" not in tab.text(".facts")
    assert play_deal(tab) == "match-over"
    points = phone.saved("daily-briscola").match.results[0].counts[0]
    tab.do("result")
    assert tab.text(".day strong") == f"{points} points"


def test_a_challenge_that_both_win_or_both_lose_goes_to_the_more_points(phone):
    sender = played_on(sitting("briscola"))
    tab = phone.open(f"en/play/#{sittings.challenge(sender, 0).fragment()}")
    tab.fill("[name=name]", "Gio")
    tab.tap("[type=submit]")
    assert play_deal(tab) == "match-over"
    results = sender.match.results[0], phone.saved("challenge-briscola").match.results[0]
    sent, replied = (each.counts[0] for each in results)
    tab.do("result")
    assert sent != replied and f"{replied} points" in tab.text(".compared")
    assert tab.text("h2") == f"{'Gio' if replied > sent else 'Anna'} wins the challenge!"


@pytest.mark.parametrize(("players", "code"), [(2, "risks-nothing"), (4, "foe-later")])
def test_a_hint_says_who_is_a_foe_only_where_there_are_friends(players, code):
    hands = "/".join(["4C AD 3D", "4S 5S 6S", "4D 5D 6D", "5C 6C 7C"][:players])
    assert explain(stacked(hands).view(0), "4C").code == code


def test_the_review_speaks_of_chances(phone):
    tab = phone.sit(played_on(sitting("briscola", players=6)))
    tab.do("review")
    assert tab.texts(".review h2")[0] == "Chance of winning the deal"
    assert tab.texts(".scale text") == ["100%", "0%", "50%"]


def test_a_sheet_takes_the_winner_in_two_taps_or_works_it_out_from_the_points(phone):
    tab = phone.open("en/score/")
    tab.choose("game=briscola", "players=4", "dealer=0")
    tab.tap("#start")
    tab.press("A and C")
    tab.tap("#save")
    tab.do("write")
    for typed, problem in (("x", "whole number"), ("119", "impossible"), ("121", "0 to 120")):
        tab.fill("[name=points-0]", typed)
        tab.tap("#save")
        assert problem in tab.text("#dialog [role=alert]")
    tab.fill("[name=points-0]", " 47")
    tab.choose("winner=0")
    tab.tap("#save")
    assert "another result" in tab.text("#dialog [role=alert]")
    tab.choose("winner=1")
    tab.tap("#save")
    tab.do("write")
    tab.fill("[name=points-1]", "70")
    tab.tap("#save")
    assert tab.text("#next h2") == "Winners: B and D"
    assert tab.texts(".sheet-ranking tbody tr > *") == ["1", "B and D", "2", "2", "A and C", "1"]
    assert tab.texts(".sheet-deals th.name") == ["AC", "BD"]
    assert tab.texts(".sheet-deals tfoot td") == ["1", "2"]
    (text,) = [text for key, text in phone.local.items() if key.startswith("toa.sheet.")]
    assert saved_sheet.loads(text).entries == (Win(0), Win(1, (47, 73)), Win(1, (50, 70)))
