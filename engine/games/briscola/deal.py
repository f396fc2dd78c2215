"""A deal of briscola: any card, always, and a draw after each trick."""

from typing import Any

from engine.games.briscola.result import BriscolaResult
from engine.games.briscola.rules import BriscolaRules
from engine.games.briscola.view import BriscolaView
from engine.games.cards import CARDS, SUIT_OF, names
from engine.games.catalogue import Family
from engine.games.deal import Deal, Hands
from engine.games.kinds import Phase
from engine.games.tricks import Tricks


class BriscolaDeal(Deal):
    rules: BriscolaRules
    kernel: Tricks

    def __init__(
        self, rules: BriscolaRules, dealer: int, hands: Hands, stock: tuple[str, ...], _: object
    ) -> None:
        super().__init__(rules, dealer, hands, stock)
        trump = SUIT_OF[CARDS[stock[-1]]]
        self.kernel = Tricks(rules.trick_rules(trump), self.hands, self.first)

    @property
    def phase(self) -> Phase:
        return "done" if self.result else "play"

    @property
    def turn(self) -> int:
        return self.kernel.turn

    def legal_actions(self) -> list[str]:
        return list(names(self.kernel.legal()))

    def _act(self, action: str) -> None:
        kernel = self.kernel
        card = self._playable(kernel, action)
        self._show(kernel.turn, card)
        if kernel.play(card):
            self._gather(kernel)
        if kernel.over:
            self.result = self.rules.settle(self.dealer, self.rules.by_side(kernel.points))

    def _position(self, seat: int) -> dict[str, Any]:
        return {"aside": self.rules.aside}


FAMILY = Family(BriscolaRules, BriscolaDeal, BriscolaView, BriscolaResult)
