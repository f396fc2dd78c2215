"""The shape of a King match: who holds how many cards, and which contract comes when."""

from collections.abc import Sequence
from typing import Literal

from engine.games.cards import NAMES, deck
from engine.games.kinds import Contract, Game, contract_in
from engine.games.king.contracts import CHOICES, ORDER, PENALTIES, Penalty
from engine.games.king.domino import ROWS
from engine.games.king.result import KingResult
from engine.games.options import Options
from engine.games.result import Result
from engine.games.rules import Rules

_SET_ASIDE = {4: (), 5: ("2C", "2S"), 6: ("2C", "2D", "2H", "2S")}


class KingRules(Rules):
    order = ORDER
    clockwise = True
    follow_suit = True
    dealer_chooses = True
    choices = CHOICES

    def __init__(self, game: Game, options: Options) -> None:
        super().__init__(game, options)
        self.aside = _SET_ASIDE[self.players]
        self.deck = tuple(card for card in deck(ORDER) if NAMES[card] not in self.aside)
        self.row = ROWS[str(options["domino_ace"])]
        self.chosen_deals = self.players * int(options["rounds"])
        combined = options["finale"] == "combined"
        self.finale: tuple[Contract, ...] = tuple(
            "combined" if combined else contract_in(name)[0] for name in PENALTIES
        )
        self.deal_count = self.chosen_deals + len(self.finale)

    def imposed(self, deals_played: int) -> Contract | Literal[""]:
        """The contract of the next deal, if nobody chooses it."""
        closing = deals_played - self.chosen_deals
        return self.finale[closing] if closing >= 0 else ""

    def depends_from(self, results: Sequence[Result], deal: int) -> int:
        return 0 if self.imposed(deal) else deal

    def used(self, results: Sequence[KingResult]) -> tuple[tuple[Contract, ...], ...]:
        """The contracts that each seat has chosen."""
        chosen = [(each.dealer, each.contract) for each in results if each.contract in CHOICES]
        return tuple(
            tuple([contract for dealer, contract in chosen if contract and dealer == seat])
            for seat in range(self.players)
        )

    def returned(self, dealer: int) -> list[tuple[int, str]]:
        """Who gets which two when the dealer picks domino."""
        return [((dealer + 1 + n) % self.players, two) for n, two in enumerate(self.aside)]

    def penalties(self, contract: str) -> tuple[Penalty, ...]:
        return tuple([each for name, each in PENALTIES.items() if contract in (name, "combined")])
