"""Passes to be called, pushes others up, plays a defender until late, and empties its suits."""

from tools.opponents.careful import CarefulOpponent
from tools.opponents.seat import BriscolaSeat, DominoSeat, Hand, KingSeat


class Fox(CarefulOpponent):
    def expects(self, hand: Hand, trump: int, called: int) -> float:
        strength = sum([24 / (1 + at / 2.5) for at in hand.suits[trump]])
        return 28 + 0.95 * strength + 14 / (1 + called) - sum([at < 2 for at in hand.aside(trump)])

    def raises(self, hand: Hand, bids: list[str]) -> str:
        wanted = sum([at < 2 for at in hand.aside(-1)]) >= 3
        return "pass" if wanted and len(bids) < 3 else bids[int(hand.roll() * min(3, len(bids)))]

    def blind(self, hand: Hand) -> int:
        return min(hand.legal, key=lambda card: (hand.place(card) < 3, hand.length(card)))

    def lead(self, seat: BriscolaSeat) -> int:
        small = seat.under(1, seat.trumps)
        if small and not seat.attacking and len(seat.cards) > 4:
            return seat.lowest(small)
        return seat.highest(seat.under(4, seat.plain) or [seat.cheapest(seat.legal)])

    def follow(self, seat: BriscolaSeat) -> int:
        masked = seat.hidden and len(seat.cards) > 3 and seat.pot < 15
        ruffs = [card for card in seat.ruffs if not masked or card != seat.called]
        known = seat.friend(seat.winner)
        ours = seat.winner != seat.caller if masked else known
        if ours is None:
            ours = seat.gifts(seat.winner) > 5 if seat.attacking else seat.gifts(seat.winner) < 0
        exposed = seat.caller in seat.later and not seat.attacking
        if ours and seat.plain and not exposed and (seat.trumped or not seat.later):
            return seat.richest(seat.under(10 if masked else 12, seat.plain) or seat.plain)
        if not ours and not (masked and known):
            if seat.overtakers and not exposed and len(seat.later) < 2:
                return seat.richest(seat.overtakers)
            if ruffs and seat.pot >= 7:
                return seat.weakest(ruffs) if exposed or not seat.later else seat.strongest(ruffs)
        spare = seat.under(3, seat.plain)
        return min(spare, key=seat.length) if spare else seat.cheapest(seat.legal)

    def fancies(self, hand: Hand, contract: str, trump: int) -> float:
        lengths = sorted(map(len, hand.suits))
        tops = sum([at < 3 for at in hand.aside(-1)]) - 3
        if contract == "trump":
            return len(hand.suits[trump]) - lengths[0] - 3 + tops / 4
        if contract == "misere":
            return 1.5 - lengths[0] - tops
        return tops - 0.5 if contract == "notrump" else 0.3

    def take(self, seat: KingSeat) -> int:
        if seat.leading:
            aside = [card for card in seat.masters if card in seat.plain]
            spare = aside or seat.plain or seat.legal
            return min(spare, key=lambda card: (seat.length(card), -seat.place(card)))
        cheap = [c for c in seat.winners if not seat.following or seat.above(c) <= 1]
        if cheap or (seat.winners and not seat.later):
            return seat.lowest(cheap if seat.later else seat.winners)
        return min(seat.plain or seat.legal, key=lambda c: (seat.place(c) < 3, seat.length(c), c))

    def duck(self, seat: KingSeat) -> int:
        if seat.leading:
            return max(seat.legal, key=lambda card: seat.above(card) - 2 * seat.length(card))
        if not seat.following:
            return min(seat.legal, key=lambda c: (seat.worth[c], seat.length(c), seat.place(c)))
        if seat.losers:
            return min(seat.losers, key=lambda card: (seat.worth[card], seat.place(card)))
        return (seat.lowest if seat.later else seat.highest)(seat.legal)

    def lay(self, seat: DominoSeat) -> int:
        return max(seat.legal, key=lambda card: (bool(seat.mine(card)), -len(seat.theirs(card))))
