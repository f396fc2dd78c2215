"""Bids on points and mood, in fives; leads its aces, loads on hope, and bluffs as the partner."""

from engine.bots.chance import pick
from engine.games.cards import SUIT_OF
from tools.opponents.opponent import ScriptedOpponent
from tools.opponents.seat import BriscolaSeat, DominoSeat, Hand, KingSeat

_POINTS = (11, 10, 4, 3, 2, 0, 0, 0, 0, 0)


class Gambler(ScriptedOpponent):
    def expects(self, hand: Hand, trump: int, called: int) -> float:
        held, mood = hand.suits[trump], sum(hand.cards) * 7 % 13 - 6
        ours = sum([_POINTS[at] for at in (*held, called)])
        return 35 + 5 * len(held) + ours + sum([_POINTS[at] for at in hand.aside(trump)]) / 4 + mood

    def raises(self, hand: Hand, bids: list[str]) -> str:
        fives = [bid for bid in bids if len(bid) > 5 and bid[-1] in "05"]
        return fives[0] if fives and len(bids[0]) > 5 else pick(hand.roll, bids[:2])

    def blind(self, hand: Hand) -> int:
        return pick(hand.roll, [card for card in hand.legal if hand.place(card) > 1] or hand.legal)

    def lead(self, seat: BriscolaSeat) -> int:
        aces = [card for card in seat.plain if not seat.place(card)]
        if aces and seat.roll() < 0.6:
            return aces[0]
        return pick(seat.roll, seat.under(10, seat.plain) or seat.legal)

    def follow(self, seat: BriscolaSeat) -> int:
        if seat.hidden and len(seat.cards) > 5 and seat.winner != seat.caller and seat.plain:
            return seat.richest(seat.under(10, seat.plain) or seat.plain)
        hopeful = seat.friend(seat.winner) is not False and seat.me != seat.caller
        if (hopeful or seat.friend(seat.winner)) and seat.trumped and seat.plain:
            return seat.richest(seat.plain)
        if seat.ruffs and seat.pot >= 4 + 10 * seat.roll():
            return pick(seat.roll, seat.ruffs)
        if seat.overtakers and seat.roll() < 0.6:
            return seat.richest(seat.overtakers)
        return pick(seat.roll, seat.under(3, seat.plain) or [seat.cheapest(seat.legal)])

    def fancies(self, hand: Hand, contract: str, trump: int) -> float:
        places = hand.aside(-1)
        low = sum(places) / len(places) - 6
        liking = {"notrump": -low, "misere": low, "domino": 0.3}.get(contract)
        return hand.roll() + (len(hand.suits[trump]) - 4.5 if liking is None else liking)

    def take(self, seat: KingSeat) -> int:
        if seat.leading:
            short = [card for card in seat.plain if seat.length(card) == 1 and seat.trumps]
            return pick(seat.roll, short or seat.masters or seat.legal)
        if seat.winners:
            return seat.lowest(seat.winners)
        return pick(seat.roll, [c for c in seat.plain if seat.place(c) > 4] or seat.legal)

    def duck(self, seat: KingSeat) -> int:
        if seat.leading:
            suit = SUIT_OF[pick(seat.roll, seat.legal)]
            return seat.lowest([card for card in seat.legal if SUIT_OF[card] == suit])
        if seat.losers:
            dear = [card for card in seat.losers if card in seat.penalties]
            return pick(seat.roll, dear or sorted(seat.losers, key=seat.place)[:2])
        return seat.lowest(seat.legal)

    def lay(self, seat: DominoSeat) -> int:
        return max(seat.legal, key=lambda card: seat.reach(card) + 4 * seat.roll())
