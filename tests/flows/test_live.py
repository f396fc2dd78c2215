"""Friends at a live table, each with a phone of their own."""

import json
import random
from collections import Counter

import pytest

from engine.formats import history
from engine.formats.link.kinds import read
from engine.games.view import Event
from engine.live import room
from engine.live.play import Play
from tests.engine.session.sittings import sitting
from tests.flows.playing import LEGAL
from tests.flows.relay import Relay
from web.site.paths import ROOT

_ONWARD = f"{LEGAL}, [data-do=next-deal]"


class Party:
    """The tabs have a clock each, so time passes for them in short turns."""

    def __init__(self, new_phone):
        self.new_phone, self.relay, self.tabs = new_phone, Relay(), []

    def open(self, route, phone=None, **settings):
        phone = phone or self.new_phone(**settings)
        phone.relay = self.relay
        self.tabs.append(phone.open(route))
        return self.tabs[-1]

    def host(self, rules="biscambiggia&deals=1", **settings):
        tab = self.open(f"en/play/#host={rules}&level=easy", name="Anna", **settings)
        (link,) = tab.values("[data-invitation]", "data-invitation")
        self.fragment = link.partition("#")[2]
        return tab

    def join(self, name, language="en", do="join", **settings):
        tab = self.open(f"{language}/play/#{self.fragment}", **settings)
        assert tab.state == "join"
        tab.command("name", name, seconds=0)
        self.tap(tab, f"[data-do={do}]")
        return tab

    def wait(self, seconds=0.4, turns=3):
        for _ in range(turns):
            self.relay.now += seconds / turns
            for tab in self.tabs:
                tab.run(seconds=seconds / turns)

    def until(self, done):
        for _ in range(60):
            if done():
                return
            self.wait(1, 1)
        raise AssertionError([tab.state for tab in self.tabs])

    def tap(self, tab, selector):
        tab.tap(selector, seconds=0.01)
        self.wait()

    def do(self, tab, *commands):
        for command in commands:
            self.tap(tab, f"[data-do={command}]")

    def close(self, tab):
        self.tabs.remove(tab)
        tab.close()
        return tab.phone

    def play(self, until):
        chance = random.Random(0)
        while not until():
            self.until(lambda: until() or any(tab.find(_ONWARD) for tab in self.tabs))
            for tab in self.tabs:
                if tab.find("[data-do=next-deal]") and not until():
                    tab.tap("[data-do=next-deal]", seconds=0.01)
                if legal := tab.values(LEGAL, "data-action"):
                    action = "pass" if "pass" in legal and tab is not self.tabs[0] else legal[0]
                    tab.move(action if "bid" in legal[0] else chance.choice(legal), seconds=0.01)
            self.wait(0.2, 1)


@pytest.fixture
def party(new_phone):
    return Party(new_phone)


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


def home(phone):
    (text,) = [text for key, text in phone.local.items() if key.startswith("toa-live.")]
    return json.loads(text)["home"]


def filed(phone):
    return [history.loads(*each) for each in phone.database["matches"].items()]


def test_the_host_dies_a_guest_carries_on_and_next_week_the_table_is_there(party):
    anna = party.host("biscambiggia&deals=2")
    bice, carlo = party.join("Bice"), party.join("Carlo")
    party.do(anna, "start")
    party.play(lambda: bice.texts("h1") == ["Deal 2 of 2"])
    party.play(lambda: 0 < len(bice.hand()) < 8)
    assert home(bice.phone)["playing"] and home(bice.phone)["title"] == "Anna’s table"
    phones = [party.close(anna), bice.phone, carlo.phone]
    party.until(lambda: bice.find("[data-do=take-over]"))
    party.do(bice, "take-over")
    party.until(lambda: "Bice" in carlo.text("#live-news") and len(carlo.hand()) == 8)
    assert carlo.text("#live-news") == "Bice now hosts the table. The cards are dealt again."
    party.play(lambda: bice.state == carlo.state == "match-over")

    party.close(bice)
    party.close(carlo)
    party.relay.now += 7 * 24 * 3600
    (key,) = [key for key in carlo.phone.local if key.startswith("toa-live.")]
    carlo = party.open(f"en/play/#table={key.removeprefix('toa-live.')}", phones[2])
    assert carlo.find("[data-do=start]") and carlo.texts(".seating .away bdi") == ["Anna", "Bice"]
    anna = party.open(f"en/play/#{party.fragment}", phones[0])
    party.until(lambda: anna.state == "lobby" and filed(anna.phone))
    assert anna.text("#score") == carlo.text("#score") and "All evenings" in anna.text("#score")
    assert len({(each.id, *each.scores) for phone in phones for each in filed(phone)}) == 1
    assert [len(filed(phone)) for phone in phones] == [1] * 3 and not home(anna.phone)["playing"]
    assert carlo.go("table=" + "0" * 64) == "error"


def test_the_lobby_names_people_and_the_table_and_pairs_partners(party):
    anna = party.host("briscola&players=4")
    bice = party.join("Bice", "it")
    party.do(bice, "rename")
    bice.command("name", "<i>Bicina", seconds=0)
    bice.command("choose", "portrait=sailor", seconds=0)
    bice.command("save", {}, seconds=0)
    party.tap(bice, "[data-do=person][data-arg='0']")
    party.tap(bice, "[data-arg='seat:2']")
    party.do(anna, "name-table")
    anna.command("type", "<b>Sunday", seconds=0)
    anna.command("save", {}, seconds=0)
    party.do(bice, "phrases")
    party.tap(bice, "[data-arg='phrase:hello']")
    assert bice.text("h1") == home(bice.phone)["title"] == "<b>Sunday"
    assert anna.texts(".seating li")[2] == "<i>BicinaOn your side" and anna.find(".here .sailor")
    assert anna.text("#live-news") == "<i>Bicina: “Hello, everyone!”"
    for _ in range(2):
        party.do(bice, "phrases")
        party.tap(bice, "[data-arg='phrase:thanks']")
    assert "limite" in bice.text("#live-news")

    for _ in range(2):
        anna.run(anna.refuse_wake_lock, seconds=0)
        warned = "switch itself off" in anna.text("#live-news")
        party.wait(13, 13)
    assert not warned and any("switch itself off" in markup for markup in anna.shown)
    party.do(anna, "start")
    party.do(anna, "menu")
    anna.command("notify", True, seconds=0.1)
    party.do(anna, "close")
    party.play(lambda: bice.state == "your-turn")
    party.play(lambda: anna.state == "your-turn")
    assert (anna.beckoned, bice.beckoned) == (("Your turn", True), ("", False))


def test_a_guest_who_leaves_offline_comes_back_as_herself_and_can_forget_the_table(party):
    anna = party.host()
    bice = party.join("Bice")
    bice.phone.online = False
    party.do(bice, "leave", "yes")
    assert bice.state == "closed" and home(bice.phone) is None
    bice.phone.online = True
    party.until(lambda: "Bice" not in anna.text("#company"))
    party.until(lambda: bice.texts(".notice") == ["You have left the table."])
    party.do(bice, "rejoin")
    party.until(lambda: anna.texts(".seating .here bdi") == ["Anna", "Bice"])
    party.do(bice, "leave", "yes", "forget", "yes")
    assert bice.redirected == "../" and not any("toa-live" in key for key in bice.phone.local)
    party.join("Bice")
    party.until(lambda: anna.texts(".seating .here bdi") == ["Anna", "Bice"])


def test_a_seat_moves_to_another_browser_with_a_members_word(party):
    anna = party.host()
    party.close(party.join("Bice"))
    party.until(lambda: anna.find(".seating .away"))
    bice = party.join("Bice")
    party.until(lambda: "confirm that you are Bice" in bice.text("#app"))
    assert "Is it Bice" in anna.text("#live-news")
    party.tap(anna, "[data-arg^=let-in]")
    party.until(lambda: bice.state == "lobby")
    assert anna.texts(".seating .here bdi") == ["Anna", "Bice"] and not anna.find(".away")


def test_a_table_goes_into_a_backup_only_if_asked_and_without_its_cards(party, new_phone):
    anna = party.host()
    bice = party.join("Bice")
    party.do(anna, "start")
    old, new = party.close(anna), new_phone()
    page = old.open("en/history/")
    page.do("backup")
    page.command("with-tables", True)
    page.do("backup")
    plain, keyed = old.downloads
    assert "toa-live" not in plain and "toa-live" in keyed and "dealer:" not in keyed
    page = new.open("en/history/")
    page.upload(keyed.encode())
    assert "on the home page" in page.text("#report") and home(new) == home(old)
    party.until(lambda: bice.find("[data-do=take-over]"))
    party.do(bice, "take-over")
    anna = party.open(f"en/play/#{party.fragment}", new)
    party.until(lambda: len(anna.hand()) == 8 and "Anna" in anna.text("#own"))


def test_a_match_of_the_first_release_goes_on_and_its_host_hands_over(party, new_phone):
    sample = json.loads((ROOT / "tests/samples/live-v1.json").read_text("utf-8"))
    table = json.loads(sample["host"])["place"][0][0]
    for role, route in (("guest", sample["invitation"]), ("host", f"table={table}")):
        phone = new_phone()
        phone.local[f"toa-live.{table}"] = sample[role]
        party.open(f"en/play/#{route}", phone)
    bice, anna = party.tabs
    party.until(lambda: sorted(bice.hand()) == sorted(sample["hand"]))
    party.play(lambda: anna.state == bice.state == "match-over")
    party.do(anna, "menu", "heirs", "hand-over")
    party.until(lambda: "Bice now hosts" in anna.text("#live-news"))
    party.until(lambda: bice.find("[data-do=result]"))
    party.do(bice, "result")
    assert bice.find("[data-do=reopen]")
    assert [len(filed(tab.phone)) for tab in party.tabs] == [1, 1]


def test_a_match_that_is_given_up_goes_into_each_history_as_one_with_friends(party):
    anna = party.host("briscola")
    bice = party.join("Bice")
    party.do(anna, "start")
    party.play(lambda: bice.texts("h1") == ["Deal 2"] or bice.state == "deal-over")
    party.do(anna, "menu", "end-match", "yes")
    party.until(lambda: bice.state == "lobby" and filed(anna.phone) and filed(bice.phone))
    assert "This evening" in bice.text("#score") and not filed(anna.phone)[0].solo
    assert "Anna" in bice.phone.open("en/history/").text("#app")
