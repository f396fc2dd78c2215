"""The deal of the day: its par, the calendar and the streak."""

import json
from datetime import date, datetime

import pytest
import time_machine

from engine.bots import VERSION, expert
from engine.formats import history, saved_days
from engine.games.kinds import GAMES
from engine.session.daily import daily
from tests.engine.session.sittings import NAMES, played_on
from tests.flows.playing import copied, play_deal
from tests.flows.test_keeping import backup_of, restored

KING = "daily=king&date=2027-01-10"


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(datetime(2027, 1, 10, 12).astimezone()) as traveller:
        yield traveller


def result(phone, link=KING, language="en"):
    tab = phone.open(f"{language}/play/#{link}")
    while play_deal(tab, prefer=["pass", "contract:notrump"]) != "match-over":
        tab.do("next-deal")
    tab.do("result")
    return tab


def par_in(tab):
    return [float(each) for each in tab.values("[data-par]", "data-par")]


def kept(phone):
    return saved_days.loads(phone.local["toa.days"])


def filed(phone, day, ended, game="king", plain=False, **changes):
    made = daily(game, day, NAMES, plain)
    made.deal()
    summary = history.summarise(played_on(made), ended.astimezone())._replace(**changes)
    phone.database["matches"][summary.key] = history.dumps(summary)
    return made


@pytest.mark.parametrize("game", GAMES)
def test_par_is_ready_at_the_end_is_the_same_for_all_and_can_be_watched(game, phone, new_phone):
    tab = phone.open(f"en/play/#daily={game}")
    (day,) = kept(phone).values()
    assert day.par == sum(day.scores) / 5 and not any("data-par" in each for each in tab.shown)
    tab.do("menu", "share")
    assert "par" not in copied(tab).lower()

    phone.expert = "held"
    tab = result(phone, f"daily={game}")
    other = new_phone(name="Nina", level="expert", suits="italian")
    assert par_in(tab) == par_in(result(other, f"daily={game}", "lij")) == [day.par]
    score = float(tab.text(".day strong").split()[0].replace("−", "-"))
    verdict = "Above par" if score > day.par else "Below par" if score < day.par else "At par"
    assert tab.text(".par b") == verdict
    tab.do("send-result")
    assert f"\n{verdict} (par: {tab.text('[data-par]').split()[-1]})\n" in copied(tab)
    assert tab.do("watch-expert") == "replay"
    assert tab.text("[data-change=seat] [selected]") == "Expert"
    assert tab.back() == "result"


def test_a_quick_player_has_the_result_at_once_and_the_par_when_it_is_ready(phone):
    phone.expert = "held"
    tab = phone.open(f"en/play/#{KING}")
    play_deal(tab)
    tab.reload().tap("[data-do=result]", seconds=1)
    assert tab.state == "result" and tab.find(".par progress") and not par_in(tab)
    tab.tap("[data-do=send-result]", seconds=1)
    assert "par" not in tab.text(".message")
    phone.expert = "answering"
    tab.run()
    assert par_in(tab) and "par" in tab.text(".message")


def test_a_reload_goes_on_from_the_last_whole_run(phone):
    tab = phone.open(f"en/play/#{KING}")
    whole = kept(phone)[KING]
    part = whole._replace(scores=whole.scores[:3], replays=whole.replays * 3)
    phone.local["toa.days"] = saved_days.dumps({KING: part})
    tab.reload()
    assert {json.loads(text)[2]["seed"] for text in tab.asked} == {3, 4}
    assert kept(phone)[KING].scores == whole.scores
    assert not tab.reload().asked


def test_new_bots_set_a_new_par_only_for_a_deal_that_is_not_over(phone):
    old = saved_days.Day(date(2027, 1, 10), False, VERSION - 1, (99,) * 5, ("damaged",))
    phone.local["toa.days"] = saved_days.dumps({KING: old})
    tab = result(phone)
    assert par_in(tab) != [99]
    phone.local["toa.days"] = saved_days.dumps({KING: old})
    assert par_in(tab.reload()) == [99]
    assert tab.do("watch-expert") == "result" and tab.text("#notices")


def test_without_the_worker_the_result_says_why_it_has_no_par(phone):
    phone.expert = "broken"
    tab = result(phone)
    assert "not answering" in tab.text(".par") and not tab.text("#notices")
    phone.expert = "answering"
    assert par_in(tab.reload())


def streak_in(tab):
    return int(*tab.values("[data-streak]", "data-streak"))


def test_the_streak_counts_any_game_and_the_history_of_earlier_releases(phone):
    filed(phone, date(2026, 12, 25), datetime(2026, 12, 25, 9), contest="", result="")
    for day, game in ((6, "king"), (8, "briscola"), (9, "chiamata")):
        filed(phone, date(2027, 1, day), datetime(2027, 1, day, 23, 50), game)
    tab = result(phone)
    assert tab.text(".streak") == "3 days in a row"
    assert tab.texts(".dates .on-time") == ["6", "8", "9", "10"]
    assert tab.texts(".dates button")[-1] == "10"

    tab.tap("#day-2027-01-07")
    missed = tab.values(".deals a", "href")[-1][1:]
    tab = result(phone, missed)
    assert (streak_in(tab), tab.texts(".dates .late")) == (3, ["7"])
    tab.do("send-result")
    assert "Played late" in copied(tab) and "Played late" in tab.text(".day")

    tab.do("month-before")
    assert (tab.text("#month"), tab.texts(".dates .on-time")) == ("December 2026", ["25"])
    tab.tap("#day-2026-12-25")
    assert tab.tap(".deals .done") == "result"


def test_a_deal_finished_after_midnight_counts_but_not_one_begun_after_it(phone, new_phone, clock):
    phone.open(f"en/play/#{KING}")
    clock.move_to(datetime(2027, 1, 11, 0, 1).astimezone())
    tab, late = result(phone), result(new_phone())
    assert (streak_in(tab), streak_in(late), late.text(".streak")) == (1, 0, "")
    assert tab.values(".deals a", "href")[0].endswith("2027-01-11")
    clock.shift(24 * 3600)
    tab.command("seen-again")
    assert streak_in(tab) == 0 and tab.text("[aria-current=date]") == "12"


def test_the_progress_page_has_the_calendar(phone):
    filed(phone, date(2027, 1, 9), datetime(2027, 1, 9, 9), "briscola")
    tab = phone.open("en/progress/")
    assert streak_in(tab) == 1 and not tab.find(".deals .done")
    tab.tap("#day-2027-01-09")
    assert tab.values(".deals .done", "href") == ["../play/#daily=briscola&date=2027-01-09"]


def test_two_devices_merge_their_days(phone, new_phone, clock):
    before = par_in(result(phone))
    clock.shift(24 * 3600)
    other = new_phone()
    result(other, "daily=briscola")
    restored(other, backup_of(phone))
    restored(phone, backup_of(other))
    assert kept(phone) == kept(other)
    other.expert = "held"
    tab = other.open(f"en/play/#{KING}")
    assert (par_in(tab), streak_in(tab)) == (before, 2)


def test_a_day_that_an_earlier_release_dealt_keeps_its_cards_in_its_par_and_link(phone, new_phone):
    link = "daily=chiamata&date=2027-01-10"
    made = filed(phone, date(2027, 1, 10), datetime(2027, 1, 10, 9), "chiamata", plain=True)
    tab = phone.open(f"en/play/#{link}")
    tab.do("send-result")
    friend = new_phone()
    friend.open("en/play/#" + copied(tab).rpartition("#")[2])
    assert friend.saved("daily-chiamata").match.deals[0].dealt == made.match.deals[0].dealt
    assert kept(friend)[link].plain and kept(friend)[link].scores == kept(phone)[link].scores
    new = new_phone()
    new.open(f"en/play/#{link}")
    assert new.saved("daily-chiamata").match.deals[0].dealt != made.match.deals[0].dealt


def test_at_king_a_hint_aims_at_par_and_the_review_does_not_fault_the_contract(phone, monkeypatch):
    monkeypatch.setattr(expert, "_CARDS_PER_SEARCH", 1000)
    tab = phone.open("en/play/#daily=king&date=2026-12-31")  # in a match it would be a misère
    tab.do("hint")
    assert "rump" in tab.text(".prompt strong")
    play_deal(tab, prefer=["contract:notrump"])
    tab.do("review")
    judged = [json.loads(text)[2]["played"] for text in tab.asked if text.startswith('["judge"')]
    assert judged and "contract:notrump" not in judged


def test_the_days_are_not_parsed_again_for_each_run_of_a_par(phone, monkeypatch):
    phone.local["toa.days"], parsed, loads = saved_days.dumps({}), [], saved_days.loads
    monkeypatch.setattr(saved_days, "loads", lambda text: parsed.append(text) or loads(text))
    phone.open(f"en/play/#{KING}")
    assert len(parsed) == 1 and kept(phone)[KING].par is not None
