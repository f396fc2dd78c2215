import engine
from tests.engine.games.positions import HANDS
from tests.engine.session.sittings import sitting
from tests.flows.playing import LEGAL, play_deal, play_match, switch
from web.app.text import labels
from web.app.text.i18n import _

GAME = "biscambiggia"


def test_a_whole_match_with_a_reload_an_undo_and_another_language(phone):
    tab = phone.open(f"en/play/#new={GAME}&level=easy&pace=normal")
    assert (tab.state, tab.history) == ("your-turn", [""])
    tab.press("Higher bids")
    tab.tap('[data-do=moves-page][data-arg="111"]')
    tab.move("bid:120")
    tab.tap(LEGAL)
    before = engine.dumps(phone.saved(GAME).match), tab.hand()

    tab.move(before[1][0])
    assert tab.hand() == before[1][1:]
    tab.do("undo")
    for _visit in ("after the undo", "after a reload"):
        assert (engine.dumps(phone.saved(GAME).match), tab.hand()) == before
        tab.reload()
    tab = phone.open("lij/play/")
    assert (engine.dumps(phone.saved(GAME).match), tab.hand()) == before

    play_match(tab)
    finished = phone.saved(GAME)
    assert (finished.match.over, finished.undos, len(phone.database["matches"])) == (True, 1, 1)
    tab.do("scores")
    assert len(tab.find("#dialog tbody tr")) == 5
    assert tab.texts("#dialog tfoot td") == [*map(labels.signed, finished.match.scores)]
    tab.do("close", "result")
    assert len(tab.find(".ranking tr")) == 5
    tab.do("rematch")
    again = phone.saved(GAME)
    assert (again.seats, len(again.match.deals)) == (finished.seats, 1)
    assert again.id != finished.id


def test_a_deal_as_caller_and_as_defender(phone, language):
    tab = phone.sit(sitting(GAME, "bid:70 pass pass pass pass", HANDS), language)
    assert tab.text("#hand-JS .card > :first-child") == {"it": "F", "lij": "S", "en": "J"}[language]
    tab.move("call:7H")
    assert _("Caller") in tab.text("#seat-0")
    assert _("Partner") not in tab.parts["#app"]
    assert play_deal(tab) == "deal-over"
    assert str(phone.saved(GAME).match.results[0].points) in tab.text("#cover h2")
    assert tab.texts("#cover .side bdi") == ["Anna", "Dario"]

    switch(tab, sitting(GAME, "pass bid:80 pass pass pass call:7H", HANDS))
    play_deal(tab)
    assert tab.texts("#cover .side bdi") == ["Beppe", "Dario"]
    assert tab.text("#cover .mine .paid") == labels.signed(phone.saved(GAME).match.scores[0])


def test_calling_your_own_card_asks_first(phone):
    tab = phone.sit(sitting(GAME, "bid:120", HANDS))
    tab.tap('[data-arg="call:AC"]')
    assert "you play alone" in tab.text("#dialog")
    tab.tap("[data-focus]")
    assert phone.saved(GAME).match.view(0).phase == "call"
    tab.tap('[data-arg="call:AC"]')
    tab.move("call:AC")
    assert "Alone" in tab.text("#seat-0")


def test_when_everyone_passes_the_next_player_deals(phone):
    tab = phone.sit(sitting(GAME, "pass pass pass pass", HANDS, dealer=0))
    assert tab.move("pass") == "deal-over"
    assert tab.text("#cover h2") == "Everyone passed"
    assert tab.do("next-deal") == "your-turn"
    assert (tab.text("h1"), len(tab.hand())) == ("Deal 1 of 5", 8)
    assert [deal.dealer for deal in phone.saved(GAME).match.deals] == [0, 1]


def test_a_second_tap_before_the_table_is_drawn_again_makes_no_second_move(phone):
    tab = phone.sit(sitting(GAME, "bid:120 call:7H", HANDS))
    tab.command("move", "AC", seconds=0)
    tab.command("move", "2C")
    assert len(tab.hand()) == 7
    tab.command("undo", seconds=0)
    tab.command("undo")
    assert phone.saved(GAME).undos == 1
