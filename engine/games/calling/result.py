"""How a deal of a calling game ended: "made", "failed", or the void "passed" and "monte"."""

from engine.games.result import Result


class CallingResult(Result):
    caller: int | None = None
    partner: int | None = None  # the caller's own seat when alone
    called: str = ""  # empty in a carichi
    bid: int = 0
    points: int = 0  # taken by the caller's side
    stake: int = 1
    cappotto: bool = False  # true only where it doubles the tokens

    @property
    def chooser(self) -> int | None:
        return self.caller

    def roles(self, seat: int) -> tuple[str, ...]:
        if self.caller == seat:
            return ("alone" if self.partner == seat else "caller",)
        return () if self.void else ("partner" if self.partner == seat else "defender",)
