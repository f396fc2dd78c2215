"""Counts the tricks that it will lose, and prices every card by the odds of this one trick."""

from engine.games.cards import SUIT_OF
from tools.opponents.careful import CarefulOpponent
from tools.opponents.seat import BriscolaSeat, DominoSeat, Hand, KingSeat, TrickSeat

_LOSS = (19, 15, 8, 6, 5, 3, 3, 2, 2, 2)  # the points lost to a trump in other hands


class Bookkeeper(CarefulOpponent):
    def expects(self, hand: Hand, trump: int, called: int) -> float:
        lost = [_LOSS[at] for at in range(10) if at not in hand.suits[trump] and at != called]
        return 106 - 1.3 * sum(lost) - (4 if called > 2 else 0)

    def raises(self, hand: Hand, bids: list[str]) -> str:
        return bids[len(bids) // 5]

    def lead(self, seat: BriscolaSeat) -> int:
        return self.follow(seat)

    def follow(self, seat: BriscolaSeat) -> int:
        def side(other: int) -> float:
            known = seat.friend(other)
            return (-0.5 if seat.attacking else 0.3) if known is None else 2 * known - 1

        def profit(card: int) -> float:
            takes = seat.leading or card in seat.winners
            best = card if takes else seat.holding_card()
            ours = 1.0 if takes else side(seat.winner)
            danger = _overtaken(seat, best)
            for other in seat.later:
                tries = danger * (0.9 if other == seat.caller else 0.5)
                if side(other) * ours < 0.5:
                    ours += tries * (side(other) - ours)
            keeping = (11 - seat.place(card) + seat.worth[card]) * (card in seat.trumps)
            stake = seat.pot + seat.worth[card] + 2 * len(seat.later)
            return ours * stake - keeping * min(1, len(seat.cards) / 5) + 0.01 * seat.place(card)

        return max(seat.legal, key=profit)

    def fancies(self, hand: Hand, contract: str, trump: int) -> float:
        losers = sum([min(len(s), 3) - sum([at < 3 for at in s]) for s in hand.suits])
        if contract == "trump":
            return 0.4 * (8 - losers) + len(hand.suits[trump]) - 4.2
        if contract == "domino":
            return 1.5 - 0.5 * sum([at in (0, 1, 12) for at in hand.aside(-1)])
        high = sum([max(0, 3 - at) for at in hand.aside(-1)])
        return (high - 7) / 3 if contract == "notrump" else (5 - high) / 3

    def take(self, seat: KingSeat) -> int:
        def profit(card: int) -> float:
            kept = 0.55 / (1 + seat.above(card)) + 0.3 * (card in seat.trumps)
            return _holds(seat, card) ** 4 - kept

        return max(seat.legal, key=profit)

    def duck(self, seat: KingSeat) -> int:
        def loss(card: int) -> float:
            stake = 0.7 - seat.pot - seat.worth[card]
            later = (1 - seat.worth[card]) * (1 - seat.above(card) / (seat.unplayed(card) + 1))
            return _holds(seat, card) * stake - 0.4 * later

        return min(seat.legal, key=loss)

    def lay(self, seat: DominoSeat) -> int:
        return max(seat.legal, key=lambda c: sum(map(seat.reach, seat.mine(c))) + seat.reach(c))


def _overtaken(seat: TrickSeat, card: int) -> float:
    """The chance that one other player holds a card that beats this one."""
    power = seat.table.powers[SUIT_OF[card]] if seat.leading else seat.table.power
    missed = 1.0
    for other in seat.out:
        if power[other] > power[card]:
            missed *= 1 - 1 / (seat.view.players - 1)
    return 1 - missed


def _holds(seat: KingSeat, card: int) -> float:
    chance = float(seat.leading or card in seat.winners)
    for _ in seat.later:
        chance *= 1 - seat.above(card) / (seat.unplayed(card) + 1)
    return chance
