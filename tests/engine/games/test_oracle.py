"""King's trump and no-trump play is bridge's, so OpenSpiel's bridge can check ours."""

import random

import pytest

import engine
from tests.engine.games.positions import shuffled

pyspiel = pytest.importorskip("pyspiel", reason="needs requirements/peer.txt; .ci/run installs it")

BRIDGE = pyspiel.load_game("bridge(use_double_dummy_result=False)")
PASS, ONE_CLUB = 52, 55


def bridge_card(name):
    return "23456789TJQKA".index(name[0]) * 4 + "CDHS".index(name[1])


@pytest.mark.parametrize("strain", range(5))
@pytest.mark.parametrize("seed", range(20))
def test_legal_cards_and_trick_winners_agree(strain, seed):
    chance = random.Random(seed * 5 + strain)
    match = engine.new("king", dealer=0)
    hands = shuffled(match, chance)
    match.deal(hands)
    match.apply("contract:notrump" if strain == 4 else "contract:trump:" + "CDHS"[strain])

    state = BRIDGE.new_initial_state()
    for cards in zip(*hands, strict=True):
        for card in cards:
            state.apply_action(bridge_card(card))
    # North declares, so East leads, as does the seat after King's dealer.
    for call in (ONE_CLUB + strain, PASS, PASS, PASS):
        state.apply_action(call)

    # Hands share no card, so equal legal cards also mean the same seat won the last trick.
    while match.to_move is not None:
        legal = match.legal_actions()
        assert sorted(map(bridge_card, legal)) == state.legal_actions()
        card = chance.choice(legal)
        match.apply(card)
        state.apply_action(bridge_card(card))
    assert state.is_terminal()
    assert f"Declarer tricks won: {match.scores[0] + match.scores[2]}\n" in str(state)
