"""Who may do what at a live table."""

import pytest

from engine.games.cards import names
from engine.games.match import Match
from engine.games.options import complete
from engine.games.seats import NOBODY
from engine.games.shuffle import seeded_hands
from engine.live import wire
from engine.live.checks import MOST_DEVICES
from engine.live.courtesies import SLOW
from engine.live.messages import SIT, WATCH
from engine.live.play import MONTE_WAIT
from engine.live.rates import HEARD_AT_ONCE
from engine.session.session import HINT, NEXT_DEAL, PLAY_ON, UNDO
from engine.session.sitting import PERSON, Sitting
from tests.engine.live.network import Network
from tests.engine.session.sittings import played_on, sitting


def seated(guests=4, poor=None, level="easy", **terms):
    """A chiamata in which the host speaks first. The seat `poor` holds no points."""
    network = Network(terms={"level": level, **terms})
    for name in ["Bice", "Carlo", "Dina", "Ezio"][:guests]:
        network.join(name)
    match = Match("chiamata", network.room.terms.options, 4, list("ABCDE"))
    cards = sorted(names(match.rules.deck), key=lambda card: card[0] in "A3KQJ")
    hands = [cards[seat::5] for seat in range(5)]
    if poor is not None:
        hands = [cards[8:][seat::4] for seat in range(4)]
        hands.insert(poor, cards[:8])
    match.deal(hands)
    seats = [PERSON if seat <= guests else level for seat in range(5)]
    network.put(Sitting(match, seats))
    network.wait(1)
    return network, *network.devices


def do(device, action):
    device.ask(action)
    device.network.run(lambda: not device.visit.pending)
    device.network.wait(0.5)
    return device.message.refused and device.message.refused.rule


def moves(network):
    return network.match.deals[-1].moves


def test_a_guest_moves_only_their_own_seat():
    network, _host, bice, *_others = seated(poor=2)
    onlooker = network.join("Tablet", plays=False)
    for device in (bice, onlooker):
        for action in ("pass", "monte:C", PLAY_ON):
            assert do(device, action) == "not-your-move"
    assert do(bice, NEXT_DEAL) == "deal-in-progress"
    assert moves(network) == []


def test_a_repeated_late_or_forged_message_changes_nothing():
    network, host, bice, carlo, *_others = seated(undo=True)
    do(host, "pass")
    do(bice, "bid:A")
    do(bice, UNDO)
    host.restart()
    for _time, text in bice.sent:
        for sender in (bice.key, carlo.key, host.key):
            host.visit.receive(sender, text)
    network.wait(1)
    message = bice.message
    for _time, text in host.sent:
        bice.visit.receive(host.key, text)
    assert moves(network) == ["pass"] and bice.message is message

    bice.restart()
    for _time, text in host.sent:
        bice.visit.receive(host.key, text)
    assert bice.message is None


def test_only_the_invitations_secret_lets_anyone_in():
    network = Network()
    stranger = network.join("Zeno", invitation=network.invitation._replace(secret="0" * 32))
    assert len(network.room.attendees) == 1 and stranger.message is None


def test_a_flood_is_dropped_before_it_is_decrypted_and_harms_no_guest(monkeypatch):
    _network, host, bice, *_others = seated()
    opened, cipher = [], host.visit.peer.cipher
    monkeypatch.setattr(
        cipher, "decrypt", lambda *given, real=cipher.decrypt: opened.append(1) or real(*given)
    )
    for number in range(1000):
        host.visit.receive(f"{number:064x}", bice.sent[0][1])
    assert len(opened) <= HEARD_AT_ONCE
    assert not do(host, "pass") and not do(bice, "pass")


def test_no_deal_comes_from_the_sittings_seed():
    network = Network("king")
    network.start()
    network.play(lambda: len(network.match.deals) == 2)
    for number, deal in enumerate(network.match.deals):
        seeded = seeded_hands(network.match.rules, network.room.play.sitting.deal_seed, number)
        assert set(deal.dealt[0]) != set(seeded[0])


@pytest.mark.parametrize("guests", [0, 2, 4])
@pytest.mark.parametrize("poor", [None, 0, 1])
def test_the_wait_for_a_monte_is_the_same_whatever_anyone_holds(guests, poor):
    network, host, *_guests = seated(guests, poor if guests or not poor else None)
    host.ask("carichi")
    began = network.now
    network.wait(1)
    assert all(device.snapshot.need == "last-look" for device in network.devices)
    network.run(lambda: moves(network))
    assert (moves(network)[0], network.now - began) == ("carichi", MONTE_WAIT["normal"])


def test_a_monte_beats_a_held_move_and_a_bid_that_crossed_it():
    network, host, _bice, carlo, *_others = seated(poor=2)
    host.ask("pass")
    assert not do(carlo, "monte:C") and moves(network) == ["pass", "monte:C"]
    network, host, _bice, carlo, *_others = seated(poor=2)
    do(host, "carichi")
    assert not do(carlo, "monte:C") and moves(network) == ["monte:C"]


def test_no_bot_stops_to_think_about_a_monte():
    network, *_devices = seated(guests=1, poor=3, level="expert")
    assert network.room.play.pacer.thinking is None


def test_a_search_moves_its_bot_unless_the_table_has_changed_meanwhile():
    network, host, bice = seated(guests=1, level="expert", undo=True)
    do(host, "pass")
    do(bice, "bid:A")
    pacer = network.room.play.pacer
    overtaken = pacer.thinking
    do(bice, UNDO)
    do(bice, "bid:3")
    pacer.answer(overtaken, "bid:3", 0)
    pacer.answer(pacer.thinking, "pass", 0)
    network.wait(3)
    assert moves(network) == ["pass", "bid:3", "pass"] and bice.view.to_move == 3


def test_an_expert_takes_as_long_over_a_forced_card_as_over_a_free_one():
    network = Network("king", terms={"level": "expert"}, rounds=1)
    match = played_on(sitting("king", "contract:misere", dealer=0), lambda view: view.trick).match
    network.wait(4)
    play = network.put(Sitting.solo(match, 0, "expert"))
    delays = {False: set(), True: set()}
    while len(match.deals[0].tricks) < 12:
        view, began, number = match.view(match.to_move), network.now, play.move_number
        if not view.seat:
            network.host.ask(view.legal[0])
            network.wait(0.25)
            continue
        if turn := play.pacer.thinking:
            network.wait(1.5)
            play.pacer.answer(turn, view.legal[0], 1.5)
        network.run(lambda: play.move_number > number)  # noqa: B023
        if view.trick and view.trick[-1].seat:
            delays[len(view.legal) > 1].add(network.now - began)
    assert delays[False] == delays[True] == {2.25}


@pytest.mark.parametrize("poor", [None, 1])
@pytest.mark.parametrize("opening", ["pass", "bid:2"])
def test_the_closing_pass_waits_for_a_monte_whatever_anyone_holds(poor, opening):
    network, *devices = seated(poor=poor)
    for device, action in zip(devices, [opening, "pass", "pass", "pass"], strict=False):
        do(device, action)
    devices[4].ask("pass")
    network.run(lambda: network.room.play.held)
    began = network.now
    network.run(lambda: len(moves(network)) == 5)
    assert network.now - began == MONTE_WAIT["normal"]


@pytest.mark.parametrize("bids_shown", [0, 1, 2, 3])
def test_a_guest_who_has_passed_throws_the_deal_in_while_the_bots_bid(bids_shown):
    network, host, bice = seated(guests=1, poor=1)
    do(host, "bid:119")
    do(bice, "pass")
    network.run(
        lambda: len(bice.view.events) + (bice.snapshot.need == "last-look") >= 3 + bids_shown
    )
    assert not do(bice, "monte:B") and network.match.results[0].outcome == "monte"


def test_a_bot_that_is_shown_as_yet_to_play_hears_a_phrase_and_answers_with_its_card():
    hands = [
        "AC JC 5D QH AS 3S KS 7S",
        "5C 2C KH 4H 2H JS 5S 4S",
        "3C KC QD 7D AH JH 6H 6S",
        "QC 7C 3D KD JD 5H QS 2S",
        "6C 4C AD 6D 4D 2D 3H 7H",
    ]
    earlier = (
        "bid:Q pass bid:7 bid:6 bid:5 bid:4 bid:2 bid:61 pass bid:73 pass pass "
        "5D 4S 6S 2S 7H trump:S 6H 5H 2D JC KH"
    )
    heard = {}
    for phrase in ("", "say:B:load-it"):
        network, _host, bice = seated(guests=1, level="normal")
        made = sitting("chiamata", earlier, hands, people=(0, 1), level="normal")
        network.put(made)
        network.wait(10)
        bice.ask("5C")
        network.run(lambda: bice.view.to_move == 2)  # noqa: B023
        assert not (phrase and do(bice, phrase))
        network.run(lambda: len(bice.view.trick) > 1)  # noqa: B023
        heard[phrase] = bice.view.trick[1].card
        assert not phrase or moves(network).index(phrase) < moves(network).index(heard[phrase])
    assert heard[""][0] not in "A3" and heard["say:B:load-it"][0] in "A3"


def test_the_same_hint_counts_once_however_often_it_is_asked_for():
    network, host, bice, *_others = seated(hints=True)
    for _ in range(3):
        assert not do(host, HINT)
    assert network.room.play.sitting.hints == bice.message.aid.tally == 1
    do(host, "pass")
    do(bice, HINT)
    assert network.room.play.sitting.hints == 2


def test_every_message_of_an_event_has_the_same_length():
    network, host, *_guests = seated(poor=2)
    network.play(lambda: network.match.results)
    events = [wire.event(text).ciphertexts for _time, text in host.sent]
    lengths = [{each.index(",") for each in ciphertexts} for ciphertexts in events]
    assert max(map(len, lengths)) == 1


def test_hints_and_undo_need_the_hosts_leave_and_everyone_sees_them():
    network, host, *_guests = seated()
    do(host, "bid:A")
    assert (do(host, HINT), do(host, UNDO)) == ("not-your-move", "nothing-to-undo")

    network, host, bice, carlo, *_others = seated(hints=True, undo=True)
    do(host, "bid:A")
    assert do(bice, UNDO) == "nothing-to-undo"
    assert not do(bice, HINT) and carlo.message.aid == (1, "hint", 1)
    do(bice, "pass")
    assert do(host, UNDO) == "nothing-to-undo"
    assert not do(bice, UNDO) and carlo.message.aid == (2, "undo", 1)
    assert moves(network) == ["bid:A"]


def test_a_phrase_costs_nobody_their_move_and_cannot_fill_the_record():
    network, *devices = seated()
    do(devices[0], "bid:A")
    for device in devices[1:]:
        do(device, "pass")
    network.play(lambda: len(devices[0].view.interjections) > 1 and network.match.to_move)
    network.wait(10)
    mover, talker = devices[network.match.to_move], devices[0]
    mover.online, card = False, mover.view.legal[0]
    said = [do(talker, talker.view.interjections[0]) for _ in range(3)]
    mover.ask(card)
    mover.online = True
    network.run(lambda: not mover.visit.pending)
    assert said == [None, None, "too-many-phrases"] and moves(network)[-1] == card


def test_a_seat_goes_to_a_bot_and_back_or_to_a_latecomer():
    network, host, bice, carlo = seated(guests=2)
    hand, bice.online = bice.view.hand, False
    network.run(lambda: carlo.message.chairs[1].sitter == "away")
    network.decide("give_to_bot", 1)
    do(host, "bid:A")
    network.wait(0.5)
    assert len(moves(network)) == 2
    bice.online = True
    assert not do(bice, SIT)
    assert (bice.message.chairs[1].sitter, bice.view.hand) == ("here", hand)

    late = network.join("Dina")
    assert not do(late, SIT) and (late.message.standing, late.view.hand) == ("asking", ())
    network.decide("give_seat", late.key, 2)  # a person's
    network.decide("give_seat", late.key, 3)
    network.wait(1)
    assert (late.message.seat, carlo.view.names[3]) == (3, "Dina")
    carlo.visit.leave()
    network.wait(5)
    assert carlo.visit.end == "left" and bice.message.chairs[2].sitter == "bot"


def test_the_lobby_seats_whoever_waits_and_turns_the_rest_away():
    network = Network("king", players=5)
    guests = [network.join(f"Guest {number}") for number in range(MOST_DEVICES)]
    standings = [guest.message.standing for guest in guests]
    assert standings == ["seated"] * 4 + ["asking"] * (MOST_DEVICES - 5) + ["full"]
    do(guests[0], WATCH)
    network.host.visit.remove(guests[1].key)
    network.decide("swap", 0, -1)
    network.decide("agree", network.room.terms._replace(options=complete("king", {})))
    network.wait(10)
    assert [guests[n].message.seat for n in (0, 2, 3, 4, 5)] == [NOBODY, NOBODY, 0, 1, 2]
    assert (guests[1].visit.end, network.host.message.seat) == ("removed", 3)


def test_guests_wait_for_a_host_who_has_gone_and_lose_no_move():
    network, host, bice, *_others = seated()
    do(host, "pass")
    host.online = False
    bice.ask("bid:A")
    network.run(lambda: bice.visit.trouble == "silence")
    host.restart()
    host.online = True
    network.wait(2)
    assert (bice.visit.trouble, moves(network)) == ("", ["pass", "bid:A"])


def test_a_guest_who_returns_just_after_a_move_is_told_it_at_once():
    network, host, _bice, carlo, *_others = seated()
    carlo.online = False
    host.ask("pass")
    network.wait(0.25)
    carlo.online = True
    carlo.visit.repeat()
    network.wait(0.5)
    assert carlo.view.bids[0] == "pass"


def test_relays_that_refuse_slow_the_table_and_lose_nothing():
    network = Network("biscambiggia", deals=1)
    for name in "BCD":
        network.join(name)
    carry, taken = network.carry, []

    def strict(sender, to, text):
        recent = [time for who, time in taken if who is sender and time > network.now - 60]
        if len(text) > 4096:
            assert sender.visit.shorten()
        elif len(recent) >= 12:
            sender.visit.slow_down()
        else:
            taken.append((sender, network.now))
            carry(sender, to, text)

    network.carry = strict
    network.start()
    network.play(lambda: all(device.filed for device in network.devices))
    assert len(taken) < sum(len(device.sent) for device in network.devices)


def test_no_undo_goes_back_past_cards_that_have_turned():
    network, host, *_guests = seated(undo=True)
    do(host, "bid:A")
    network.play(lambda: any(each.startswith("trump:") for each in network.match.legal_actions()))
    network.wait(5)
    caller = network.devices[network.match.to_move]
    assert not do(caller, caller.view.legal[0])
    assert "turned" in [each.kind for each in caller.view.events]
    assert (caller.snapshot.undoable, do(caller, UNDO)) == (NOBODY, "nothing-to-undo")


def test_courtesies_wait_for_the_end_of_a_deal_and_a_nudge_for_a_slow_player():
    network, host, bice, carlo = seated(guests=2)
    assert do(bice, "phrase:well-played") == "not-during-deal"
    assert do(bice, "phrase:your-turn") == "too-soon"
    network.wait(SLOW)
    assert do(host, "phrase:your-turn") == "too-soon"
    assert not do(bice, "phrase:your-turn") and do(carlo, "phrase:your-turn") == "too-soon"
    assert [each[1:] for each in host.message.remarks] == [("Bice", "your-turn", "Anna")]
    assert not do(bice, "phrase:back-soon") and carlo.message.chairs[1].pausing
    assert do(bice, "phrase:back") == "too-many-phrases"
    do(host, "pass")
    do(bice, "pass")
    assert not carlo.message.chairs[1].pausing
    network.play(lambda: network.match.results)
    assert not do(carlo, "phrase:well-played") and bice.message.remarks[-1].phrase == "well-played"


def test_a_guest_picks_a_seat_in_the_lobby_but_not_during_a_match():
    network = Network("briscola", players=4)
    bice, carlo = network.join("Bice"), network.join("Carlo")
    for action in ("seat:2", "seat:9", "seat:-1"):
        do(bice, action)
    network.start()
    do(carlo, "seat:0")
    assert [each.message.seat for each in network.devices] == [0, 2, 1]
