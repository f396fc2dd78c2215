"""Deals are judged in the background, and come back as a strength and as practice."""

import json
from datetime import date, timedelta

import pytest

from engine.bots import expert
from engine.coach import grading, strength
from engine.formats import coaching, history, saved_sitting
from engine.formats.link.kinds import Puzzle
from engine.formats.progress import Known
from engine.games.kinds import GAMES
from engine.session.sitting import Origin
from tests.checkout import SAMPLE_FOLDER
from tests.engine.formats import finished
from tests.engine.formats.judged import made_up
from tests.engine.games.positions import POOR_HANDS
from tests.engine.session.sittings import played_on, sitting
from tests.flows.party import Party
from tests.flows.playing import LEGAL, play_deal
from tests.flows.test_keeping import backup_of, restored
from web.app.pages.learn.course import LESSONS
from web.app.pages.progress import practice, rating

SAMPLE = json.loads((SAMPLE_FOLDER / "coaching-v1.json").read_text("utf-8"))
TODAY = date.today()


@pytest.fixture
def graded(monkeypatch):
    """The moves that were put to the coach, which here needs no search."""
    moves = []

    def grade(view, played):
        moves.append(played)
        return grading.Grade(0.1, 0.4, False)

    monkeypatch.setattr(grading, "grade", grade)
    return moves


@pytest.fixture
def phone(new_phone):
    made = new_phone()
    made.judges = True
    return made


def judged(phone, game="biscambiggia"):
    text = phone.local.get(f"toa.strength.{game}")
    return coaching.load_deals(text) if text else []


def mistakes(phone):
    return coaching.load_mistakes(phone.local["toa.practice"])


def choices(deal, seat=0):
    return [move for move, who in zip(deal.moves, deal.choosers, strict=True) if who == seat]


def waiting_mistakes(phone, count):
    (first,) = coaching.load_mistakes(SAMPLE["toa.practice"])
    copies = [first._replace(name=str(n), known=Known(0, TODAY)) for n in range(count)]
    phone.local["toa.practice"] = coaching.dump_mistakes(copies)
    return first


# Which moves count


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_of_a_deal_is_judged_once(phone, graded, game):
    made = played_on(sitting(game))
    phone.sit(made).reload()
    (deal,) = judged(phone, game)
    assert graded == choices(made.match.deals[0])
    assert set(deal.parts) <= set(rating.PARTS)
    assert sum(stake for _, stake in deal.parts.values()) == 400 * len(graded)
    page = phone.open("en/progress/")
    assert page.values("[data-needed]", "data-needed") == ["9"]
    assert page.values(":checked", "value") == [f"game={game}"]


def test_a_hinted_move_and_all_after_an_undo_are_left_out_across_a_reload(phone, graded):
    tab = phone.sit(sitting("biscambiggia", "bid:120 call:AC"))
    for step in ("", "hint", "", "undo", ""):
        tab.do(step) if step == "hint" else None
        tab.move(tab.values(LEGAL, "data-action")[0])
        tab.do(step) if step == "undo" else None
    play_deal(tab.reload())
    own = choices(phone.saved("biscambiggia").match.deals[0])
    assert graded == [*own[:3], own[4]] and len(own) > 6


def test_cards_seen_before_and_a_shared_phone_do_not_count(phone, graded):
    first, again = (played_on(sitting("biscambiggia", deals=1)) for _ in range(2))
    phone.sit(first)
    count = len(graded)
    phone.sit(again)
    second_try, replayed = (played_on(sitting("biscambiggia", seed=seed)) for seed in (2, 3))
    second_try.earlier_tries = 1
    replayed.origin, replayed.stacked = Origin("replay"), [replayed.match.deals[0].piles]
    for made in (second_try, replayed, played_on(sitting("biscambiggia", people=(0, 1), seed=4))):
        phone.sit(made)
    assert len(graded) == count and [each.match for each in judged(phone) if each.parts] == [
        first.id
    ]


def test_an_older_save_loses_only_the_deals_in_which_it_had_help():
    made = played_on(sitting("biscambiggia"))
    made.hints = 1
    made.deal()
    older = saved_sitting.loads(saved_sitting.dumps(played_on(made)))
    assert [mark.deal for mark in older.not_own()] == [0]
    older.help_at = []
    assert [mark.deal for mark in older.not_own()] == [0, 1]


def test_at_a_live_table_each_phone_judges_its_own_players_moves(new_phone, graded):
    party = Party(new_phone)
    host, guest = party.host(), party.join("Bice")
    party.do(host, "terms")
    host.command("allow", "hints", True, seconds=0)
    party.do(host, "close")
    party.do(host, "start")
    party.play(lambda: guest.state == "your-turn")
    party.do(guest, "hint")
    party.play(lambda: host.state == guest.state == "match-over")
    counts = []
    for tab in (host, guest):
        graded.clear()
        party.close(tab).open("en/progress/")
        (entry,) = [history.loads(*each) for each in tab.phone.database["matches"].items()]
        own = choices(entry.content().match.deals[0], entry.content().seat)
        counts.append(len(own) - len(graded))
        assert graded == own[counts[-1] :] and len(judged(tab.phone)) == 1
    assert counts == [0, 1]


# The queue


def test_judging_picks_up_after_a_closed_tab_and_a_failed_worker(phone, graded):
    phone.expert = "held"
    phone.sit(played_on(sitting("biscambiggia"))).close()
    phone.expert = "broken"
    page = phone.open("en/progress/")
    assert "not answering" in page.text("#judging") and not judged(phone)
    assert page.find("#judging [data-do=reload]")
    phone.expert = "held"
    page.reload()
    assert page.text("#judging") == "The coach has 1 deal still to judge."
    phone.expert = "answering"
    page.run()
    assert len(judged(phone)) == 1 and not page.find("#judging")


def test_the_history_is_judged_on_request_as_far_as_it_tells(phone, graded):
    plain, hinted, older = (finished.summarised("chiamata", seed, deals=2) for seed in range(3))
    phone.database["matches"] = finished.stored(
        plain._replace(aided=None), hinted._replace(hints=1, aided=None), older
    )
    page = phone.open("en/progress/")
    assert "2 earlier matches have not been judged" in page.text("#judging") and not graded
    assert "1 older match is left out" in page.text("#strength")
    phone.expert = "held"
    page.tap("#judge", seconds=1)
    assert page.text("#judging p") == "Deals judged: 0 of 4"
    page.close()
    phone.expert = "answering"
    page = phone.open("en/progress/")
    assert {each.match for each in judged(phone, "chiamata")} == {plain.id, older.id}
    assert not page.find("#judging") and not page.reload().find("#judging")

    listed = phone.open("en/history/")
    for _ in range(3):
        listed.do("delete", "yes")
    page = phone.open("en/progress/#game=chiamata")
    assert page.values("[data-needed]", "data-needed") == ["10"]


def test_two_devices_merge_with_nothing_counted_twice(phone, new_phone, graded):
    other = new_phone()
    other.judges = True
    for device, seeds in ((phone, (1, 2)), (other, (2, 3))):
        for seed in seeds:
            device.sit(played_on(sitting("biscambiggia", seed=seed, deals=1)))
        waiting_mistakes(device, 3)
    page = other.open("en/progress/")
    page.do("practise", "discard", "yes", "answer")
    for _ in range(2):
        restored(phone, backup_of(other))
        restored(other, backup_of(phone))
    assert len(judged(phone)) == 3 and judged(phone) == judged(other)
    assert mistakes(phone) == mistakes(other)
    states = sorted((bool(each.puzzle), bool(each.tried)) for each in mistakes(phone))
    assert states == [(False, False), (True, False), (True, True)]


# The page


def test_the_strength_has_a_range_a_trend_and_a_weakest_part_with_its_lesson(phone):
    phone.local["toa.strength.chiamata"] = made_up(120, lambda n: 0.5 if n < 70 else 0.8)
    page = phone.open("en/progress/")
    (value,) = page.values("[data-strength]", "data-strength")
    assert abs(int(value) - 73) < 8 and "your last 50 deals" in page.text("#strength .slate")
    assert page.text("#trend-text").startswith("Up by")
    assert "Bidding" in page.text("#weakest")
    assert page.values("#weakest a", "href") == ["../learn/#ranks"]
    phone.local["toa.strength.chiamata"] = made_up(120)
    assert page.reload().text("#trend-text").startswith("No clear change")


def test_every_part_has_a_lesson_and_every_game_has_its_bots():
    assert {rating.lesson_of(game, part) for game in GAMES for part in rating.PARTS} <= {*LESSONS}
    for game in GAMES:
        assert [*strength.bots(game, 4)] == ["easy", "normal", "expert"]


def test_the_frozen_samples_still_open(phone, graded):
    phone.local |= SAMPLE
    page = phone.open("en/progress/#game=biscambiggia")
    assert page.values("[data-needed]", "data-needed") == ["8"] and graded
    assert page.do("practise") == "your-turn"
    assert not [key for key in phone.local if "damaged" in key]
    assert phone.saved("biscambiggia").aided == [(0, 1, False)]


# Practice


def test_a_wild_bid_is_confirmed_and_comes_back_as_a_puzzle(phone, monkeypatch):
    monkeypatch.setattr(expert, "_CARDS_PER_SEARCH", 6000)
    phone.sit(played_on(sitting("biscambiggia", "pass pass bid:120", POOR_HANDS, people=(2,))))
    (bid,) = [each for each in mistakes(phone) if "bid:120" in each.wrong]
    assert "pass" not in bid.wrong and bid.wrong["bid:120"] > 1000
    phone.local["toa.practice"] = coaching.dump_mistakes([bid])
    page = phone.open("en/progress/")
    page.do("practise")
    assert page.move("pass") == "answered" and page.text(".prompt").startswith("Right!")
    page.do("next")
    assert "There is more tomorrow" in page.text("#practice")


def test_a_monte_is_no_way_out_of_a_puzzle(phone):
    made = played_on(sitting("chiamata", "pass pass bid:120", POOR_HANDS))
    assert made.match.rewound(0, 2).view(2).monte
    position = Puzzle(made.match, 2).fragment()
    mistake = waiting_mistakes(phone, 1)._replace(puzzle=position, best="pass")
    phone.local["toa.practice"] = coaching.dump_mistakes([mistake])
    page = phone.open("en/progress/")
    assert page.do("practise") == "your-turn" and not page.find("[data-action^=monte]")


def test_five_a_day_and_a_miss_waits_for_tomorrow(phone):
    waiting_mistakes(phone, 7)
    page = phone.open("en/progress/")
    page.do("practise", "answer")
    assert page.text("#practice-news") == "It comes back tomorrow."
    page.back()
    assert page.text("#practice > p:first-of-type").startswith("4 positions")
    page.do("practise", *["answer", "next"] * 4)
    assert page.state == "progress" and not page.find("#practise")
    assert len(practice.due(mistakes(phone), TODAY + timedelta(1))) == 5


def test_a_mistake_returns_at_growing_intervals_until_it_is_solved_for_good(phone):
    mistake, days = waiting_mistakes(phone, 1)._replace(known=Known(0, TODAY)), []
    for day in range(80):
        if practice.due([mistake], today := TODAY + timedelta(day)):
            mistake = practice.answered(mistake, day != 1, today)
            days.append(day)
    assert days == [0, 1, 2, 3, 6, 13, 29] and not mistake.puzzle


@pytest.mark.parametrize("damage", [{"puzzle": "p2zz"}, {"best": "ZZ"}, {"reason": ("nonsense",)}])
def test_a_damaged_position_can_be_dropped(phone, damage):
    first = waiting_mistakes(phone, 1)
    phone.local["toa.practice"] = coaching.dump_mistakes([first._replace(**damage)])
    page = phone.open("en/progress/")
    page.do("practise")
    assert "damaged" in page.text("#dialog")
    assert page.do("yes") == "progress" and not page.find("#practise")


# What a deleted match and a deal of the day leave behind


def test_nothing_of_a_deleted_match_goes_into_a_backup(phone, graded):
    made = played_on(sitting("biscambiggia", deals=1))
    phone.sit(made).close()
    own = waiting_mistakes(phone, 1)._replace(match=made.id)
    phone.local["toa.practice"] = coaching.dump_mistakes([own, *mistakes(phone)])
    assert judged(phone)
    phone.open("en/history/").do("delete", "yes")
    assert not judged(phone) and [each.name for each in mistakes(phone)] == ["0"]


def test_the_contract_of_kings_deal_of_the_day_is_not_judged_as_in_a_match(
    phone, new_phone, graded
):
    play_deal(phone.open("en/play/#daily=king"))
    contract, *cards = choices(phone.saved("daily-king").match.deals[0])
    assert contract.startswith("contract:") and graded == cards
    other = new_phone()
    other.database = phone.database
    page = other.open("en/progress/")
    assert not page.text("#statistics").startswith("Statistics")
    page.tap("#judge")
    assert graded == cards * 2
