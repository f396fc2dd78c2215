"""The plain facts that a scripted opponent reads from its view. No judgement is made here."""

from engine.bots import position
from engine.bots.calling.bidding import dealt_hand
from engine.bots.chance import Dice
from engine.bots.king.domino import beyond
from engine.games.calling.view import CallingView
from engine.games.cards import CARDS, NAMES, NO_SUIT, SUIT_OF, SUITS
from engine.games.king.contracts import CONTRACTS
from engine.games.king.view import KingView
from engine.games.tricks import TrickRules
from engine.games.view import View


class Hand:
    """A card's place in its suit counts from 0, the ace."""

    def __init__(self, view: View, roll: Dice) -> None:
        self.view, self.roll, self.me = view, roll, view.seat
        self.order = view.rules.order
        self.cards = [CARDS[name] for name in view.hand]
        self.legal = [CARDS[name] for name in view.legal if name in CARDS]
        dealt = [CARDS[name] for name in dealt_hand(view)] if view.phase == "suit" else self.cards
        self.suits: list[list[int]] = [[] for _ in SUITS]  # the places held, from the top
        for card in sorted(dealt, key=self.place):
            self.suits[SUIT_OF[card]].append(self.place(card))

    def place(self, card: int) -> int:
        return self.order.index(NAMES[card][0])

    def length(self, card: int) -> int:
        return len(self.suits[SUIT_OF[card]])

    def aside(self, trump: int) -> list[int]:
        return [at for suit, places in enumerate(self.suits) if suit != trump for at in places]

    def lowest(self, cards: list[int]) -> int:
        return max(cards, key=self.place)

    def highest(self, cards: list[int]) -> int:
        return min(cards, key=self.place)


class TrickSeat(Hand):
    def __init__(self, view: View, roll: Dice, rules: TrickRules) -> None:
        super().__init__(view, roll)
        self.table = table = position.table(view, rules)
        self.worth, self.pot, self.winner = rules.worth, table.pot, table.winner
        self.leading = not view.trick
        self.later = position.yet_to_play(view)[1:]
        self.out = position.unseen(view, view.rules.deck)
        self.trumps = [card for card in self.legal if SUIT_OF[card] == rules.trump]
        self.plain = [card for card in self.legal if card not in self.trumps]
        self.winners = [card for card in self.legal if table.power[card] > table.best]
        self.losers = [card for card in self.legal if card not in self.winners]
        self.following = SUIT_OF[self.legal[0]] == table.led

    def above(self, card: int) -> int:
        """The cards of its suit, held by others, that beat it."""
        power = self.table.powers[SUIT_OF[card]]
        return sum([SUIT_OF[c] == SUIT_OF[card] and power[c] > power[card] for c in self.out])

    def unplayed(self, card: int) -> int:
        return sum([SUIT_OF[other] == SUIT_OF[card] for other in self.out])

    def weakest(self, cards: list[int]) -> int:
        return min(cards, key=self.table.power.__getitem__)

    def strongest(self, cards: list[int]) -> int:
        return max(cards, key=self.table.power.__getitem__)

    def holding_card(self) -> int:
        return self.strongest(self.table.trick)


class BriscolaSeat(TrickSeat):
    view: CallingView

    def __init__(self, view: CallingView, roll: Dice) -> None:
        self.called = CARDS.get(view.called, -1)
        self.trump = SUIT_OF[self.called] if view.called else NO_SUIT
        super().__init__(view, roll, view.rules.trick_rules(self.trump))
        assert view.caller is not None
        self.caller = view.caller
        self.attacking = self.me in (view.caller, view.partner)
        self.hidden = view.partner == self.me != self.caller and not view.unmasked
        self.trumped = not self.leading and SUIT_OF[self.holding_card()] == self.trump
        self.ruffs = [card for card in self.winners if card in self.trumps]
        self.overtakers = [card for card in self.winners if card in self.plain]

    def friend(self, seat: int) -> bool | None:
        """None while this seat cannot know."""
        if self.view.partner is not None:
            return (seat in (self.caller, self.view.partner)) == self.attacking
        return False if seat == self.caller else None

    def gifts(self, seat: int) -> int:
        """The points that it has put on the caller's tricks, less those put on other people's."""
        return sum(
            [
                self.worth[CARDS[play.card]] * (1 if trick.winner == self.caller else -1)
                for trick in self.view.tricks
                for play in trick.plays
                if play.seat == seat != trick.winner
            ]
        )

    def cheapest(self, cards: list[int]) -> int:
        return min(cards, key=lambda card: (self.worth[card], -self.place(card)))

    def richest(self, cards: list[int]) -> int:
        return max(cards, key=lambda card: (self.worth[card], self.place(card)))

    def under(self, points: int, cards: list[int]) -> list[int]:
        return [card for card in cards if self.worth[card] < points]


class KingSeat(TrickSeat):
    view: KingView

    def __init__(self, view: KingView, roll: Dice) -> None:
        super().__init__(view, roll, CONTRACTS[view.contract].trick_rules(view.trump))
        self.penalties = [card for card in self.legal if self.worth[card]]
        self.clean = [card for card in self.legal if not self.worth[card]]
        self.masters = [card for card in self.legal if not self.above(card)]


class DominoSeat(Hand):
    def __init__(self, view: KingView, roll: Dice) -> None:
        super().__init__(view, roll)
        self.row = view.rules.row

    def reach(self, card: int) -> int:
        """How far from its seven the card lies."""
        return abs(self.row.index(NAMES[card][0]) - self.row.index("7"))

    def mine(self, card: int) -> list[int]:
        """This seat's cards that wait for that one."""
        return [each for each in beyond(self.row, card) if each in self.cards]

    def theirs(self, card: int) -> list[int]:
        return [each for each in beyond(self.row, card) if each not in self.cards]
