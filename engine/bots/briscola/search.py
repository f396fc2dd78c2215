"""The briscola expert. In sampled deals, it tries each card as far as the end of the trick.

The policy plays for the others, and the critic judges what is left. For two it goes a trick
further, where the critic's mistakes average out over the draws. The last tricks are solved.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from engine.bots.briscola.inference import Inference, Moment
from engine.bots.briscola.playout import Playouts
from engine.bots.position import own_hand
from engine.bots.search.decision import Decision
from engine.bots.search.playout import Outcome
from engine.bots.search.race import Analysis, Budget, fmean, race
from engine.bots.search.worlds import World
from engine.bots.temperaments import Traits
from engine.games.briscola.rules import ENOUGH
from engine.games.briscola.view import BriscolaView
from engine.games.cards import CARDS
from engine.games.tricks import Tricks

_PLAYED_OUT = 4  # for two: from a stock of so many cards, the deal is played to its end
_TRUST = 0.3  # the weight of the policy's own opinion, beside the search's
_DARING = 0.0005  # in wins: the head start of a trump, for each point of daring


class BriscolaSearch(Decision):
    view: BriscolaView

    def __init__(self, view: BriscolaView, seed: int, traits: Traits) -> None:
        super().__init__(view, seed, traits)
        self.playouts = Playouts(view.rules, CARDS[view.turned])
        self._now = Moment(view, len(view.tricks), len(view.trick))
        self._to_the_end = view.stock_size <= (_PLAYED_OUT if view.players == 2 else 0)
        self._open = view.players == 2 and not view.stock_size  # each knows the other's hand
        self._far = view.players == 2 and not self._to_the_end and max(view.points) < ENOUGH
        self._known: dict[tuple[object, ...], Outcome] = {}

    def worlds(self) -> Iterator[World]:
        return Inference(self.view, self.playouts, self.roll).worlds()

    def _position(self, world: World) -> tuple[Tricks, Sequence[int]]:
        table = self._now.table.copy()
        table.hands = [sorted(hand) for hand in world.hands[:-1]]
        return table, world.hands[-1]

    def _after(self, world: World, card: int) -> Outcome:
        table, stock = self._position(world)
        drawn = stock if self._to_the_end else sorted(stock[-2:]) if self._far else ()
        key = card, *map(tuple, table.hands), *drawn
        if key not in self._known:
            table.play(card)
            self._known[key] = (self._next_trick if self._far else self._outcome)(table, stock)
        return self._known[key]

    def _next_trick(self, table: Tricks, stock: Sequence[int]) -> Outcome:
        """Each seat draws each of the top two cards, so their luck favours neither."""
        playouts, ends = self.playouts, []
        playouts.finish_trick(table, stock)
        for top in (stock[-2:], stock[:-3:-1]):
            further = table.copy()
            playouts.draw(further, top)
            playouts.play_trick(further, stock[:-2])
            ends.append(playouts.judged(further, stock[:-2], self.view.seat))
        chances, merits = zip(*ends, strict=True)
        return fmean(chances), fmean(merits)

    def _outcome(self, table: Tricks, stock: Sequence[int]) -> Outcome:
        playouts, seat = self.playouts, self.view.seat
        if not self._open:
            playouts.finish_trick(table, stock)
        if not self._to_the_end:
            return playouts.judged(table, stock, seat)
        while stock := playouts.draw(table, stock):
            playouts.play_trick(table, stock)
        return playouts.solved(table, seat)

    def opinion(self) -> dict[str, float]:
        """By card: the policy's advantage, with no search."""
        view = self.view
        found = self.playouts.advantages(*self._now.holding(own_hand(view)))
        return dict(zip(view.hand, found, strict=True))

    def run(self, worlds: Iterator[World], budget: Budget) -> Analysis:
        view = self.view

        def trial(actions: Sequence[str]) -> list[Outcome]:
            world = next(worlds)
            return [self._after(world, CARDS[action]) for action in actions]

        trust, daring = (0, 0) if self._open else (_TRUST, _DARING * self.traits.daring)
        head_starts = {
            name: trust * advantage + daring * (name[1] == view.trump)
            for name, advantage in self.opinion().items()
        }
        # A playout asks a network for each seat still to play, and more hands repeat less often.
        cost = (1 + view.players - len(view.trick)) * (1 if view.players == 2 else 2)
        playouts = 3 * budget.playouts // (cost + 6 * self._far)
        return race(trial, head_starts, budget._replace(playouts=max(1, playouts)))

    def expectation(self, playouts: int) -> float:
        chances = []
        for world in islice(self.worlds(), playouts):
            table, stock = self._position(world)
            if not self._open:
                self.playouts.move(table, stock)
            chances.append(self._outcome(table, stock)[0])
        return fmean(chances)


search_for = BriscolaSearch
