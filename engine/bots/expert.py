"""The expert's search, for play and for the coach."""

from collections.abc import Iterator, Sequence
from itertools import islice

from engine.bots.search.auction_search import AuctionSearch
from engine.bots.search.calling_search import OpeningSearch, PlaySearch
from engine.bots.search.decision import CardSearch, Search
from engine.bots.search.king_search import ContractSearch, DominoSearch, TrickSearch
from engine.bots.search.race import Analysis as Analysis
from engine.bots.search.race import Budget, Stop
from engine.bots.search.worlds import World
from engine.bots.temperaments import PLAIN, Traits
from engine.games.cards import CARDS
from engine.games.view import View

_CARDS_PER_SEARCH = 52_000  # cards played in one search's playouts, counting...
_OVERHEAD = 25  # ...so many for the upkeep of each
_BELIEF_SAMPLES = 150
_NEW_DEAL_VALUE = 0.5  # about what an expert expects from a deal that it has not seen


def default_playouts(view: View) -> int:
    """Fewer while many cards remain, so that every move takes about as long."""
    return _CARDS_PER_SEARCH // (sum(view.hand_sizes) + _OVERHEAD)


def search_for(view: View, seed: int, traits: Traits = PLAIN) -> Search:
    match view.phase:
        case "auction":
            return AuctionSearch(view, seed, traits)
        case "contract":
            return ContractSearch(view, seed, traits)
        case "domino":
            return DominoSearch(view, seed, traits)
        case "play" if view.contract:
            return TrickSearch(view, seed, traits)
        case "play" if view.called or view.carichi:
            return PlaySearch(view, seed, traits)
        case "play" | "call" | "suit":
            return OpeningSearch(view, seed, traits)
        case "undealt" | "done":
            raise ValueError("no deal is in progress")


def analyse(
    view: View,
    seed: int = 0,
    playouts: int | None = None,
    stop: Stop | None = None,
    keep: Sequence[str] = (),
    traits: Traits = PLAIN,
) -> Analysis:
    """Value every legal action of the seat on turn.

    Hopeless actions get few playouts, unless they are in `keep`. The search ends early when
    `stop()` is true; without it, the result depends on the other arguments alone.
    """
    if not view.legal:
        raise ValueError("only the seat to move has actions to analyse")
    search = search_for(view, seed, traits)
    sampled: list[World] = []

    def worlds() -> Iterator[World]:
        for world in search.worlds():
            sampled.append(world)
            yield world

    found = search.run(worlds(), Budget(playouts or default_playouts(view), stop, keep))
    return found._replace(partner=_holders(view, sampled))


def monte(view: View, seed: int = 0, playouts: int | None = None, stop: Stop | None = None) -> str:
    """The seat's monte, if it has one and expects less from these cards than from new ones."""
    if view.phase != "auction" or not view.interjections or view.bidder == view.seat:
        return ""
    search = AuctionSearch(view, seed)
    budget = Budget(playouts or default_playouts(view), stop)
    redeal = _NEW_DEAL_VALUE * (2 if view.rules.double_redeal else 1)
    return view.monte if search.value_of_staying_in(search.worlds(), budget) < redeal else ""


def expectation(view: View, seed: int = 0, playouts: int = 200) -> float | None:
    """The score that any seat, on turn or not, expects. None until trumps or contract are known."""
    search = search_for(view, seed) if view.phase in ("play", "domino") else None
    return search.expectation(playouts) if isinstance(search, CardSearch) else None


def partner_belief(view: View, seed: int = 0) -> tuple[float, ...]:
    """By seat, the chance that it holds the called card, for any seat. Empty before the call."""
    if not view.called or view.partner is not None:
        return _holders(view, [])
    return _holders(view, list(islice(PlaySearch(view, seed).worlds(), _BELIEF_SAMPLES)))


def _holders(view: View, worlds: list[World]) -> tuple[float, ...]:
    if not view.called:
        return ()
    seats = range(view.players)
    if view.partner is not None:
        return tuple([float(seat == view.partner) for seat in seats])
    called = CARDS[view.called]
    held = [sum([called in world.hands[seat] for world in worlds]) for seat in seats]
    return tuple([times / len(worlds) for times in held])
