"""Plays by the maxims: a table for the bids, the caller in the middle, second hand low."""

from tools.opponents.careful import CarefulOpponent
from tools.opponents.seat import BriscolaSeat, DominoSeat, Hand, KingSeat

# By the trumps of its side, from none: with neither of the top two, with one, and with both.
_BOOK = (
    (0, 30, 38, 46, 54, 62, 70, 78, 84, 90),
    (0, 42, 50, 58, 66, 74, 82, 90, 96, 99),
    (0, 50, 60, 68, 76, 84, 92, 98, 99, 99),
)


class Schoolmaster(CarefulOpponent):
    def expects(self, hand: Hand, trump: int, called: int) -> float:
        ours = {*hand.suits[trump], called}
        return _BOOK[len(ours & {0, 1})][len(ours)] + 3 * (2 in ours) - called

    def raises(self, hand: Hand, bids: list[str]) -> str:
        return bids[0] if len(bids[0]) < 6 else bids[min(2, len(bids) - 1)]

    def lead(self, seat: BriscolaSeat) -> int:
        last = seat.friend(seat.later[-1])
        if seat.plain and (last or (last is None and not seat.attacking and len(seat.cards) < 6)):
            return seat.richest(seat.plain)
        return seat.cheapest(seat.legal if seat.me == seat.caller else seat.plain or seat.legal)

    def follow(self, seat: BriscolaSeat) -> int:
        def ally(other: int) -> bool:
            known = seat.friend(other)
            return (seat.gifts(other) > 3) == seat.attacking if known is None else known

        foes = [other for other in seat.later if not ally(other)]
        if seat.plain and not foes and (ally(seat.winner) or (seat.later and not seat.trumped)):
            return seat.richest(seat.plain)
        if not ally(seat.winner) and seat.winners:
            if not foes and seat.pot + seat.worth[seat.weakest(seat.winners)] >= 4:
                return seat.weakest(seat.winners)
            if seat.ruffs and seat.pot >= 10:
                return seat.strongest(seat.ruffs)
        # The defender before the caller takes the lead, so that the caller must play second.
        before = not seat.attacking and (seat.me + 1) % 5 == seat.caller
        if before and (small := seat.under(4, seat.winners)):
            return seat.weakest(small)
        # The long suit is thrown first, and a picture is no loss while the sides are unknown.
        spare = seat.under(1 if seat.view.unmasked else 4, seat.plain)
        return max(spare, key=seat.length) if spare else seat.cheapest(seat.legal)

    def fancies(self, hand: Hand, contract: str, trump: int) -> float:
        guarded = sum([bool(places) and places[0] < min(len(places), 3) for places in hand.suits])
        if contract == "trump":
            return len(hand.suits[trump]) + sum([at < 3 for at in hand.suits[trump]]) / 2 - 5
        if contract == "domino":
            return hand.aside(-1).count(7) - 1
        return guarded - 2.8 if contract == "notrump" else 1.8 - guarded

    def take(self, seat: KingSeat) -> int:
        if seat.leading:
            best = max(seat.legal, key=lambda card: (seat.length(card), -seat.place(card)))
            suit = sorted([c for c in seat.legal if c // 13 == best // 13], key=seat.place)
            return best if seat.above(best) == 0 else suit[min(3, len(suit) - 1)]
        second = len(seat.view.trick) == 1 and seat.following
        masters = [card for card in seat.winners if card in seat.masters]
        if not seat.winners or (second and not masters):
            return seat.lowest(seat.plain or seat.legal)
        return (seat.highest if seat.later and seat.following else seat.lowest)(seat.winners)

    def duck(self, seat: KingSeat) -> int:
        if seat.leading:
            exits = [card for card in seat.legal if seat.above(card) > 1] or seat.legal
            return min(exits, key=lambda card: (seat.length(card), -seat.place(card)))
        if not seat.following:
            return min(seat.legal, key=lambda c: (seat.worth[c], seat.place(c) + seat.length(c)))
        if not seat.later and not seat.pot and seat.clean and seat.view.contract != "misere":
            return seat.highest(seat.clean)
        if seat.losers:
            return min(seat.losers, key=lambda card: (seat.worth[card], seat.place(card)))
        return (seat.lowest if len(seat.later) > 1 else seat.highest)(seat.clean or seat.legal)

    def lay(self, seat: DominoSeat) -> int:
        return max(seat.legal, key=lambda card: max(map(seat.reach, [card, *seat.mine(card)])))
