"""Bids on length and all at once, draws trumps, grabs every trick, and never hides."""

from tools.opponents.opponent import ScriptedOpponent
from tools.opponents.seat import BriscolaSeat, DominoSeat, Hand, KingSeat


class Bully(ScriptedOpponent):
    def expects(self, hand: Hand, trump: int, called: int) -> float:
        held = hand.suits[trump]
        return 31 + 9 * len(held) + 8 * sum([at < 2 for at in (*held, called)]) - called / 2

    def raises(self, hand: Hand, bids: list[str]) -> str:
        return bids[max(0, len(bids) - 5)]

    def lead(self, seat: BriscolaSeat) -> int:
        masters = [card for card in seat.trumps if not seat.above(card)]
        if seat.attacking and masters:
            return seat.highest(masters)
        return max(seat.plain or seat.legal, key=lambda c: (seat.worth[c] < 10, seat.length(c)))

    def follow(self, seat: BriscolaSeat) -> int:
        if seat.friend(seat.winner) and seat.trumped and seat.plain:
            return seat.richest(seat.plain)
        if seat.hidden and seat.called in seat.winners and seat.pot >= 3:
            return seat.called
        if not seat.friend(seat.winner):
            if seat.ruffs and seat.pot >= 10:
                return seat.strongest(seat.ruffs)
            if seat.overtakers and len(seat.later) < 3:
                return seat.strongest(seat.overtakers)
            if seat.ruffs and seat.pot >= 3:
                return seat.weakest(seat.ruffs)
        return seat.cheapest(seat.plain or seat.legal)

    def fancies(self, hand: Hand, contract: str, trump: int) -> float:
        tops = sum([at < 2 for at in hand.aside(-1)])
        if contract == "trump":
            return len(hand.suits[trump]) - 2
        return {"notrump": tops - 0.5, "misere": 2.5 - tops, "domino": 1}[contract]

    def take(self, seat: KingSeat) -> int:
        if seat.leading:
            return max(seat.trumps or seat.legal, key=lambda c: (-seat.above(c), seat.length(c)))
        if seat.winners:
            return (seat.highest if seat.later else seat.lowest)(seat.winners)
        return seat.lowest(seat.plain or seat.legal)

    def duck(self, seat: KingSeat) -> int:
        """It gets rid of its high cards while every suit still goes round."""
        early = len(seat.view.tricks) < 3 and not seat.pot
        if seat.leading:
            return min(seat.clean or seat.legal, key=lambda c: (seat.length(c), -seat.place(c)))
        if early and seat.following and seat.clean and seat.view.contract != "misere":
            return seat.highest(seat.clean)
        if seat.losers:
            return min(seat.losers, key=lambda card: (seat.worth[card], seat.place(card)))
        return seat.highest(seat.clean or seat.legal)

    def lay(self, seat: DominoSeat) -> int:
        return max(seat.legal, key=seat.length)
