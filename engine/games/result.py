"""How a deal ended. Each family adds its own fields."""

from engine.games.fields import Fields
from engine.games.kinds import Outcome


class Result(Fields):
    dealer: int
    outcome: Outcome
    scores: tuple[int, ...]
    doubled: bool = False  # it counted twice. Of a void deal: the next that counts will.

    @property
    def void(self) -> bool:
        return self.outcome in ("passed", "monte", "tied")

    @property
    def doubles_next(self) -> bool:
        return self.void and self.doubled

    @property
    def chooser(self) -> int | None:
        """Who decided what the deal was played for."""
        return None

    def won(self, seat: int) -> bool:
        return self.scores[seat] > 0

    def points_of(self, seat: int) -> int | None:
        """What this seat's side took, where the scores say only who won."""
        return None

    def roles(self, seat: int) -> tuple[str, ...]:
        """The headings under which the history counts this seat's deal."""
        return ()
