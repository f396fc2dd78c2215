"""A position as it really is, and as its seat may imagine it, with none of the coach's code."""

from functools import cached_property

VALUES = (11, 10, 4, 3, 2, 0, 0, 0, 0, 0)
PENALTIES = {
    "hearts": lambda card: card[1] == "H",
    "queens": lambda card: 2 * (card[0] == "Q"),
    "men": lambda card: card[0] in "JK",
    "king-of-hearts": lambda card: 8 * (card == "KH"),
}


class Truth:
    """A position with every hand open, and one move that the seat might make."""

    def __init__(self, match, seat, action, open_view=None):
        self.view = view = open_view or match.open_view(seat)
        self.me, self.action, self.card = seat, action, action
        self.hands, self.hand = view.open_hands, view.hand
        self.dealt = match.deals[-1].dealt[seat]
        self.out = [c for other, hand in enumerate(self.hands) if other != seat for c in hand]
        self.stock = match.deals[-1].stock
        self.out += self.stock[:-1]
        self.sides = (3 if view.players == 3 else 2) if view.game == "briscola" else 0
        self.king = view.game == "king"
        self.follow = self.king or (not self.sides and view.carichi)
        second = "7KQJ65432" if view.options.get("second") == "seven" else "3KQJ76542"
        self.order = "AKQJT98765432" if self.king else "A" + second
        self.later = [(seat + n) % view.players for n in range(1, view.players - len(view.trick))]
        self.led = view.trick[0].card[1] if view.trick else action[-1:]
        self.table = [(play.seat, play.card) for play in view.trick]
        self.trumps = self.suited(view.trump)
        self.plain = [card for card in view.legal if card not in self.trumps]
        dealt = match.deals[-1].dealt
        if self.sides:
            self.callers = set(range(seat % self.sides, view.players, self.sides))
        elif not self.king:
            holders = {other for other, hand in enumerate(dealt) if view.called in hand}
            self.callers = {view.caller} | holders

    def suited(self, suit, cards=None):
        return [card for card in (self.hand if cards is None else cards) if card[1] == suit]

    def worth(self, *cards):
        if not self.king:
            return sum(VALUES[self.order.index(card[0])] for card in cards)
        rules = [
            rule for name, rule in PENALTIES.items() if self.view.contract in (name, "combined")
        ]
        return sum(rule(card) for rule in rules for card in cards)

    def power(self, card):
        rank = len(self.order) - self.order.index(card[0])
        return rank + 50 if card[1] == self.view.trump else rank if card[1] == self.led else 0

    def friend(self, seat):
        return (seat in self.callers) == (self.me in self.callers)

    def beaters(self, card):
        return [other for other in self.out if self.power(other) > self.power(card)]

    def same_suit(self, card, sign):
        """The cards out in its suit that are higher (+1) or lower (-1)."""
        rank = self.order.index
        return [
            c for c in self.suited(card[1], self.out) if sign * (rank(card[0]) - rank(c[0])) > 0
        ]

    def beats(self, card):
        return all(self.power(card) > self.power(other) for _, other in self.table)

    @property
    def top(self):
        """Who holds the trick before the move, and with what."""
        return max(self.table, key=lambda play: self.power(play[1]))

    @property
    def pot(self):
        return self.worth(*[card for _, card in self.table])

    def after(self, card):
        """The same once this card is played."""
        return max([*self.table, (self.me, card)], key=lambda play: self.power(play[1]))

    def takers(self, card):
        """Everyone who could end up with the trick, over all legal replies."""
        holder, best = self.after(card)
        able = {holder}
        for seat in self.later:
            replies = (self.follow and self.suited(self.led, self.hands[seat])) or self.hands[seat]
            if any(self.power(reply) > self.power(best) for reply in replies):
                able.add(seat)
        return able

    def ours(self):
        return all(map(self.friend, self.takers(self.card)))

    def side_points(self):
        return sum(points for seat, points in enumerate(self.view.points) if self.friend(seat))

    def draws_turned(self, winner):
        """Who draws the turned card after this trick, if that seat takes it."""
        drawers = [(winner + turn) % len(self.hands) for turn in range(len(self.hands))]
        return dict(zip(self.stock, drawers, strict=False))[self.stock[-1]]

    def holds(self, reason):
        cards = self.suited(reason.suit, self.dealt)
        return (reason.cards, reason.points) == (len(cards), self.worth(*cards))

    def longest(self, suit):
        return all(len(self.suited(suit)) >= len(self.suited(other)) for other in "CDHS")

    def beyond(self, card, cards):
        """Those of the cards that cannot be laid before this one."""
        row = "A23456789TJQK" if self.view.options["domino_ace"] == "low" else "23456789TJQKA"
        low, high = row.split("7")
        ranks = {"7": low + high} | {rank: low[:at] for at, rank in enumerate(low)}
        ranks |= {rank: high[at + 1 :] for at, rank in enumerate(high)}
        return [other for other in self.suited(card[1], cards) if other[0] in ranks[card[0]]]

    def ranked(self, ranks):
        return sum(card[0] in ranks for card in self.hand)

    def kept(self, reason):
        return reason.card in self.hand and reason.card != self.card

    def masters(self):
        return [card for card in self.hand if not self.same_suit(card, +1)]

    def never_void(self):
        tricks = [trick.plays for trick in self.view.tricks if trick.plays[0].card[1] == self.led]
        return all(p.card[1] == self.led for plays in tricks for p in plays if p.seat in self.later)

    # What the seat cannot rule out

    @cached_property
    def shown_lacks(self):
        tricks = [trick.plays for trick in self.view.tricks] + [self.view.trick]
        plays = [(play, trick[0].card[1]) for trick in tricks for play in trick]
        return {(play.seat, led) for play, led in plays if self.follow and play.card[1] != led}

    def imaginable(self, placed, lacks=()):
        """Is there a deal with each card of `placed` in that seat? It seats the rest one by one."""
        lacks = self.shown_lacks.union(lacks)
        seen_drawn = {e.value: e.seat for e in self.view.events if e.kind == "drew"}
        if placed.get(self.view.turned) not in (None, seen_drawn.get(self.view.turned)):
            return False
        room = [len(hand) * (seat != self.me) for seat, hand in enumerate(self.hands)]
        for card, seat in placed.items():
            room[seat] -= 1
            if room[seat] < 0 or (seat, card[1]) in lacks:
                return False
        hands = [[] for _ in room]

        def seated(suit, tried):
            for seat, hand in enumerate(hands):
                if seat in tried or (seat, suit) in lacks:
                    continue
                tried.add(seat)
                if len(hand) < room[seat]:
                    hand.append(suit)
                    return True
                for moved in set(hand):
                    if seated(moved, tried):
                        hand[hand.index(moved)] = suit
                        return True
            return False

        return not lacks or all(seated(card[1], set()) for card in self.out if card not in placed)

    def playable(self, replies):
        off_suit = [seat for card, seat in replies.items() if self.follow and card[1] != self.led]
        return self.imaginable(replies, [(seat, self.led) for seat in off_suit])

    def can_reply(self, seats, cards, replies):
        """Can each of these seats play one of the cards?"""
        if not self.playable(replies):
            return False
        left = [card for card in cards if card not in replies]
        unused = {(card[1], card == self.view.turned): card for card in left}.values()
        return not seats or any(
            self.can_reply(seats[1:], cards, replies | {card: seats[0]}) for card in unused
        )

    def may_take(self, seat, without=""):
        """Can the trick go to this seat, for all that the seat on turn knows?"""
        holder, best = self.after(self.card)
        others = [each for each in self.later if each != seat]
        winners = [card for card in self.beaters(best) if seat in self.later and card != without]
        for top in [best] if seat == holder else winners:
            lower = [card for card in self.out if self.power(card) < self.power(top)]
            if self.can_reply(others, lower, {} if seat == holder else {top: seat}):
                return True
        return False

    def threats(self, card):
        """The cards out that could yet be played over this one."""
        beaters = self.beaters(card)
        return [c for c in beaters if any(self.playable({c: seat}) for seat in self.later)]

    def may_outlast(self, cards, count=1):
        """Can somebody still have so many of these cards, of one suit, once this trick is over?"""
        for seat in set(range(self.view.players)) - {self.me} if len(cards) >= count else ():
            kept = cards[:count]
            spare = [card for card in self.suited(kept[0][1], self.out) if card not in kept]
            follows = seat in self.later and kept[0][1] == self.led
            if len(spare) >= follows and self.imaginable(
                dict.fromkeys(kept + spare[:follows], seat)
            ):
                return True
        return False

    def known(self, seat):
        """Does the seat on turn know which side this one is on?"""
        if self.sides:
            return True
        holds_called = self.view.called in self.dealt
        return seat == self.view.caller or holds_called or self.view.unmasked

    def known_foes(self, seats):
        return [seat for seat in seats if self.known(seat) and not self.friend(seat)]

    def to_come(self):
        return self.worth(*self.hand, *self.out, *self.stock[-1:])

    def share(self, ranks):
        """This hand's cards of these ranks, less an even share of them."""
        return self.ranked(ranks) - sum(c[0] in ranks for c in self.out) / (self.view.players - 1)
