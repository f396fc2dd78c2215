"""How a deal of briscola ended: "played", or the void "tied"."""

from engine.games.result import Result


class BriscolaResult(Result):
    counts: tuple[int, ...] = ()  # card points, by side. A score sheet may leave them out.

    def points_of(self, seat: int) -> int | None:
        return self.counts[seat % len(self.counts)] if self.counts else None

    def roles(self, seat: int) -> tuple[str, ...]:
        return () if self.void else (f"for-{len(self.scores)}",)
