"""Hints: a legal move with a true reason, in words that fit, at every kind of decision."""

import asyncio
import json
import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

import engine
from engine.coach.auction import KEEP
from engine.coach.hints import hint
from engine.coach.reason import Reason
from tests.engine.coach.claims import CLAIMS, holds
from tests.engine.coach.positions import POOR_HAND, matches, positions, with_unseen_swapped
from tests.engine.coach.truth import Truth
from web.app.coach import worker
from web.app.coach.hints import advice
from web.app.coach.hints import hint as page_hint
from web.app.coach.wording import wording_of
from web.app.platform import loader
from web.app.ui.deck import FRENCH

QUICK = 40


def kind_of(view):
    blind = view.phase == "play" and view.game == "chiamata" and not view.tricks
    own = vars(view).get
    return view.game, view.phase, own("contract"), own("carichi"), blind, len(view.legal) == 1


def test_every_kind_of_decision_gets_a_legal_hint_that_unseen_cards_do_not_change():
    whim, seen = random.Random(0), set()
    for match in (each for played in matches() for each in positions(played)):
        seat = match.to_move
        view = match.view(seat)
        if kind_of(view) in seen or not (twin := with_unseen_swapped(match, seat, whim)):
            continue
        seen.add(kind_of(view))
        action, reason = hint(view, 1, QUICK)
        assert action in view.legal + view.interjections
        assert reason.code == "search" or holds(Truth(match, seat, action), reason)
        assert hint(twin.view(seat), 1, QUICK) == (action, reason)
    assert {kind[1] for kind in seen} == {"auction", "call", "suit", "contract", "play", "domino"}


def test_a_seat_that_is_not_on_turn_hears_whether_to_throw_in(monkeypatch):
    monkeypatch.setattr(loader, "is_whole", lambda: True)
    weak = POOR_HAND.replace("6C 7C 2D 4D JD", "4H 2S 2D 4D JD").replace("4H 2H", "6C 2H")
    match = engine.loads(weak.replace("4S 2S", "4S 7C") + "pass")
    # Playwright may be running an event loop in this thread.
    with ThreadPoolExecutor() as pool:
        action, sentence = pool.submit(asyncio.run, page_hint(match.view(0), FRENCH, 1)).result()
    assert action == "monte:A"
    assert "worth 2 points" in sentence
    assert hint(match.view(2), 1) == (KEEP, Reason("no-monte", points=31))
    no_twos = POOR_HAND.replace("2C 4C 5C 6C 7C 2D", "JC 4C 5C 6C 7C 5D").replace("4D JD", "4D 6D")
    no_twos = no_twos.replace("QC JC AD", "QC 2C AD").replace("7D 6D 5D", "7D JD 2D")
    overbid = engine.loads(no_twos + "pass bid:110").view(0)
    assert hint(overbid, 1) == (KEEP, Reason("keeps-defence"))


def test_the_hint_crosses_to_the_worker_and_back():
    view = next(positions(matches()[0])).view(1)
    question = json.dumps(["hint", view.to_dict(), {"seed": 3, "playouts": QUICK}])
    action, facts = json.loads(worker.answer(question))
    assert (action, Reason(*facts)) == hint(view, 3, QUICK)


@pytest.mark.parametrize("number", [1, 12])
def test_every_reason_has_words_and_names_stay_text(language, number):
    views = [
        engine.new(game, dealer=0, names=["<b>", *"BCDE"][:players]).view(1)
        for game, players in (("briscola", 2), ("king", 4), ("chiamata", 5))
    ]
    worded = {code: view for view in views for code in wording_of(view, FRENCH).reasons}
    assert worded.keys() == {*CLAIMS, "search"}
    for code, view in worded.items():
        text = advice(view, FRENCH, "7H", Reason(code, 0, "KS", "H", number, number, number))
        assert "<b>" not in text
        assert re.search(r"</strong> .{20,}\.$", text.removesuffix("</span>")), code
