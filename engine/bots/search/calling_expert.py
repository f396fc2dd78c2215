"""Which search a calling game needs, and when."""

from engine.bots.search.auction_search import AuctionSearch
from engine.bots.search.calling_search import OpeningSearch, PlaySearch
from engine.bots.search.decision import Search
from engine.bots.temperaments import Traits
from engine.games.calling.view import CallingView


def search_for(view: CallingView, seed: int, traits: Traits) -> Search:
    if view.phase == "auction":
        return AuctionSearch(view, seed, traits)
    return (PlaySearch if view.called or view.carichi else OpeningSearch)(view, seed, traits)
