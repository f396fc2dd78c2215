"""OpenSpiel's ISMCTS at our tables, through a thin adapter, with the expert's time a move."""

import random
import time
from collections import Counter
from contextlib import suppress
from types import SimpleNamespace

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from engine.bots import expert
from engine.bots.search.worlds import Pile, worlds
from engine.games.calling.deal import CallingDeal
from engine.games.cards import NAMES, covered
from engine.games.king.contracts import PENALTIES
from engine.games.king.deal import KingDeal
from tests.bench import arena_boards

EXPLORATION = 2.0
_TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)
_GAME = SimpleNamespace(get_type=lambda: _TYPE)
_ACTIONS: list[str] = []
_NUMBERS: dict[str, int] = {}


def _number(action):
    if action not in _NUMBERS:
        _NUMBERS[action] = len(_ACTIONS)
        _ACTIONS.append(action)
    return _NUMBERS[action]


class State:
    """One of the engine's deals, as OpenSpiel's algorithms expect to find a state."""

    def __init__(self, start, hands, moves):
        self.start = start
        self.deal = start(hands)
        for action in moves:
            self.deal.apply(action)

    def get_game(self):
        return _GAME

    def clone(self):
        return State(self.start, self.deal.dealt, self.deal.moves)

    def current_player(self):
        return self.deal.turn

    def is_chance_node(self):
        return False

    def is_terminal(self):
        return self.deal.result is not None

    def legal_actions(self, player=None):
        return [_number(action) for action in self.deal.legal_actions()]

    def apply_action(self, number):
        self.deal.apply(_ACTIONS[number])

    def returns(self):
        return self.deal.result.scores

    def information_state_string(self):
        deal, seat = self.deal, self.deal.turn
        hidden = {play.card for play in deal.trick if play.covered and play.seat != seat}
        moves = [covered(move) if move in hidden else move for move in deal.moves]
        return " ".join([*sorted(deal.dealt[seat]), *moves])


class TimeUp(Exception):
    pass


class TimedBot(ismcts.ISMCTSBot):
    """It runs simulations until its resampler says that time is up."""

    def move(self, state):
        with suppress(TimeUp):
            self.run_search(state)
        return _ACTIONS[max(self.get_final_policy(state, self._root_node), key=lambda p: p[1])[0]]


def resampled(match, seed):
    """States drawn evenly from those that fit the view: voids, passes and covered cards."""
    view, deal, rules = match.view(match.to_move), match.deals[-1], match.rules
    search = expert.search_for(view, seed)
    piles = [Pile(pile.size, pile.possible) for pile in search.piles()]
    hidden = [play for play in deal.trick if play.covered and play.seat != view.seat]
    gone = [set(dealt) - {NAMES[card] for card in hand} for dealt, hand in _held(deal)]
    dealt_cards = {NAMES[card] for card in rules.deck}

    def start(hands):
        if view.game != "king":
            return CallingDeal(rules, deal.dealer, hands)
        imposed = view.contract if view.contract in PENALTIES else ""
        return KingDeal(rules, deal.dealer, hands, ((),) * rules.players, imposed)

    roll = random.Random(seed).random
    for world, _ in worlds(piles, rules.players, view.seat, search.hand, roll):
        swap = {p.card: NAMES[c] for p, (c,) in zip(hidden, world[rules.players :], strict=True)}
        hands = [
            (*(swap.get(name, name) for name in played), *({NAMES[c] for c in held} & dealt_cards))
            for played, held in zip(gone, world, strict=False)
        ]
        yield State(start, tuple(hands), [swap.get(move, move) for move in deal.moves])


def _held(deal):
    return zip(deal.dealt, deal.hands, strict=True)


class Duel:
    """Both players, with their clocks."""

    def __init__(self):
        self.tally = Counter()

    def _record(self, who, began, playouts):
        seconds = time.process_time() - began
        self.tally.update({f"{who} moves": 1, f"{who} time": seconds, f"{who} playouts": playouts})

    def expert(self, match, seed):
        view = match.view(match.to_move)
        if len(view.legal) == 1:
            return view.legal[0]
        began = time.process_time()
        found = expert.analyse(view, seed)
        self._record("expert", began, found.playouts)
        return found.best

    def peer(self, match, seed):
        if len(legal := match.legal_actions()) == 1:
            return legal[0]
        if not self.tally["expert moves"]:
            self.expert(match, seed)
        states = resampled(match, seed)
        root, playouts, tally = next(states), 0, self.tally
        # The expert's mean time, with whatever the peer is owed or has overspent so far.
        mean = tally["expert time"] / tally["expert moves"]
        allowed = max(mean / 2, mean + (mean * tally["peer moves"] - tally["peer time"]) / 4)
        began = time.process_time()

        def resample(state, player):
            nonlocal playouts
            if playouts > len(legal) and time.process_time() - began > allowed:
                raise TimeUp
            playouts += 1
            return next(states)

        chance = np.random.RandomState(seed)
        evaluator = mcts.RandomRolloutEvaluator(random_state=chance)
        peer = TimedBot(_GAME, evaluator, EXPLORATION, 10**9, random_state=chance)
        peer.set_resampler(resample)
        action = peer.move(root)
        self._record("peer", began, playouts)
        return action


def duel(game, board):
    """The expert's lead a seat, and the clocks. The two sit alternately, then change places."""
    setting = f"{game}:"
    if game == "king":  # one deal in five is a closing one, as in a match
        setting = "king:" + ("" if board % 5 else [*PENALTIES][board // 5 % len(PENALTIES)])
    seats, both, lead = arena_boards.seats_at(game), Duel(), 0
    for turn in range(2):
        signs = [1 if (seat + turn + board) % 2 else -1 for seat in range(seats)]
        players = [both.expert if sign > 0 else both.peer for sign in signs]
        scores = arena_boards.play(setting, board, players).scores
        lead += sum(sign * score for sign, score in zip(signs, scores, strict=True))
    return lead / seats, both.tally
