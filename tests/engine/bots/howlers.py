"""Moves that a club player would shout at, found with none of the bots' code.

Each check lists the legal moves that would be its kind of howler, by what the seat can know.
"""

from tests.engine.coach.truth import Truth

SUITS = "CDHS"
LOAD = 10  # an ace, or the card that comes second
STAKE_STEPS = (71, 81, 91, 101, 111)


def howlers(match):
    """By kind: the howlers open to the seat on turn. A kind with none is left out."""
    if match.game == "briscola":  # its bots are judged on their own
        return {}
    t = Truth(match, match.to_move, "")
    found = {kind_of(check): check(t) for check in _checks(t)}
    return {kind: set(moves) for kind, moves in found.items() if moves}


def kind_of(check):
    return check.__name__.replace("_", " ")


def _checks(t):
    view = t.view
    if view.phase != "play":
        return BEFORE_PLAY[view.phase]
    if t.king:
        return WINNING if view.contract in ("trump", "notrump") else DUCKING
    if view.carichi or _spoken_to(t):
        return ()
    return BRISCOLA if view.trick and view.called else (loads_in_front_of_the_caller,)


# The auction and the call


def _named(t, action):
    return action[5:] if action.startswith("call:") else t.view.called_rank + action[-1]


def _missing(t, suit):
    return next(rank + suit for rank in t.order if rank + suit not in t.dealt)


def _outclasses(t, one, other):
    longer, richer = len(one) - len(other), t.worth(*one) - t.worth(*other)
    return (longer >= 0 and richer >= LOAD) or (longer >= 2 and richer >= 0)


def calls_past_a_higher_card(t):
    return [a for a in t.view.legal if a[5:] not in (*t.dealt, _missing(t, a[-1]))]


def calls_itself_on_a_short_suit(t):
    return [a for a in t.view.legal if a[5:] in t.dealt and len(t.suited(a[-1])) < 5]


def names_a_weak_suit(t):
    def trumps(called):
        return {called, *t.suited(called[1], t.dealt)}

    rank = t.view.called_rank
    calls = [rank + suit if rank else _missing(t, suit) for suit in SUITS]
    others = [trumps(card) for card in calls if card not in t.dealt]
    return [
        action
        for action in t.view.legal
        if any(_outclasses(t, other, trumps(_named(t, action))) for other in others)
    ]


def bids_a_rank_that_it_holds(t):
    """In its only good suit, which is too short to play alone. A bid of points means the two."""
    best, *others = sorted(map(t.suited, SUITS), key=len, reverse=True)
    if t.view.game != "chiamata" or len(best) > 4:
        return []
    if not all(len(best) > len(other) and _outclasses(t, best, other) for other in others):
        return []
    ranks = {a: a[4] if len(a) == 5 else "2" for a in t.view.legal if a.startswith("bid:")}
    return [action for action, rank in ranks.items() if rank + best[0][1] in best]


def passes_a_strong_hand(t):
    """Four of a suit with its two best cards, or five with the ace, and a rank or 65 still open."""
    for cards in map(t.suited, SUITS):
        ranks = {card[0] for card in cards}
        strong = "A" in ranks and len(cards) >= (4 if t.order[1] in ranks else 5)
        words = ["65"] if t.view.game == "biscambiggia" else set(t.order) - ranks
        if strong and any(f"bid:{word}" in t.view.legal for word in words):
            return ["pass"]
    return []


def leaps(view):
    """The bids of chiamata that commit to ten points more than the last bid did."""
    last = view.bid or view.options.get("target", 999)
    bids = [a for a in view.legal if view.game == "chiamata" and a[4:].isdigit()]
    return [action for action in bids if int(action[4:]) >= last + 10]


def leaps_for_nothing(t):
    rising = t.view.options.get("stakes") == "rising"
    return [a for a in leaps(t.view) if not (rising and int(a[4:]) in STAKE_STEPS)]


# Briscola's tricks


def _foe(t, seat):
    known = t.view.partner is not None or seat == t.view.caller
    return known and not t.friend(seat)


def _friend(t, seat):
    return seat == t.me or (t.view.partner is not None and t.friend(seat))


def _spoken_to(t):
    """Its side has asked for something, which excuses it."""
    events = t.view.events
    start = max([at for at, event in enumerate(events) if event.kind == "trick"], default=0)
    ordered = t.view.called in t.hand and any(event.value == "play-it" for event in events)
    return ordered or any(e.kind == "say" and _friend(t, e.seat) for e in events[start:])


def _lost(t):
    holder, top = t.top
    return _foe(t, holder) and (not t.beaters(top) or all(_foe(t, seat) for seat in t.later))


def _won(t):
    holder, top = t.top
    return _friend(t, holder) and (not t.beaters(top) or all(_friend(t, s) for s in t.later))


def _needs(t):
    """The points that its side, and the other, still need, as far as it knows."""
    view, seats = t.view, range(t.view.players)
    goal = view.bid if t.me in t.callers else 121 - view.bid
    ours = sum(view.points[seat] for seat in seats if _friend(t, seat))
    theirs = sum(view.points[seat] for seat in seats if _foe(t, seat))
    return goal - ours, 121 - goal - theirs


def _routine(t):
    """Neither the last two tricks, nor one that may decide the deal."""
    return len(t.hand) > 2 and not any(0 < need <= t.pot + 11 for need in _needs(t))


def _losers(t):
    return [card for card in t.view.legal if not t.beats(card)]


def _winners(t):
    return [card for card in t.view.legal if t.beats(card)]


def feeds_a_known_enemy(t):
    cheapest = min([t.worth(card) for card in _losers(t) if card in t.plain], default=99)
    return _lost(t) and [card for card in _losers(t) if t.worth(card) >= cheapest + 3]


def loads_in_front_of_the_caller(t):
    """The enemy caller plays last, and any trump of the several out would take the trick."""
    if t.later[-1:] != [t.view.caller] or not _foe(t, t.view.caller) or len(t.hand) <= 3:
        return []
    trumped = any(card[1] == t.view.trump for _, card in t.table)
    exposed = not t.view.called or (not trumped and len(t.suited(t.view.trump, t.out)) >= 3)
    spare = any(t.worth(card) < 3 for card in t.plain)
    return exposed and spare and [card for card in t.plain if t.worth(card) >= LOAD]


def throws_a_trump_away(t):
    spare = any(not t.worth(card) for card in _losers(t) if card in t.plain)
    return spare and _lost(t) and [card for card in _losers(t) if card in t.trumps]


def trumps_a_friends_trick(t):
    return _won(t) and t.plain and _routine(t) and [c for c in _winners(t) if c in t.trumps]


def starves_a_friends_trick(t):
    loaded = any(t.worth(card) >= LOAD for card in t.plain) and t.suited(t.view.trump, t.out)
    open_ = t.view.unmasked and len(t.hand) > 2
    return open_ and loaded and _won(t) and [card for card in t.plain if t.worth(card) < 3]


def lets_a_rich_trick_go(t):
    if t.later or not _foe(t, t.top[0]) or not _winners(t) or len(t.hand) <= 2:
        return []
    free = any(card in t.plain for card in _winners(t))
    return t.pot >= (LOAD if free else 2 * LOAD) and _losers(t)


def lets_the_deal_go(t):
    if t.later or not _foe(t, t.top[0]) or not _winners(t):
        return []
    return 0 < _needs(t)[1] <= t.pot and _losers(t)


def wastes_the_top_trump(t):
    """Last to play: on a trick worth nothing, or one that a small trump would take."""
    if t.later or not _routine(t):
        return []
    trumps = [card for card in _winners(t) if card in t.trumps]
    small = any(t.beaters(card) and t.worth(card) < LOAD for card in trumps)
    empty = not t.pot and any(not t.worth(card) for card in t.plain)
    return (small or empty) and [c for c in trumps if not t.beaters(c) and t.worth(c) >= LOAD]


# King


def names_short_trumps(t):
    longest = max(len(t.suited(suit)) for suit in SUITS)
    named = [action for action in t.view.legal if action.startswith("contract:trump:")]
    return [action for action in named if len(t.suited(action[-1])) <= longest - 3]


def _apart(t, high, low):
    """Of one suit, with a card between them that another seat holds."""
    return high[1] == low[1] and set(t.same_suit(high, -1)) & set(t.same_suit(low, +1))


def lets_a_trick_go(t):
    following = t.table and not t.later and t.suited(t.led)
    return following and _winners(t) and _losers(t)


def wastes_an_honour(t):
    """A lower card of its suit would lose the trick as well, or win it as surely."""
    groups = [_losers(t), [] if t.later else _winners(t)] if t.table else []
    return [
        card
        for cards in groups
        for card in cards
        if card[0] in "AKQJ" and any(_apart(t, card, other) for other in cards)
    ]


def undertrumps(t):
    return t.table and t.plain and [card for card in _losers(t) if card in t.trumps]


def keeps_the_king_of_hearts(t):
    shed = t.table and t.worth("KH") >= 8 and "KH" in _losers(t)
    return shed and [card for card in t.view.legal if card != "KH"]


def keeps_a_dangerous_card(t):
    """It ducks with a card that is lower, and no dearer, than an honour that would duck too."""
    cards = _losers(t) if t.table else []
    honours = [card for card in cards if card[0] in "AKQJ"]
    return [
        card
        for card in cards
        if any(_apart(t, high, card) and t.worth(high) >= t.worth(card) for high in honours)
    ]


def takes_a_penalty_that_it_could_duck(t):
    """A queen when queens count, or the king of hearts when he does."""
    dear = not t.later and any(t.worth(card) >= 2 for _, card in t.table)
    return dear and _losers(t) and _winners(t)


def wins_with_its_own_penalty(t):
    if not t.table or all(map(t.worth, t.view.legal)):
        return []
    return [c for c in _winners(t) if t.worth(c) >= 2 and not (t.later and t.beaters(c))]


def opens_a_row_for_the_others(t):
    """With a seven that is its only card of the suit, while it could add to an open row."""
    sevens = [card for card in t.view.legal if card[0] == "7"]
    return len(sevens) < len(t.view.legal) and [c for c in sevens if len(t.suited(c[1])) == 1]


BEFORE_PLAY = {
    "auction": (passes_a_strong_hand, bids_a_rank_that_it_holds, leaps_for_nothing),
    "call": (calls_past_a_higher_card, calls_itself_on_a_short_suit, names_a_weak_suit),
    "suit": (names_a_weak_suit,),
    "contract": (names_short_trumps,),
    "domino": (opens_a_row_for_the_others,),
}
BRISCOLA = (
    feeds_a_known_enemy,
    loads_in_front_of_the_caller,
    throws_a_trump_away,
    trumps_a_friends_trick,
    starves_a_friends_trick,
    lets_a_rich_trick_go,
    lets_the_deal_go,
    wastes_the_top_trump,
)
WINNING = (lets_a_trick_go, wastes_an_honour, undertrumps)
DUCKING = (
    keeps_the_king_of_hearts,
    keeps_a_dangerous_card,
    takes_a_penalty_that_it_could_duck,
    wins_with_its_own_penalty,
)
KINDS = {
    kind_of(check): None
    for checks in (*BEFORE_PLAY.values(), BRISCOLA, WINNING, DUCKING)
    for check in checks
}
