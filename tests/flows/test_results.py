"""A result is stated rightly: in a deal of the day, a challenge, the history and a restore."""

from datetime import date, datetime

import pytest
import time_machine

from engine.formats import backup, history, saved_sitting, saved_tournament
from engine.formats.link import from_link, sittings
from engine.formats.link.kinds import Replay
from engine.session.daily import daily
from engine.session.session import Session
from tests.browser.scenes import doubled
from tests.engine.session.sittings import NAMES, played_on, sitting
from tests.engine.tournament.evenings import evening
from tests.flows.playing import copied, play_deal
from tests.flows.test_keeping import backup_of, listed, move, nearly_over, restored, under_way
from tests.flows.test_links import take_up

TODAY, YESTERDAY = "daily=king&date=2026-12-25", "daily=king&date=2026-12-24"
CAPPOTTO = "bid:3 pass pass pass pass trump:C"


def filed(phone):
    return [history.loads(key, text) for key, text in phone.database["matches"].items()]


def test_two_deals_of_the_day_are_both_kept_here_and_in_a_backup(phone, new_phone):
    tab, hands = phone.open("en/play/"), {}
    for link in (TODAY, YESTERDAY):
        tab.go(link)
        tab.move("contract:notrump")
        move(tab)
        hands[link] = tab.hand()
    other = new_phone()
    other.open("en/play/#daily=king&date=2026-12-23")
    restored(other, backup_of(phone))
    for each in (other, phone):
        tab = each.open("en/play/")
        for link in (YESTERDAY, TODAY):
            assert (tab.go(link), tab.hand(), tab.text("#dialog")) == ("your-turn", hands[link], "")
    play_deal(tab)
    tab.do("result")
    assert "Try" not in tab.text(".day") and "hints" not in tab.text(".day")
    tab.go("setup=king")
    assert "Dec 24, 2026" in tab.text("[data-do=resume]")


def test_a_second_challenge_leaves_the_first_alone(phone):
    links = [sittings.challenge(played_on(sitting("king", seed=n)), 0).fragment() for n in (1, 2)]
    tab, hands = phone.open("en/play/"), []
    for link in links:
        take_up(tab, link)
        hands.append(tab.hand())
    assert [(tab.go(link), tab.hand()) for link in links] == [("your-turn", h) for h in hands]


@pytest.mark.parametrize("towards_first", [True, False])
def test_the_first_finished_try_is_the_result_and_another_is_marked(new_phone, towards_first):
    a, b = new_phone(), new_phone()
    with time_machine.travel(datetime(2026, 12, 25, 12).astimezone()) as clock:
        first = a.open(f"en/play/#{TODAY}")
        play_deal(first, prefer=["contract:notrump"])
        first.do("result")
        result = first.text(".day")
        b.open(f"en/play/#{TODAY}").move("contract:misere")
        phone, data = (a, backup_of(b)) if towards_first else (b, backup_of(a))
        restored(phone, data)
        assert phone.open(f"en/play/#{TODAY}").text(".day") == result
        clock.shift(3600)
        second = phone.open("en/play/#setup=king")
        second.do("resume")
        play_deal(second)
        second.do("share")
        assert "Try no. 2" in copied(second)
        second.do("result")
    assert second.text(".day") == result
    assert ["Try no. 2" in row for row in listed(phone)] == [True, False]


def test_tries_finished_on_two_devices_are_numbered_by_their_time():
    made = daily("king", date(2026, 12, 25), NAMES)
    Session(made)
    first = history.summarise(played_on(made), datetime(2026, 12, 25).astimezone())
    plain = first._replace(contest="")
    tries = history.numbered([first, plain, first._replace(id="other"), plain])
    assert [each.earlier_tries for each in tries] == [0, 0, 1, 0]


def test_a_daily_deals_share_button_gives_no_card_away(phone):
    tab = phone.open(f"en/play/#{TODAY}")
    tab.do("menu", "share")
    assert copied(tab).endswith(f"/#{TODAY}")
    play_deal(tab, prefer=["contract:notrump"])
    tab.do("share")
    sent = copied(tab)
    assert "Place" in sent and sent.endswith(f"/#{TODAY}")


def test_a_challenge_is_won_against_its_sender_and_the_sender_keeps_the_reply(new_phone):
    sent = sittings.challenge(played_on(sitting("king", "contract:notrump", dealer=0)), 0)
    verdicts = set()
    for seed in range(4):
        friend, sender = new_phone(name="Gio").open("en/play/"), new_phone()
        take_up(friend, sent.fragment())
        play_deal(friend, seed=seed)
        friend.do("result")
        verdict, reply = friend.text("h2"), friend.history[-1]
        verdicts.add(verdict)
        friend.reload()
        sender.open(f"en/play/#{reply}").reload()
        (theirs,), (ours,) = listed(friend.phone), listed(sender)
        assert ("You won" if verdict.startswith("Gio") else verdict) in theirs
        assert verdict in ours and "You won" not in ours and "Reply" in ours
        assert f"../play/#{reply}" in sender.open("en/history/").values("li a", "href")
    assert {"Gio wins the challenge!", "Anna wins the challenge!"} <= verdicts


def test_playing_on_from_a_replay_claims_none_of_the_senders_score(phone):
    sender = played_on(sitting("biscambiggia", deals=2))
    while not sender.finished:
        sender.deal()
        played_on(sender)
    last = len(sender.match.deals) - 1
    tab = phone.open(f"en/play/#{Replay(sender.match, 0, last).fragment()}")
    tab.do("play-on")
    play_deal(tab, prefer=["bid:120"])
    (entry,) = filed(phone)
    assert entry.scores == list(phone.saved("replay-biscambiggia").match.results[-1].scores)
    (row,) = listed(phone)
    assert "From a replay" in row and "You won" not in row and "Place" not in row


def finished_unnamed(phone):
    made = nearly_over()
    made.match = made.match.renamed(0, "Player")
    play_deal(tab := phone.sit(made))
    tab.close()


def test_a_match_undone_in_another_language_and_given_up_leaves_the_history(phone):
    finished_unnamed(phone)
    before = backup_of(phone)
    phone.open("it/play/").do("undo", "menu", "abandon", "yes")
    assert not listed(phone)
    page = restored(phone, before)
    assert not listed(phone) and "Deleted here" in page.text("#report")
    page.do("bring-back")
    assert len(listed(phone)) == 1


def test_nothing_was_already_on_an_empty_device(phone, new_phone):
    finished_unnamed(phone)
    ended = backup.loads(backup_of(phone))
    phone.open("it/play/").do("undo")
    undone = backup.loads(backup_of(phone))
    stale = ended._replace(storage=undone.storage)
    renamed = phone.saved("biscambiggia")
    entry = history.summarise(played_on(renamed), datetime.now().astimezone())
    twice = ended._replace(matches={entry.key: history.dumps(entry)} | ended.matches)
    for contents in (ended, stale, twice):
        other = new_phone()
        report = restored(other, backup.dumps(contents).encode()).text("#report")
        assert "already" not in report and report.startswith(f"{len(listed(other))} finished")


def test_a_restore_names_what_it_leaves_out(phone):
    def texts(roster):
        draft = saved_tournament.dump_draft(saved_tournament.Draft(roster, evening(10).plan))
        return {"toa.match.biscambiggia": saved_sitting.dumps(under_way()), "toa.roster": draft}

    phone.local |= texts("Anna")
    phone.local["toa.match.restored-biscambiggia"] = saved_sitting.dumps(under_way())
    theirs = texts("Beppe") | {f"toa.sheet.{n}": " " * 5_000_001 for n in (1, 2)}
    report = restored(phone, backup.dumps(backup.Backup({}, {}, theirs)).encode()).text("#report")
    for name in ("Match in progress · Biscambiggia", "Draft of a tournament", "Score sheet"):
        assert f"left out: {name}" in report and report.count(name) == 1


def test_a_doubled_deal_says_so_to_its_end_and_the_scores_mark_it_and_a_cappotto(phone):
    tab = phone.sit(doubled())
    assert tab.text(".facts .doubled") == "After a monte×2"
    play_deal(tab)
    tab.do("scores")
    assert tab.texts("#dialog .doubling") == ["After a monte ×2"]
    deck = [rank + suit for suit in "CDHS" for rank in "A7KQJ65432"]
    hands = [" ".join(deck[start : start + 8]) for start in range(0, 40, 8)]
    tab = phone.sit(played_on(sitting("chiamata", CAPPOTTO, hands, blind="no")))
    tab.do("scores")
    assert tab.texts("#dialog .doubling") == ["Cappotto ×2"]


def test_a_person_never_shares_a_name_with_a_bot_in_a_challenge(new_phone):
    made = played_on(sitting("king"))
    friend = new_phone(name="carla").open("en/play/")
    take_up(friend, sittings.challenge(made, 0).fragment())
    assert friend.phone.saved("challenge-king").match.names == ("carla 2", *NAMES[1:4])
    made.match = made.match.renamed(0, "Player")
    sender = new_phone().sit(made)
    sender.do("share")
    sender.fill("[data-input=name]", "Carla")
    assert from_link(copied(sender, "challenge")).names == ("Carla 2", *NAMES[1:4])


def test_a_renamed_bot_has_an_initial_and_no_strangers_face(phone):
    tab = phone.sit(sitting("king", dealer=0))
    assert tab.values(".arena .initial", "data-initial") == ["C", "D"]  # Beppe is a regular
