"""What each reason asserts and implies. `t` is the `Truth` of the position, and `r` the reason.

A "will" is checked against the open hands. A "may" must be possible in some deal that the seat
cannot rule out.
"""

USEFUL = {"notrump": "AKQ", "misere": "23456", "domino": "56789"}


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
    "monte": lambda t, r: r.points == t.worth(*t.hand) <= t.view.options["monte"],
    "no-monte": lambda t, r: r.points == t.worth(*t.hand) > t.view.options["monte"],
    "never-monte": lambda t, r: t.view.options["monte"] == "no",
    "keeps-bid": lambda t, r: [e.seat for e in t.view.events if e.kind == "bid"][-1] == t.me,
    "keeps-defence": lambda t, r: t.view.bid > 70 and t.view.bidder != t.me,
    "keeps-hand": lambda t, r: t.holds(r),
    "bids": lambda t, r: t.holds(r) and r.card in t.suited(r.suit, t.out) and _callable(t, r),
    "bids-stakes": lambda t, r: t.holds(r) and t.view.options["stakes"] == "rising"
        and t.action == f"bid:{51 + 10 * r.total}" and r.total > 1,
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
    "wins-deal": lambda t, r: t.ours()
        and 60 < r.total <= t.side_points() + t.pot + t.worth(t.card),
    "draws-turned": lambda t, r: t.takers(t.card) == {r.seat} and r.card == t.stock[-1]
        and t.draws_turned(r.seat) == t.me,
    "loser-draws": lambda t, r: r.card == t.stock[-1]
        and all(t.friend(seat) != t.friend(t.draws_turned(seat)) for seat in range(len(t.hands))),
    "stays-last": lambda t, r: not t.pot + t.worth(t.card) and not t.later
        and t.takers(t.card) == {r.seat} and (r.seat - 1) % len(t.hands) == t.me,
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
        and r.points == t.worth(t.card) > 0 and t.beats(t.card) and not t.follow,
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
    "keeps-master": lambda t, r: t.kept(r) and r.card in t.trumps and not t.same_suit(r.card, +1)
        and not any(t.power(card) > t.power(r.card) for card in t.stock),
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
    "saves": lambda t, r: t.kept(r) and r.cards == len(t.threats(r.card)) > 0,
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
        and t.card == min(t.view.legal, key=t.power) and r.cards == len(t.threats(t.card)) > 0,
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


def _lower_call(t, r):
    """A lower rank can be bid, and a better card than any it allows is missing."""
    at = t.order.index(r.card[0])
    missing = [rank for rank in t.order[: at + 1] if rank + r.card[1] not in t.hand]
    return missing and any(f"bid:{rank}" in t.view.legal for rank in t.order[at + 1 :])


def _drives_out(t, r):
    rest = [card for card in t.suited(r.suit) if card != t.card]
    return any(len(t.same_suit(card, +1)) <= len(rest) * len(t.later) for card in rest)


def _clean_replies(t):
    return t.can_reply(t.later, [c for c in t.suited(t.led, t.out) if not t.worth(c)], {})


# What a reader takes from a sentence besides its words. The rest say no more than they state.
# fmt: off
IMPLIED = {
    "keeps-hand": lambda t, r: t.longest(r.suit),
    "bids": lambda t, r: r.cards,
    "bids-stakes": lambda t, r: r.cards,
    "calls": lambda t, r: r.cards,
    "calls-own": lambda t, r: r.cards,
    "pass-short": lambda t, r: all(len(t.suited(suit)) == r.cards for suit in "CDHS"),
    "pass-weak": lambda t, r: r.cards < 5 and r.points < 21,
    "pass-rank": _lower_call,
    "carichi": lambda t, r: r.cards,
    "blind-short": lambda t, r: r.cards <= 2,
    "wins-deal": lambda t, r: t.side_points() <= 60,
    "draws-turned": lambda t, r: t.worth(r.card) > t.worth(t.card),
    "loser-draws": lambda t, r: t.worth(r.card) > t.worth(t.card)
        and any(t.may_take(seat) for seat in range(len(t.hands)) if not t.friend(seat)),
    "stays-last": lambda t, r: len(t.hand) > 1 and any(map(t.beats, t.hand)),
    "loads-sure": lambda t, r: t.known(r.seat),
    "leaves-it": lambda t, r: t.known(r.seat),
    "overtakes": lambda t, r: t.later and not (t.known(r.seat) and t.friend(r.seat)),
    "guards": lambda t, r: t.known(t.top[0]) and len(t.threats(t.top[1])) > len(t.threats(t.card)),
    "hard-to-beat": lambda t, r: r.cards <= 2 and t.threats(t.card) and t.may_take(t.me),
    "loads-friend": lambda t, r: t.known(r.seat) and t.may_take(r.seat),
    "loads-later": lambda t, r: t.known(r.seat) and t.may_take(r.seat),
    "past-caller": lambda t, r: not t.known_foes([t.after(t.card)[0], *t.later]),
    "loads-likely": lambda t, r: not t.known(r.seat) and t.may_take(r.seat),
    "only-trumped": lambda t, r: not t.view.trump or t.threats(t.card),
    "partner-later": lambda t, r: not t.view.unmasked and t.view.called in t.beaters(t.card),
    "defenders-later": lambda t, r: r.total
        <= sum(t.friend(seat) and t.may_take(seat, t.view.called) for seat in t.later),
    "small-trump": lambda t, r: t.may_take(t.me),
    "cannot-win": lambda t, r: not (t.known(r.seat) and t.friend(r.seat)),
    "stays-hidden": lambda t, r: not t.view.unmasked,
    "poor-trick": lambda t, r: t.to_come() > t.pot and any(map(t.beats, t.trumps)),
    "empty-trick": lambda t, r: t.to_come() and any(map(t.beats, t.trumps)),
    "foe-later": lambda t, r: t.known(r.seat) and t.may_take(r.seat),
    "picks-trump": lambda t, r: r.cards > r.total / (t.view.players - 1),
    **{f"picks-{name}": lambda t, r: t.share(USEFUL[t.action[9:]]) >= 0 and r.cards > 1
       for name in USEFUL},
    "spends-contract": lambda t, r: t.share(USEFUL[t.action[9:]]) < 0
        or t.ranked(USEFUL[t.action[9:]]) < 2,
    "wins-cheaply": lambda t, r: len([*filter(t.beats, t.view.legal)]) > 1,
    "ruffs": lambda t, r: t.threats(t.card),
    "master": lambda t, r: t.threats(t.card),
    "draws-trumps": lambda t, r: r.total,
    "shortens": lambda t, r: r.cards <= 2 and t.may_outlast(t.suited(r.suit, t.out), r.cards),
    "long-suit": _drives_out,
    "promotes": lambda t, r: t.suited(t.led, t.threats(t.card)),
    "exits": lambda t, r: r.cards > 1 or not t.same_suit(t.card, -1),
    "saves": lambda t, r: t.beats(r.card),
    "voids": lambda t, r: t.may_outlast(t.suited(r.suit, t.out)),
    "low-lead": lambda t, r: not t.table and 2 * r.cards >= r.total,
    "dumps": lambda t, r: t.me not in t.takers(t.card),
    "cannot-follow": lambda t, r: t.me not in t.takers(t.card),
    "clean-so-far": lambda t, r: t.later and _clean_replies(t),
    "keeps-low": lambda t, r: t.may_outlast(t.same_suit(r.card, +1)),
    "may-be-beaten": lambda t, r: any(map(t.may_take, t.later)),
}
# fmt: on


def holds(truth, reason):
    implied = IMPLIED.get(reason.code)
    return CLAIMS[reason.code](truth, reason) and (not implied or implied(truth, reason))
