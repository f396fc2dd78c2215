"""Bids only with the top trumps, trusts nobody, and hoards its trumps for the last tricks."""

from tools.opponents.opponent import ScriptedOpponent
from tools.opponents.seat import BriscolaSeat, DominoSeat, Hand, KingSeat


class Miser(ScriptedOpponent):
    def expects(self, hand: Hand, trump: int, called: int) -> float:
        ours = (*hand.suits[trump], called)
        run = next((at for at in range(10) if at not in ours), 10)
        return 36 + 6 * min(run, 4) + 4 * len(ours) - 0.4 * called

    def raises(self, hand: Hand, bids: list[str]) -> str:
        return bids[min(1, len(bids) - 1)] if bids[0][4:].isdigit() else bids[0]

    def lead(self, seat: BriscolaSeat) -> int:
        blanks = seat.under(1, seat.plain)
        return min(blanks, key=seat.length) if blanks else seat.cheapest(seat.legal)

    def follow(self, seat: BriscolaSeat) -> int:
        if seat.friend(seat.winner):
            safe = not seat.later or (seat.trumped and not seat.above(seat.holding_card()))
            if safe and seat.plain:
                return seat.richest(seat.plain)
        elif seat.overtakers and not seat.later:
            return seat.richest(seat.overtakers)
        elif seat.ruffs and (seat.pot >= 14 or len(seat.cards) <= len(seat.trumps) + 1):
            sure = [card for card in seat.ruffs if not seat.later or not seat.above(card)]
            return seat.weakest(sure or seat.ruffs)
        return seat.cheapest(seat.plain or seat.legal)

    def fancies(self, hand: Hand, contract: str, trump: int) -> float:
        sure = sum([at == n for places in hand.suits for n, at in enumerate(places)])
        if contract == "trump":
            return sure + len(hand.suits[trump]) - 6.5
        if contract == "misere":
            return sum([not places or places[-1] > 10 for places in hand.suits]) - 2
        return sure - 3 if contract == "notrump" else 0.2

    def take(self, seat: KingSeat) -> int:
        """It keeps its masters until they can catch something."""
        if seat.leading:
            if seat.masters and len(seat.cards) < 8:
                return seat.lowest(seat.masters)
            return max(seat.plain or seat.legal, key=lambda c: (seat.length(c), seat.place(c)))
        sure = [c for c in seat.winners if not seat.later or c in (*seat.masters, *seat.trumps)]
        return seat.lowest(sure or seat.plain or seat.legal)

    def duck(self, seat: KingSeat) -> int:
        if seat.leading:
            return max(seat.legal, key=seat.above)
        if not seat.following:
            return min(seat.legal, key=lambda card: (seat.worth[card], seat.above(card)))
        return seat.highest(seat.losers) if seat.losers else seat.lowest(seat.legal)

    def lay(self, seat: DominoSeat) -> int:
        return min(seat.legal, key=lambda card: len(seat.theirs(card)))
