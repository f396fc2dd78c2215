"""The expert's search, for play and for the coach."""

from collections.abc import Iterator, Sequence
from itertools import islice

from engine.bots.search import SEARCHES
from engine.bots.search.decision import Decision
from engine.bots.search.race import Analysis as Analysis
from engine.bots.search.race import Budget, Stop
from engine.bots.search.worlds import World
from engine.bots.temperaments import PLAIN, Traits
from engine.games.view import View

_CARDS_PER_SEARCH = 52_000  # cards played in one search's playouts, counting...
_OVERHEAD = 25  # ...so many for the upkeep of each
_BELIEF_SAMPLES = 150


def default_playouts(view: View) -> int:
    """Fewer while many cards remain, so that every move takes about as long."""
    return _CARDS_PER_SEARCH // (sum(view.hand_sizes) + _OVERHEAD)


def search_for(view: View, seed: int, traits: Traits = PLAIN) -> Decision:
    if view.to_move is None:
        raise ValueError("no deal is in progress")
    search: Decision = SEARCHES.of(view.game).search_for(view, seed, traits)
    return search


def choose(
    view: View,
    seed: int = 0,
    playouts: int | None = None,
    stop: Stop | None = None,
    traits: Traits = PLAIN,
) -> str:
    """The best action of `analyse`, without the work of valuing those that make no sense."""
    search = search_for(view, seed, traits)
    first, *others = search.sensible()
    budget = Budget(playouts or default_playouts(view), stop, values_all=False)
    return search.run(search.worlds(), budget).best if others else first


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
    values, errors = (
        {action: figures[action] for action in view.legal}
        for figures in (found.values, found.errors)
    )
    return found._replace(values=values, errors=errors, partner=search.holders(sampled))


def monte(view: View, seed: int = 0, playouts: int | None = None, stop: Stop | None = None) -> str:
    """The seat's monte, if it has one and expects less from these cards than from new ones."""
    budget = Budget(playouts or default_playouts(view), stop)
    return view.monte if view.monte and search_for(view, seed).throws_in(budget) else ""


def expectation(view: View, seed: int = 0, playouts: int = 200) -> float | None:
    """The score that any seat, on turn or not, expects. None until trumps or contract are known."""
    search = search_for(view, seed) if view.phase in ("play", "domino") else None
    return search.expectation(playouts) if search else None


def partner_belief(view: View, seed: int = 0) -> tuple[float, ...]:
    """By seat, the chance that it is a hidden partner, for any seat. Empty if there is none."""
    if view.phase != "play":
        return ()
    search = search_for(view, seed)
    return search.holders(islice(search.worlds(), _BELIEF_SAMPLES))
