"""The moves worth thinking about. Normal, the expert and the coach choose only among these."""

from engine.bots.calling.appraisal import best_call
from engine.bots.calling.bidding import LEAP, bid_terms, count, dealt_hand, raises_stakes
from engine.bots.calling.play import RICH, Outlook, heed
from engine.games.calling.view import CallingView
from engine.games.cards import CARDS, NAMES, SUIT_OF, SUITS
from engine.games.pack import ALL_POINTS

_NEAR = 6  # points by which the count of a call may fall short of the best
_ALONE = 5  # trumps, with fewer of which nobody chooses to play alone
_CHEAP, _SPARE = 70, 10  # a bid, and the points by which a hand that must make it counts more
_ACE = 11
_ENDING = 2  # cards in hand, with which the lead may matter more than this trick


def sensible(view: CallingView) -> list[str]:
    if view.phase == "auction":
        bids = _bids(view) if view.rules.chiamata else list(view.legal)
        return [action for action in bids if action != "pass" or not _must_bid(view, bids)]
    if view.phase != "play":
        return _calls(view)
    if not view.called:
        return list(view.legal) if view.carichi else _blind(view)
    trick = _Trick(view, view.rules)
    asked, kept = heed(view, trick), trick.hand
    following = (trick.decisive, trick.lost, trick.won, trick.wasteful) if view.trick else ()
    for barred in (*following, trick.exposed):
        bad = barred(view)
        kept = [card for card in kept if card not in bad] or kept
    return [NAMES[card] for card in trick.hand if card in kept or card == asked]


def _bids(view: CallingView) -> list[str]:
    """A bid commits to a rank, which must suit the hand. Points wait until the ranks are gone.

    Only a bid that raises the stakes may skip them, and never as the auction's first.
    """
    order, hand = view.rules.order, view.hand
    ranks = "".join([rank for rank in order if f"bid:{rank}" in view.legal])
    most = best_call(order, hand, ranks or order[-1])[0]
    own = best_call(order, hand, order)[1][1]
    long = sum([card[1] == own for card in hand]) >= _ALONE
    suits = {
        rank: best_call(order, hand, rank)[0] >= most - _NEAR and (long or rank + own not in hand)
        for rank in ranks or order[-1]
    }

    def sound(word: str) -> bool:
        if len(word) == 1:
            return suits[word]
        step = not ranks and int(word) < view.bid + LEAP
        near = view.bidder is not None and int(word) <= max(view.bid, view.rules.target + 1) + LEAP
        return suits[order[-1]] and (step or (near and raises_stakes(view.rules, int(word))))

    return [action for action in view.legal if action[:4] != "bid:" or sound(action[4:])]


def _must_bid(view: CallingView, bids: list[str]) -> bool:
    """Whether the cheapest of these is far too cheap to refuse."""
    word = next((action[4:] for action in bids if action[:4] == "bid:"), "")
    if not word:
        return False
    points, ranks = bid_terms(view.rules, word)
    return points <= _CHEAP and best_call(view.rules.order, view.hand, ranks)[0] >= points + _SPARE


def _blind(view: CallingView) -> list[str]:
    """No ace goes on a blind trick to which the caller plays last."""
    exposed = view.seat != view.caller == view.dealer
    light = [card for card in view.legal if view.worth[CARDS[card]] < RICH]
    return light if exposed and light else list(view.legal)


def _calls(view: CallingView) -> list[str]:
    """The highest card that it lacks, in one of its best suits. A long suit may play alone."""
    order, hand = view.rules.order, dealt_hand(view)
    counts: dict[str, int] = {}
    alone = []
    for suit in SUITS:
        held = [rank for rank in order if rank + suit in hand]
        rank = view.called_rank or next(rank for rank in order if rank not in held)
        action = f"trump:{suit}" if view.phase == "suit" else f"call:{rank}{suit}"
        counts[action] = count(view, rank + suit)
        if len(held) >= _ALONE and count(view, held[0] + suit) >= view.bid - _NEAR:
            alone.append(f"call:{held[-1]}{suit}")
    least = max(counts.values()) - _NEAR
    return [each for each in view.legal if each in alone or counts.get(each, -ALL_POINTS) >= least]


class _Trick(Outlook):
    """Each rule lists the cards that it bars, going only by what this seat knows for certain."""

    def sides(self, view: CallingView) -> tuple[list[int], list[int]]:
        """Its friends, itself included, and its enemies."""
        seats, callers = range(view.players), (view.caller, view.partner)
        if view.partner is None:
            return [view.seat], [seat for seat in seats if seat == view.caller != view.seat]
        friends = [seat for seat in seats if (seat in callers) == (view.seat in callers)]
        return friends, [seat for seat in seats if seat not in friends]

    def settled_for(self, side: list[int]) -> bool:
        top = max(self.table.trick, key=self.power)
        safe = self.unbeatable(top) or all(seat in side for seat in self.later)
        return safe and self.table.winner in side

    def needs(self, view: CallingView) -> tuple[int, int]:
        """The points that each side lacks to win the deal."""
        goal = view.bid if view.seat in (view.caller, view.partner) else ALL_POINTS + 1 - view.bid
        ours, theirs = [sum([view.points[seat] for seat in side]) for side in self.sides(view)]
        return goal - ours, ALL_POINTS + 1 - goal - theirs

    def routine(self, view: CallingView) -> bool:
        most = self.table.pot + _ACE
        return len(self.hand) > _ENDING and not any(0 < need <= most for need in self.needs(view))

    def plain(self, cards: list[int]) -> list[int]:
        return [card for card in cards if SUIT_OF[card] != self.trump]

    def losers(self) -> list[int]:
        return [card for card in self.hand if card not in self.winners]

    def exposed(self, view: CallingView) -> list[int]:
        """No ace goes on an untrumped trick to which the enemy caller plays last."""
        last, trick = self.later[-1:], self.table.trick
        if last != [view.caller] or view.caller not in self.sides(view)[1]:
            return []
        plain, trumps_out = self.plain(self.hand), len(self.out) - len(self.plain(self.out))
        early = min(len(self.hand) - 1, trumps_out) > _ENDING and self.plain(trick) == trick
        spare = any(self.worth[card] < RICH for card in plain)
        return [card for card in plain if self.worth[card] >= RICH and early and spare]

    def decisive(self, view: CallingView) -> list[int]:
        """Last to play, it takes an enemy's trick that is rich or would lose the deal."""
        if self.later or not self.winners or self.table.winner not in self.sides(view)[1]:
            return []
        pot = self.table.pot
        rich = len(self.hand) > _ENDING and pot >= (RICH if self.plain(self.winners) else 2 * RICH)
        return self.losers() if rich or 0 < self.needs(view)[1] <= pot else []

    def lost(self, view: CallingView) -> list[int]:
        """A trick left to the enemy gets the fewest points, and no trump that can be kept."""
        if not self.settled_for(self.sides(view)[1]):
            return []
        losers, worth = self.losers(), self.worth
        plain = self.plain(losers)
        least = min([worth[card] for card in plain], default=ALL_POINTS)
        trumps = sorted([card for card in losers if card not in plain], key=self.power)
        dearer = [card for card in plain if worth[card] > least]
        return dearer + trumps[1:] + [card for card in trumps if worth[card] >= least]

    def won(self, view: CallingView) -> list[int]:
        """A friend's safe trick is not trumped, and gets an ace that may find no better home."""
        plain = self.plain(self.hand)
        if not plain or not self.settled_for(self.sides(view)[0]):
            return []
        barred = [card for card in self.winners if card not in plain and self.routine(view)]
        loaded = any(self.worth[card] >= RICH for card in plain) and len(self.hand) > _ENDING
        if view.unmasked and loaded and self.plain(self.out) != self.out:
            barred += [card for card in plain if self.worth[card] < RICH]
        return barred

    def wasteful(self, view: CallingView) -> list[int]:
        """Last to play, it keeps the top trump if a small one will do, or nothing is at stake."""
        if self.later or not self.routine(view):
            return []
        worth = self.worth
        trumps = [card for card in self.winners if SUIT_OF[card] == self.trump]
        small = any(worth[card] < RICH and not self.unbeatable(card) for card in trumps)
        empty = not self.table.pot and not all(worth[card] for card in self.plain(self.hand))
        tops = [card for card in trumps if worth[card] >= RICH and self.unbeatable(card)]
        return tops if small or empty else []
