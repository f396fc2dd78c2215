"""What one seat may know of King."""

from typing import Literal, cast

from engine.games.kinds import Contract
from engine.games.king.contracts import CONTRACTS
from engine.games.king.result import KingResult
from engine.games.king.rules import KingRules
from engine.games.view import View


class KingView(View):
    results: tuple[KingResult, ...]
    contract: Contract | Literal[""] = ""
    used: tuple[tuple[Contract, ...], ...] = ()  # the contracts that each seat has chosen
    layout: tuple[tuple[str, ...], ...] = ()  # domino: each suit's row, low to high

    @property
    def rules(self) -> KingRules:
        return cast(KingRules, super().rules)

    @property
    def worth(self) -> tuple[int, ...]:
        scoring = CONTRACTS.get(self.contract)
        return scoring.worth if scoring and not scoring.per_trick else ()

    @property
    def laid_out(self) -> tuple[str, ...]:
        return sum(self.layout, ())

    def penalty_cards(self, seat: int) -> list[str]:
        penalties = self.rules.penalties(self.contract)
        won = [play.card for trick in self.tricks if trick.winner == seat for play in trick.plays]
        return [card for card in won if any(penalty.hits(card) for penalty in penalties)]
