"""Refusals. Each has a stable `rule` and its `details`, from which the site words a translation."""

RULES = {
    "unknown-game": "there is no game called {game!r}",
    "unknown-option": "this game has no option {option!r}",
    "bad-option": "{value!r} is not a value of the option {option}: use {allowed}",
    "bad-seat": "there is no seat {seat!r} at this table",
    "name-count": "the table has {players} seats, and each needs one name",
    "bad-name": "a name is one line of 1 to {longest} characters, and {name!r} is not",
    "deal-in-progress": "the current deal must end before the next is dealt",
    "hand-count": "a deal needs one hand for each of the {players} seats",
    "hand-size": "seat {seat} must be dealt {size} cards, not {count}",
    "stock-size": "the stock must have {size} cards, not {count}",
    "no-stock": "this game has no stock",
    "not-in-deck": "{card!r} is not in this game's deck",
    "doubled-card": "{card} is dealt twice",
    "match-over": "the match is over",
    "stale-move": "the table has moved on since this move was chosen",
    "not-your-move": "this move is not that seat's to make just now",
    "nothing-to-undo": "no person has made a choice in this deal",
    "no-deal": "no deal is in progress: the cards must be dealt first",
    "unknown-action": "{action!r} is not a move in this game",
    "must-bid": "the auction is open: bid or pass",
    "must-call": "the caller must call a card",
    "must-name-suit": "the caller must name the suit",
    "must-choose": "the dealer must choose a contract",
    "must-play": "a card must be played",
    "not-in-hand": "{card} is not in the hand of the seat to move",
    "follow-suit": "{suit} was led, and a player who holds that suit must follow it",
    "bid-too-low": "a bid of points must be at least {lowest}",
    "bid-too-high": "no bid can be over 120 points",
    "rank-not-lower": "each bid must name a lower rank than the last, which was {rank}",
    "monte-too-late": "a monte is allowed only during the auction",
    "monte-too-rich": "a monte needs a hand of {most} points or fewer",
    "monte-not-played": "with monte=no, no deal is thrown in",
    "carichi-not-played": "with carichi=no, it may not be declared",
    "talk-not-played": "with talk=no, nothing may be said",
    "talk-first-trick": "no talk is allowed until the first trick is over",
    "talk-before-called": "no talk is allowed until the called card has been played",
    "talk-alone": "no talk is allowed when one plays against four",
    "play-it-not-allowed": "only a caller with a partner may ask for the called card, "
    "from the naming of the suit until that card is played",
    "contract-used": "this dealer has already chosen {contract}",
    "domino-no-fit": "{card} is neither a seven nor next to a card on the table",
    "domino-must-play": "in domino a player may pass only with no card to lay",
}


class Refusal(ValueError):
    """Input that breaks a rule."""

    wordings = RULES

    def __init__(self, rule: str, **details: object) -> None:
        super().__init__(rule)
        self.rule = rule
        self.details = details

    def __str__(self) -> str:
        return f"{self.rule}: {self.wordings[self.rule].format(**self.details)}"


class IllegalAction(Refusal):
    """A move or a deal that the rules forbid. The match is as it was."""


class NewerFormat(ValueError):
    """Stored data that a later version of Töa wrote."""
