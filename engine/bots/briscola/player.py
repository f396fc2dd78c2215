"""A club regular, and a beginner who sometimes plays any card."""

from engine.bots import position
from engine.bots.chance import lapse
from engine.bots.temperaments import Traits
from engine.games.briscola.rules import ENOUGH
from engine.games.briscola.view import BriscolaView
from engine.games.cards import CARDS, NAMES, SUIT_OF, SUITS

_RICH = 10  # an ace or a three, and a trick that is worth a trump
_KING = 4


class _Turn:
    def __init__(self, view: BriscolaView, traits: Traits) -> None:
        self.view, self.worth, self.trump = view, view.worth, SUITS.index(view.trump)
        self.table = table = position.table(view, view.rules.trick_rules(self.trump))
        self.power = table.power if view.trick else table.powers[self.trump]
        # Cheapest first: it would sooner lose a small trump than a rich card.
        self.hand = sorted(position.own_hand(view), key=self._price)
        self.plain = [card for card in self.hand if SUIT_OF[card] != self.trump]
        self.takers = [card for card in self.hand if view.trick and self.power[card] > table.best]
        partners = view.rules.partners(view.seat)
        self.ours = bool(view.trick) and table.winner in partners
        self.exposed = any(seat not in partners for seat in position.yet_to_play(view)[1:])
        self.unseen = position.unseen(view, view.rules.deck)
        # With trumps to spare, or a bold temper, a thinner trick will do.
        spare = max(0, len(self.hand) - len(self.plain) - 1)
        self.worth_a_trump = _RICH - 3 * spare - traits.daring // 4

    def _price(self, card: int) -> tuple[int, int]:
        rank = -self.view.rules.order.index(NAMES[card][0])
        return self.worth[card] + 5 * (SUIT_OF[card] == self.trump), rank

    def _safe(self, power: int) -> bool:
        """Whether a card of this power should hold the trick to its end."""
        above = [card for card in self.unseen if self.power[card] > power]
        return not self.exposed or len(above) <= len(self.unseen) // 12

    def _decisive(self) -> int | None:
        """The card that wins the deal, or that stops the others from winning it."""
        view, table = self.view, self.table
        if self.ours or not self.takers:
            return None
        points, sides = view.side_points, view.rules.sides
        for card in self.takers:
            if not self.exposed and points[view.seat % sides] + self._pot_with(card) >= ENOUGH:
                return card
        lost = points[table.winner % sides] + self._pot_with(self.hand[0]) >= ENOUGH
        return self.takers[0] if lost else None

    def _pot_with(self, card: int) -> int:
        return self.table.pot + self.worth[card]

    def _for_the_turned_card(self) -> int | None:
        """It goes to the seat before the trick's winner, so a good one is worth losing a trick."""
        view = self.view
        prize = self.worth[CARDS[view.turned]]
        if not view.last_draw or prize < _KING or self.ours:
            return None
        losers = [card for card in self.plain if card not in self.takers]
        return losers[0] if losers and self._pot_with(losers[0]) < prize + _KING else None

    def _take(self) -> int | None:
        """In suit when that pays, and with a trump only for a rich trick."""
        for card in reversed([card for card in self.takers if card in self.plain]):
            if self._safe(self.power[card]):
                if self._pot_with(card):
                    return card
            elif self.worth[card] < _RICH and 0 < self.table.pot < _RICH:
                return card
        trumps = [card for card in self.takers if card not in self.plain]
        if trumps and self._pot_with(self.hand[0]) >= self.worth_a_trump:
            return next((card for card in trumps if self._safe(self.power[card])), trumps[-1])
        return self.takers[0] if self.takers and self.table.pot >= _RICH else None

    def _help(self) -> int | None:
        """Load a partner's safe trick, and guard a rich one that no trump holds yet."""
        if self._safe(self.table.best):
            return self.plain[-1] if self.plain else None
        trumped = any(SUIT_OF[card] == self.trump for card in self.table.trick)
        trumps = [card for card in self.takers if card not in self.plain]
        return trumps[-1] if trumps and not trumped and self.table.pot >= _RICH else None

    def card(self) -> int:
        rules = [self._decisive, self._for_the_turned_card, self._help if self.ours else self._take]
        for rule in rules if self.view.trick else ():
            if (card := rule()) is not None:
                return card
        return self.hand[0]


def normal(view: BriscolaView, seed: int, traits: Traits) -> str:
    return NAMES[_Turn(view, traits).card()]


def easy(view: BriscolaView, seed: int, traits: Traits) -> str:
    return lapse(view, seed) or normal(view, seed, traits)
