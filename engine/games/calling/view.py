"""What one seat may know of a calling game."""

from typing import cast

from engine.games.calling.result import CallingResult
from engine.games.calling.rules import CallingRules
from engine.games.view import View


class CallingView(View):
    results: tuple[CallingResult, ...]
    bids: tuple[str, ...] = ()  # each seat's last word: "", "pass", "65", "K" or "carichi"
    bid: int = 0  # the points that the highest bid commits to
    bidder: int | None = None
    caller: int | None = None
    called_rank: str = ""
    called: str = ""
    carichi: bool = False
    partner: int | None = None  # who holds the called card, if this seat knows
    unmasked: bool = False  # everyone knows the sides
    silence: str = ""  # the rule that forbids table talk just now

    @property
    def rules(self) -> CallingRules:
        return cast(CallingRules, super().rules)

    @property
    def must_follow(self) -> bool:
        return self.carichi

    @property
    def side_points(self) -> int | None:
        """What the caller's side has taken, once everyone knows the sides."""
        side = {self.caller, self.partner}
        taken = [points for seat, points in enumerate(self.points) if seat in side]
        return sum(taken) if self.unmasked else None

    def plays_alone(self, action: str) -> bool:
        """Whether this seat, by that move, would knowingly take on all the others."""
        verb, _, named = action.partition(":")
        own = [*self.hand, *[play.card for play in self.trick if play.seat == self.seat]]
        called = {"call": named, "trump": self.called_rank + named}.get(verb)
        return verb == "carichi" or called in own
