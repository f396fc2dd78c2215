"""What each reason asserts, checked against the whole deal with none of the coach's code."""

VALUES = (11, 10, 4, 3, 2, 0, 0, 0, 0, 0)
PENALTIES = {
    "hearts": lambda card: card[1] == "H",
    "queens": lambda card: 2 * (card[0] == "Q"),
    "men": lambda card: card[0] in "JK",
    "king-of-hearts": lambda card: 8 * (card == "KH"),
}


class Truth:
    """A position with every hand open, and one move that the seat might make."""

    def __init__(self, match, seat, action):
        self.view = view = match.open_view(seat)
        self.me, self.action, self.card = seat, action, action
        self.hands, self.hand = view.open_hands, view.hand
        self.dealt = match.deals[-1].dealt[seat]
        self.out = [c for other, hand in enumerate(self.hands) if other != seat for c in hand]
        self.king = view.game == "king"
        second = "7KQJ65432" if view.options.get("second") == "seven" else "3KQJ76542"
        self.order = "AKQJT98765432" if self.king else "A" + second
        self.later = [(seat + n) % view.players for n in range(1, view.players - len(view.trick))]
        self.led = view.trick[0].card[1] if view.trick else action[-1:]
        self.table = [(play.seat, play.card) for play in view.trick]
        self.trumps = self.suited(view.trump)
        self.plain = [card for card in view.legal if card not in self.trumps]
        dealt = match.deals[-1].dealt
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

    def takers(self, card):
        """Everyone who could end up with the trick, over all legal replies."""
        holder, best = max([*self.table, (self.me, card)], key=lambda play: self.power(play[1]))
        follow = self.king or self.view.carichi
        able = {holder}
        for seat in self.later:
            replies = (follow and self.suited(self.led, self.hands[seat])) or self.hands[seat]
            if any(self.power(reply) > self.power(best) for reply in replies):
                able.add(seat)
        return able

    def ours(self):
        return all(map(self.friend, self.takers(self.card)))

    def side_points(self):
        return sum(points for seat, points in enumerate(self.view.points) if self.friend(seat))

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


def _decides(t, r, calling):
    goal = t.view.bid if calling else 121 - t.view.bid
    reached = t.side_points() + t.pot + t.worth(t.card)
    return t.ours() and (t.me in t.callers) == calling and goal <= r.total <= reached


def _callable(t, r):
    word = t.action.removeprefix("bid:")
    rank = word if len(word) == 1 else "2"
    return t.view.game == "biscambiggia" or r.card[0] == rank


def _called(t):
    return t.action[-2:] if t.view.phase == "call" else t.view.called_rank + t.action[-1]


# fmt: off
CLAIMS = {
    # Forced
    "last-card": lambda t, r: t.hand == (t.card,),
    "only-follower": lambda t, r: r.suit == t.led and t.suited(t.led) == [t.card] and t.table,
    "only-fit": lambda t, r: t.view.phase == "domino" and t.view.legal == (t.card,),
    "nothing-fits": lambda t, r: t.view.phase == "domino" and t.view.legal == ("pass",),
    "last-contract": lambda t, r: len(t.view.used[t.me]) == 3,
    # The auction and the call
    "monte": lambda t, r: r.points == t.worth(*t.hand) <= 2,
    "no-monte": lambda t, r: r.points == t.worth(*t.hand) > 2,
    "keeps-bid": lambda t, r: [e.seat for e in t.view.events if e.kind == "bid"][-1] == t.me,
    "keeps-defence": lambda t, r: t.view.bid > 70 and t.view.bidder != t.me,
    "keeps-hand": lambda t, r: t.holds(r),
    "bids": lambda t, r: t.holds(r) and r.card in t.suited(r.suit, t.out) and _callable(t, r),
    "bids-alone": lambda t, r: t.holds(r) and r.card in t.suited(r.suit) and _callable(t, r),
    "pass-short": lambda t, r: max(len(t.suited(suit)) for suit in "CDHS") == r.cards,
    "pass-weak": lambda t, r: t.holds(r) and t.longest(r.suit),
    "pass-high": lambda t, r: t.holds(r) and t.longest(r.suit)
        and t.view.legal[1] == f"bid:{r.total}",
    "pass-rank": lambda t, r: t.longest(r.card[1]) and r.card[0] == t.view.called_rank,
    "carichi": lambda t, r: (r.cards, r.points) == (len(t.masters()), t.worth(*t.masters())),
    "calls": lambda t, r: t.holds(r) and r.card == _called(t) and r.card not in t.dealt,
    "calls-own": lambda t, r: t.holds(r) and r.card == _called(t) and r.card in t.dealt,
    "calls-highest": lambda t, r: t.holds(r) and r.suit == _called(t)[1]
        and _called(t) in t.out and not t.same_suit(_called(t), +1),
    # The blind trick
    "blind-nothing": lambda t, r: not t.view.trump and not t.worth(t.card),
    "blind-trump": lambda t, r: t.me == t.view.caller and not t.view.trump and r.points == t.pot > 0
        and r.suit == t.card[1] and t.longest(r.suit),
    "blind-short": lambda t, r: r.suit == t.card[1] and r.cards == len(t.suited(r.suit))
        and all(len(t.suited(card[1])) >= r.cards for card in t.hand),
    # Briscola tricks
    "makes-bid": lambda t, r: _decides(t, r, calling=True),
    "breaks-bid": lambda t, r: _decides(t, r, calling=False),
    "takes-last": lambda t, r: not t.later and t.beats(t.card)
        and r.points == t.pot + t.worth(t.card) > 0,
    "takes-sure": lambda t, r: t.ours() and t.beats(t.card)
        and r.points == t.pot + t.worth(t.card) > 0,
    "loads-sure": lambda t, r: t.ours() and r.seat == t.top[0] and not t.beats(t.card)
        and r.points == t.worth(t.card) > 0,
    "leaves-it": lambda t, r: t.ours() and r.seat == t.top[0] and not t.beats(t.card),
    "asked": lambda t, r: t.card == t.view.called
        and ("say", r.seat, "play-it", ()) in t.view.events,
    "overtakes": lambda t, r: t.beats(t.card) and (r.seat, r.points) == (t.top[0], t.pot)
        and r.cards == len(t.beaters(t.card)) > 0,
    "guards": lambda t, r: t.beats(t.card) and t.friend(t.top[0]) and r.points == t.pot
        and r.cards == len(t.beaters(t.card)) > 0,
    "hard-to-beat": lambda t, r: t.beats(t.card) and r.cards == len(t.beaters(t.card)) > 0,
    "loads-friend": lambda t, r: r.seat == t.top[0] and t.friend(r.seat) and not t.beats(t.card)
        and r.points == t.worth(t.card) > 0,
    "loads-later": lambda t, r: r.seat in t.later and t.friend(r.seat)
        and r.points == t.worth(t.card) > 0,
    "past-caller": lambda t, r: not t.friend(t.view.caller) and r.points == t.worth(t.card) > 0
        and t.view.caller not in t.takers(t.card) and t.view.caller not in t.later,
    "loads-likely": lambda t, r: t.me == t.view.caller and r.points == t.worth(t.card) > 0
        and r.total > 50 and (r.seat in t.later or r.seat in t.takers(t.card)),
    "only-trumped": lambda t, r: t.card[1] == t.led and not t.same_suit(t.card, +1)
        and r.points == t.worth(t.card) > 0 and t.beats(t.card) and not t.view.carichi,
    "partner-later": lambda t, r: t.me == t.view.caller and any(map(t.friend, t.later))
        and r.points == t.worth(t.card) > 0,
    "defenders-later": lambda t, r: sum(map(t.friend, t.later)) >= r.total > 0
        and r.points == t.worth(t.card) > 0,
    "spares-points": lambda t, r: t.card in t.trumps and not t.worth(t.card)
        and t.plain and all(map(t.worth, t.plain)),
    "small-trump": lambda t, r: t.card in t.trumps and not t.worth(t.card) and t.beats(t.card)
        and t.later and r.total == len(t.trumps) > 1,
    "cannot-win": lambda t, r: r.seat == t.top[0] and not any(map(t.beats, t.view.legal))
        and not t.worth(t.card),
    "stays-hidden": lambda t, r: r.card == t.view.called and t.kept(r) and t.me != t.view.caller
        and not t.worth(t.card),
    "poor-trick": lambda t, r: 0 < r.points == t.pot < 10 and t.trumps and t.card in t.plain,
    "empty-trick": lambda t, r: t.table and not t.pot and t.trumps and t.card in t.plain,
    "foe-later": lambda t, r: r.seat in t.later and not t.friend(r.seat) and not t.worth(t.card),
    "risks-nothing": lambda t, r: r.total == len(t.later) > 0 and not t.worth(t.card)
        and t.card in t.plain,
    "gives-nothing": lambda t, r: not t.worth(t.card) and t.card in t.plain,
    "only-trumps": lambda t, r: not t.plain and t.card == min(t.hand, key=t.power),
    "cheapest": lambda t, r: r.points == t.worth(t.card) == min(map(t.worth, t.view.legal)) > 0,
    "cheapest-plain": lambda t, r: t.card in t.plain
        and r.points == t.worth(t.card) == min(map(t.worth, t.plain)) > 0,
    "keeps-master": lambda t, r: t.kept(r) and r.card in t.trumps and not t.same_suit(r.card, +1),
    "keeps-trump": lambda t, r: t.card in t.plain and r.card == max(t.trumps, key=t.power),
    "keeps-points": lambda t, r: t.kept(r) and r.points == t.worth(r.card) > t.worth(t.card),
    # King: the contract
    "picks-trump": lambda t, r: r.suit == t.action[-1]
        and (r.cards, r.total) == (len(t.suited(r.suit)), len(t.suited(r.suit, t.out))),
    "picks-notrump": lambda t, r: (r.cards, r.total) == (t.ranked("AKQ"), len(t.hand)),
    "picks-misere": lambda t, r: (r.cards, r.total) == (t.ranked("23456"), len(t.hand)),
    "picks-domino": lambda t, r: (r.cards, r.total) == (t.ranked("56789"), len(t.hand)),
    "spends-contract": lambda t, r: 0 < r.total
        == t.view.options["rounds"] - (t.view.deal_number - 1) // t.view.players - 1,
    # King: taking tricks
    "wins-last": lambda t, r: not t.later and t.beats(t.card),
    "wins-cheaply": lambda t, r: not t.later
        and t.card == min(filter(t.beats, t.view.legal), key=t.power),
    "wins-sure": lambda t, r: t.takers(t.card) == {t.me},
    "ruffs": lambda t, r: r.suit == t.led and not t.suited(t.led) and t.card in t.trumps
        and t.beats(t.card),
    "master": lambda t, r: r.suit == t.card[1] and t.beats(t.card) and not t.same_suit(t.card, +1)
        and t.view.trump,
    "forces": lambda t, r: t.beats(t.card) and r.seat == t.top[0]
        and r.cards == len(t.same_suit(t.card, +1)) > 0,
    "draws-trumps": lambda t, r: not t.table and t.card in t.trumps
        and (r.cards, r.total) == (len(t.trumps), len(t.suited(t.view.trump, t.out))),
    "shortens": lambda t, r: t.trumps and t.card in t.plain and r.suit == t.card[1]
        and r.cards == len(t.suited(r.suit)),
    "long-suit": lambda t, r: r.suit == t.card[1] and t.longest(r.suit)
        and r.cards == len(t.suited(r.suit)) > 1 and t.same_suit(t.card, +1),
    "promotes": lambda t, r: t.kept(r) and t.power(r.card) > t.power(t.card) > 0
        and r.card[1] == t.card[1] and t.same_suit(t.card, +1),
    "exits": lambda t, r: r.cards == len(t.same_suit(t.card, +1)) > 0,
    "cannot-beat": lambda t, r: r.card == t.top[1] and not any(map(t.beats, t.view.legal))
        and t.card == min(t.view.legal, key=t.power),
    "saves": lambda t, r: t.kept(r) and t.later and r.cards == len(t.beaters(r.card)) > 0,
    "holds-up": lambda t, r: t.kept(r) and t.beats(r.card) and not t.beats(t.card),
    # King: avoiding them
    "safe-lead": lambda t, r: r.suit == t.card[1] and t.same_suit(t.card, +1)
        and not t.same_suit(t.card, -1) and not t.table,
    "voids": lambda t, r: t.suited(r.suit) == [t.card],
    "low-lead": lambda t, r: r.suit == t.card[1] and r.total == len(t.suited(r.suit, t.out))
        and r.cards == len(t.same_suit(t.card, +1)) > 0,
    "sheds": lambda t, r: t.me not in t.takers(t.card) and r.points == t.worth(t.card) > 0,
    "ducks": lambda t, r: r.card == t.top[1] and t.me not in t.takers(t.card),
    "ducks-high": lambda t, r: r.card == t.top[1]
        and t.card == max([card for card in t.view.legal if not t.beats(card)], key=t.power),
    "dumps": lambda t, r: r.suit == t.led and not t.suited(t.led)
        and r.cards == len(t.same_suit(t.card, -1)) > 0,
    "cannot-follow": lambda t, r: r.suit == t.led and not t.suited(t.led),
    "clean-last": lambda t, r: not t.later and not t.pot + t.worth(t.card) and t.beats(t.card)
        and t.view.contract != "misere",
    "clean-so-far": lambda t, r: not t.pot + t.worth(t.card) and r.suit == t.led and t.never_void()
        and t.view.contract != "misere",
    "lowest-over": lambda t, r: r.card == t.top[1] and all(map(t.beats, t.view.legal))
        and t.card == min(t.view.legal, key=t.power) and r.cards == len(t.beaters(t.card)) > 0,
    "must-take": lambda t, r: all(t.takers(card) == {t.me} for card in t.view.legal)
        and t.card == max(t.view.legal, key=t.power),
    "keeps-low": lambda t, r: t.kept(r) and r.card == min(t.suited(t.card[1]), key=t.power),
    "may-be-beaten": lambda t, r: t.later and r.cards == len(t.beaters(t.card)) > 0,
    # Domino
    "opens-own": lambda t, r: r.cards == len(t.beyond(t.card, t.hand)) > 0,
    "ends-row": lambda t, r: not t.beyond(t.card, [*t.hand, *t.out]),
    "holds-back": lambda t, r: t.kept(r) and r.cards == len(t.beyond(r.card, t.out)) > 0,
    "keeps-move": lambda t, r: t.kept(r) and r.card in t.view.legal,
}
# fmt: on
