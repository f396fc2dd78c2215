"""Friends at a live table, each with a phone of their own."""

import json
from collections import Counter

import pytest

from engine.formats import history
from engine.formats.link.kinds import read
from engine.games.view import Event
from engine.live import room
from engine.live.play import Play
from tests.engine.session.sittings import sitting
from tests.flows.playing import LEGAL


def test_an_evening_from_the_invitation_to_the_rematch(party):
    anna = party.host()
    bice = party.join("<b>Bice", "it", portrait="sailor", vibrate="on")
    tablet = party.join("", do="watch")
    party.until(lambda: "Onlooker" in anna.text("#company"))
    assert [tab.state for tab in party.tabs] == ["lobby"] * 3
    assert json.loads(bice.phone.local["toa.settings"])["name"] == "<b>Bice"
    party.do(anna, "terms")
    anna.command("allow", "hints", True, seconds=0)
    party.do(anna, "close")
    party.tap(anna, "[data-do=start]")
    assert anna.find("#seat-1 .portrait.sailor") and not anna.find("[data-do=undo]")
    assert len(bice.hand()) == 8 and not set(bice.hand()) & set(anna.hand())

    party.play(lambda: bice.state == "your-turn" and len(bice.hand()) < 8)
    party.tap(bice, "[data-do=hint]")
    assert tablet.text("#live-news") == "<b>Bice asks for a hint." and bice.phone.buzzes
    party.play(lambda: all(tab.state == "match-over" for tab in party.tabs))
    assert not any("<b>Bice" in markup for tab in party.tabs for markup in tab.shown)
    assert not any('id="hand-' in markup for markup in tablet.shown)
    kept = [
        history.loads(*each) for tab in party.tabs for each in tab.phone.database["matches"].items()
    ]
    assert len({(each.id, *each.scores, each.hints) for each in kept}) == 1 == kept[0].hints
    assert [read(each.replay).seat for each in kept] == [0, 1]

    for tab in (bice, tablet):
        party.tap(tab, "[data-do=share]")
        party.tap(tab, "[data-do=close]")

    anna.phone.expert = bice.phone.expert = "held"
    party.do(anna, "review")
    party.do(bice, "result", "review")
    party.wait(30, 10)
    for tab in (anna, bice):
        assert tab.state == "review" and tab.tap("[data-do=leave]", seconds=2) == "match-over"
    assert party.relay.opened == 3 and not tablet.text("#live-news")
    party.do(anna, "result", "rematch")
    assert len(anna.hand()) == 8 and tablet.state == "waiting" and bice.find(".ranking")
    party.do(bice, "rematch")
    party.until(lambda: len(bice.hand()) == 8)
    backed_up = [text for key, text in anna.phone.local.items() if key.startswith("toa.")]
    assert not any(party.relay.lines[0].private_key in text for text in backed_up)


def test_a_table_has_one_pace_and_every_card_is_seen(party, monkeypatch):
    anna = party.host("king&rounds=1", pace="normal")
    bice = party.join("Bice", pace="instant")
    made = sitting("king", "contract:misere", dealer=0, people=(0, 1), rounds=1)
    monkeypatch.setattr(room, "Sitting", lambda *_given: made)
    party.tap(anna, "[data-do=start]")
    seen = Counter()
    while len(made.match.deals[0].tricks) < 5:
        party.wait(0.1, 1)
        seen[tuple(bice.values("#centre [id^=played-]", "aria-label"))] += 1
        for tab in party.tabs:
            if tab.state == "your-turn":
                tab.tap(LEGAL, seconds=0)
    whole = [tenths for cards, tenths in seen.items() if len(cards) == 4]
    assert len(whole) >= 4 and min(whole[:4]) >= 15
    bice.do("menu", "settings")
    assert not bice.find("[name=pace]")


def test_a_second_tab_an_absence_and_a_latecomer(party):
    anna = party.host("king")
    first = party.join("Bice")
    party.tap(anna, "[data-do=start]")
    hand = first.hand()
    bice = party.open(f"lij/play/#{party.fragment}", first.phone)
    party.until(lambda: first.state == "elsewhere" and bice.hand() == hand)

    anna.phone.online = False
    party.until(lambda: "No relay answers" in anna.text("#live-news"))
    party.until(lambda: "Anna" in bice.text("#live-news"))
    anna.phone.online, bice.phone.online = True, False
    party.until(lambda: anna.find(".away-1"))
    party.do(anna, "people", "person", "to-bot")
    bice.phone.online = True
    party.until(lambda: bice.find("[data-arg=sit]"))
    party.tap(bice, "[data-arg=sit]")
    assert not bice.text("#live-news")

    carlo = party.join("Carlo")
    assert not carlo.hand() and "Carlo would like to play" in anna.text("#live-news")
    party.do(anna, "people")
    party.tap(anna, "ul.seating [data-do=person]")
    party.do(anna, "give-seat")
    assert carlo.hand() and "Carlo" in bice.text("#seat-2")
    for tab in (carlo, anna):
        party.do(tab, "menu", "leave", "yes")
        party.until(lambda: tab.texts(".notice") == ["You have left the table."])  # noqa: B023
    party.do(bice, "menu")
    assert bice.find("[data-do=end-match]") and anna.reload().state == "join"


def test_a_foreign_relay_is_used_only_once_the_player_has_agreed(party):
    party.relay.foreign = ["relay.example"]
    anna = party.open("en/play/#setup=king")
    anna.choose("rounds=1")
    assert anna.do("host") == "consent" and "relay.example" in anna.text(".notice")
    assert not party.relay.opened
    assert anna.do("agree") == "lobby" and "chooses 1 contract" in anna.text("#rules")
    bice = party.open(f"en/play/#{anna.history[-1]}")
    assert "relay.example" in bice.text(".notice")
    assert bice.do("join") == "join" and party.relay.opened == 1
    assert anna.go("host=chiamata") == "lobby"
    assert anna.go("host=chess") == "error" and "chess" in anna.text(".notice")


@pytest.mark.parametrize(
    ("refusal", "sentence"),
    [
        ("invalid: ephemeral event expired", "clock is wrong"),
        ("invalid: 1900000000 is in the future", "clock is wrong"),
        ("rate-limited: slow down", "no move is lost"),
        ("blocked: members only", "refuse this table"),
    ],
)
def test_a_relays_refusal_gets_its_sentence_until_it_is_over(party, refusal, sentence):
    party.relay.refusal = refusal
    anna = party.host()
    assert sentence in anna.text("#live-news")
    party.relay.refusal = ""
    anna.run()
    assert not anna.text("#live-news")


def test_a_view_of_no_game_gets_a_sentence_and_the_next_sound_one_is_shown(party, monkeypatch):
    anna = party.host("chiamata")
    bice = party.join("Bice")
    sound = Play.view
    nonsense = (Event("dealt", 0), Event("contract", 0, "chess"))

    def view(play, seat):
        return sound(play, seat)._replace(**{"events": nonsense} if seat == 1 else {})

    with monkeypatch.context() as hostile:
        hostile.setattr(Play, "view", view)
        party.tap(anna, "[data-do=start]")
        party.until(lambda: bice.find("p.notice"))
    assert "cannot be read" in bice.text("p.notice")
    anna.reload()
    party.until(lambda: len(bice.hand()) == 8)
