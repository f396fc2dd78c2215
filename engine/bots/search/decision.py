"""What the searches of all games share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from engine.bots.chance import dice
from engine.bots.position import own_hand
from engine.bots.search.playout import ImaginedPlayers, Outcome, Playout, imagine
from engine.bots.search.policy import Policy, score
from engine.bots.search.race import Analysis, Budget, fmean, race
from engine.bots.search.worlds import STEPS, Hands, Pile, World, worlds
from engine.bots.temperaments import PLAIN, Traits
from engine.games.cards import CARDS, names
from engine.games.king.domino import PASS
from engine.games.view import View

SECRECY = 0.06  # what a secretive expert will give up to keep a card back


class Decision(ABC):
    """One decision of one seat."""

    def __init__(self, view: View, seed: int, traits: Traits = PLAIN) -> None:
        self.view, self.traits = view, traits
        self.roll = dice(seed, view)

    @abstractmethod
    def worlds(self) -> Iterator[World]: ...

    @abstractmethod
    def run(self, worlds: Iterator[World], budget: Budget) -> Analysis: ...

    def sensible(self) -> list[str]:
        """The legal actions that may be chosen."""
        return list(self.view.legal)

    def holders(self, worlds: Iterable[World]) -> tuple[float, ...]:
        """By seat, the share of these in which it is a hidden partner. Empty if there is none."""
        return ()

    def throws_in(self, budget: Budget) -> bool:
        return False

    def expectation(self, playouts: int) -> float | None:
        return None


class Search(Decision):
    """In a game without a stock, where every unseen card is in a hand."""

    steps = STEPS

    def __init__(self, view: View, seed: int, traits: Traits = PLAIN) -> None:
        super().__init__(view, seed, traits)
        self.hand = own_hand(view)
        self.first = (view.dealer + 1) % view.players

    @abstractmethod
    def piles(self) -> list[Pile]:
        """What is known of where the unseen cards lie."""

    def worlds(self) -> Iterator[World]:
        return self.worlds_of(self.piles())

    def worlds_of(self, piles: list[Pile]) -> Iterator[World]:
        return worlds(piles, self.view.players, self.view.seat, self.hand, self.roll, self.steps)

    def hidden(self, seat: int) -> int:
        return 0 if seat == self.view.seat else self.view.hand_sizes[seat]

    def imagine_players(self, policy: Policy, world: World) -> ImaginedPlayers:
        return imagine(policy, world.kinds, self.roll)


class CardSearch(Search):
    """A search in the midst of play, when trumps and the contract are known."""

    policy: Policy
    head_start = 0.012  # what a unit of the policy's log-odds gives a card in the race

    @abstractmethod
    def position(self, hands: Hands) -> Playout:
        """The deal as it stands, if the cards lie so. It is to be copied, and never played on."""

    def expectation(self, playouts: int) -> float:
        ends = [
            self.position(world.hands).copy().finish(self.imagine_players(self.policy, world))
            for world in islice(self.worlds(), playouts)
        ]
        return fmean([end.outcome(self.view.seat)[0] for end in ends])

    def race_cards(
        self,
        worlds: Iterator[World],
        budget: Budget,
        alike: Callable[[str], str],
        favoured: dict[str, float] | None = None,
    ) -> Analysis:
        """Race the sensible cards. Of those that `alike` maps together, one runs for all."""
        view, seat, policy = self.view, self.view.seat, self.policy

        def trial(actions: Sequence[str]) -> list[Outcome]:
            world = next(worlds)
            playout, imagined = self.position(world.hands), self.imagine_players(policy, world)
            return [
                playout.after(CARDS.get(each, PASS), imagined).outcome(seat) for each in actions
            ]

        now = self.position(next(worlds).hands)
        cards = now.kernel.legal()
        features = dict(zip(cards, now.features(cards, policy.strong), strict=True))
        sensible = self.sensible()
        runners = {alike(action): action for action in reversed(sensible)}
        runners |= {action: action for action in runners if action in sensible}
        runner = {action: runners.get(alike(action), alike(action)) for action in view.legal}
        head_starts = {
            action: self.head_start
            * score(policy.strong, features.get(CARDS.get(action, PASS), ()))
            for action in runners.values()
        }
        for action, more in (favoured or {}).items():
            if action in sensible:
                head_starts[runner[action]] += more
        budget = budget._replace(keep=[runner[action] for action in budget.keep])
        found = race(trial, head_starts, budget, dict.fromkeys(runner.values()))
        valued = [action for action in view.legal if runner[action] in found.values]
        return found._replace(
            values={action: found.values[runner[action]] for action in valued},
            errors={action: found.errors[runner[action]] for action in valued},
            sensible=tuple(sensible),
        )


def lowest_alike(
    view: View, deck: Sequence[int], worth: Sequence[int], apart: str = ""
) -> dict[str, str]:
    """By card in hand: the lowest of equal worth with no card in play between the two."""
    gone = {play.card for trick in view.tricks for play in trick.plays}
    alike: dict[str, str] = {}
    below = ""
    for name in reversed(names(deck)):
        if name in view.hand:
            same = below[1:] == name[1] and worth[CARDS[below]] == worth[CARDS[name]]
            alike[name] = alike[below] if same and apart not in (name, below) else name
            below = name
        elif name not in gone:
            below = ""
    return alike
