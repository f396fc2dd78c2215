"""King's contracts, as data."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from engine.games.cards import NAMES, NO_SUIT, RANKS, SUITS
from engine.games.kinds import Contract
from engine.games.tricks import TrickRules

ORDER = RANKS[::-1]
DOMINO: Final = "domino"
TRUMP: Final = "trump"
CHOICES: tuple[Contract, ...] = ("notrump", TRUMP, "misere", DOMINO)


class Penalty(NamedTuple):
    """Cards that cost whoever takes them."""

    ranks: str
    suits: str
    each: int

    def hits(self, name: str) -> bool:
        return name[0] in self.ranks and name[1] in self.suits


PENALTIES: dict[str, Penalty] = {
    "hearts": Penalty(RANKS, "H", -1),
    "queens": Penalty("Q", SUITS, -2),
    "men": Penalty("JK", SUITS, -1),
    "king-of-hearts": Penalty("K", "H", -8),
}


class Scoring(NamedTuple):
    """Of a contract that is played in tricks."""

    per_trick: int
    worth: tuple[int, ...]  # by card

    def trick_rules(self, trump: str = "") -> TrickRules:
        suit = SUITS.index(trump) if trump else NO_SUIT
        return TrickRules(ORDER, self.worth, suit, follow=True, ends_early=not self.per_trick)

    def scores(self, taken: Sequence[int], points: Sequence[int]) -> tuple[int, ...]:
        return tuple([self.per_trick * n + more for n, more in zip(taken, points, strict=True)])


def _row(per_trick: int, *penalties: Penalty) -> Scoring:
    worth = tuple(sum(rule.each for rule in penalties if rule.hits(name)) for name in NAMES)
    return Scoring(per_trick, worth)


CONTRACTS: dict[str, Scoring] = {
    "notrump": _row(+1),
    TRUMP: _row(+1),
    "misere": _row(-1),
    **{name: _row(0, penalty) for name, penalty in PENALTIES.items()},
    "combined": _row(0, *PENALTIES.values()),
}
