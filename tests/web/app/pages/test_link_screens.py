"""What the screens for links say, checked without a browser."""

import json
from html import unescape

import pytest

import engine
from engine import bots
from engine.formats.link.kinds import Replay, read
from engine.formats.record.errors import FAULTS, RecordError
from tests.engine.formats.matches import played, sample
from web.app.pages.challenge import Comparison, Invitation
from web.app.pages.play.setup import solo_sitting
from web.app.pages.replay import ReplayScreen
from web.app.platform import address
from web.app.share import qr
from web.app.share.offers import ShareDialog
from web.app.store import settings
from web.app.text import faults
from web.app.ui.markup import join

LINKS = json.loads(sample("links-v1.json"))
CLEAN = sample("record-v1-biscambiggia.toa")


@pytest.fixture(autouse=True)
def no_settings(monkeypatch):
    monkeypatch.setattr(settings, "_values", {})


def test_every_fault_has_a_message_with_its_details(language):
    assert faults.MESSAGES.keys() == FAULTS.keys()
    details = {"kilobytes": 77, "text": "xyz", "seat": "Y", "expected": "Z", "size": 88}
    details["example"] = "bid:99"
    for rule, english in FAULTS.items():
        said = faults.explain(RecordError(rule, 123, cards="7H", count=7, **details))
        assert "123" in said
        assert all(str(value) in said for name, value in details.items() if "{" + name in english)


def test_a_refused_move_is_explained_with_its_line(speak):
    speak("it")
    with pytest.raises(RecordError) as caught:
        engine.loads(CLEAN.replace("JC 7D 2H", "JC 7C 2H"))
    said = faults.explain(caught.value)
    assert said.startswith("Riga 14, mossa «7C» del posto E (Elsa). ")
    assert "sette di fiori" in said


@pytest.mark.parametrize("game", ["biscambiggia", "chiamata", "king"])
def test_a_replay_steps_through_every_move_of_a_match_and_back(game):
    match = played(game, 4, moves=140)
    match.names = ("<b>&amp;</b>", *match.names[1:])
    screen = ReplayScreen(Replay(match, 1, open_hands=True))
    path = [(0, 0)]
    while screen.stepper.has_next():
        screen.stepper.advance(1)
        path.append((screen.stepper.deal, screen.stepper.step))
        assert screen.stepper.story()
        assert "<b>&" not in screen.render()
    assert path == [(n, m) for n, d in enumerate(match.deals) for m in range(len(d.moves) + 1)]
    assert "<b>&amp;</b>" in unescape(screen.render())
    while screen.stepper.has_previous():
        assert path.pop() == (screen.stepper.deal, screen.stepper.step)
        screen.stepper.advance(-1)
    assert path == [(0, 0)]


def test_a_replay_from_one_seat_shows_no_other_hand():
    match = engine.loads(CLEAN)
    screen = ReplayScreen(Replay(match, 0, 0, 10))
    assert "ace of clubs" not in screen.render()
    screen.do_seat("2")
    assert "ace of clubs" in screen.render()
    screen.do_seat("0")
    screen.do_open_hands()
    assert "ace of clubs" in screen.render()


@pytest.mark.parametrize("newer", [0, 1])
def test_a_challenge_says_when_the_bots_have_changed(newer):
    sent = read(LINKS["challenge-reply"])
    sent = sent._replace(sent=sent.sent._replace(bots=bots.VERSION + newer))
    reply = sent.reply._replace(bots=bots.VERSION)
    for screen in (Invitation(sent), Comparison(sent, reply)):
        assert ("have changed" in screen.render()) == bool(newer)


def test_an_unnamed_sender_signs_the_link_and_the_match_keeps_its_names(monkeypatch):
    remembered = {}
    monkeypatch.setattr(address, "site_url", lambda: "https://example.org/")
    monkeypatch.setattr(settings, "change", remembered.__setitem__)
    sitting = solo_sitting("king", {}, "easy")
    sitting.deal()
    match = sitting.match
    while match.to_move is not None:
        match.apply(match.legal_actions()[0])
    dialog = ShareDialog(sitting, 0, "challenge")
    assert "Your name" in join(dialog.body())
    dialog.do_name("Zêna ")
    assert ">Zêna</bdi> had" in Invitation(read(dialog.address)).render()
    assert (match.names[0], remembered) == ("Player", {"name": "Zêna"})
    dialog.do_name("Zêna\x07")
    assert "A name must be one line" in join(dialog.body())
    assert remembered == {"name": "Zêna"}
    sitting.match = match.renamed(0, "Anna")
    assert "Your name" not in join(ShareDialog(sitting, 0).body())


def test_a_qr_code_is_drawn_run_by_run():
    drawn = qr.drawn([[True, True, False], [False, False, False], [True, False, True]])
    assert 'd="M0 0h2v1H0zM0 2h1v1H0zM2 2h1v1H2z"' in drawn
    assert 'viewBox="0 0 3 3"' in drawn
