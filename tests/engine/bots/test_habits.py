"""The expert learns its table from the finished deals, and from nothing that was hidden."""

from functools import cache
from itertools import islice
from statistics import fmean

import pytest

import engine
from engine.bots import expert
from engine.bots.calling.appraisal import appraisal
from engine.bots.position import bits
from engine.bots.search.habits import habits
from engine.bots.search.player_kinds import REGULAR, UNKNOWN
from engine.bots.search.policy import STYLES
from engine.games.view import transcribed
from tests.bench import arena_boards
from tests.engine.bots.tables import turns
from tests.engine.bots.test_positions import HANDS
from tests.engine.games.positions import position

TABLE = ["normal", "miser", "bully", "normal", "random"]


@cache
def played(game):
    return arena_boards.seated(game, 1, TABLE[: arena_boards.seats_at(game)])


def learned(game):
    view = played(game).view(0)
    return habits(view.rules, view.earlier, 0)


@pytest.mark.parametrize("game", ["biscambiggia", "chiamata", "king"])
def test_it_learns_who_plays_in_which_style(game):
    for name, seat in list(zip(TABLE, learned(game), strict=False))[1:4]:
        assert max(range(3), key=seat.kind.__getitem__) == (
            REGULAR if name == "normal" else UNKNOWN
        )
        if name != "normal":
            assert max(STYLES[1:], key=lambda style: seat.blend[STYLES.index(style)]) == name


def test_it_learns_who_plays_any_card():
    careless = [1 - seat.shares[-2] for seat in learned("biscambiggia")]
    assert careless[4] > 0.2
    assert careless[1:4] == [0, 0, 0]


def test_the_same_bid_promises_more_from_one_who_has_been_timid():
    def count(seat, earlier):
        view = position("biscambiggia", "bid:73 " + "pass " * (seat - 1) + "bid:75", HANDS).view(4)
        worlds = islice(expert.search_for(view._replace(earlier=earlier), 1).worlds(), 400)
        best = appraisal(view.rules.order, view.rules.order).best
        return fmean(best(bits(world.hands[seat]))[0] for world in worlds)

    earlier = played("biscambiggia").view(0).earlier
    assert count(1, earlier) > count(1, ()) + 3
    assert count(1, earlier) > count(2, earlier) + 1


@pytest.mark.parametrize("game", ["biscambiggia", "king"])
def test_what_it_learns_foretells_the_cards_of_the_later_deals(game):
    pairs = [arena_boards.foresight(game, board, "training") for board in range(3)]
    assert fmean(after - before for before, after in pairs) > 0.05


@pytest.mark.parametrize("game", ["chiamata", "king"])
def test_every_seat_remembers_the_same_last_deals_and_only_the_cards_that_fell(game):
    match = engine.new(game, dealer=0, **({"deals": 15} if game == "chiamata" else {}))
    views = turns(match, 1)
    assert next(views).earlier == ()
    list(views)
    (earlier,) = {match.view(seat).earlier for seat in range(match.players)}
    deals = [deal for deal in match.deals[-13:-1] if not deal.result.void]
    assert len(earlier) == len(deals) >= 8
    for text, deal in zip(earlier, deals, strict=True):
        cards = [e.value for e in transcribed(text) if e.kind in ("card", "covered", "laid")]
        assert cards == [move for move in deal.moves if len(move) == 2]
