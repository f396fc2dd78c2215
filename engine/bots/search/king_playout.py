"""Playouts of King's trick contracts. Hands are sorted by suit, from the ace down."""

from engine.bots.search.playout import Outcome, Playout
from engine.bots.search.policy import Features, Weights
from engine.games.cards import RANKS, SUIT_OF, SUITS
from engine.games.king.contracts import Scoring
from engine.games.tricks import Tricks

# A feature is the way that a card would be played, with some of what else is known about it.
_LEAD, _FOLLOW, _DISCARD = 0, 1, 3  # the last two plus one, for a card that would take the trick
_WAYS = 10  # each of those five with a plain card, and with a trump or a penalty card
_UNBEATEN = 999  # a lead has nothing to beat
_BY_SPREAD = _WAYS * 30
_BY_THREAT = _BY_SPREAD + _WAYS * 64
_BY_HOLDING = _BY_THREAT + _WAYS * 64
SIZE = _BY_HOLDING + _WAYS * 240
# What is known of a card goes into its features by look-ups, as a playout's time is spent here.
_COUNTS = range(len(RANKS) + 1)
_SEATING = [min(left, 2) * 10 for left in _COUNTS]
_TOP = [_BY_HOLDING + min(above, 2) for above in _COUNTS]
_BOTTOM = [min(below, 3) * 15 for below in _COUNTS]
_LOWER = [min(own, 3) * 60 for own in _COUNTS]
_LENGTH = [_BY_THREAT + min(own - 1, 3) * 8 for own in _COUNTS]
# By way and by the cards above: the second feature for each count of cards out, then the others.
_PARTS = [
    [
        [
            *[_BY_SPREAD + way * 64 + min(above, 7) * 8 + min(out - above, 7) for out in _COUNTS],
            way * 30 + min(above, 4),
            way * 240 + min(above, 4) * 3,
            way * 64,
        ]
        for above in _COUNTS
    ]
    for way in range(_WAYS)
]


class KingPlayout(Playout):
    __slots__ = ("contract", "kernel", "live", "penalties", "tricks", "void_seats")

    def __init__(self, contract: Scoring, trump: str, hands: list[list[int]], first: int) -> None:
        self.contract = contract
        self.kernel = self.tricks = Tricks(contract.trick_rules(trump), hands, first)
        cards = sorted([card for hand in hands for card in hand], reverse=True)
        # By suit: the cards not yet played, the penalty cards among them, and who has shown out.
        self.live = [[c for c in cards if SUIT_OF[c] == suit] for suit in range(len(SUITS))]
        self.penalties = [[card for card in suit if contract.worth[card]] for suit in self.live]
        self.void_seats = [0] * len(SUITS)

    def best(
        self,
        cards: list[int],
        weights: Weights,
        noise: list[float],
        features_out: list[Features] | None = None,
    ) -> int:
        kernel = self.tricks
        trump, worth, power = kernel.trump, kernel.worth, kernel.power
        if played := len(kernel.trick):
            beat, seating = kernel.best, _SEATING[kernel.players - 1 - played]
            base = _FOLLOW if SUIT_OF[cards[0]] == kernel.led else _DISCARD
            if kernel.pot:
                seating += 5
        else:
            beat, seating, base = _UNBEATEN, _SEATING[-1], _LEAD
        lengths = [0, 0, 0, 0]
        for card in cards:
            lengths[SUIT_OF[card]] += 1
        trumps_out = 0 if trump < 0 else min(len(self.live[trump]) - lengths[trump], 3)
        top, choice, end, lower = -1e9, 0, -1, 0
        for card in cards:
            if not lower:  # the top card of the next suit
                suit = SUIT_OF[card]
                live, penalties, lower = self.live[suit], self.penalties[suit], lengths[suit]
                out, end, higher = len(live) - lower, end + lower, 0
                last: list[int] | None = None
                holding = _TOP[live.index(card)] + _BOTTOM[len(live) - 1 - live.index(cards[end])]
                threat = _LENGTH[lower]
                threat += (3 if penalties[-1] in cards else 1) if penalties else trumps_out
                if self.void_seats[suit] & ~(1 << kernel.turn):
                    threat += 32
                plain = base + 5 if suit == trump else base
            above = live.index(card) - higher
            higher += 1
            lower -= 1
            way = plain + 1 if power[card] > beat else plain
            if worth[card]:
                last = _PARTS[way + 5][above]
                menace = (1 if card > penalties[-1] else 0) + (3 if worth[card] < -1 else 0)
            elif _PARTS[way][above] is last and features_out is None:
                continue  # it would do just what the card above it does
            else:
                last = _PARTS[way][above]
                if penalties:
                    menace = 1 if card > penalties[-1] else 0
                else:
                    menace = 4 if trump >= 0 and not above else 0
            a, b = last[14] + seating, last[out]
            c, d = last[15] + holding + _LOWER[lower], last[16] + threat + menace
            score = weights[a] + weights[b] + weights[c] + weights[d] + noise[card]
            if score > top:
                top, choice = score, card
            if features_out is not None:
                features_out.append((a, b, c, d))
        return choice

    def play(self, card: int) -> None:
        kernel, suit = self.tricks, SUIT_OF[card]
        self.live[suit].remove(card)
        if kernel.worth[card]:
            self.penalties[suit].remove(card)
        if suit != kernel.led and kernel.trick:
            self.void_seats[kernel.led] |= 1 << kernel.turn
        kernel.play(card)

    def copy(self) -> "KingPlayout":
        twin = KingPlayout.__new__(KingPlayout)
        twin.contract = self.contract
        twin.kernel = twin.tricks = self.tricks.copy()
        twin.void_seats = self.void_seats[:]
        twin.live = [suit[:] for suit in self.live]
        twin.penalties = [suit[:] for suit in self.penalties]
        return twin

    def outcome(self, seat: int) -> Outcome:
        score = self.contract.scores(self.tricks.taken, self.tricks.points)[seat]
        return score, score
