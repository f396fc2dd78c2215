"""The kinds of link that hold cards: a replay, a puzzle, its answer and a challenge."""

from typing import NamedTuple

from engine.bots import Level
from engine.errors import Refusal
from engine.formats.link import envelope
from engine.formats.link.deals import put_deals, put_match, take_deals, take_match
from engine.formats.link.envelope import Reader, Writer, require
from engine.formats.record.errors import RecordError
from engine.games.deal import Deal
from engine.games.match import Match
from engine.games.seats import NOBODY, checked_name

_LEVELS: tuple[Level, ...] = ("easy", "normal", "expert")  # links hold an index into this list


class Replay(NamedTuple):
    """A match, and where it opens: after so many moves of one deal, from one seat."""

    match: Match
    seat: int = 0
    deal: int = 0
    move: int = 0
    open_hands: bool = False

    def fragment(self) -> str:
        link = Writer()
        put_match(link, self.match)
        link.number(2 * self.seat + self.open_hands)
        link.varint(self.deal)
        link.varint(self.move)
        return link.sealed(envelope.REPLAY)


class Puzzle(NamedTuple):
    """The position after so many moves of the match's last deal. The next move is the sender's."""

    match: Match
    move: int

    def fragment(self) -> str:
        link = Writer()
        put_match(link, self.match)
        link.varint(self.move)
        return link.sealed(envelope.PUZZLE)


class Answer(NamedTuple):
    """A puzzle that is sent back, with the friend's name and the move that they chose."""

    puzzle: Puzzle
    name: str
    action: str

    @property
    def match(self) -> Match:
        return self.puzzle.match

    def fragment(self) -> str:
        link = Writer()
        put_match(link, self.match)
        link.varint(self.puzzle.move)
        link.text(self.name)
        link.text(self.action)
        return link.sealed(envelope.ANSWER)


class Attempt(NamedTuple):
    """How one person played a challenge's cards."""

    match: Match
    helped: bool  # by a hint or an undo
    bots: int  # the version of the bots that they met


class Challenge(NamedTuple):
    """The sender's deals from `first` on, for a friend to play; sent back, it has their reply.

    The deals before `first` come too, because the bots and King's contracts depend on them.
    """

    sent: Attempt
    seat: int
    levels: tuple[Level, ...]  # of the other seats, in order
    bot_seed: int
    first: int = 0
    reply: Attempt | None = None

    @property
    def match(self) -> Match:
        return self.sent.match

    def score(self, attempt: Attempt) -> int:
        return sum([result.scores[self.seat] for result in attempt.match.results[self.first :]])

    def merit(self, attempt: Attempt) -> tuple[int, ...]:
        """The score. In a race for deals, then fewer deals lost, then points where both played."""
        if not self.match.rules.goal:
            return (self.score(attempt),)
        results = attempt.match.results[self.first :]
        both = min(len(each.match.results) for each in (self.sent, self.reply or self.sent))
        lost = sum([not (each.void or each.won(self.seat)) for each in results])
        points = [each.points_of(self.seat) or 0 for each in results[: both - self.first]]
        return self.score(attempt), -lost, sum(points)

    def opening(self, name: str) -> Match:
        """The match as it stood before the first deal to play, with another person in the seat."""
        match = self.match.renamed(self.seat, name)
        match.deals, match.results = match.deals[: self.first], match.results[: self.first]
        return match

    def fragment(self) -> str:
        link = Writer()
        put_match(link, self.match)
        link.flag(self.sent.helped)
        link.varint(self.sent.bots)
        link.number(self.seat)
        for level in self.levels:
            link.choice(level, _LEVELS)
        link.varint(self.bot_seed)
        link.varint(self.first)
        link.flag(self.reply is not None)
        if self.reply:
            link.text(self.reply.match.names[self.seat])
            put_deals(link, self.reply.match.deals[self.first :])
            link.flag(self.reply.helped)
            link.varint(self.reply.bots)
        return link.sealed(envelope.CHALLENGE)


Content = Replay | Puzzle | Answer | Challenge


def read(fragment: str, longest: int = envelope.LONGEST) -> Content:
    """What a fragment, or a whole address, holds. Raises RecordError."""
    link = envelope.opened(fragment, longest)
    take = {
        envelope.REPLAY: _replay,
        envelope.PUZZLE: _puzzle,
        envelope.ANSWER: _answer,
        envelope.CHALLENGE: _challenge,
    }
    if link.kind not in take:
        raise RecordError("link-no-cards")
    try:
        content = take[link.kind](link, take_match(link))
    except Refusal as refusal:
        raise RecordError.because(refusal, None) from refusal
    link.finish()
    return content


def questions(deal: Deal) -> dict[int, int]:
    """The moves that were made on turn with something else to choose, and the seat of each."""
    chosen = [(move, seat) for move, seat in enumerate(deal.choosers) if seat != NOBODY]
    return {move: seat for move, seat in chosen if not deal.moves[move].startswith("monte:")}


def _replay(link: Reader, match: Match) -> Content:
    seat, open_hands = divmod(link.number(2 * match.players), 2)
    deal, move = link.varint(), link.varint()
    lengths = [len(each.moves) for each in match.deals] or [0]
    require(deal < len(lengths) and move <= lengths[deal])
    return Replay(match, seat, deal, move, bool(open_hands))


def _puzzle(link: Reader, match: Match) -> Puzzle:
    move = link.varint()
    require(bool(match.deals) and move in questions(match.deals[-1]))
    return Puzzle(match, move)


def _answer(link: Reader, match: Match) -> Content:
    puzzle = _puzzle(link, match)
    name, action = link.text(), link.text()
    match.rewound(-1, puzzle.move).apply(action)
    return Answer(puzzle, checked_name(name), action)


def _challenge(link: Reader, match: Match) -> Content:
    sent = Attempt(match, link.flag(), link.varint())
    seat = link.number(match.players)
    levels = tuple([link.choice(_LEVELS) for _ in range(match.players - 1)])
    challenge = Challenge(sent, seat, levels, link.varint(), link.varint())
    require(challenge.first < len(match.results) == len(match.deals))
    if not link.flag():
        return challenge
    answer = challenge.opening(link.text())
    take_deals(link, answer)
    require(challenge.first < len(answer.results) == len(answer.deals) <= len(match.deals))
    require(all(a.piles == b.piles for a, b in zip(answer.deals, match.deals, strict=False)))
    return challenge._replace(reply=Attempt(answer, link.flag(), link.varint()))
