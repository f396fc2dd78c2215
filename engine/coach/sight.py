"""The trick on the table, as far as the seat on turn can be sure of it."""

from collections.abc import Iterable, Sequence

from engine.bots import position
from engine.coach.unseen import can_lie, cards_out, shown_voids
from engine.games.cards import CARDS, NAMES, SUIT_OF
from engine.games.tricks import TrickRules
from engine.games.view import View


class Sight:
    """What playing `card` would do to the trick."""

    def __init__(self, view: View, rules: TrickRules, card: int) -> None:
        table = position.table(view, rules)
        self.view = view
        self.card = card
        self.suit = NAMES[card][1]
        self.worth = rules.worth
        self.hand = position.own_hand(view)
        self.legal = [CARDS[name] for name in view.legal]
        self.out = cards_out(view)
        self.voids = shown_voids(view)
        # By card: who was seen to draw it.
        self.drawn = {CARDS[e.value]: e.seat for e in view.events if e.kind == "drew" and e.value}
        self.later = position.yet_to_play(view)[1:]
        self.leading = not view.trick
        self.led = view.trick[0].card[1] if view.trick else self.suit
        self.trumps = [each for each in self.hand if SUIT_OF[each] == rules.trump]
        self.power = table.powers[SUIT_OF[card]] if self.leading else table.power
        # Before the card: who holds the trick, with what, and for how many points.
        self.holder = table.winner
        self.top = max(table.trick, key=self.power.__getitem__, default=card)
        self.pot = table.pot
        self.winners = [each for each in self.legal if self.power[each] > table.best]
        self.beats = card in self.winners

    def above(self, card: int) -> list[int]:
        """The cards still out that would beat this one in this trick."""
        return [each for each in self.out if self.power[each] > self.power[card]]

    def is_master(self, card: int) -> bool:
        """Whether no card still out would beat this one, nor the turned card once it is drawn."""
        to_come = [CARDS[name] for name in self.view.laid_out]
        return all(self.power[each] < self.power[card] for each in (*self.out, *to_come))

    def threats(self, card: int, seats: Sequence[int] | None = None) -> list[int]:
        """Those of them that a seat still to play, or one of `seats`, could put on this trick."""
        seats = self.later if seats is None else seats
        above = [c for c in self.above(card) if c not in self.drawn or self.drawn[c] in seats]
        playable = {
            SUIT_OF[each]
            for each in _one_of_each_suit(above)
            if any(self._may_play({seat: each}) for seat in seats)
        }
        return [each for each in above if SUIT_OF[each] in playable]

    def may_take(self, seat: int, without: int | None = None) -> bool:
        """Whether the trick can still go to this seat, which does not hold the card `without`."""
        holder, top = (self.view.seat, self.card) if self.beats else (self.holder, self.top)
        if seat not in self.later:
            return seat == holder and self.may_reply(self._under(top), {})
        able = [c for c in self.above(top) if c != without and self.drawn.get(c, seat) == seat]
        winners = _one_of_each_suit(able)
        return any(self.may_reply(self._under(each), {seat: each}) for each in winners)

    def may_reply(self, cards: Sequence[int], played: dict[int, int]) -> bool:
        """Whether, with these plays, every other seat still to play can play one of `cards`."""
        if not self._may_play(played):
            return False
        waiting = [seat for seat in self.later if seat not in played]
        free = _one_of_each_suit([each for each in cards if each not in played.values()])
        return not waiting or any(self.may_reply(cards, played | {waiting[0]: c}) for c in free)

    def may_stay_out(self, cards: Sequence[int], count: int = 1) -> bool:
        """Whether a seat can have so many of these, of the card's suit, left after this trick."""
        suited = self.of_suit(self.out)
        for seat in range(self.view.players):
            needed = count + (seat in self.later and self.suit == self.led)
            if seat != self.view.seat and count <= len(cards) and needed <= len(suited):
                held = [(seat, each) for each in suited[:needed]]
                if can_lie(self.view, self.out, held, self.voids):
                    return True
        return False

    def _under(self, card: int) -> list[int]:
        return [each for each in self.out if self.power[each] < self.power[card]]

    def _may_play(self, played: dict[int, int]) -> bool:
        if any(self.drawn.get(card, seat) != seat for seat, card in played.items()):
            return False
        if not self.view.must_follow:
            return True
        lacking = {(seat, self.led) for seat, card in played.items() if NAMES[card][1] != self.led}
        return can_lie(self.view, self.out, played.items(), self.voids | lacking)

    def of_suit(self, cards: Iterable[int]) -> list[int]:
        return [each for each in cards if SUIT_OF[each] == SUIT_OF[self.card]]


def _one_of_each_suit(cards: Sequence[int]) -> Iterable[int]:
    """The first of each, which among the cards out is the highest."""
    return {SUIT_OF[card]: card for card in reversed(cards)}.values()
