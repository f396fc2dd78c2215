"""What one seat may know. The table, the bots and the coach get this and nothing else."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from engine.games.catalogue import rules_of
from engine.games.kinds import Contract, Game, Phase
from engine.games.options import Options
from engine.games.result import Result
from engine.games.rules import Rules


class Event(NamedTuple):
    """One entry of a deal's log, which only ever grows.

    kind       seat        value                                       cards
    dealt      the dealer
    bid        the bidder  "65" or "K"
    pass       who passed (auction or domino)
    monte      who threw                                               the hand
    carichi    the caller
    caller     the auction's winner
    call       the caller  the called card
    contract   the dealer  "misere", "trump:H", "queens"...
    returned   who gets    a two that comes back for domino
    card       the player  the card, played to a trick
    covered    the player  the card; "K?" to every other seat
    turned     its player  a covered card, now face up
    partner    who held the called card: the caller, if alone
    trick      its winner  its points                                  its cards
    laid       the player  the card, laid in domino
    say        the speaker the phrase
    """

    kind: str
    seat: int
    value: str = ""
    cards: tuple[str, ...] = ()


_TOLD = ("dealt", "bid", "pass", "carichi", "call", "contract", "card", "covered", "laid")


def transcript(log: Iterable[Event]) -> str:
    """Who did what in a finished deal. It is one text, since views are copied and sent often."""
    return ",".join([f"{kind} {seat} {value}" for kind, seat, value, _ in log if kind in _TOLD])


def transcribed(text: str) -> list[Event]:
    entries = [entry.split(" ") for entry in text.split(",")]
    return [Event(kind, int(seat), value) for kind, seat, value in entries]


class Play(NamedTuple):
    seat: int
    card: str  # "K?" while another seat's card lies face down
    covered: bool = False


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    winner: int
    points: int


class View(NamedTuple):
    # The match
    game: Game
    options: Options
    names: tuple[str, ...]
    seat: int  # NOBODY for an onlooker
    scores: tuple[int, ...]
    results: tuple[Result, ...]  # of every finished deal, void ones too
    deal_number: int  # from 1; void deals do not count
    deal_count: int
    over: bool
    # The latest deal, which stays in view until the next is dealt
    dealer: int
    phase: Phase = "undealt"
    to_move: int | None = None
    legal: tuple[str, ...] = ()  # empty unless this seat is to move
    interjections: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    hand_sizes: tuple[int, ...] = ()
    open_hands: tuple[tuple[str, ...], ...] = ()  # in replay and review only
    events: tuple[Event, ...] = ()
    trump: str = ""
    trick: tuple[Play, ...] = ()
    tricks: tuple[Trick, ...] = ()
    taken: tuple[int, ...] = ()  # tricks, by seat
    points: tuple[int, ...] = ()  # card points or penalties, by seat and never by side
    # Briscola
    bids: tuple[str, ...] = ()  # each seat's last word: "", "pass", "65", "K" or "carichi"
    bid: int = 0  # the points that the highest bid commits to
    bidder: int | None = None
    caller: int | None = None
    called_rank: str = ""
    called: str = ""
    carichi: bool = False
    partner: int | None = None  # who holds the called card, if this seat knows
    unmasked: bool = False  # everyone knows the sides
    silence: str = ""  # the rule that forbids table talk just now
    # King
    contract: Contract | Literal[""] = ""
    used: tuple[tuple[Contract, ...], ...] = ()  # the contracts that each seat has chosen
    aside: tuple[str, ...] = ()  # the twos that are out of play
    layout: tuple[tuple[str, ...], ...] = ()  # domino: each suit's row, low to high
    # Briscola again, since a live table sends the fields in this order
    doubled: bool = False  # this deal counts twice, after a monte
    # The deals played before this one, as `transcript` writes them: the last few, oldest first
    earlier: tuple[str, ...] = ()

    @property
    def players(self) -> int:
        return len(self.names)

    @property
    def rules(self) -> Rules:
        return rules_of(self.game, self.options)

    @property
    def monte(self) -> str:
        """The action that throws this seat's hand in, if it may."""
        return next((action for action in self.interjections if action.startswith("monte:")), "")

    @property
    def must_follow(self) -> bool:
        return self.rules.follow_suit or self.carichi

    @property
    def side_points(self) -> int | None:
        """What the caller's side has taken, once everyone knows the sides."""
        side = {self.caller, self.partner}
        taken = [points for seat, points in enumerate(self.points) if seat in side]
        return sum(taken) if self.unmasked else None

    def plays_alone(self, action: str) -> bool:
        """Whether this seat, by that move, would knowingly take on all the others."""
        verb, _, named = action.partition(":")
        own = [*self.hand, *[play.card for play in self.trick if play.seat == self.seat]]
        called = {"call": named, "trump": self.called_rank + named}.get(verb)
        return verb == "carichi" or called in own

    def penalty_cards(self, seat: int) -> list[str]:
        penalties = self.rules.penalties(self.contract)
        won = [play.card for trick in self.tricks if trick.winner == seat for play in trick.plays]
        return [card for card in won if any(penalty.hits(card) for penalty in penalties)]

    def to_dict(self) -> dict[str, Any]:
        """Plain dicts and lists, ready for JSON."""
        plain: dict[str, Any] = _plain(self)
        return plain

    @staticmethod
    def from_dict(plain: dict[str, Any]) -> "View":
        """The inverse of `to_dict`, for a view that was sent to a worker."""
        view: View = _frozen(View, plain)
        return view


_PARTS = {"results": Result, "events": Event, "trick": Play, "tricks": Trick, "plays": Play}


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        if hasattr(value, "_asdict"):
            return {name: _plain(part) for name, part in value._asdict().items()}
        return [_plain(part) for part in value]
    return dict(value) if isinstance(value, Options) else value


def _frozen(shape: Any, value: Any) -> Any:
    if isinstance(value, list):
        return tuple([_frozen(shape, part) for part in value])
    if not isinstance(value, dict):
        return value
    if shape is None:
        return Options(value)
    return shape(**{name: _frozen(_PARTS.get(name), part) for name, part in value.items()})
