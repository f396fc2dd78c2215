"""The expert: it samples deals that fit its view, and plays each choice out in them."""

from typing import Any

from engine.games.registry import Registry

# Each has `search_for`, a decision.
SEARCHES = Registry[Any](
    briscola="engine.bots.briscola.search",
    calling="engine.bots.search.calling_expert",
    king="engine.bots.search.king_search",
)
