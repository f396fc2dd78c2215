"""How a deal of briscola ended: "played", or the void "tied"."""

from engine.games.result import Result


class BriscolaResult(Result):
    counts: tuple[int, ...] = ()  # card points, by side. A score sheet may leave them out.

    def roles(self, seat: int) -> tuple[str, ...]:
        return () if self.void else (f"for-{len(self.scores)}",)
