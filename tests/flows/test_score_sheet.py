from engine.formats import saved_sheet
from engine.sheet.entries import Call, Foul
from tests.engine.sheet.evenings import NAMES, add, played, written


def test_six_write_a_deal_in_three_taps_an_error_and_a_late_dispute(phone):
    tab = phone.open("en/score/")
    tab.choose("game=chiamata", "seats=6", "dealer=0")
    for seat, name in enumerate(NAMES):
        tab.fill(f'[data-input=name][data-arg="{seat}"]', name)
    tab.fill("[data-change=penalty]", True)
    tab.tap("#start")
    tab.do("accept")
    assert tab.texts("#callers button") == list(NAMES[1:])
    for caller, partner, verdict in (("Beppe", 2, "Won"), ("Anna", 0, "Lost")):
        tab.press(caller)
        tab.choose(f"partner={partner}")
        tab.press(verdict)
    tab.do("write", "switch")
    tab.choose("reason=foul", "culprit=5")
    tab.tap("#save")
    assert tab.texts(".sheet-deals tfoot td") == ["−3", "+3", "+2", "+1", "+1", "−4"]
    assert tab.text("#next h2") == "Dealer: Carla"

    tab.do("dispute", "decided")
    tab.press("Deal 1 Beppe with Carla")
    tab.press("Lost")
    (text,) = [text for key, text in phone.local.items() if key.startswith("toa.sheet.")]
    first = Call(1, 2, None, "failed", judge="onlookers")
    assert saved_sheet.loads(text).entries == (first, Call(0, 0, None, "failed"), Foul(5))


def start(phone, *choices):
    tab = phone.open("en/score/#new")
    tab.choose("game=chiamata", "dealer=0", *choices)
    tab.tap("#start")
    tab.do("accept")
    return tab


def write(tab, choice):
    tab.tap("#callers button")
    tab.choose(choice)
    tab.press("Won")


def test_a_dispute_over_the_deal_just_played_corrects_its_row(phone):
    tab = start(phone)
    write(tab, "partner=1")
    tab.do("dispute", "decided")
    tab.tap("#last")
    tab.press("Lost")
    assert tab.texts(".sheet-deals tfoot td") == ["−2", "−1", "+1", "+1", "+1"]


def test_a_sheet_has_whole_turns_of_the_deal_and_can_go_on(phone):
    assert "of 6" in start(phone, "seats=6").text("#next")
    assert "of 5" in start(phone, "seats=5").text("#next")
    tab = start(phone, "seats=6", "deals=1")
    write(tab, "partner=2")
    tab.press("Play on")
    assert "Deal 2 of 7" in tab.reload().text("#next")


def test_king_goes_on_with_another_match_and_the_same_totals(phone):
    sheet = written(played("king", 1, rounds=1, players=5))
    phone.local["toa.sheet.1"] = saved_sheet.dumps(sheet)
    tab = phone.open("en/score/")
    totals = tab.texts(".sheet-deals tfoot td")
    assert len(tab.find(".sheet-contracts .used")) == 5
    tab.press("Play on")
    assert "Deal 10 of 18" in tab.reload().text("#next") and not tab.find(".sheet-contracts .used")
    assert tab.texts(".sheet-deals tfoot td") == totals
    twice = add(saved_sheet.loads(phone.local["toa.sheet.1"]), *sheet.entries)
    assert twice.over and twice.totals == tuple(2 * total for total in sheet.totals)
    assert twice.rows[9].result.dealer == (sheet.rows[8].result.dealer + 1) % 5


def test_a_rule_that_a_row_does_not_fit_is_named_with_the_row(phone):
    tab = start(phone)
    write(tab, "partner=1")
    write(tab, "kind=carichi")
    tab.do("amend")
    tab.choose("carichi=no", "target=61")
    tab.tap("[type=submit]")
    said = tab.text("#dialog [role=alert]")
    assert "Deal 2 (A, a carichi)" in said and "Nobody may go a carichi." in said
