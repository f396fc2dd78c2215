"""How one page opens another, which it may not import: it names a route, and routes.py opens it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from engine.formats.link.kinds import Replay
from engine.games.match import Match
from engine.games.view import View
from engine.session.sitting import Sitting


class Play(NamedTuple):
    """A sitting: on the table in place of whatever its slot holds, or how it compares."""

    sitting: Sitting
    show: Literal["table", "result"] = "table"


class Review(NamedTuple):
    match: Match
    deal: int
    seat: int
    back: Callable[[], object]
    contracts: bool = True  # whether their choice is judged


class RuleBook(NamedTuple):
    view: View


class Share(NamedTuple):
    sitting: Sitting
    seat: int


class Words(NamedTuple):
    """A minute of the drill, on the words of this view's deal."""

    view: View


class ShareRules(NamedTuple):
    fragment: str  # of a form with them filled in


class Unsaved(NamedTuple):
    """The ways to keep what could not be saved. What another tab has `overtaken` is merged."""

    overtaken: bool = False


# A text is a fragment of this page's address.
Route = Play | Replay | Review | RuleBook | Share | ShareRules | Unsaved | Words | str

routers: list[Callable[[Route], None]] = []  # main.py adds the one


def go(route: Route) -> None:
    routers[-1](route)
