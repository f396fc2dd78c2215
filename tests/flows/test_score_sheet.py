from engine.formats import saved_sheet
from engine.sheet.entries import Call, Foul
from tests.engine.sheet.evenings import NAMES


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
