"""Excerpts, puzzles, challenges and the deal of the day: from a sitting to a link, and back."""

from datetime import date, timedelta

import pytest

import engine
from engine.formats import saved_sitting
from engine.formats.link import sittings
from engine.formats.link.kinds import Replay, questions, read
from engine.games.kinds import GAMES
from engine.session.daily import daily
from engine.session.sitting import PERSON, Sitting
from tests.engine.formats.matches import played, sample, state, with_every_option

NAMES = ["Anna", "Beppe", "Carla", "Dario", "Elsa", "Franco"]
CHRISTMAS = date(2026, 12, 25)
KING = engine.loads(sample("record-v1-king.toa"))


def play_out(sitting, person="normal"):
    """Play to the end, saving and loading between deals, with a bot standing in for the person."""
    while not sitting.finished:
        match = sitting.match
        if match.to_move is None:
            sitting = saved_sitting.loads(saved_sitting.dumps(sitting))
            sitting.deal()
            continue
        level = sitting.seats[match.to_move].replace(PERSON, person)
        match.apply(engine.bot(level, sitting.bot_seed).choose(match.view(match.to_move)))
    return sitting


def solo(game):
    options = {"king": {"rounds": 1}, "briscola": {"players": 4}}.get(game, {"deals": 3})
    match = engine.new(game, dealer=2, **options)
    match.names = tuple(NAMES[: match.players])
    return play_out(
        Sitting(match, ["easy", PERSON, "normal", "easy", "easy"][: match.players], 5, 6)
    )


@pytest.mark.parametrize("game", GAMES)
def test_an_excerpt_ends_with_the_same_deal_and_result(game):
    match = engine.loads(sample(f"record-v1-{game}.toa"))
    for index, deal in enumerate(match.deals):
        short = read(sittings.deal_replay(Replay(match, 1, index)).fragment())
        same = short.match.deals[short.deal]
        assert (same.dealt, same.moves, same.result) == (deal.dealt, deal.moves, deal.result)
        closing = game == "king" and index >= 5
        assert len(short.match.deals) == (index + 1 if closing else 1)


def test_a_puzzle_offers_only_the_contracts_that_the_dealer_had_left():
    match = played("king", 1, moves=400)
    puzzle = read(sittings.puzzle(match, 5, 0).fragment())
    left = match.rewound(5, 0).legal_actions()
    assert puzzle.match.rewound(-1, 0).legal_actions() == left
    assert left != match.rewound(0, 0).legal_actions()


def test_talk_a_monte_and_a_forced_card_are_not_questions():
    match = engine.loads(sample("record-v1-chiamata.toa"))
    for index, deal in enumerate(match.deals):
        positions = [match.rewound(index, move) for move in range(len(deal.moves))]
        assert questions(deal) == {
            move: at.to_move
            for move, at in enumerate(positions)
            if deal.moves[move] in at.legal_actions() and len(at.legal_actions()) > 1
        }


@pytest.mark.parametrize("game", GAMES)
def test_a_friend_who_plays_the_same_meets_the_same_bots_and_cards(game):
    sender = solo(game)
    starts = sittings.challenge_starts(sender)
    assert starts == [len(sender.match.deals) - 1, 0]
    for first in starts:
        sent = read(sittings.challenge(sender, first).fragment())
        taken_up = sittings.accepted(sent, "Gio")
        assert (taken_up.seats, len(taken_up.match.deals)) == (sender.seats, sent.first)
        back = read(sittings.answered(play_out(taken_up)).fragment())
        assert back.reply.match.names[:2] == ("Anna", "Gio")
        replied, sent_deals = back.reply.match.deals[sent.first :], sender.match.deals[first:]
        assert [(d.dealt, d.moves) for d in replied] == [(d.dealt, d.moves) for d in sent_deals]
        own = sum(result.scores[1] for result in sender.match.results[first:])
        assert back.score(back.sent) == back.score(back.reply) == own


def test_a_challenge_from_mid_match_leaves_out_the_unfinished_deal_and_stops_there():
    sender = solo("king")
    sender.match = sender.match.rewound(2, 9)
    sender.undos, sender.help_at = 1, [0, 0, 1]
    friend = play_out(sittings.accepted(sittings.challenge(sender, 0), "Gio"), person="easy")
    assert [deal.dealt for deal in friend.match.deals] == [d.dealt for d in sender.match.deals[:2]]
    back = read(sittings.answered(friend).fragment())
    assert (back.sent.helped, back.reply.helped) == (True, False)
    assert state(back.reply.match) == state(friend.match)
    assert state(back.reply.match)[4] != state(back.match)[4]


def test_only_deals_that_one_person_played_make_a_challenge():
    assert not sittings.challenge_starts(Sitting(KING, [PERSON, PERSON, "easy", "easy", "easy"]))
    assert not sittings.challenge_starts(Sitting(KING.rewound(0, 5), [PERSON, *["easy"] * 4]))
    on = play_out(sittings.played_on(Replay(KING, 2, 6, 3), "easy", "Gio"))
    assert sittings.challenge_starts(on) == [8, 7]


def test_playing_on_keeps_the_moves_so_far_and_the_later_cards():
    before = state(KING)
    on = play_out(sittings.played_on(Replay(KING, 2, 6, 3), "easy", "Gio"))
    assert on.people == [2]
    assert on.match.deals[6].moves[:3] == KING.deals[6].moves[:3]
    assert [deal.dealt for deal in on.match.deals] == [deal.dealt for deal in KING.deals]
    assert state(KING) == before == state(engine.loads(sample("record-v1-king.toa")))


@pytest.mark.parametrize("game", GAMES)
def test_the_deal_of_the_day_never_changes(game):
    sitting = daily(game, CHRISTMAS, NAMES)
    sitting.deal()
    assert engine.dumps(sitting.match) == with_every_option(sample(f"daily-2026-12-25-{game}.toa"))
    number = ("biscambiggia", "chiamata", "king", "briscola").index(game) + 1
    assert sitting.bot_seed == int(f"{number}20261225")


@pytest.mark.parametrize("game", GAMES)
def test_each_day_has_one_deal_of_its_own(game):
    days = [play_out(daily(game, CHRISTMAS + timedelta(n), NAMES)).match for n in range(10)]
    assert len({match.deals[0].dealt for match in days}) == 10
    assert {sum(not result.void for result in match.results) for match in days} == {1}
