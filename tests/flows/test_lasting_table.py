"""A live table over several evenings and hosts, as its members see it."""

import json

from tests.flows.party import filed, home
from web.site.paths import ROOT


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
        party.wait(22, 11)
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
    party.do(bice, "result")
    party.do(anna, "menu", "heirs", "hand-over")
    party.until(lambda: "Bice now hosts" in anna.text("#live-news"))
    party.until(lambda: bice.find(".ranking") and bice.find("[data-do=reopen]"))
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


def test_a_host_who_takes_another_name_is_not_announced_as_a_new_host(party):
    anna = party.host()
    bice = party.join("Bice")
    anna.command("save-name", "Annetta", seconds=0)
    party.until(lambda: bice.text("h1") == "Annetta’s table")
    assert not bice.text("#live-news")


def test_whoever_carries_on_is_told_the_cost_first_and_the_advice_afterwards(party):
    anna = party.host("briscola")
    bice = party.join("Bice")
    party.do(anna, "start")
    phone = party.close(anna)
    party.until(lambda: bice.find("[data-do=take-over]"))
    assert "interrupted is dealt again" in bice.text(".prompt")
    party.do(bice, "take-over")
    bice.run(bice.refuse_wake_lock, seconds=0)
    assert bice.text("#live-news") == "Bice now hosts the table. The cards are dealt again."
    party.until(lambda: "switch itself off" in bice.text("#live-news"))

    anna = party.open(f"en/play/#{party.fragment}", phone)
    party.until(lambda: "Bice now hosts" in anna.text("#app"))
    assert any("Looking for the table" in each and "away-1" in each for each in anna.shown)


def test_a_host_who_leaves_during_a_deal_costs_that_deal_and_the_others_are_told(party):
    anna = party.host("briscola")
    bice = party.join("Bice")
    party.do(anna, "start", "menu", "leave", "yes")
    party.until(lambda: "now hosts" in bice.text("#live-news"))
    assert bice.text("#live-news") == "Bice now hosts the table. The cards are dealt again."


def test_a_host_whose_storage_was_full_reloads_and_all_are_told_what_was_lost(party):
    anna = party.host("king")
    bice = party.join("Bice")
    party.do(anna, "start")
    stored = dict(anna.phone.local)
    party.play(lambda: len(bice.hand()) < 11)
    phone = party.close(anna)
    phone.local.update(stored)
    anna = party.open(f"en/play/#{party.fragment}", phone)
    party.until(lambda: all("could not save" in tab.text("#live-news") for tab in party.tabs))
    assert len(bice.hand()) >= 12 and not set(bice.hand()) & set(anna.hand())


def test_a_newcomer_waits_at_an_empty_table_and_is_let_in_by_whoever_opens_it(party):
    anna = party.host()
    phone = party.close(party.join("Bice"))
    party.close(anna)
    carlo = party.join("Carlo")
    party.until(lambda: "Stay here" in carlo.text("#app"))
    bice = party.open(f"en/play/#{party.fragment}", phone)
    party.until(lambda: carlo.state == "lobby")
    assert bice.find("[data-do=start]") and "Bice will start" in carlo.text("#app")


def test_the_only_guest_leaves_at_the_last_card_and_it_is_still_a_match_with_friends(party):
    anna = party.host("briscola&wins=1")
    bice = party.join("Bice")
    party.do(anna, "start")
    party.play(lambda: len(bice.hand()) == 1)
    party.do(bice, "menu", "leave", "yes")
    party.play(lambda: anna.state == "match-over" and filed(anna.phone))
    assert not filed(anna.phone)[0].solo


def test_an_onlooker_and_a_replaced_guest_get_nobody_elses_result(party):
    anna = party.host("briscola&wins=1")
    bice, tablet, carlo = party.join("Bice"), party.join("", do="watch"), party.join("Carlo")
    party.do(anna, "start", "menu", "people", "person", "to-bot", "menu", "people")
    party.tap(anna, "ul.seating li:last-child [data-do=person]")
    party.do(anna, "give-seat")
    party.play(lambda: all(tab.state == "match-over" for tab in party.tabs))
    for tab in (bice, tablet):
        party.do(tab, "result")
        assert "You" not in tab.text("#cover") and not filed(tab.phone)
        assert tab.text("#cover-title").startswith(("Anna", "Carlo"))
    party.do(carlo, "result", "rematch")
    party.until(lambda: anna.text("#live-news") == "For another match: Carlo")
    assert filed(carlo.phone)


def test_the_table_says_who_is_away_and_who_is_ready(party):
    anna = party.host("briscola&players=4&wins=2", pace="fast")
    bice = party.join("Bice")
    party.do(anna, "start")
    party.do(bice, "menu", "phrases")
    assert not bice.find("[data-arg='phrase:well-played']")
    party.tap(bice, "[data-arg='phrase:back-soon']")
    party.until(lambda: anna.text("#live-news").startswith("Back in a minute: Bice"))
    party.tap(bice, "[data-arg='phrase:back']")
    party.play(lambda: "deal-over" in (anna.state, bice.state))
    party.until(lambda: anna.state == bice.state == "deal-over")
    party.do(bice, "next-deal")
    assert anna.text("#live-news") == "Ready: Bice"


def test_a_rematch_seats_whoever_has_come_meanwhile_and_the_evenings_wins_add_up(party):
    anna = party.host("biscambiggia&deals=1")
    for name in ("Bice", "Carlo", "Dina"):
        party.join(name)
    party.do(anna, "start")
    party.play(lambda: anna.state == "match-over")
    ettore = party.join("Ettore")
    party.do(anna, "result")
    assert anna.text("#live-news") == "For another match: Ettore" and not anna.find("#matches-won")
    party.do(anna, "rematch")
    for guest in party.tabs[1:4]:
        party.do(guest, "result", "rematch")
    assert len(ettore.hand()) == 8
    party.play(lambda: anna.state == "match-over" and len(filed(anna.phone)) == 2)
    party.do(anna, "result")
    won = [each.scores[0] == max(each.scores) for each in filed(anna.phone)]
    assert (f"Anna {sum(won)}" in anna.text("#matches-won")) == any(won)


def test_one_tap_makes_room_for_those_who_find_the_table_full(party):
    anna = party.host("briscola")
    party.join("Bice")
    assert not anna.find("[data-do=enlarge]")
    carlo = party.join("Carlo")
    assert "The table is full" in carlo.text("#app") and not carlo.find("[data-do=enlarge]")
    party.join("Dina")
    party.do(anna, "enlarge")
    party.until(lambda: len(carlo.find("ol.seating .here")) == 4)
    assert not anna.find("[data-do=enlarge]") and not anna.find(".seating .empty")
