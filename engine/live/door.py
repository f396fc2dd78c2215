"""Who is let in at a table and as whom, and who must wait for a member's word."""

from collections.abc import Collection

from engine.games.seats import LONGEST_NAME
from engine.live.ledger import Ledger
from engine.live.messages import GuestMessage, Knock, Member, Person, Status, label

_MOST_KNOCKS = 3
_ACTIVE = ("plays", "watches")


class Door:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.waiting: dict[str, Member] = {}  # by key: the entry that each would have
        self.kept_out: set[str] = set()

    @property
    def knocks(self) -> tuple[Knock, ...]:
        return tuple(
            [
                Knock(label(key), each.person.name, bool(each.same_as))
                for key, each in self.waiting.items()
            ]
        )

    def enter(self, key: str, message: GuestMessage, here: Collection[str]) -> bool:
        """Make a newcomer a member, if nobody need be asked. `here` holds identities."""
        status: Status = "plays" if message.plays else "watches"
        new, guarded = Member(key, 0, message.person, status), self.ledger.guarded
        twin = self._named(message.person.name)
        if twin and twin not in here and message.plays and not message.namesake:
            new = new._replace(same_as=twin)
        # Whoever has left has no seat to steal.
        claims = new.same_as and self.ledger.people[twin].status != "left"
        if claims and key in self.kept_out:
            new, claims = new._replace(same_as=""), False
        if not (guarded or claims):
            self._enrol(new)
        elif key not in self.kept_out:
            self._knock(new)
        return self.ledger.member(key) is not None

    def rename(self, member: Member, person: Person, host: str) -> None:
        """To ask for another member's name is to claim to be that member."""
        twin, identity = self._named(person.name), self.ledger.identity
        if twin in ("", identity(member.key), identity(host)) or member.key == host:
            self._enrol(member._replace(person=person))
        else:
            self._knock(member._replace(person=person, same_as=twin))

    def answer(self, knock: str, agreed: bool, by: str) -> str:
        """Returns the key that was let in, if any. Nobody answers their own knock."""
        key = next((each for each in self.waiting if label(each) == knock and each != by), "")
        if not key:
            return ""
        new = self.waiting.pop(key)
        if not agreed:
            self.kept_out.add(key)
            return ""
        if old := self.ledger.people.get(new.same_as):
            new = new._replace(person=old.person)
        self._enrol(new)
        return key

    def _knock(self, new: Member) -> None:
        if new.key in self.waiting or len(self.waiting) < _MOST_KNOCKS:
            self.waiting[new.key] = new

    def _enrol(self, new: Member) -> None:
        self.waiting.pop(new.key, None)
        own = new.same_as or self.ledger.identity(new.key)
        others = [each for identity, each in self.ledger.people.items() if identity != own]
        name = unique(new.person.name, [e.person.name for e in others if e.status in _ACTIVE])
        self.ledger.enrol(new._replace(person=new.person._replace(name=name)))

    def _named(self, name: str) -> str:
        """The identity of the player who has that name, or else of one who had."""
        found = {
            each.status: identity
            for identity, each in self.ledger.people.items()
            if each.person.name.casefold() == name.casefold()
        }
        return found.get("plays") or found.get("left", "")


def unique(name: str, others: Collection[str]) -> str:
    taken = {each.casefold() for each in others}
    numbered = [f"{name[: LONGEST_NAME - 3].rstrip()} {n}" for n in range(2, len(taken) + 3)]
    return next(each for each in (name, *numbered) if each.casefold() not in taken)
