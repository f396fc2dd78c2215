""" "Open a record" opens any link of ours, also inside a chat message."""

import pytest

import engine
from tests.engine.formats.matches import sample
from tests.flows.platform import SITE

RECORD = sample("record-v1-king.toa")
REPLAY = engine.to_link(engine.loads(RECORD))
MESSAGES = [
    "{}",
    "Töa · Deal of the day\nKing · December 25, 2026\n+3 points\n{}",
    "[21:04] Zia: good game: see https://example.com/#a1b2c3d4e5 and ({}). Ciao!",
    "x2 _{}_",
]


def paste(tab, text):
    tab.go("open")
    tab.fill("#record", text)
    return tab.tap("[type=submit]")


@pytest.mark.parametrize(
    ("fragment", "state"),
    [
        ("daily=king&date=2026-12-25", "your-turn"),
        ("setup=king&rounds=2", "setup"),
        (REPLAY, "replay"),
    ],
    ids=["daily", "setup", "replay"],
)
def test_a_link_opens_from_any_message_and_any_host(phone, fragment, state):
    tab = phone.open("en/play/#open")
    for message in MESSAGES:
        for site in (SITE, "https://mirror.example/it/play/", ""):
            assert paste(tab, message.format(f"{site}#{fragment}")) == state, (message, site)


@pytest.mark.parametrize("path", ["", "it/learn/#first", "en/rules/king/", "en/score/#new=king"])
def test_a_link_to_another_page_of_ours_leads_there(phone, path):
    tab = phone.open("en/play/#open")
    paste(tab, f"Look: {SITE}{path}.")
    assert tab.redirected == SITE + path


def test_a_record_that_names_a_link_is_a_record_and_other_links_are_refused(phone):
    tab = phone.open("en/play/#open")
    assert paste(tab, f"From {SITE}#daily=king\n{RECORD}") == "replay"
    assert paste(tab, "https://example.com/news") == "open"
    assert "not a Töa link" in tab.text("#problem")
    assert paste(tab, f"Look {SITE}#{REPLAY[:40]}") == "open" and "cut" in tab.text("#problem")
