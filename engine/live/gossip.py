"""How two ledgers become one: each device sends the parts whose sums differ from the other's."""

from engine.formats import shapes
from engine.live.ledger import HEAD, Ledger, digest, parcel_of
from engine.live.messages import Entry, Parcel

_PAUSE = 1.0  # seconds between parcels, in which one that is on its way may settle the matter
_ROUND = 6.0  # after which what was sent is taken for lost


class _Other:
    def __init__(self) -> None:
        self.sums: tuple[int, ...] = ()
        self.has: set[int] = set()  # digests
        self.due: float | None = None
        self.told_at = 0.0


class Gossip:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self._others: dict[str, _Other] = {}

    def heard(self, key: str, sums: tuple[int, ...], parcel: Parcel | None, now: float) -> None:
        """Each event earns its sender one parcel at most, so a device that has gone gets none."""
        other = self._others.setdefault(key, _Other())
        other.sums = sums
        if sums == self.ledger.sums:
            other.has, other.due = set(), None
        else:
            other.has.update(map(digest, parcel.entries if parcel else ()))
            other.due = other.due or now + _PAUSE

    def agrees(self, key: str) -> bool:
        """On all that a host needs."""
        return key in self._others and self._others[key].sums[:HEAD] == self.ledger.sums[:HEAD]

    def head_for(self, key: str) -> Parcel | None:
        """It goes with every message until it has arrived: who sees a deal end has its record."""
        if key not in self._others or self.agrees(key):
            return None
        lacking = self._lacking(self._others[key], HEAD)
        return parcel_of(lacking.values()) if lacking else None

    def next(self, now: float, room: int) -> tuple[str, Parcel] | None:
        """A parcel that is due, of about so many characters, and its reader."""
        for key, other in self._others.items():
            if other.due is None or now < other.due:
                continue
            # Which part a match is in depends on the choices.
            lacking = self._lacking(other, len(other.sums) if self.agrees(key) else HEAD)
            if lacking.keys() <= other.has and now >= other.told_at + _ROUND:
                other.has = set()
            other.due, entries = None, list[Entry]()
            for each in [each for each in lacking if each not in other.has]:
                room -= len(shapes.dumps(lacking[each]))
                if entries and room < 0:
                    break
                entries.append(lacking[each])
                other.has.add(each)
            if entries:
                other.told_at = now
                return key, parcel_of(entries)
        return None

    def _lacking(self, other: _Other, parts: int) -> dict[int, Entry]:
        ledger = self.ledger
        differing = [n for n in range(parts) if other.sums[n] != ledger.sums[n]]
        return {each: entry for n in differing for each, entry in ledger.parts[n].items()}
