"""Which search a calling game needs, and when."""

from engine.bots.search.auction_evidence import Bidding
from engine.bots.search.auction_search import AuctionSearch
from engine.bots.search.calling_playout import NO_CARD, CallingPlayout, Stakes
from engine.bots.search.calling_search import OpeningSearch, PlaySearch
from engine.bots.search.decision import Search
from engine.bots.search.hindsight import Reopened
from engine.bots.search.worlds import Hands
from engine.bots.temperaments import Traits
from engine.games.calling.rules import CallingRules
from engine.games.calling.view import CallingView
from engine.games.cards import CARDS
from engine.games.view import Event


def search_for(view: CallingView, seed: int, traits: Traits) -> Search:
    if view.phase == "auction":
        return AuctionSearch(view, seed, traits)
    return (PlaySearch if view.called or view.carichi else OpeningSearch)(view, seed, traits)


def reopened(rules: CallingRules, events: list[Event], hands: Hands, first: int) -> Reopened:
    call = next(event for event in events if event.kind in ("call", "carichi"))
    called = CARDS.get(call.value, NO_CARD)
    playout = CallingPlayout(Stakes(rules), hands, first, call.seat, called, 0)
    blind = rules.players if rules.blind and called != NO_CARD else 0
    if blind:
        playout.play_blind(
            [CARDS[e.value] for e in events if e.kind in ("card", "covered")][:blind]
        )
    return Reopened("calling", playout, blind, lambda seat: Bidding(rules, events, seat))
