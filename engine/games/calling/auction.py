"""The auction: by points, or in the tournament game by rank and then by points."""

from engine.errors import IllegalAction
from engine.games.calling.rules import CallingRules
from engine.games.calling.values import PLAYERS
from engine.games.pack import ALL_POINTS

_POINT_BIDS = [f"bid:{points}" for points in range(ALL_POINTS + 1)]


class Auction:
    def __init__(self, rules: CallingRules, first: int) -> None:
        self.rules = rules
        self.turn = first
        self.words = [""] * PLAYERS
        self.bidder: int | None = None
        self.points = 0
        self.rank = ""
        self.carichi = False
        self.over = False

    def legal_actions(self) -> list[str]:
        by_points = _POINT_BIDS[self._lowest_points() :]
        if not self.rules.chiamata:
            return ["pass", *by_points]
        by_rank = [f"bid:{rank}" for rank in self._lower_ranks()]
        return ["pass", *by_rank, *by_points, *["carichi"] * self.rules.carichi]

    def speak(self, action: str) -> None:
        seat = self.turn
        if action == "carichi":
            if not self.rules.carichi:
                raise IllegalAction("carichi-not-played")
            self.carichi, self.points, self.rank = True, self.rules.target, ""
        elif action.startswith("bid:"):
            self.points, self.rank = self._commitment(action)
        elif action != "pass":
            raise IllegalAction("must-bid")
        if action != "pass":
            self.bidder = seat
        self.words[seat] = action.removeprefix("bid:")
        rivals = [
            other % PLAYERS
            for other in range(seat + 1, seat + PLAYERS)
            if self.words[other % PLAYERS] != "pass" and other % PLAYERS != self.bidder
        ]
        self.over = not rivals or self.carichi or self.points == ALL_POINTS
        if not self.over:
            self.turn = rivals[0]

    def _commitment(self, action: str) -> tuple[int, str]:
        """The points and the rank to which a bid commits."""
        rules = self.rules
        word = action.removeprefix("bid:")
        if rules.chiamata and len(word) == 1 and word in rules.order:
            if word not in self._lower_ranks():
                raise IllegalAction("rank-not-lower", rank=self.rank)
            return rules.target, word
        if not (word.isascii() and word.isdigit() and len(word) < 9 and word == str(int(word))):
            raise IllegalAction("unknown-action", action=action)
        if int(word) > ALL_POINTS:
            raise IllegalAction("bid-too-high")
        if int(word) < self._lowest_points():
            raise IllegalAction("bid-too-low", lowest=self._lowest_points())
        return int(word), rules.order[-1] if rules.chiamata else ""

    def _lowest_points(self) -> int:
        return max(self.points + 1, self.rules.lowest_points)

    def _lower_ranks(self) -> str:
        order = self.rules.order
        return order[order.index(self.rank) + 1 :] if self.rank else order
