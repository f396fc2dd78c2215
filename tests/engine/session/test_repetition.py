"""A friend who repeats the sender's moves gets the sender's result, whatever the bots would do."""

import random

import pytest

from engine.bots import Bot
from engine.formats import saved_sitting
from engine.formats.link import sittings
from engine.formats.link.kinds import read
from engine.games.kinds import GAMES
from engine.session.pace import Pacer
from engine.session.session import NEXT_DEAL, Session
from tests.engine.session.sittings import sitting


def at_random(made, deals, seed):
    """Moves that no version of the bots would make, with talk and montes from every seat."""
    match, chance = made.match, random.Random(seed)
    while sum(not result.void for result in match.results) < deals and not match.over:
        if match.to_move is None:
            made.deal()
        extra = [each for seat in range(match.players) for each in match.interjections(seat)]
        few = match.legal_actions()[:4]
        match.apply(chance.choice(extra if extra and chance.random() < 0.2 else few))
    return made


def without_talk(deal, seats="ABCDEF"):
    return [move for move in deal.moves if not (move.startswith("say:") and move[4] in seats)]


def repeat(sent, talks):
    """The friend's sitting, saved and loaded before the first move."""
    session = Session(sittings.accepted(sent, "Gio"))
    session = Session(saved_sitting.loads(saved_sitting.dumps(session.sitting)))
    pacer = Pacer(session)
    while not session.sitting.finished:
        deal, action = session.match.deals[-1], NEXT_DEAL
        if deal.result is None:
            script = without_talk(sent.match.deals[len(session.match.deals) - 1], "A" * (not talks))
            action = script[len(deal.moves)]
        if action == NEXT_DEAL or session.owner(action) == 0:
            session.submit(0, action, session.move_number)
        else:
            pacer.plan(0)
            assert pacer.action and not pacer.thinking
            pacer.move()
    return session.sitting


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(7))
@pytest.mark.parametrize("which", [0, -1])
def test_the_same_moves_give_the_same_result(monkeypatch, game, seed, which):
    sender = at_random(sitting(game, seed=seed, level="expert"), 3, seed)
    sender.bots = 1
    sent = read(sittings.challenge(sender, sittings.challenge_starts(sender)[which]).fragment())
    monkeypatch.delattr(Bot, "choose")
    monkeypatch.delattr(Bot, "interject")
    reply = sittings.answered(repeat(sent, talks=seed % 2)).reply
    assert reply.match.results == sent.match.results
    assert [without_talk(deal, "A") for deal in reply.match.deals] == [
        without_talk(deal, "A") for deal in sent.match.deals
    ]


def test_after_another_move_the_bots_think_for_themselves():
    sent = sittings.challenge(at_random(sitting("king", dealer=0, level="expert"), 1, 1), 0)
    session = Session(sittings.accepted(sent, "Gio"))
    other = next(a for a in session.match.legal_actions() if a != sent.match.deals[0].moves[0])
    session.submit(0, other, session.move_number)
    while session.match.to_move == 0:
        session.submit(0, session.match.legal_actions()[0], session.move_number)
    (turn,) = session.bot_turns()
    assert not turn.recorded
