"""Where the unseen cards may lie, given what the other seats chose to play.

Whoever let an ace go by probably held no trump then, but may have drawn one since. So a sample
says not only who holds a card but when they drew it, and a card is unlikely to have been in a hand
at a turn when the policy would have preferred it to the one played.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from engine.bots import position
from engine.bots.briscola.playout import Playouts
from engine.bots.chance import Dice
from engine.bots.search.odds import logistic
from engine.bots.search.race import fmean
from engine.bots.search.worlds import World
from engine.games.briscola.rules import HAND_SIZE
from engine.games.briscola.view import BriscolaView
from engine.games.cards import CARDS, SUIT_OF
from engine.games.tricks import Tricks

_TRICKS_RECALLED = {2: 5, 3: 4, 4: 3, 6: 3}  # by players, with the one on the table
_VAGUENESS = 0.025  # in wins: a card that is better by so much is e times as likely to be chosen
_SLIP = 0.04  # no choice is impossible, since not everyone plays like the policy
_STEPS = 5  # of the walk between two samples, for each card that another seat has drawn
_WARM_UP = 8  # samples thrown away


class Draw(NamedTuple):
    """One card that another seat drew or held, in the tricks recalled."""

    seat: int
    weights: dict[int, float]  # by card that it could be


class Moment:
    """What everyone knew after so many tricks, and so many plays to the next."""

    def __init__(self, view: BriscolaView, done: int, played: int) -> None:
        players, plays = view.players, position.plays(view)[: done * view.players + played]
        on_table, turned = plays[done * players :], CARDS[view.turned]
        hands = [[CARDS[p.card] for p in on_table if p.seat == seat] for seat in range(players)]
        leader = view.tricks[done - 1].winner if done else (view.dealer + 1) % players
        self.table = Tricks(view.rules.trick_rules(SUIT_OF[turned]), hands, leader)  # no hands
        for play in on_table:
            self.table.play(CARDS[play.card])
        for trick in view.tricks[:done]:
            self.table.points[trick.winner] += trick.points
        gone = {CARDS[play.card] for play in plays}
        self._live = sorted(set(view.rules.deck) - gone, key=lambda card: card == turned)
        self._stock_size = max(0, view.rules.stock_size - done * players)
        drawers = [e.seat for e in view.events if (e.kind, e.value) == ("drew", view.turned)]
        self._holder = next((s for s in drawers if s != self.table.turn), self.table.turn - 1)

    def holding(self, hand: list[int]) -> tuple[Tricks, list[int]]:
        """A kernel and a stock for the policy, which cannot tell where the unseen cards lie."""
        table, rest = self.table.copy(), [card for card in self._live if card not in hand]
        held = len(rest) - self._stock_size
        table.hands[table.turn], table.hands[self._holder] = hand, rest[:held]
        return table, rest[held:]


class Inference:
    def __init__(self, view: BriscolaView, playouts: Playouts, roll: Dice) -> None:
        self.view, self.playouts, self.roll = view, playouts, roll
        self.turned, self.holder = CARDS[view.turned], view.turned_holder
        self.unseen = [c for c in position.unseen(view, view.rules.deck) if c != self.turned]
        self.tricks = [*[trick.plays for trick in view.tricks], view.trick]
        self.full_tricks = view.rules.stock_size // view.players  # that a draw follows

    def _kept(self, done: int, place: int, cards: list[int]) -> dict[int, float]:
        """By card: the chance that whoever made this play would have, if they also held that."""
        then, played = Moment(self.view, done, place), CARDS[self.tricks[done][place].card]
        size = min(HAND_SIZE, HAND_SIZE + self.full_tricks - done)
        gaps: dict[int, list[float]] = {card: [] for card in cards}
        for at in range(len(cards)):
            others = sorted({cards[at - n * (len(cards) // 2)] for n in range(size - 1)})
            chosen, *found = self.playouts.advantages(*then.holding([played, *others]))
            for card, advantage in zip(others, found, strict=True):
                gaps[card].append(chosen - advantage)
        return {
            card: _SLIP + logistic(fmean(each) / _VAGUENESS) if each else 1.0
            for card, each in gaps.items()
        }

    def _draws(self, seat: int) -> tuple[list[Draw], list[int]]:
        """A seat's draws, oldest first, and the cards that it has played out of them, in order."""
        view = self.view
        first = max(0, len(self.tricks) - _TRICKS_RECALLED[view.players])
        turns = [
            (done, place, CARDS[play.card])
            for done in range(first, len(self.tricks))
            for place, play in enumerate(self.tricks[done])
            if play.seat == seat
        ]
        played = {card: done for done, _, card in turns if card != self.turned}
        kept = {
            done: self._kept(done, place, self.unseen + [c for c in played if played[c] > done])
            for done, place, _ in turns
        }
        # By the first trick to which the card could be played.
        times = [first] * min(HAND_SIZE, HAND_SIZE + self.full_tricks - first)
        times += range(first + 1, min(len(view.tricks), self.full_tricks) + 1)
        if self.holder == seat or len(played) < len(turns):
            times.pop()  # everyone saw that one
        draws = []
        for time in times:
            cards = [*self.unseen, *[card for card, done in played.items() if done >= time]]
            weights = dict.fromkeys(cards, 1.0)
            for done, chances in kept.items():
                for card in cards if done >= time else ():
                    weights[card] *= chances.get(card, 1.0)
            draws.append(Draw(seat, weights))
        return draws, list(played)

    def worlds(self) -> Iterator[World]:
        """Endless samples, by a Metropolis walk. The stock comes after the hands, top card last."""
        view, roll = self.view, self.roll
        draws: list[Draw] = []
        cards: list[int] = []  # by draw, and then those of the stock
        spare = self.unseen[:]
        for seat in range(view.players):
            if seat != view.seat:
                own, played = self._draws(seat)
                draws += own
                cards += played + [spare.pop() for _ in own[len(played) :]]
        cards += spare
        hidden = dict.fromkeys(self.unseen, 1.0)
        weights = [each.weights for each in draws] + [hidden] * len(spare)
        known = [position.own_hand(view) * (seat == view.seat) for seat in range(view.players)]
        if self.holder not in (None, view.seat):
            known[self.holder].append(self.turned)
        for sample in count(-_WARM_UP):
            for one in [*range(len(draws))] * _STEPS:
                other = int(roll() * len(cards))
                here, there, this, that = weights[one], weights[other], cards[one], cards[other]
                fits = that in here and this in there
                if fits and roll() * here[this] * there[that] < here[that] * there[this]:
                    cards[one], cards[other] = that, this
            if sample >= 0:
                hands = [hand[:] for hand in known]
                for draw, card in zip(draws, cards, strict=False):
                    if card in hidden:
                        hands[draw.seat].append(card)
                stock = sorted(cards[len(draws) :], key=lambda _: roll())
                yield World([*hands, [self.turned, *stock] if view.stock_size else []], [])
