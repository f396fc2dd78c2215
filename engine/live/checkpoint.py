"""A match as the ledger keeps it, and back: to be played on, or to go into a history."""

import copy
from binascii import crc32
from collections.abc import Sequence

from engine.formats import versions
from engine.formats.link.kinds import Replay, read
from engine.games.match import Match
from engine.games.seats import NOBODY
from engine.live.messages import Checkpoint, Dealt
from engine.session.sitting import PERSON, Player, Sitting


def of(sitting: Sitting, players: Sequence[str]) -> Checkpoint:
    match = copy.copy(sitting.match)
    match.deals = match.deals[: len(match.results)]
    return Checkpoint(
        sitting.id,
        0,
        match.game,
        tuple(players),
        sitting.seats,
        _dealt(match),
        match.over,
        sitting.hints,
        sitting.undos,
        Replay(match).fragment(),
    )


def _dealt(match: Match) -> tuple[Dealt, ...]:
    mark, deals = 0, []
    for deal, result in zip(match.deals, match.results, strict=True):
        mark = crc32(repr((deal.piles, deal.moves)).encode(), mark)
        deals.append(Dealt(f"{mark:08x}", result.scores))
    return tuple(deals)


class _Restored(Sitting):
    own = NOBODY

    @property
    def people(self) -> list[int]:
        """The history tells a match from the seat of the first."""
        return sorted(super().people, key=lambda seat: seat != self.own)


def restored(checkpoint: Checkpoint, seats: Sequence[Player], own: int = NOBODY) -> Sitting:
    """Raises ValueError."""
    match = read(checkpoint.replay, versions.LONGEST).match
    told = checkpoint.game, checkpoint.deals, checkpoint.over, len(seats)
    if (match.game, _dealt(match), match.over, match.players) != told:
        raise ValueError("the replay is of another match")
    sitting = _Restored(match, seats)
    sitting.own, sitting.id = own, checkpoint.match
    sitting.hints, sitting.undos = checkpoint.hints, checkpoint.undos
    sitting.help_at = []  # it does not say in which deals
    return sitting


def for_history(checkpoint: Checkpoint, own: int) -> Sitting:
    """A seat is a person's if one has played there, whoever finished for them."""
    played = zip(checkpoint.players, checkpoint.seats, strict=True)
    return restored(checkpoint, [PERSON if player else who for player, who in played], own)
