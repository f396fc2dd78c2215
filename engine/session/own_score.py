"""In a deal of the day only the seat's own score counts, and there is no later deal.

That changes one decision. In a match King's dealer may pick a contract that costs the others more,
or save a good one, and that is how the coach values the choice.
"""

from engine.games.kinds import CATALOGUE, Game, contract_in
from engine.games.options import Options
from engine.games.view import View
from engine.session.aided import Aided
from engine.session.sitting import OriginKind

_PAYING = ("notrump", "trump")
_FIRST_MOVE = Aided(0, 1, onward=False)  # the dealing comes before it


def narrowed(view: View) -> View:
    """For the par's expert and for a hint: only the contracts in which tricks pay."""
    if view.phase != "contract":
        return view
    paying = [each for each in view.legal if contract_in(each.partition(":")[2])[0] in _PAYING]
    return view._replace(legal=tuple(paying), options=Options({**view.options, "rounds": 1}))


def unjudged(game: Game, kind: OriginKind) -> tuple[Aided, ...]:
    """The choice of a contract, if it was made for another aim than the coach's."""
    return (_FIRST_MOVE,) * (kind == "daily" and CATALOGUE[game].family == "king")
