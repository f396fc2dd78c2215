"""The questions that every game's rules answer, with the house options applied."""

from collections.abc import Sequence

from engine.games.kinds import CATALOGUE, Game
from engine.games.options import Options
from engine.games.result import Result


class Rules:
    order: str  # the ranks, high to low
    deck: tuple[int, ...]  # the cards in play, in the order of a sorted hand
    aside: tuple[str, ...] = ()  # the cards taken out so that the rest divide evenly
    stock_size = 0  # the cards that are not dealt, but drawn after each trick
    worth: tuple[int, ...] = ()  # by card, where it is the same in every deal
    card_points = 0  # in the whole deck, where they and not the tricks decide a deal
    players: int
    sides = 0  # if partners are fixed, the number of sides. They sit alternately.
    deal_count = 0  # a match ends after so many deals that count...
    goal = 0  # ...or when a seat has this score
    clockwise = False
    tokens = False  # scores are tokens that change hands, and not points
    follow_suit = False  # a duty in every deal
    dealer_chooses = False  # what the deal is played for
    monte: int | None = None  # the most points that a hand may hold and still be thrown in

    def __init__(self, game: Game, options: Options) -> None:
        self.game, self.family = game, CATALOGUE[game].family
        self.options = options
        if "players" in options:
            self.players = int(options["players"])

    @property
    def hand_size(self) -> int:
        return (len(self.deck) - self.stock_size) // self.players

    @property
    def teams(self) -> list[range]:
        """The seats that always score together. Without fixed partners each seat is one team."""
        count = self.sides or self.players
        return [range(side, self.players, count) for side in range(count)]

    def partners(self, seat: int) -> tuple[int, ...]:
        """The other seats that are always on this one's side."""
        side = range(seat % self.sides, self.players, self.sides) if self.sides else ()
        return tuple([each for each in side if each != seat])

    def depends_from(self, results: Sequence[Result], deal: int) -> int:
        """The first deal of a match that bears on how this one is played or scored."""
        while deal and results[deal - 1].doubles_next:
            deal -= 1
        return deal
