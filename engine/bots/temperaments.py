"""The steady habits of the named bots, at any level."""

from typing import Literal, NamedTuple

Temperament = Literal["plain", "bold", "cautious", "talkative", "sly"]

BY_NAME: dict[str, Temperament] = {
    "Nina": "cautious",
    "Beppe": "bold",
    "Rosa": "sly",
    "Checco": "talkative",
    "Tilde": "bold",
    "Gigi": "cautious",
}


class Traits(NamedTuple):
    daring: int = 0  # points added to a hand; at King, a taste for contracts that take tricks
    stride: float = 1.0  # multiplies the size of its raises
    phrases: int = 2  # the most that it says in a deal
    secretive: bool = False  # it hides as the partner, and sits on its sevens in domino


TRAITS: dict[Temperament, Traits] = {
    "plain": Traits(),
    "bold": Traits(daring=4, stride=1.5),
    "cautious": Traits(daring=-4, phrases=1),
    "talkative": Traits(stride=0.4, phrases=4),
    "sly": Traits(phrases=1, secretive=True),
}
PLAIN = TRAITS["plain"]


def temperament_of(name: str) -> Temperament:
    return BY_NAME.get(name, "plain")
