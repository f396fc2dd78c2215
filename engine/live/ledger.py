"""What lasts of a table: its name, rules, members and matches. Every member keeps a copy.

Copies merge entry by entry, with the same result in any order and however often they meet.
"""

from binascii import crc32
from collections.abc import Callable, Iterable
from functools import cached_property

from engine.formats import shapes
from engine.live.checks import SUMS, whole
from engine.live.messages import Checkpoint, Choice, Entry, Member, Parcel, Terms, Topic, label

HEAD = 3  # the first parts: the choices, the members, and the match on the table
MOST_MEMBERS, MOST_MATCHES = 200, 5000
REPLAYS = 50  # of the latest matches, for a member whose history lacks them


def parcel_of(entries: Iterable[Entry]) -> Parcel:
    listed = list(entries)
    return Parcel(
        tuple([each for each in listed if isinstance(each, Choice)]),
        tuple([each for each in listed if isinstance(each, Member)]),
        tuple([each for each in listed if isinstance(each, Checkpoint)]),
    )


def _rank(entry: Entry) -> tuple[bool, int, int]:
    """Of two entries for one thing the higher stays. A removal is for good."""
    return isinstance(entry, Member) and entry.status == "removed", entry.stamp, digest(entry)


def digest(entry: Entry) -> int:
    """A checkpoint is the same with or without its replay."""
    return crc32(shapes.dumps(entry[:-1] if isinstance(entry, Checkpoint) else entry).encode())


class Ledger:
    def __init__(self, today: Callable[[], float], stored: Parcel | None = None) -> None:
        self.today = today  # seconds since 1970
        self.choices: dict[Topic, Choice] = {}
        self.members: dict[str, Member] = {}  # by label
        self.matches: dict[str, list[Checkpoint]] = {}  # by id: more than one after a split
        self.revision = 0
        self._digests: dict[int, tuple[Entry, int]] = {}
        self.merge(stored or Parcel())

    # Merging

    def merge(self, parcel: Parcel) -> bool:
        """True if anything was new."""
        if not sum(map(self._take, parcel.entries)):
            return False
        by_age = sorted(self.checkpoints(), key=lambda each: (each.stamp, each.name))
        for old in [each for each in by_age[:-REPLAYS] if each.replay]:
            branches = self.matches[old.match]
            branches[branches.index(old)] = old._replace(replay="")
        self.revision += 1
        for derived in ("parts", "sums", "text", "people"):
            vars(self).pop(derived, None)
        return True

    def _take(self, new: Entry) -> bool:
        if isinstance(new, Checkpoint):
            return self._take_checkpoint(new)
        if isinstance(new, Choice):
            old: Entry | None = self.choices.get(new.topic)
        elif not (old := self.member(new.key)) and len(self.members) >= MOST_MEMBERS:
            return False
        if old and _rank(old) >= _rank(new):
            return False
        if isinstance(new, Choice):
            self.choices[new.topic] = new
        else:
            self.members[label(new.key)] = new
        return True

    def _take_checkpoint(self, new: Checkpoint) -> bool:
        """It gives way only to one that has all its deals."""
        if new.match not in self.matches and len(self.matches) >= MOST_MATCHES:
            return False
        branches = self.matches.setdefault(new.match, [])
        for old in branches:
            if old.passes(new.mark) and (old.mark != new.mark or _rank(old) >= _rank(new)):
                return False
        branches[:] = [*[old for old in branches if not new.passes(old.mark)], new]
        return True

    # Comparing

    @cached_property
    def parts(self) -> list[dict[int, Entry]]:
        """Every entry by its digest, in parts that two devices can compare by their sums."""
        known, self._digests, on_table = self._digests, {}, self.words("match")[:1]
        parts: list[dict[int, Entry]] = [{} for _ in range(SUMS)]
        for entry in self.entries():
            part = int(isinstance(entry, Member))
            if isinstance(entry, Checkpoint):
                part = 2 if entry.match in on_table else HEAD + int(entry.match, 16) % (SUMS - HEAD)
            self._digests[id(entry)] = found = known.get(id(entry)) or (entry, digest(entry))
            parts[part][found[1]] = entry
        return parts

    @cached_property
    def sums(self) -> tuple[int, ...]:
        return tuple([sum(part) % 10**8 for part in self.parts])

    @cached_property
    def text(self) -> str:
        return shapes.dumps(parcel_of(self.entries()))

    def entries(self) -> list[Entry]:
        return [*self.choices.values(), *self.members.values(), *self.checkpoints()]

    # The choices

    def words(self, topic: Topic) -> tuple[str, ...]:
        return self.choices[topic].words if topic in self.choices else ()

    @property
    def terms(self) -> Terms | None:
        chosen = self.choices.get("terms")
        return whole(chosen.terms) if chosen and chosen.terms else None

    def choose(self, topic: Topic, *words: str, terms: Terms | None = None) -> None:
        if (words, terms) != (self.words(topic), self.terms if terms else None):
            new = Choice(topic, self._stamp(self.choices.get(topic)), words, terms)
            self.merge(Parcel(choices=(new,)))

    def _stamp(self, old: Entry | None) -> int:
        return max(int(self.today()), old.stamp + 1 if old else 0)

    # The members

    def member(self, key: str) -> Member | None:
        """By key or by label."""
        found = self.members.get(label(key))
        return found if found and found.key.startswith(key) else None

    def identity(self, key: str) -> str:
        """The same for all of one person's browsers."""
        chain = [label(key)]
        while (found := self.members.get(chain[-1])) and found.same_as not in ("", *chain):
            chain.append(found.same_as)
        return chain[-1]

    @cached_property
    def people(self) -> dict[str, Member]:
        """By identity: the latest entry among that person's browsers."""
        return {self.identity(each.key): each for each in sorted(self.members.values(), key=_rank)}

    def status(self, key: str) -> str:
        """Nothing, for a browser that was never let in."""
        if not (member := self.member(key)):
            return ""
        removed = self.people[self.identity(key)].status == "removed"
        return "removed" if removed else member.status

    @property
    def guarded(self) -> bool:
        """Someone who was removed still has the link, so it is no longer enough."""
        return any(each.status == "removed" for each in self.members.values())

    def enrol(self, new: Member) -> None:
        old = self.member(new.key)
        if not old or old._replace(stamp=new.stamp) != new:
            latest = self.people.get(self.identity(new.same_as or new.key))
            self.merge(Parcel(members=(new._replace(stamp=self._stamp(latest)),)))

    # The matches

    def checkpoints(self) -> list[Checkpoint]:
        return [each for branches in self.matches.values() for each in branches]

    def furthest(self, match: str, mark: str) -> Checkpoint | None:
        """As far as that match is known to have gone on from that deal."""
        onward = [each for each in self.matches.get(match, ()) if each.passes(mark)]
        return max(onward, key=lambda each: (len(each.deals), each.mark), default=None)

    @property
    def current(self) -> Checkpoint | None:
        """The last match on the table, unless it was given up."""
        return self.furthest(*words) if (words := self.words("match")) else None

    @property
    def unfinished(self) -> Checkpoint | None:
        return current if (current := self.current) and not current.over else None

    def seat_of(self, key: str, match: Checkpoint) -> int | None:
        players = [each and self.identity(each) for each in match.players]
        return players.index(own) if (own := self.identity(key)) in players else None

    def record(self, new: Checkpoint) -> None:
        old = self.furthest(new.match, new.mark)
        if not old or old._replace(stamp=new.stamp, replay=new.replay) != new:
            self.merge(Parcel(matches=(new._replace(stamp=self._stamp(old)),)))
        self.choose("match", new.match, new.mark)
