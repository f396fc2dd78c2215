"""A challenge and the deal of the day go from one phone to another."""

import re
from datetime import datetime

import pytest
import time_machine

import engine
from engine.formats import history
from engine.formats.link import sittings
from engine.formats.link.kinds import Replay
from tests.engine.formats.matches import sample
from tests.engine.games.positions import HANDS
from tests.engine.session.sittings import played_on, sitting
from tests.flows.playing import copied, play_deal
from web.app.text import labels


def test_a_challenge_goes_out_and_comes_back_leaving_the_friends_match_alone(new_phone):
    sender = new_phone().sit(sitting("king", dealer=0))
    play_deal(sender, prefer=["contract:misere"])
    sender.do("share")
    link = copied(sender, "challenge")
    mine = sender.phone.saved("king").match

    friend = new_phone().sit(sitting("king", dealer=0, seed=9))
    own = friend.phone.local["toa.match.king"]
    assert friend.go(link) == "challenge"
    friend.fill("[name=name]", "=Gio, <i>")
    friend.tap("[type=submit]")
    deal = mine.deals[0]
    turns = [mine.rewound(0, at).to_move for at in range(len(deal.moves))]
    first, *others = [action for action, seat in zip(deal.moves, turns, strict=True) if seat == 0]
    friend.move(first)
    assert friend.history == ["", ""]  # so Back does not reopen the challenge
    friend.go(link)
    for action in others:
        friend.move(action)
    friend.do("result")
    assert friend.text("h2") == "It is a draw!"
    assert friend.phone.saved("challenge-king").match.deals[0].moves == deal.moves
    friend.do("send-back")
    reply = copied(friend)
    assert friend.tap("a[href='#']") == "your-turn"
    assert (friend.text("h1"), friend.phone.local["toa.match.king"]) == ("Deal 1 of 20", own)

    sender.go(reply)
    assert sender.texts("thead bdi") == ["Anna", "=Gio, <i>"]
    assert sender.texts("tfoot td") == [labels.signed(mine.scores[0])] * 2
    assert sender.do("watch") == "replay"


def test_the_deal_of_the_day_is_the_same_for_all_and_its_result_spoils_nothing(new_phone):
    frozen = engine.loads(sample("daily-2026-12-25-king.toa")).deals[0].dealt
    with time_machine.travel(datetime(2026, 12, 25, 12).astimezone()) as clock:
        player = new_phone().open("en/play/#daily=king")
        assert play_deal(player, prefer=["contract:notrump"]) == "match-over"
        score = player.phone.saved("daily-king").match.scores[0]
        player.do("result")
        assert player.reload().state == "result"
        player.do("send-result")
        *lines, link = copied(player).splitlines()
        assert lines[:2] == ["Töa · Deal of the day", "King · December 25, 2026"]
        told = rf"\+?{score} points?\nPlace \d of 4\n\w+ par \(par: \+?[\d.]+\)"
        assert re.fullmatch(told, "\n".join(lines[2:]))
        assert link.endswith("/#daily=king&date=2026-12-25")

        friend = new_phone().open("en/play/#daily=king")
        assert friend.phone.saved("daily-king").match.deals[0].dealt == frozen
        assert friend.text("h1") == "Deal 1 of 1"
        clock.shift(13 * 3600)
        assert friend.go(link) == "your-turn" and not friend.text("#dialog")
        friend.go("daily=king")
    assert friend.phone.saved("daily-king-2").origin.day.isoformat() == "2026-12-26"
    friend.go("setup=king")
    assert "Deal of the day" in friend.texts("[data-do=resume]")[0]


def test_a_daily_link_keeps_its_day_and_a_second_try_is_marked(phone, new_phone):
    link = "daily=king&date=2026-12-25"
    tab = phone.open(f"en/play/#{link}")
    frozen = engine.loads(sample("daily-2026-12-25-king.toa")).deals[0].dealt
    assert phone.saved("daily-king").match.deals[0].dealt == frozen
    tab.do("menu", "abandon", "yes")
    tab.go(link)
    play_deal(tab, prefer=["contract:notrump"])
    tab.do("result", "send-result")
    assert "Try no. 2" in copied(tab)
    shown = tab.text(".day")

    tab.go("daily=king&date=2026-12-26")
    phone.open("en/history/").do("backup")
    other = new_phone()
    other.open("en/history/").upload(phone.downloads[-1].encode())
    for each in (phone, other):
        assert each.open(f"en/play/#{link}").text(".day") == shown
    assert tab.go("daily=king&date=2026-02-30") == "error"
    assert "“2026-02-30” is not a date" in tab.text("[role=alert]")


def take_up(tab, link):
    assert tab.go(link) == "challenge"
    tab.tap("[type=submit]")


def test_a_challenges_result_outlasts_the_next_challenge_and_a_new_phone(phone, new_phone):
    senders = [played_on(sitting("king", seed=seed)) for seed in (1, 2)]
    first, second = (sittings.challenge(each, 0).fragment() for each in senders)
    tab = phone.open("en/play/")
    take_up(tab, first)
    play_deal(tab)
    tab.do("result")
    comparison = tab.history[-1]
    take_up(tab, second)
    page = phone.open("en/history/")
    assert f"../play/#{comparison}" in page.values(".history-list a", "href")
    page.do("backup")
    other = new_phone()
    other.open("en/history/").upload(phone.downloads[-1].encode())
    again = other.open(f"en/play/#{first}")
    assert (again.state, again.history) == ("result", [comparison])


@pytest.mark.parametrize(("game", "deals"), [("biscambiggia", 3), ("king", 5)])
def test_a_challenge_of_the_last_deal_is_that_deal_alone(phone, game, deals):
    sender = sitting(game)
    sender.hints = 2
    for _ in range(deals - 1):
        played_on(sender).deal()
    sent = sittings.challenge(played_on(sender), deals - 1)
    assert not sent.sent.helped and sittings.challenge(sender, 0).sent.helped
    tab = phone.open("en/play/")
    take_up(tab, sent.fragment())
    assert (tab.state, tab.text("h1")) == ("your-turn", "Deal 1 of 1")
    play_deal(tab)
    last = phone.saved(f"challenge-{game}").match.deals[-1]
    assert last.dealt == sender.match.deals[-1].dealt
    ((key, text),) = phone.database["matches"].items()
    assert history.loads(key, text).scores == list(last.result.scores)
    tab.command("scores")
    assert tab.texts("#dialog tfoot td") == [labels.signed(score) for score in last.result.scores]


def test_a_puzzles_answer_goes_back_and_playing_on_is_under_ones_own_name(new_phone):
    match = sitting("biscambiggia", "bid:120 call:7H AC", HANDS).match
    friend = new_phone().open(f"en/play/#{sittings.puzzle(match, 0, 2).fragment()}")
    friend.move("2C")
    friend.do("send-back")
    friend.fill("[data-input=name]", "Gio <b>")
    sender = new_phone().open("en/play/#" + copied(friend).partition("#")[2])
    assert sender.state == "answered"
    assert sender.texts(".answers dt") == ["Gio <b>", "Anna", "Coach"]
    assert sender.texts(".answers dd") == friend.texts(".answers dd")
    friend.do("watch", "play-on")
    assert friend.phone.saved("replay-biscambiggia").match.names[:2] == ("Gio <b>", "Beppe")


def test_back_from_a_replay_finds_the_record_still_in_its_field(phone):
    tab, record = phone.open("en/play/#open"), sample("record-v1-biscambiggia.toa")
    tab.fill("#record", record)
    assert tab.tap("[type=submit]") == "replay"
    tab.back()
    assert tab.text("#record").split() == record.split()


def test_back_from_playing_on_returns_to_the_replay_at_that_move(phone):
    match = engine.loads(sample("record-v1-biscambiggia.toa"))
    tab = phone.open(f"en/play/#{Replay(match, 1, 0, 20).fragment()}")
    assert tab.do("play-on") == "your-turn"
    assert (tab.back(), tab.values("#transport input", "value")) == ("replay", ["20"])
