"""The rules of the evening."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.games.calling.rules import CallingRules
from engine.games.kinds import CATALOGUE, GAMES, Game
from engine.games.options import complete
from engine.games.seats import checked_name
from engine.tournament.draw import SMALL
from engine.tournament.refusals import BadStep

PLAYABLE = tuple(game for game in GAMES if CATALOGUE[game].family == "calling")
ROUNDS = range(1, 13)
MINUTES = range(181)
DEALS = CATALOGUE[PLAYABLE[0]].options["deals"].values


class Plan(NamedTuple):
    game: Game = "chiamata"
    options: Mapping[str, int | str] = {}  # the house rules; the number of deals is not one here
    rounds: int = 2  # before the final
    deals_of_five: int = 10
    deals_of_six: int = 12
    minutes: int = 0  # if there are any, a round ends on the clock and not after its deals
    final: bool = True
    penalty: bool = False  # a player's error may be scored
    title: str = ""

    @property
    def rules(self) -> CallingRules:
        return CallingRules(self.game, complete(self.game, self.options))

    def deals(self, seats: int) -> int:
        """How many a table's sheet has room for."""
        if self.minutes:
            return int(DEALS[-1])
        return self.deals_of_five if seats == SMALL else self.deals_of_six

    def checked(self) -> "Plan":
        """With every house rule spelled out."""
        deals = self.deals_of_five in DEALS and self.deals_of_six in DEALS
        length = self.rounds in ROUNDS and self.minutes in MINUTES
        if not (self.game in PLAYABLE and deals and length):
            raise BadStep("bad-plan")
        return self._replace(
            options={name: value for name, value in self.rules.options.items() if name != "deals"},
            penalty=self.penalty and self.rules.chiamata,
            title=self.title.strip() and checked_name(self.title),
        )
