"""Computer players. An answer depends on the bot's fields and one seat's view, and no more."""

from typing import Any, Literal, NamedTuple, get_args

from engine.bots.temperaments import TRAITS, Temperament
from engine.games.kinds import member
from engine.games.registry import Registry
from engine.games.view import View

# Challenges name it. Raise it with any change that alters a seeded move.
VERSION = 4
Level = Literal["easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
# Each has `easy` and `normal`, and `interjection` if a seat can act out of turn.
PLAYERS = Registry[Any](
    calling="engine.bots.calling.player",
    king="engine.bots.king.player",
    briscola="engine.bots.briscola.player",
)


class Bot(NamedTuple):
    level: Level
    seed: int
    temperament: Temperament = "plain"

    def choose(self, view: View) -> str:
        """One of the legal actions of the seat on turn."""
        if not view.legal:
            raise ValueError("a bot chooses only from the view of the seat to move")
        if len(view.legal) == 1:
            return view.legal[0]
        if self.level == "expert":
            from engine.bots import expert  # only now, so that a page does not wait for it

            return expert.choose(view, self.seed, traits=TRAITS[self.temperament])
        player = getattr(PLAYERS.of(view.game), self.level)
        return str(player(view, self.seed, TRAITS[self.temperament]))

    def interject(self, view: View) -> str | None:
        """A monte or a phrase, if one is open to this seat and worth it."""
        if not view.interjections:
            return None
        if self.searches(view, on_turn=False):
            from engine.bots import expert

            return expert.monte(view, self.seed) or None
        phrases = 0 if self.level == "easy" else TRAITS[self.temperament].phrases
        said: str | None = PLAYERS.of(view.game).interjection(view, phrases)
        return said

    def searches(self, view: View, on_turn: bool) -> bool:
        """Whether `choose`, or off turn `interject`, takes long."""
        return self.level == "expert" and (len(view.legal) > 1 if on_turn else bool(view.monte))


def bot(level: str, seed: int = 0) -> Bot:
    """A computer player: "easy", "normal" or "expert"."""
    if known := member(level, LEVELS):
        return Bot(known, seed)
    raise ValueError(f"there is no level {level!r}: use {', '.join(LEVELS)}")
