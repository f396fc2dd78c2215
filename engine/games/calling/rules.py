"""Where the two five-player calling games differ."""

from engine.games.calling.result import CallingResult
from engine.games.calling.values import PLAYERS, shares
from engine.games.cards import NO_SUIT, deck
from engine.games.kinds import Game
from engine.games.options import Options
from engine.games.pack import ALL_POINTS, ORDERS, card_values
from engine.games.rules import Rules
from engine.games.tricks import TrickRules


class CallingRules(Rules):
    players = PLAYERS
    tokens = True
    card_points = ALL_POINTS

    def __init__(self, game: Game, options: Options) -> None:
        super().__init__(game, options)
        self.deal_count = int(options["deals"])
        # Briscola chiamata bids by rank, and may have a monte, a carichi and table talk.
        self.chiamata = game == "chiamata"
        self.monte = limit if isinstance(limit := options.get("monte"), int) else None
        self.double_redeal = options.get("redeal") == "double"
        self.carichi = options.get("carichi") == "yes"
        self.talk = options.get("talk") == "yes"
        self.order = ORDERS[str(options.get("second", "three"))]
        self.worth = card_values(self.order)
        self.deck = deck(self.order)
        self.target = int(options.get("target", ALL_POINTS // 2 + 1))
        self.lowest_points = self.target + 1 if self.chiamata else self.target
        self.rank_bids = self.order if self.chiamata else ""
        self.point_bids = range(self.lowest_points, ALL_POINTS + 1)
        self.blind = options.get("blind") == "yes"
        self.rising = options.get("stakes") == "rising"
        cappotto = options.get("cappotto")
        self.cappotto = cappotto == "always" or (cappotto == "rising" and self.rising)

    def trick_rules(self, trump: int) -> TrickRules:
        """Only a carichi has no trumps, and only there must players follow suit."""
        return TrickRules(self.order, self.worth, trump, follow=trump == NO_SUIT)

    def caller_share(self, result: CallingResult) -> int:
        assert result.caller is not None and result.partner is not None
        return shares(result.caller, result.partner)[result.caller]
