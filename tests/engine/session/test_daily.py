"""The deal of the day: which cards, its par, and the streak."""

import json
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

import engine
from engine.bots import expert
from engine.formats import saved_days
from engine.formats.saved_days import Day
from engine.games.kinds import GAMES
from engine.session import par
from engine.session.daily import CHOSEN_FROM, SEAT, daily, is_plain, link
from engine.session.streak import Played, streak
from tests.engine.formats.matches import sample
from tests.engine.session.sittings import NAMES

ROME, APIA, HONOLULU = map(ZoneInfo, ("Europe/Rome", "Pacific/Apia", "Pacific/Honolulu"))


def dealt(game, day, plain=False):
    made = daily(game, day, NAMES, plain)
    made.deal()
    return made


@pytest.mark.parametrize("game", GAMES)
def test_the_chosen_deals_never_change(game):
    days = [CHOSEN_FROM + timedelta(n) for n in range(-3, 30)]
    plain = [daily(game, day, NAMES, plain=True).deal_seed for day in days]
    assert plain == [int(f"{GAMES.index(game) + 1}{day:%Y%m%d}") for day in days]
    frozen = json.loads(sample("daily-seeds.json")).get(game, plain)
    assert [daily(game, day, NAMES).deal_seed for day in days] == frozen
    assert frozen[:3] == plain[:3]


@pytest.mark.parametrize("game", ["biscambiggia", "chiamata"])
def test_cards_that_an_earlier_release_dealt_have_a_link_of_their_own(game):
    days = (CHOSEN_FROM + timedelta(n) for n in range(9))
    day = next(each for each in days if is_plain(daily(game, each, NAMES, plain=True)))
    assert link(dealt(game, day)) == f"daily={game}&date={day}"
    assert link(dealt(game, day, plain=True)) == f"daily={game}&date={day}&cards=plain"
    assert link(dealt(game, date(2027, 1, 1), plain=True)) == f"daily={game}&date=2027-01-01"


@pytest.mark.parametrize("game", GAMES)
def test_the_expert_plays_the_players_seat_a_search_at_a_time(game, monkeypatch):
    asked = []

    def choose(view, seed, traits):
        asked.append((view.seat, seed))
        return engine.bot("normal").choose(view)

    monkeypatch.setattr(expert, "choose", choose)
    moves, steps = [], 0
    while not (table := daily(game, CHOSEN_FROM, NAMES)).finished:
        before, moves, steps = moves, par.advance(table, moves, 3), steps + 1
        assert moves[: len(before)] == before and len(asked) == steps
        if table.finished:
            break
    assert {*asked} == {(SEAT, 3)}
    assert table.match.deals[0].dealt == dealt(game, CHOSEN_FROM).match.deals[0].dealt


def test_at_king_the_expert_plays_for_its_own_score_in_this_deal(monkeypatch):
    seen = []
    monkeypatch.setattr(
        expert, "choose", lambda view, *_a, **_k: seen.append(view) or view.legal[0]
    )
    par.advance(daily("king", date(2026, 12, 25), NAMES), [], 0)
    assert {action.split(":")[1] for action in seen[0].legal} == {"notrump", "trump"}
    assert seen[0].options["rounds"] == 1


def test_par_is_the_mean_and_the_run_to_watch_is_the_nearest_to_it():
    day = Day()
    for run, score in enumerate([-2, 4, 2, 1, -1]):
        assert day.par is None
        day = day.with_run(score, f"run {run}")
    assert (day.par, day.replays) == (0.8, ("run 3",))


def test_stored_days_open_and_merge_in_either_order():
    text = sample("days-v1.json").strip()
    ours = saved_days.loads(text)
    assert saved_days.dumps(ours) == text
    whole, begun = ours.values()
    assert whole.par is not None and begun.par is None
    first, second = ours
    theirs = {first: Day(date(2026, 12, 24)), second: whole._replace(begun=None), "more": Day()}
    both = saved_days.merged(ours, theirs)
    assert both == saved_days.merged(theirs, ours) == saved_days.merged(both, theirs)
    assert both[first] == whole._replace(begun=date(2026, 12, 24))
    assert both[second] == whole._replace(begun=begun.begun)


@pytest.mark.parametrize("day", ["[null,false,4,[1],[]]", '["x"]', '[null,false,4,[1e9],["a"]]'])
def test_damaged_days_are_refused(day):
    with pytest.raises(ValueError):
        saved_days.loads('{"version":1,"days":{"a":' + day + "}}")


def at(text, zone=ROME):
    return datetime.fromisoformat(f"2027-{text}").replace(tzinfo=zone)


def played(day, ended="", begun="", zone=ROME):
    end = at(ended or f"{day} 12:00", zone)
    return Played(at(day).date(), at(begun).date() if begun else end.date(), end)


@pytest.mark.parametrize(
    ("result", "timing"),
    [
        (played("03-10", "03-10 23:59"), "on-time"),
        (played("03-10", "03-11 00:05", begun="03-10"), "on-time"),
        (played("03-10", "03-11 00:05"), "late"),
        (played("03-10", "03-12 00:05", begun="03-10"), "late"),
        (played("03-10", "03-09 23:00"), "on-time"),
        (played("03-10", "03-08 23:00"), "early"),
        (played("03-10", "03-11 00:05")._replace(begun=None), "on-time"),
        (played("03-10", "03-11 09:00")._replace(begun=None), "late"),
    ],
)
def test_a_deal_is_on_time_if_it_was_begun_on_its_day(result, timing):
    assert result.timing == timing


def test_a_streak_waits_for_today_and_a_late_deal_does_not_mend_it():
    days = [played(f"03-0{n}") for n in (1, 2, 2, 3, 5, 6)] + [played("03-04", "03-05 10:00")]
    assert streak([], at("03-06")) == (0, 0)
    assert streak(days, at("03-06 23:00")) == streak(days, at("03-07 23:59")) == (2, 3)
    assert streak(days, at("03-08 00:00")) == (0, 3)


def test_tomorrows_deal_counts_from_tomorrow():
    days = [played("03-01"), played("03-02", "03-01 23:00")]
    assert [streak(days, at(f"03-0{n} 23:30")).days for n in (1, 2)] == [1, 2]


@pytest.mark.parametrize("days", [("03-27", "03-28", "03-29"), ("10-30", "10-31", "11-01")])
def test_summer_time_changes_nothing(days):
    hours = "00:01", "23:59", "00:01"
    results = [played(day, f"{day} {hour}") for day, hour in zip(days, hours, strict=True)]
    assert streak(results, at(f"{days[-1]} 23:59")).days == 3


def test_a_flight_over_the_date_line_breaks_no_streak():
    west = [played("03-01", zone=HONOLULU), played("03-03", zone=APIA)]
    assert streak(west[:1], at("03-03 08:00", APIA)).days == 1
    assert streak(west, at("03-03 13:00", APIA)).days == 2
    assert streak(west, at("03-02 18:00", HONOLULU)).days == 2
    assert streak([played("03-01", zone=HONOLULU), played("03-03")], at("03-03 13:00")).days == 1


def test_a_deal_played_by_a_clock_that_was_months_ahead_does_not_hold_the_streak():
    days = [played("03-01"), played("03-02"), played("09-01")]
    assert [streak(days, at(f"03-0{n}")).days for n in (2, 3, 4)] == [2, 2, 0]
