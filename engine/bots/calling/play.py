"""Rules of thumb for playing a card at briscola."""

from engine.bots import position
from engine.bots.calling import sides
from engine.bots.calling.appraisal import best_call
from engine.bots.temperaments import Traits
from engine.games.calling.rules import CallingRules
from engine.games.calling.talk import PLAY_IT
from engine.games.calling.view import CallingView
from engine.games.cards import CARDS, NO_SUIT, SUIT_OF

RICH = 10  # the points that make a trick worth a good trump
_TRUSTED = 0.6
_EARLY = 6  # cards in hand


class Outlook:
    """The trick on the table, as one seat weighs it."""

    def __init__(self, view: CallingView, rules: CallingRules) -> None:
        self.trump = SUIT_OF[CARDS[view.called]] if view.called else NO_SUIT
        self.worth = rules.worth
        self.table = table = position.table(view, rules.trick_rules(self.trump))
        self.hand = [CARDS[name] for name in view.legal or view.hand]
        self.out = position.unseen(view, rules.deck)
        self.friend = [chance >= _TRUSTED for chance in sides.friendship(view, rules)]
        waiting = position.yet_to_play(view)
        self.later = waiting[waiting.index(view.seat) + 1 :] if view.seat in waiting else waiting
        self.threats = [seat for seat in self.later if not self.friend[seat]]
        self.ours = bool(table.trick) and self.friend[table.winner]
        self.winners = [card for card in self.hand if self.power(card) > table.best]

    def power(self, card: int) -> int:
        table = self.table
        return table.power[card] if table.trick else table.powers[SUIT_OF[card]][card]

    def unbeatable(self, card: int) -> bool:
        table = self.table
        power = table.power if table.trick else table.powers[SUIT_OF[card]]
        return all(power[other] <= power[card] for other in self.out)

    def cost(self, card: int) -> tuple[int, int]:
        """How much it hurts to part with a card."""
        trump = 5 if SUIT_OF[card] == self.trump else 0
        return self.worth[card] + trump, self.table.powers[SUIT_OF[card]][card]

    def low(self) -> int:
        return min(self.hand, key=self.cost)

    def load(self) -> int:
        """The most points that can be given without spending a trump."""
        plain = [card for card in self.hand if SUIT_OF[card] != self.trump]
        return max(plain, key=self.worth.__getitem__) if plain else self.low()


def card(view: CallingView, traits: Traits) -> int:
    rules = view.rules
    if not view.called and not view.carichi:
        return _blind(view, rules)
    look = Outlook(view, rules)
    heeded = heed(view, look)
    if heeded is not None:
        return heeded
    if view.carichi:
        return _without_trumps(look)
    usual = _follow(view, look) if view.trick else _lead(view, look)
    if traits.secretive and usual in giveaways(view, look):
        look.hand.remove(usual)
        return look.low()
    return usual


def giveaways(view: CallingView, look: Outlook) -> list[int]:
    """The cards that would show a secret partner up early, for a trick that is not yet rich."""
    hidden = view.partner == view.seat != view.caller and not view.unmasked
    if not hidden or len(view.hand) < _EARLY or look.table.pot >= RICH:
        return []
    assert view.caller is not None
    loud = [card for card in look.hand if sides.clue(look.table, card, view.caller) > 1]
    return [CARDS[view.called], *loud]


def said(view: CallingView) -> list[tuple[int, str]]:
    """Who has said what in this trick, the latest first. A play-it stands until it is obeyed."""
    phrases, this_trick = [], True
    for event in reversed(view.events):
        this_trick = this_trick and event.kind != "trick"
        if event.kind == "say" and (this_trick or (event.value == PLAY_IT and not view.unmasked)):
            phrases.append((event.seat, event.value))
    return phrases


def heed(view: CallingView, look: Outlook) -> int | None:
    """The card that this seat's side has asked for, or that it has promised."""
    for seat, phrase in said(view):
        if phrase == PLAY_IT and view.called in view.legal:
            return CARDS[view.called]
        if seat == view.seat:
            if phrase in ("load-it", "leave-it") and look.winners and not _safe(view, look):
                return _take(look)
        elif view.unmasked and look.friend[seat]:
            if phrase == "load-it":
                return look.load()
            if phrase in ("play-low", "leave-it"):
                return look.low()
            if phrase == "trump-it" and any(SUIT_OF[each] == look.trump for each in look.winners):
                return _take(look)
    return None


def blind_card(rules: CallingRules, hand: list[int], trick: list[int], trump: int) -> int:
    """With trumps unknown, keep the points at home. The caller, who knows, trumps a rich trick."""
    trumps = [card for card in hand if SUIT_OF[card] == trump]
    if trumps and sum([rules.worth[card] for card in trick]) >= RICH:
        return max(trumps, key=rules.worth.__getitem__)
    return min(reversed(hand), key=lambda card: rules.worth[card] + 5 * (card in trumps))


def _blind(view: CallingView, rules: CallingRules) -> int:
    meant = CARDS[best_call(rules.order, view.hand, view.called_rank)[1]]
    trump = SUIT_OF[meant] if view.seat == view.caller else NO_SUIT
    # A covered card's worth is known from its rank, so any suit stands in for its own.
    trick = [CARDS[play.card[0] + "C"] for play in view.trick]
    return blind_card(rules, position.own_hand(view), trick, trump)


def _lead(view: CallingView, look: Outlook) -> int:
    # With the caller last to play, an exposed partner leads points for the caller to take.
    if view.unmasked and view.seat == view.partner and look.later[-1] == view.caller:
        return look.load()
    return look.low()


def _safe(view: CallingView, look: Outlook) -> bool:
    """Whether this seat's side can count on the trick as it stands."""
    if not look.ours:
        return False
    held_with = next(card for card in look.table.trick if look.power(card) == look.table.best)
    if not look.threats or look.unbeatable(held_with):
        return True
    high_trump = SUIT_OF[held_with] == look.trump and look.worth[held_with] >= 3
    return high_trump and view.caller not in look.threats and look.table.winner == view.caller


def _take(look: Outlook) -> int:
    """The card with which to go for the trick."""
    sure = [card for card in look.winners if not look.threats or look.unbeatable(card)]
    if not sure:
        return max(look.winners, key=look.power)
    plain = [card for card in sure if SUIT_OF[card] != look.trump]
    return max(plain, key=look.worth.__getitem__) if plain else min(sure, key=look.power)


def _follow(view: CallingView, look: Outlook) -> int:
    pot = look.table.pot
    if _safe(view, look):
        return look.load()
    trumps = [card for card in look.winners if SUIT_OF[card] == look.trump]
    closing = len(look.hand) <= 3
    if look.winners and not look.threats:
        card = _take(look)
        if card not in trumps:
            return card if pot + look.worth[card] else look.low()
        if pot >= (RICH if look.worth[card] >= 4 else 4) or closing:
            return card
    if look.later and look.later[-1] == view.caller and look.friend[view.caller]:
        return look.load() if look.table.best < look.power(CARDS[view.called]) else look.low()
    if trumps and pot >= RICH:
        card = _take(look)
        if look.unbeatable(card) or look.worth[card] < RICH:
            return card
        return min(trumps, key=look.power)
    return look.low()


def _without_trumps(look: Outlook) -> int:
    sure = [card for card in look.winners if look.unbeatable(card)]
    if look.table.trick and not look.threats:
        sure = look.hand if look.ours else look.winners
    elif look.ours and any(map(look.unbeatable, look.table.trick[:1])):
        sure = look.hand
    return max(sure, key=look.worth.__getitem__) if sure else look.low()
