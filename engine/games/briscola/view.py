"""What one seat may know of briscola."""

from typing import cast

from engine.games.briscola.result import BriscolaResult
from engine.games.briscola.rules import BriscolaRules
from engine.games.view import View


class BriscolaView(View):
    results: tuple[BriscolaResult, ...]

    @property
    def rules(self) -> BriscolaRules:
        return cast(BriscolaRules, super().rules)

    @property
    def side_points(self) -> tuple[int, ...]:
        """By side, which is a seat's number modulo `rules.sides`."""
        return self.rules.by_side(self.points)

    @property
    def last_draw(self) -> bool:
        """Whether the turned card will be drawn after this trick."""
        return self.stock_size == self.players

    @property
    def turned_holder(self) -> int | None:
        """Who drew the turned card, until they play it."""
        told = [event for event in self.events if event.value == self.turned]
        return told[-1].seat if told and told[-1].kind == "drew" else None
