"""For each reason that lessons share, what must be true of a move that is given it."""

from engine.games.cards import CARDS, SUITS
from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import PUPIL


class Choice:
    """A move of the pupil's, with the facts that reasons speak of."""

    def __init__(self, match, action):
        self.action = action
        self.view = view = match.view(PUPIL)
        self.rules = match.rules
        self.deal = match.deals[-1]
        self.longest = max(SUITS, key=self.length)
        self.top_cards = sum(card[0] in "AKQ" for card in view.hand)
        self.suit = action[-1]
        self.can_count = view.trick and self.suit in (view.trick[0].card[1], view.trump)

    def length(self, suit):
        return sum(card[1] == suit for card in self.view.hand)

    def worth(self, card=None):
        return self.rules.worth[CARDS[card or self.action]]

    def power(self, card=None):
        return self.deal.kernel.power[CARDS[card or self.action]]

    def wins(self, card=None):
        return self.power(card) > self.deal.kernel.best

    def friend(self, seat):
        if self.rules.sides:
            return seat % self.rules.sides == PUPIL
        side = (self.deal.caller, self.deal.partner)
        return (seat in side) == (PUPIL in side)

    def friend_is_winning(self):
        return self.friend(self.deal.kernel.winner)

    def opponents_to_come(self):
        later = range(1, self.view.players - len(self.view.trick))
        return not all(self.friend(seat) for seat in later)

    def named_card(self):
        word = self.action.partition(":")[2]
        return word if len(word) == 2 else word + self.longest

    def best_missing(self):
        cards = (rank + self.longest for rank in self.rules.order)
        return next(card for card in cards if card not in self.view.hand)


def _bid_goes_far(choice):
    word = choice.action.removeprefix("bid:")
    if len(word) > 1:
        return int(word) > 80 or choice.view.game == "chiamata"
    order = choice.rules.order
    return order.index(word) > order.index(choice.best_missing()[0])


CHECKS = {
    reasons.OFF_SUIT: lambda c: c.view.trick and not c.can_count,
    reasons.NO_RUFF: lambda c: c.view.trump and not c.can_count,
    reasons.TOO_LOW: lambda c: c.can_count and not c.wins(),
    reasons.GIFT: lambda c: c.worth() and not c.wins() and not c.friend_is_winning(),
    reasons.WASTED_TRUMP: lambda c: c.suit == c.view.trump and len(c.view.hand) > 1,
    reasons.TOO_LITTLE: lambda c: (
        c.friend_is_winning() and c.worth() < max(map(c.worth, c.view.hand))
    ),
    reasons.AT_RISK: lambda c: c.worth() and c.opponents_to_come(),
    reasons.WEAK_HAND: lambda c: c.action.startswith("bid:") and c.length(c.longest) <= 2,
    reasons.STRONG_HAND: lambda c: c.action == "pass" and c.length(c.longest) >= 5,
    reasons.NEEDLESS_JUMP: _bid_goes_far,
    reasons.OWN_CARD: lambda c: c.named_card() in c.view.hand,
    reasons.SHORT_SUIT: lambda c: c.length(c.suit) <= 2 < c.length(c.longest),
    reasons.WEAKER_CALL: lambda c: c.suit == c.longest and c.named_card() != c.best_missing(),
    reasons.NO_CARICHI: lambda c: (
        c.action == "carichi" and sum(card[0] == "A" for card in c.view.hand) < len(SUITS)
    ),
    reasons.DEARER_WINNER: lambda c: any(
        c.wins(card) and c.power(card) < c.power() for card in c.view.legal
    ),
    reasons.UNWANTED_TRICK: lambda c: c.wins(),
    reasons.LOW_CARD_SPENT: lambda c: any(
        not c.wins(card) and c.power(card) > c.power() for card in c.view.legal
    ),
    reasons.NO_MISERE: lambda c: c.action == "contract:misere" and c.top_cards >= 4,
    reasons.NO_DOMINO: lambda c: (
        c.action == "contract:domino" and sum(card[0] in "678" for card in c.view.hand) <= 1
    ),
    reasons.NO_HIGH_CARDS: lambda c: "trump" in c.action and not c.top_cards,
}
