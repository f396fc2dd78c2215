"""The shape of a briscola match: the pack, the sides and who wins a deal."""

from collections.abc import Sequence

from engine.games.briscola.result import BriscolaResult
from engine.games.cards import NAMES, deck
from engine.games.kinds import Game
from engine.games.options import Options
from engine.games.pack import ALL_POINTS, ORDERS, card_values
from engine.games.rules import Rules
from engine.games.tricks import TrickRules

HAND_SIZE = 3
ENOUGH = ALL_POINTS // 2 + 1  # points that win a deal, whatever the others take
_SET_ASIDE = {2: (), 3: ("2S",), 4: (), 6: ("2C", "2D", "2H", "2S")}


class BriscolaRules(Rules):
    card_points = ALL_POINTS

    def __init__(self, game: Game, options: Options) -> None:
        super().__init__(game, options)
        self.order = ORDERS[str(options["second"])]
        self.worth = card_values(self.order)
        self.aside = _SET_ASIDE[self.players]
        self.deck = tuple(card for card in deck(self.order) if NAMES[card] not in self.aside)
        self.stock_size = len(self.deck) - HAND_SIZE * self.players
        self.sides = 3 if self.players == 3 else 2
        self.goal = int(options["wins"])

    def trick_rules(self, trump: int) -> TrickRules:
        return TrickRules(self.order, self.worth, trump)

    def by_side(self, by_seat: Sequence[int]) -> tuple[int, ...]:
        return tuple([sum([by_seat[seat] for seat in team]) for team in self.teams])

    def settle(self, dealer: int, counts: tuple[int, ...]) -> BriscolaResult:
        """The side with most points wins. If the most is shared, the deal is void."""
        most = max(counts)
        winner = counts.index(most) if counts.count(most) == 1 else None
        return self.won_by(dealer, winner)._replace(counts=counts)

    def won_by(self, dealer: int, side: int | None) -> BriscolaResult:
        scores = tuple([int(seat % self.sides == side) for seat in range(self.players)])
        return BriscolaResult(dealer, "tied" if side is None else "played", scores)
