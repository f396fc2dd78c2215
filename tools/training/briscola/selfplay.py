"""One round of learning: the policy plays itself, and both networks learn from those deals.

The critic learns by TD(λ). The policy learns from the critic: every card of a hand is tried in
the same deal, as far as the end of the trick, so the luck of the draw is no part of the lesson.
"""

import numpy as np
import torch
from torch import Tensor

from engine.bots.briscola.features import AMOUNT_UNIT
from engine.bots.briscola.network import ADVANTAGE_UNIT
from engine.bots.briscola.playout import POINT
from tools.training.briscola.deals import HAND, Array, Deals, shuffled
from tools.training.briscola.networks import Networks, precision

_DEALS = 2048  # in a round
_STEPS = 20  # of the optimisers, in a round
_LAMBDA = 0.6
_FLOOR = 0.03  # the weight in the policy's loss of a card that it never plays

Samples = list[list[Array]]


def _from_leader(by_side: Array, winner: Array, sides: int) -> Array:
    """Figures whose sides count from a trick's winner, counted from its leader."""
    order = (np.arange(sides)[:, None] - winner) % sides
    return np.take_along_axis(by_side, order[None], 1)


class Round:
    def __init__(self, networks: Networks, rng: np.random.Generator, temperature: float) -> None:
        self.networks, self.rng, self.temperature = networks, rng, temperature
        self.turns: Samples = []
        self.pauses: Samples = []

    def _move(self, deals: Deals) -> tuple[list[Array], Array, Array]:
        """The policy's inputs, its chance for each card, and the place of the one it draws."""
        inputs = deals.for_policy()
        odds = self.networks.policy(*inputs) * (ADVANTAGE_UNIT / self.temperature)
        chances = odds.softmax(0).numpy()
        return inputs, chances, (chances.cumsum(0)[:-1] < self.rng.random(len(deals.pot))).sum(0)

    def _judge(self, deals: Deals) -> Array:
        """By side, the chance of a win and the points at the end."""
        points = deals.points[: deals.sides]
        if not deals.tricks_left:
            top = points == points.max(0)
            return np.stack([top / top.sum(0), points])
        odds, more = self.networks.critic(*deals.for_critic())[:, : deals.sides]
        wins = np.where(points.max(0) > 60, points > 60, odds.softmax(0).numpy())
        return np.stack([wins, points + more.numpy() * AMOUNT_UNIT])

    def _finish_trick(self, deals: Deals) -> Array:
        while deals.played < deals.players:
            deals.play(np.choose(self._move(deals)[2], deals.choices()))
        winner = deals.gather()
        return _from_leader(self._judge(deals), winner, deals.sides)

    def _trick(self, deals: Deals) -> tuple[Array, Array]:
        """Play a trick, and note what every card was worth. Returns the winner and the outlook."""
        cards, count, tried = min(HAND, deals.tricks_left), len(deals.pot), []
        for seat in range(deals.players):
            if cards == 1:
                deals.play(deals.choices()[0])
                continue
            inputs, chances, place = self._move(deals)
            some = np.arange(seat, count, deals.players)  # each deal teaches one seat a trick
            places = (place[some] + np.arange(cards)[:, None]) % cards
            others = deals.part(np.tile(some, cards - 1))
            others.play(np.choose(places[1:].ravel(), others.choices()))
            tried.append((some, places, self._finish_trick(others), inputs, chances))
            deals.play(np.choose(place, deals.choices()))
        winner = deals.gather()
        outlook = self._judge(deals)
        reached = _from_leader(outlook, winner, deals.sides)
        for seat, (some, places, ends, inputs, chances) in enumerate(tried):
            wins, points = np.concatenate([reached[..., some], ends], 2)[:, seat % deals.sides]
            values, weights = np.zeros((2, HAND, len(some)), np.float32)
            np.put_along_axis(values, places, (wins + POINT * points).reshape(cards, -1), 0)
            weights[:cards] = chances[:, some] + _FLOOR
            *rest, choices = [each[some] for each in inputs]
            self.turns.append([*rest, choices[:, np.arange(HAND) % cards], values.T, weights.T])
        return winner, outlook

    def play(self) -> None:
        packs = shuffled(self.networks.players, _DEALS, self.rng)
        deals, tricks = Deals.dealt(packs, self.networks.players), []
        while deals.tricks_left:
            inputs, points = deals.for_critic(), deals.points[: deals.sides].copy()
            deals.draw(packs)
            tricks.append((inputs, points, *self._trick(deals)))
        target = tricks[-1][-1]
        for inputs, points, winner, outlook in reversed(tricks):
            target = _from_leader(outlook + _LAMBDA * (target - outlook), winner, deals.sides)
            more = (target[1] - points) / AMOUNT_UNIT
            self.pauses.append([*inputs, target[0].T.astype("f"), more.T.astype("f")])

    def _batches(self, samples: Samples) -> Samples:
        columns = [np.concatenate(column) for column in zip(*samples, strict=True)]
        parts = np.array_split(self.rng.permutation(len(columns[0])), _STEPS)
        return [[column.take(part, 0) for column in columns] for part in parts]

    def _policy_loss(self, batch: list[Array]) -> Tensor:
        values, weights = (torch.from_numpy(each).T for each in batch[-2:])
        errors = self.networks.policy(*batch[:-2]) - values / ADVANTAGE_UNIT
        errors = errors - (errors * weights).sum(0) / weights.sum(0)  # only differences matter
        loss: Tensor = (errors.square() * weights).sum(0).mean()
        return loss

    def _critic_loss(self, batch: list[Array]) -> Tensor:
        wins, more = (torch.from_numpy(each).T for each in batch[-2:])
        odds, points = self.networks.critic(*batch[:-2])[:, : len(wins)]
        loss: Tensor = ((points - more).square() / 2 - wins * odds.log_softmax(0)).sum(0).mean()
        return loss

    def learn(self, optimisers: list[torch.optim.Optimizer]) -> list[float]:
        """Play the round and learn from it. Returns the policy's and the critic's mean loss."""
        with torch.no_grad(), precision():
            self.play()
        total = torch.zeros(2)
        for turns, pauses in zip(
            self._batches(self.turns), self._batches(self.pauses), strict=True
        ):
            with precision():
                losses = torch.stack([self._policy_loss(turns), self._critic_loss(pauses)])
            self.networks.zero_grad()
            torch.autograd.backward(losses.sum())
            for optimiser in optimisers:
                optimiser.step()
            total += losses.detach()
        return [float(each) / _STEPS for each in total]
