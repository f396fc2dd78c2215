"""What the history keeps of a match: its replay, and enough to list and count it unplayed."""

from collections.abc import Iterable
from datetime import datetime
from typing import Final, Literal, NamedTuple

from engine.formats import versions
from engine.formats.link import sittings
from engine.formats.link.kinds import Challenge, Content, Replay, read
from engine.formats.record import RecordError
from engine.formats.shapes import named
from engine.formats.versions import checksum
from engine.games.kinds import Game
from engine.games.seats import places
from engine.session.aided import Aided
from engine.session.line import Line, positions
from engine.session.sitting import PERSON, OriginKind, Player, Sitting, daily_address

MIXED: Final = "mixed"
ROLES = ("caller", "partner", "alone", "defender", "chooser", "follower")
_REPLY = "reply="
_ADDED = {"undone": [], "contest": "", "result": "", "earlier_tries": 0}  # by version 2
_OPTIONAL = {"aided": None}


class Summary(NamedTuple):
    id: str  # the sitting's
    ended: datetime
    game: Game
    kind: OriginKind
    names: list[str]
    seats: list[Player]
    scores: list[int]
    hints: int
    undos: int
    # For the first person: by role and by contract, [deals, deals won, score].
    parts: dict[str, list[int]]
    replay: str
    # Since version 2.
    undone: tuple[int, ...] = ()
    contest: str = ""  # which deal of the day or challenge it was
    result: str = ""  # the fragment that shows how that went
    earlier_tries: int = 0
    aided: tuple[Aided, ...] | None = None  # as `Sitting.not_own`. Older releases did not say.

    def content(self) -> Content:
        """Raises RecordError. A match that was played here may be too long for an address."""
        return read(self.replay, versions.LONGEST)

    def challenge(self) -> Challenge | None:
        """The challenge with its reply, if it was one. Version 1 did not keep it."""
        try:
            found = read(self.result, versions.LONGEST) if self.kind == "challenge" else None
        except RecordError:
            return None
        return found if isinstance(found, Challenge) else None

    def line(self) -> Line:
        try:
            marks = positions(self.content().match)
        except RecordError:
            marks = [int(checksum(self.replay), 16)]
        return Line(self.id, self.undos, marks, frozenset(self.undone), True)

    @property
    def key(self) -> str:
        """Two endings of one sitting differ in it, and so neither overwrites the other."""
        return f"{self.id}.{self.undos}.{checksum(self.replay)}"

    def same_ending(self, other: "Summary") -> bool:
        """Even if the keys differ, as they do when the replays are links of two versions."""
        if (self.id, self.undos) != (other.id, other.undos):
            return False
        try:
            return self.key == other.key or self.content().fragment() == other.content().fragment()
        except RecordError:
            return False

    @property
    def received(self) -> bool:
        """It is a friend's reply to a challenge, and was not played here."""
        return self.contest.startswith(_REPLY)

    @property
    def seat(self) -> int:
        return self.seats.index(PERSON)

    @property
    def place(self) -> int:
        return places(self.scores)[self.seat]

    @property
    def solo(self) -> bool:
        return self.seats.count(PERSON) == 1

    @property
    def helped(self) -> bool:
        return bool(self.hints or self.undos)

    @property
    def judgeable(self) -> bool:
        """Whether it tells which moves were the player's own. With several people it cannot."""
        told = self.aided is not None or not (self.helped or self.kind in ("replay", "challenge"))
        return told and self.solo and not (self.received or self.earlier_tries)

    @property
    def level(self) -> Player | Literal["mixed", ""]:
        """The bots' level, MIXED if they differ, and nothing if there were none."""
        levels = set(self.seats) - {PERSON}
        return MIXED if len(levels) > 1 else next(iter(levels), "")


def contest(sitting: Sitting) -> str:
    """A name that all tries at one deal of the day, or at one challenge, share."""
    origin = sitting.origin
    if origin.day:
        return daily_address(sitting.match.game, origin.day)
    return origin.link and f"challenge={checksum(origin.link)}"


def numbered(oldest_first: Iterable[Summary]) -> list[Summary]:
    """Tries on two devices know nothing of each other. The first to finish is the result."""
    latest: dict[str, Summary] = {}
    found = []
    for each in oldest_first:
        if each.contest and (before := latest.get(each.contest)):
            tries = max(each.earlier_tries, before.earlier_tries + 1)
            each = each._replace(earlier_tries=tries)
        latest[each.contest] = each
        found.append(each)
    return found


def to_file(new: Summary, filed: Iterable[Summary]) -> tuple[Summary, str] | None:
    """What to add, if anything, and the key of an entry of version 1 that it completes."""
    if not (same := next(filter(new.same_ending, filed), None)):
        return new, ""
    return (new._replace(ended=same.ended), same.key) if new.contest and not same.contest else None


def summarise(sitting: Sitting, ended: datetime) -> Summary:
    match, seat = sitting.match, sitting.people[0]
    own = match.results[sitting.origin.first :]  # a link's earlier deals are its sender's
    parts: dict[str, list[int]] = {}
    for result in own:
        for part in result.roles(seat):
            deals, wins, total = parts.get(part, (0, 0, 0))
            parts[part] = [deals + 1, wins + result.won(seat), total + result.scores[seat]]
    return Summary(
        sitting.id,
        ended.replace(microsecond=0),
        match.game,
        sitting.origin.kind,
        list(match.names),
        list(sitting.seats),
        [sum([result.scores[each] for result in own]) for each in range(match.players)],
        sitting.hints,
        sitting.undos,
        parts,
        Replay(match, seat, sitting.skipped).fragment(),
        tuple(sorted(sitting.undone)),
        contest(sitting),
        sittings.answered(sitting).fragment() if sitting.origin.link else contest(sitting),
        sitting.earlier_tries,
        tuple(sitting.not_own()),
    )


def summarise_reply(challenge: Challenge, received: datetime) -> Summary:
    """For the sender. The same link always makes the same key."""
    sitting = sittings.accepted(challenge, challenge.match.names[challenge.seat])
    sitting.match, fragment = challenge.match, challenge.fragment()
    name = checksum(fragment)
    return summarise(sitting, received)._replace(
        id=f"reply{name}", parts={}, contest=_REPLY + name, result=fragment
    )


def dumps(summary: Summary) -> str:
    return versions.dumps("history", summary._asdict())


def loads(key: str, text: str) -> Summary:
    absent = _ADDED | _OPTIONAL
    summary = versions.loads("history", text, lambda saved: named(Summary, absent | saved))
    tallies = summary.parts.values()
    numbers = [summary.hints, summary.undos, summary.earlier_tries, *summary.scores]
    numbers += [number for tally in tallies for number in tally]
    if not (
        summary.key == key
        and summary.ended.tzinfo is not None
        and max(map(abs, numbers)) < 10**6
        and PERSON in summary.seats
        and len(summary.names) == len(summary.seats) == len(summary.scores)
        and all(len(tally) == 3 and tally[0] > 0 for tally in tallies)
    ):
        raise ValueError("the stored match is damaged")
    return summary
