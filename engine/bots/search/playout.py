"""A deal with every hand known, played to its end on a kernel by the learned policies."""

from abc import ABC, abstractmethod

from engine.bots.chance import Dice
from engine.bots.search.policy import Features, Policy, Weights
from engine.games.cards import NAMES
from engine.games.king.domino import Domino
from engine.games.tricks import Tricks

# The score of the deal, and what to steer by: the score with a little for finer things.
Outcome = tuple[float, float]


class ImaginedPlayers:
    """The players as imagined for one sampled deal, the same for every choice tried in it."""

    __slots__ = ("noise", "seat_weights")

    def __init__(self, seat_weights: list[Weights], noise: list[float]) -> None:
        self.seat_weights = seat_weights
        self.noise = noise  # by card: up to one unit of log-odds, since tastes differ


NO_NOISE = [0.0] * len(NAMES)


def imagine(policy: Policy, kinds: list[int], roll: Dice) -> ImaginedPlayers:
    return ImaginedPlayers([policy.players[kind] for kind in kinds], [roll() for _ in NO_NOISE])


class Playout(ABC):
    __slots__ = ()
    kernel: Tricks | Domino

    @abstractmethod
    def best(
        self,
        cards: list[int],
        weights: Weights,
        noise: list[float],
        features_out: list[Features] | None = None,
    ) -> int:
        """The card that the policy prefers, reading only what the seat on turn may know.

        Each card's features are added to `features_out`, if it is given.
        """

    @abstractmethod
    def play(self, card: int) -> None: ...

    @abstractmethod
    def copy(self) -> "Playout": ...

    @abstractmethod
    def outcome(self, seat: int) -> Outcome: ...

    def features(self, cards: list[int], weights: Weights) -> list[Features]:
        features_out: list[Features] = []
        self.best(cards, weights, NO_NOISE, features_out)
        return features_out

    def predictor_features(self, cards: list[int], weights: Weights) -> list[Features]:
        """Features that do not depend on the rest of the hand, so one set serves every sample."""
        features_out: list[Features] = []
        for card in cards:
            self.best([card], weights, NO_NOISE, features_out)
        return features_out

    def finish(self, imagined: ImaginedPlayers) -> "Playout":
        kernel, seat_weights, noise = self.kernel, imagined.seat_weights, imagined.noise
        while not kernel.over:
            cards = kernel.legal()
            if len(cards) == 1:
                self.play(cards[0])
            else:
                self.play(self.best(cards, seat_weights[kernel.turn], noise))
        return self

    def after(self, card: int, imagined: ImaginedPlayers) -> "Playout":
        """The end of the deal, had this card been played."""
        twin = self.copy()
        twin.play(card)
        return twin.finish(imagined)
