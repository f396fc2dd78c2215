"""A link to a deal in play holds only what its sender has seen."""

import random

import pytest

import engine
from engine.formats.link.disguise import disguised
from tests.engine.games.positions import steps, with_stock_reshuffled


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_it_looks_the_same_from_its_seat_and_is_the_same_however_the_rest_lies(players):
    match, chance = engine.new("briscola", players=players, dealer=0), random.Random(0)
    for _ in steps(match, players):
        seat = chance.randrange(players)
        sent = disguised(match, seat)
        assert sent.view(seat) == match.view(seat)
        twin = with_stock_reshuffled(match, seat, chance)
        assert engine.to_link(disguised(twin, seat)) == engine.to_link(sent)
