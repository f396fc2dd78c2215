"""A table that outlives its host, and is there next week."""

import pytest

from engine.games.options import complete
from engine.live import checkpoint, saved, score
from engine.live.ledger import REPLAYS
from engine.live.messages import Checkpoint, Dealt, Parcel, Person, label
from engine.live.visit import TAKE_OVER_AFTER
from tests.engine.live.network import EPOCH, Device, Network

WEEK = 7 * 24 * 3600


def table(*names, game="briscola", pace="instant", **options):
    """Briscola, because none of its moves waits for a monte."""
    options = options or {"players": len(names) + 1, "wins": 2}
    network = Network(game, terms={"pace": pace}, **options)
    for name in names:
        network.join(name)
    network.settle()
    return network, *network.devices


def into_second_deal(network):
    network.start()
    network.play(lambda: len(network.match.deals) == 2 and len(network.match.deals[1].moves) > 3)
    network.settle()


def take_over(network, *guests):
    network.run(lambda: all(guest.visit.may_take_over for guest in guests), 45)
    for guest in guests:
        guest.visit.take_over()
    network.settle(45)


def finish(network):
    network.play(lambda: network.match.over)
    network.settle()
    network.wait(1)


def go_home(network, seconds=WEEK):
    for device in network.devices:
        device.running = False
    network.now += seconds


def names(device):
    return [chair.person.name for chair in device.message.chairs]


def rows(device):
    (only,) = score.totals(device.ledger, device.ledger.checkpoints()).values()
    return {row.person.name: row[1:] for row in only}


@pytest.mark.parametrize("takers", [1, 2])
def test_a_lost_host_costs_one_deal_and_returns_as_a_guest(takers):
    network, anna, bice, carlo = table("Bice", "Carlo")
    into_second_deal(network)
    before, anna.running = bice.view, False
    network.wait(TAKE_OVER_AFTER - 7)
    assert not bice.visit.may_take_over
    take_over(network, *[bice, carlo][:takers])
    after = bice.view
    assert (after.results, after.dealer) == (before.results, before.dealer)
    assert len(after.events) < len(before.events) and carlo.message.cause == "taken-over"
    assert carlo.message.chairs[0].sitter == "stand-in"

    host = network.host
    anna.restart()
    network.settle(10)
    assert network.host is host and anna.message.chairs[0].sitter == "here"
    assert not saved.loads(anna.stored).room
    finish(network)
    assert len({name for each in network.devices for name in each.filed}) == 1
    assert [seat for each in network.devices for _match, seat in each.filed.values()] == [0, 1, 2]
    assert rows(anna) == rows(bice) == rows(carlo)


def test_a_guest_who_alone_has_lost_the_host_cannot_take_the_table_from_the_others():
    network, anna, bice, _carlo = table("Bice", "Carlo")
    into_second_deal(network)
    hand, bice.side = anna.view.hand, 1
    network.run(lambda: bice.visit.may_take_over)
    bice.visit.take_over()
    network.wait(5)
    bice.side = 0
    network.settle(20)
    assert network.host is anna and anna.view.hand == hand
    assert [chair.sitter for chair in bice.message.chairs] == ["here"] * 3


def test_a_guest_who_is_offline_or_only_watches_cannot_take_over():
    network, anna, bice = table("Bice")
    tablet = network.join("Tablet", plays=False)
    network.start()
    anna.running = bice.online = False
    network.wait(60)
    assert not bice.visit.may_take_over and not tablet.visit.may_take_over


def test_a_guest_who_reloads_during_a_match_waits_for_the_host():
    network, anna, bice = table("Bice")
    into_second_deal(network)
    anna.online, hand = False, bice.view.hand
    bice.restart()
    network.wait(60)
    assert bice.visit.may_take_over and not bice.visit.host
    anna.online = True
    network.settle(10)
    assert network.host is anna and bice.view.hand == hand


def test_the_host_hands_over_between_deals_and_plays_on():
    network, anna, bice, carlo = table("Bice", "Carlo", pace="fast")
    network.start()
    network.play(lambda: network.match.results)
    anna.visit.host.hand_over(carlo.key)
    network.run(lambda: bice.follows == anna.follows == carlo.key, 5)
    assert bice.snapshot.need == "deal-over" and bice.message.cause == "handed-over"
    assert [chair.sitter for chair in anna.message.chairs].count("stand-in") == 0
    finish(network)
    assert rows(anna) == rows(carlo)


def test_two_halves_that_both_play_on_keep_both_versions_and_count_each_deal_once():
    network, anna, bice = table("Bice")
    into_second_deal(network)
    bice.side = 1
    network.run(lambda: bice.visit.may_take_over)
    network.decide("give_to_bot", 1)
    bice.visit.take_over()
    network.play(lambda: anna.filed and bice.filed)
    played = [[each.scores[0] for each in device.view.results] for device in (anna, bice)]
    bice.side = 0
    network.settle()
    network.wait(1)
    assert anna.filed.keys() == bice.filed.keys() and len(anna.filed) == 2
    matches, _wins, points = rows(anna)["Anna"]
    assert (matches, points) == (1, sum(played[0] + played[1][1:])) and rows(anna) == rows(bice)


@pytest.mark.parametrize("deals_lost", [0, 1])
def test_a_host_who_could_not_store_its_moves_deals_again_and_says_so(deals_lost):
    network, anna, bice = table("Bice")
    network.start()
    anna.full = True
    network.play(lambda: (len(network.match.results), len(bice.view.tricks)) == (deals_lost, 8))
    network.settle()
    anna.restart()
    network.run(lambda: bice.message.cause == "lost", 10)
    assert anna.message.position == bice.message.position and not bice.view.tricks
    assert len(bice.view.results) == deals_lost
    finish(network)
    assert anna.filed.keys() == bice.filed.keys()


def test_next_week_whoever_comes_first_hosts_with_the_same_name_rules_and_seats():
    network, anna, bice, carlo = table("Bice", "Carlo")
    network.room.ledger.choose("name", "Sunday")
    network.decide("swap", 0, 2)
    network.start()
    finish(network)
    go_home(network)
    newcomer = network.arrive("Dina")
    network.wait(30)
    assert not network.hosts and newcomer.visit.trouble == "silence"

    bice.restart()
    network.settle(15)
    assert network.host is bice and bice.ledger.words("name") == ("Sunday",)
    assert bice.message.terms == anna.message.terms and not bice.snapshot
    assert names(bice) == ["Carlo", "Bice", "Dina"] and bice.message.chairs[0].sitter == "away"
    anna.restart()
    carlo.restart()
    network.settle(10)
    assert network.host is bice and not score.this_evening(anna.ledger)
    assert rows(newcomer) == rows(anna)


def test_two_who_open_the_table_at_once_end_up_at_one():
    network, _anna, bice, carlo = table("Bice", "Carlo")
    go_home(network)
    bice.restart()
    carlo.restart()
    network.settle(10)
    network.wait(2)
    assert len(network.hosts) == 1 and names(bice) == names(carlo)


def test_a_host_who_died_last_week_learns_that_the_others_have_played_on():
    network, anna, bice = table("Bice")
    into_second_deal(network)
    anna.running = False
    take_over(network, bice)
    finish(network)
    network.start()
    finish(network)
    go_home(network)
    anna.restart()
    network.wait(10)
    bice.restart()
    network.settle(30)
    network.wait(1)
    assert network.host is anna and not anna.snapshot
    assert [match.over for match, _seat in anna.filed.values()] == [True]
    assert (rows(anna)["Anna"][0], rows(anna)["Bice"][0]) == (1, 2)


def test_a_guest_who_missed_the_end_gets_the_match_from_any_member():
    network, _anna, bice, carlo = table("Bice", "Carlo")
    into_second_deal(network)
    bice.running = False
    network.decide("give_to_bot", 1)
    finish(network)
    network.wait(30)
    network.start()
    finish(network)
    go_home(network)
    bice.restart()
    carlo.restart()
    network.settle(30)
    network.wait(1)
    ((match, seat),) = bice.filed.values()
    assert match.over and seat == 1 and match.name in carlo.filed


def test_the_finished_deals_of_a_match_that_is_given_up_are_kept():
    network, anna, bice = table("Bice")
    into_second_deal(network)
    network.decide("reopen")
    network.settle()
    network.wait(1)
    for device in (anna, bice):
        ((match, _seat),) = device.filed.values()
        assert len(match.deals) == 1 and not match.over


def test_an_unfinished_match_goes_on_another_day_under_another_host():
    network, anna, bice = table("Bice")
    into_second_deal(network)
    go_home(network)
    bice.restart()
    network.wait(5)
    network.decide("resume", bice.ledger.unfinished, "resumed", True)
    anna.restart()
    network.settle(10)
    finish(network)
    assert network.host is bice and len(anna.filed) == 1


def test_a_seat_counts_for_the_last_person_who_played_in_it():
    network, anna, bice, carlo = table("Bice", "Carlo")
    into_second_deal(network)
    dina = network.join("Dina")
    network.decide("give_to_bot", 2)
    network.decide("give_seat", dina.key, 2)
    bice.visit.leave()
    finish(network)
    assert not carlo.filed and [seat for _match, seat in dina.filed.values()] == [2]
    assert checkpoint.for_history(*next(iter(anna.filed.values()))).people == [0, 1, 2]


def test_a_leave_made_offline_arrives_later_and_nobody_absent_is_dealt_in():
    network, anna, bice, carlo = table("Bice", "Carlo")
    bice.online = False
    bice.visit.leave()
    network.wait(25)
    bice.running = False
    network.start()
    assert [chair.sitter for chair in carlo.message.chairs] == ["here", "bot", "here"]
    bice.online = True
    bice.restart()
    network.run(lambda: bice.visit.end == "left", 10)
    assert anna.ledger.status(bice.key) == "left" and bice.key not in network.room.chairs
    network.wait(1)
    network.decide("reopen")
    bice.restart()
    network.settle(10)
    assert names(anna) == ["Anna", "Bice", "Carlo"]


def test_someone_whose_phone_slept_through_the_dealing_gets_their_seat():
    network, _anna, bice = table("Bice")
    bice.online = False
    network.wait(25)
    network.start()
    bice.online = True
    network.run(lambda: bice.view and bice.view.names[1] == "Bice", 10)
    assert bice.message.chairs[1].sitter == "here"


def test_someone_who_comes_only_at_the_end_is_not_given_the_bots_result():
    network, _anna, bice = table("Bice")
    bice.online = False
    network.wait(25)
    network.start()
    finish(network)
    bice.online = True
    network.settle()
    assert bice.view.over and bice.view.seat < 0 and not bice.filed
    network.start()
    assert bice.view.seat == 1


def test_a_host_who_leaves_for_good_passes_the_table_on():
    network, anna, bice = table("Bice")
    anna.visit.leave()
    network.run(lambda: anna.visit.end == "left", 10)
    assert network.host is bice and names(bice) == ["", "Bice"]


def test_several_who_leave_a_busy_table_at_once_are_all_answered():
    network, _anna, *guests = table("Bice", "Carlo", "Dina")
    network.start()
    network.play(lambda: network.host.busiest_minute() > 40, haste=1)
    for guest in guests:
        guest.visit.leave()
        network.wait(1)
    network.decide("reopen")
    network.run(lambda: all(guest.visit.end == "left" for guest in guests), 70)


def test_a_removed_member_stays_out_under_any_host_and_any_key():
    network, anna, bice, carlo = table("Bice", "Carlo")
    carlo.running = False
    anna.visit.remove(carlo.key)
    network.settle()
    go_home(network)
    carlo.restart()
    network.wait(10)
    bice.restart()
    network.wait(15)
    assert network.host is bice and carlo.visit.end == "removed"
    masked, friend = network.join("Zorro"), network.join("Dina")
    assert masked.message.standing == "knocking" and not masked.ledger.members
    bice.ask(f"keep-out:{label(masked.key)}")
    bice.ask(f"let-in:{label(friend.key)}")
    network.wait(10)
    assert (masked.visit.end, friend.message.standing) == ("kept-out", "seated")


def test_a_member_claims_their_seat_from_another_browser_when_someone_agrees():
    network, _anna, bice, carlo = table("Bice", "Carlo")
    into_second_deal(network)
    hand, bice.online = bice.view.hand, False
    network.wait(25)
    again = network.join("bice")
    network.wait(1)
    assert again.message.standing == "knocking" and carlo.message.knocks[0].claims
    carlo.ask(f"let-in:{label(again.key)}")
    network.run(lambda: again.view, 10)
    assert (again.view.hand, names(again)[1]) == (hand, "Bice")
    bice.online = True
    network.run(lambda: bice.visit.end == "moved", 10)
    finish(network)
    assert rows(carlo).keys() == {"Anna", "Bice", "Carlo"} and again.filed


@pytest.mark.parametrize("who_says_so", ["the newcomer", "the table"])
def test_a_namesake_gets_a_number_and_can_then_choose_a_name(who_says_so):
    network, anna, bice = table("Bice", players=4)
    bice.running = False
    network.wait(25)
    other = network.join("Bice")
    if who_says_so == "the newcomer":
        other.visit.disown_name()
    else:
        anna.ask(f"keep-out:{label(other.key)}")
    network.run(lambda: "Bice 2" in names(anna), 10)
    network.settle()
    other.visit.rename(Person("Bice"))
    other.ask(f"let-in:{label(other.key)}")
    other.visit.rename(Person("Bicina", "sailor"))
    network.wait(2)
    assert names(anna) == ["Anna", "Bice", "Bicina", ""] and not anna.message.knocks


def test_a_backup_takes_the_seat_to_a_new_phone():
    network, anna, bice = table("Bice")
    backup = saved.loads(anna.stored)._replace(room=None)
    anna.restart()
    go_home(network)
    network.devices[0] = new = Device(network, backup)
    bice.restart()
    network.wait(5)
    network.settle()
    assert new.message.standing == "seated" and sorted(names(bice)) == ["Anna", "Bice"]


def test_years_of_matches_reach_a_newcomer_in_small_events_and_only_the_latest_keep_a_replay():
    network, anna = table(players=2)
    won = (Dealt("a", (1, 0)),)
    played = (label(anna.key), ""), ("person", "easy"), won, True, 0, 0, "x" * 300
    years = [Checkpoint(f"{n:012x}", EPOCH - n * WEEK, "briscola", *played) for n in range(300)]
    anna.ledger.merge(Parcel(matches=tuple(years)))
    network.loss = 0.1
    bice = network.join("Bice")
    network.settle(120)
    assert rows(bice) == {"Anna": (300, 300, 300)} and len(score.this_evening(bice.ledger)) == 1
    assert sum(bool(each.replay) for each in bice.ledger.checkpoints()) == REPLAYS


def test_a_match_goes_on_after_a_release_has_added_an_option():
    network, anna, bice = table("Bice", game="chiamata", deals=1)
    network.start()
    hand = bice.view.hand
    assert '"talk":"yes"' in anna.stored
    anna.stored = anna.stored.replace(',"talk":"yes"', "").replace(r",\"talk\":\"yes\"", "")
    anna.restart()
    bice.restart()
    network.settle()
    assert bice.view.hand == hand and bice.view.options == complete("chiamata", {"deals": 1})
