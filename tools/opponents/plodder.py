"""Has one rule for each turn and no memory: win cheaply what is worth it, or throw the least."""

from tools.opponents.careful import CarefulOpponent
from tools.opponents.seat import BriscolaSeat, DominoSeat, Hand, KingSeat


class Plodder(CarefulOpponent):
    def expects(self, hand: Hand, trump: int, called: int) -> float:
        return 39 + sum([13 - at for at in hand.suits[trump]]) + max(0, 9 - 2 * called)

    def raises(self, hand: Hand, bids: list[str]) -> str:
        return bids[0]

    def lead(self, seat: BriscolaSeat) -> int:
        return (seat.under(1, seat.plain) or [seat.lowest(seat.legal)])[0]

    def follow(self, seat: BriscolaSeat) -> int:
        past_caller = not seat.attacking and seat.caller not in (seat.winner, *seat.later)
        if seat.plain and past_caller and seat.friend(seat.winner) is None:
            return seat.highest(seat.plain)
        if seat.friend(seat.winner):
            safe = seat.plain and all(map(seat.friend, seat.later))
            return seat.highest(seat.plain) if safe else seat.lowest(seat.plain or seat.legal)
        if seat.winners and seat.pot >= 6:
            return (seat.strongest if seat.later else seat.weakest)(seat.winners)
        return (seat.under(1, seat.plain) or [seat.lowest(seat.plain or seat.legal)])[0]

    def fancies(self, hand: Hand, contract: str, trump: int) -> float:
        pictures = sum([at < 4 for at in hand.aside(-1)])
        if contract == "trump":
            return len(hand.suits[trump]) - 4
        return {"notrump": pictures - 4.5, "misere": 3.5 - pictures, "domino": 0}[contract]

    def take(self, seat: KingSeat) -> int:
        """It works through its hand suit by suit, from the right."""
        if seat.leading:
            aces = [card for card in seat.legal if not seat.place(card)]
            return (aces or seat.legal)[-1]
        if seat.winners:
            return seat.lowest(seat.winners)
        return max(seat.plain or seat.legal, key=lambda c: (seat.length(c), seat.place(c)))

    def duck(self, seat: KingSeat) -> int:
        if seat.leading:
            return max(
                seat.legal, key=lambda c: (seat.place(c) > 6, -seat.length(c), seat.place(c))
            )
        if not seat.following:
            return (seat.penalties or [min(seat.legal, key=seat.length)])[0]
        return (seat.lowest if seat.later else seat.highest)(seat.losers or seat.legal)

    def lay(self, seat: DominoSeat) -> int:
        return max(seat.legal, key=lambda card: 3 * len(seat.mine(card)) + seat.reach(card))
