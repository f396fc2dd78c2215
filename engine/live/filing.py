"""Which of a table's matches are due to go into this device's history."""

from collections.abc import Iterable

from engine.live.ledger import Ledger
from engine.live.messages import Checkpoint


class Filing:
    def __init__(self, ledger: Ledger, key: str, filed: Iterable[str]) -> None:
        self.ledger, self.key, self.filed = ledger, key, set(filed)
        self.catching_up = False  # another's ledger may have more of what has just come from it

    def take(self) -> list[tuple[Checkpoint, int]]:
        """The matches that have ended for this player, each once, with their seat.

        One ends when it is over, or when the table has gone on to another.
        """
        kept = [each for each in self.ledger.checkpoints() if each.replay and each.deals]
        ended = [
            (each, seat)
            for each in kept
            if each.name not in self.filed
            and (each.over or self._given_up(each))
            and (seat := self.ledger.seat_of(self.key, each)) is not None
        ]
        if ended:
            self.filed &= {each.name for each in kept}
            self.filed.update([each.name for each, _seat in ended])
        return ended

    def _given_up(self, match: Checkpoint) -> bool:
        """One that a single person has given up is not kept, as at a table of their own."""
        current, on_table = self.ledger.current, self.ledger.words("match")[:1]
        passed = match is not current if current else match.match not in on_table
        return passed and sum(map(bool, match.players)) > 1 and not self.catching_up
