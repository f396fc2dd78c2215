"""Try this position: one decision, with only what the seat could see. The coach answers after."""

from collections.abc import Callable, Sequence

from engine.errors import IllegalAction
from engine.games.match import Match
from engine.session.session import Session
from web.app.coach.wording import wording_of
from web.app.table.table import Slots, Table
from web.app.ui import stage
from web.app.ui.deck import Deck
from web.app.ui.markup import Child, Html, h


class Trial:
    """The last deal of `match` after so many moves. `on_try` leads, in time, to `answer`."""

    def __init__(self, match: Match, moves: int, deck: Deck, on_try: Callable[[], object]) -> None:
        self.seat = match.deals[-1].choosers[moves]
        self.played = match.deals[-1].moves[moves]
        self.session = Session.at(match, self.seat, moves)
        self.table = Table(self.session.view(self.seat), deck, self._try)
        self.on_try = on_try
        self.tried = self.best = ""

    def entered(self) -> None:
        stage.screen.state = "your-turn"
        self.table.entered()
        self.table.offer_turn()

    def render(self, slots: Slots, moves: Sequence[tuple[str, str]], ways: Child) -> Html:
        """After the try it compares `moves`, each with whose it is, and offers the ways on."""
        table = self.table
        if not (self.tried or self.best):
            return table.render(slots)
        words = wording_of(table.view, table.deck)
        named = [(who, words.move_name(move) if move else "…") for who, move in moves]
        rows = [h("div", h("dt", h("bdi", who)), h("dd", name)) for who, name in named]
        return table.render(slots._replace(panel=(h("dl.answers", rows), h("div.ways", ways))))

    def answer(self, best: str, why: str) -> None:
        self.best, self.table.can_move, stage.screen.state = best, False, "answered"
        self.table.point_at(best, why)
        stage.tell(why)

    def _try(self, action: str) -> object:
        if not self.table.can_move:
            return None
        try:
            self.session.submit(self.seat, action, self.session.move_number)
        except IllegalAction as refusal:
            self.table.refuse(refusal)
            return None
        self.tried, self.table.can_move, stage.screen.state = action, False, "waiting"
        return self.on_try()
