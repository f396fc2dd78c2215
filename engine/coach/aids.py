"""What a player with a perfect memory would have counted."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.coach.unseen import cards_out
from engine.games.calling.view import CallingView
from engine.games.cards import CARDS, names
from engine.games.view import View


class Tally(NamedTuple):
    out: tuple[str, ...]  # the cards not yet seen, suit by suit from the highest
    trumps: int | None  # how many of them are trumps, if there are trumps
    points: int | None  # the points or penalties that nobody has taken yet, if cards have any
    scoring: tuple[str, ...]  # the cards out that carry points or penalties


class Suspect(NamedTuple):
    seat: int
    percent: int


def tally(view: View) -> Tally:
    out = names(cards_out(view))
    trumps = sum([card[1] == view.trump for card in out]) if view.trump else None
    if not (worth := view.worth):
        return Tally(out, trumps, None, ())
    dealt = sum([worth[card] for card in view.rules.deck])
    scoring = tuple([card for card in out if worth[CARDS[card]]])
    return Tally(out, trumps, dealt - sum(view.points), scoring)


def suspects(view: CallingView, belief: Sequence[float]) -> list[Suspect]:
    """Who may hold the called card, the likeliest first. Only a certainty is 100 percent."""
    if view.partner is not None:
        return [Suspect(view.partner, 100)]
    if not view.called:
        return []
    seats = [
        seat
        for seat, chance in enumerate(belief)
        if seat != view.seat and (chance or seat != view.caller)
    ]
    found = map(Suspect, seats, _percents([belief[seat] for seat in seats]))
    return sorted(found, key=lambda suspect: -suspect.percent)


def _percents(chances: Sequence[float]) -> list[int]:
    """They add up to 100, and none is 0."""
    total = sum(chances)
    exact = [100 * chance / total if total else 100 / len(chances) for chance in chances]
    percents = [max(1, round(each)) for each in exact]
    while percents and (missing := 100 - sum(percents)):
        step = 1 if missing > 0 else -1
        movable = [at for at, percent in enumerate(percents) if percent + step > 0]
        percents[max(movable, key=lambda at: step * (exact[at] - percents[at]))] += step
    return percents
