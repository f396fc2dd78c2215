"""Adds up trumps and honours, bids a point at a time, and takes the sides at face value."""

from tools.opponents.opponent import ScriptedOpponent
from tools.opponents.seat import BriscolaSeat, DominoSeat, Hand, KingSeat

_HONOURS = (13, 10, 5, 3, 2, 0, 0, 0, 0, 0)


class Counter(ScriptedOpponent):
    def expects(self, hand: Hand, trump: int, called: int) -> float:
        held = hand.suits[trump]
        honours = sum([_HONOURS[at] for at in (*held, called)])
        return 30 + 6 * len(held) + honours + 2 * hand.aside(trump).count(0)

    def raises(self, hand: Hand, bids: list[str]) -> str:
        return bids[0]

    def lead(self, seat: BriscolaSeat) -> int:
        return seat.cheapest(seat.plain or seat.legal)

    def follow(self, seat: BriscolaSeat) -> int:
        def with_me(other: int) -> bool:
            known = seat.friend(other)
            return not seat.attacking if known is None else known

        held = seat.trumped and seat.place(seat.holding_card()) < 3
        if with_me(seat.winner):
            if held or all(map(with_me, seat.later)):
                return seat.richest(seat.plain) if seat.plain else seat.cheapest(seat.legal)
        elif seat.overtakers and not seat.later:
            return seat.richest(seat.overtakers)
        elif seat.ruffs and seat.pot >= (8 if seat.later else 5):
            return seat.weakest(seat.ruffs)
        return seat.cheapest(seat.under(10, seat.plain) or seat.legal)

    def fancies(self, hand: Hand, contract: str, trump: int) -> float:
        places = hand.aside(-1)
        honours = sum([max(0, 4 - at) for at in places])
        if contract == "trump":
            return honours / 2 + 3 * len(hand.suits[trump]) - 18
        if contract == "domino":
            return sum([5 <= at <= 9 for at in places]) - 4
        return honours - 11 if contract == "notrump" else 9 - honours

    def take(self, seat: KingSeat) -> int:
        if seat.leading:
            return seat.highest(seat.masters) if seat.masters else seat.lowest(seat.legal)
        if not seat.winners:
            return seat.lowest(seat.plain or seat.legal)
        return (seat.highest if seat.later and seat.following else seat.lowest)(seat.winners)

    def duck(self, seat: KingSeat) -> int:
        if seat.leading:
            return seat.lowest(seat.legal)
        if seat.losers:
            return seat.highest([c for c in seat.losers if c in seat.penalties] or seat.losers)
        return (seat.lowest if seat.later else seat.highest)(seat.clean or seat.legal)

    def lay(self, seat: DominoSeat) -> int:
        return max(seat.legal, key=lambda card: len(seat.mine(card)))
