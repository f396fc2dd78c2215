"""How a deal of King ended."""

from typing import Literal

from engine.games.kinds import Contract
from engine.games.king.contracts import CHOICES
from engine.games.result import Result


class KingResult(Result):
    contract: Contract | Literal[""] = ""
    trump: str = ""
    counts: tuple[int, ...] = ()  # by seat: tricks taken, or cards left in domino

    @property
    def chooser(self) -> int | None:
        return self.dealer if self.contract in CHOICES else None

    def won(self, seat: int) -> bool:
        return self.scores[seat] == max(self.scores)

    def roles(self, seat: int) -> tuple[str, ...]:
        if self.chooser is None:
            return (self.contract,)
        return self.contract, "chooser" if self.chooser == seat else "follower"
