"""What one seat may know. The table, the bots and the coach get this and nothing else."""

from typing import Any, NamedTuple

from engine.games.catalogue import FAMILIES, rules_of
from engine.games.fields import Fields
from engine.games.kinds import Game, Phase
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
    drew       who drew    the card; "" to every other seat, unless it is the turned one
    laid       the player  the card, laid in domino
    say        the speaker the phrase
    """

    kind: str
    seat: int
    value: str = ""
    cards: tuple[str, ...] = ()


class Play(NamedTuple):
    seat: int
    card: str  # "K?" while another seat's card lies face down
    covered: bool = False


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    winner: int
    points: int


class View(Fields):
    """What every game has. Each family adds its own fields."""

    # The match
    game: Game
    options: Options
    names: tuple[str, ...]
    seat: int  # NOBODY for an onlooker
    scores: tuple[int, ...]
    results: tuple[Result, ...]  # of every finished deal, void ones too
    deal_number: int  # from 1; void deals do not count
    deal_count: int  # 0 if the match ends on a score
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
    aside: tuple[str, ...] = ()  # the cards that are out of play
    stock_size: int = 0  # the cards still to be drawn, the turned one included
    turned: str = ""  # the stock's last card, which everyone has seen
    doubled: bool = False  # this deal counts twice
    # The last few deals played out before the latest, in the five-player games only. Each gives a
    # seat and a card for the call, and then for every play: "2AH 1KD 25S..."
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
        return self.rules.follow_suit

    @property
    def worth(self) -> tuple[int, ...]:
        """By card: what it adds to the points of whoever takes it. Empty if cards have none."""
        return self.rules.worth

    @property
    def laid_out(self) -> tuple[str, ...]:
        """The cards that lie face up outside the tricks."""
        return (self.turned,) if self.stock_size else ()

    def to_dict(self) -> dict[str, Any]:
        """Plain dicts and lists, ready for JSON."""
        plain: dict[str, Any] = _plain(self)
        return plain

    @staticmethod
    def from_dict(plain: dict[str, Any]) -> "View":
        """The inverse of `to_dict`, for a view that was sent to a worker."""
        family = FAMILIES.of(plain["game"])
        parts = _PARTS | {"results": family.result}

        def frozen(shape: Any, value: Any) -> Any:
            if isinstance(value, list):
                return tuple([frozen(shape, part) for part in value])
            if not isinstance(value, dict):
                return value
            if shape is None:
                return Options(value)
            names = shape._kinds if issubclass(shape, Fields) else value
            return shape(**{name: frozen(parts.get(name), value[name]) for name in names})

        view: View = frozen(family.view, plain)
        return view


_PARTS: dict[str, type] = {"events": Event, "trick": Play, "tricks": Trick, "plays": Play}
# The public `to_dict` has these keys in every game, blank where they mean nothing.
_VIEW_KEYS: dict[str, Any] = (
    dict.fromkeys(("bidder", "caller", "partner"))
    | dict.fromkeys(("called_rank", "called", "silence", "contract"), "")
    | {"bids": (), "bid": 0, "carichi": False, "unmasked": False, "used": (), "layout": ()}
)
_RESULT_KEYS: dict[str, Any] = (
    dict.fromkeys(("caller", "partner"))
    | dict.fromkeys(("called", "contract", "trump"), "")
    | {"bid": 0, "points": 0, "stake": 1, "cappotto": False, "counts": ()}
)


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, (str, int)):
        return value
    if hasattr(value, "_asdict"):
        keys = _VIEW_KEYS if isinstance(value, View) else _RESULT_KEYS
        named = keys | vars(value) if isinstance(value, Fields) else value._asdict()
        return {name: _plain(part) for name, part in named.items()}
    return [_plain(part) for part in value] if isinstance(value, tuple) else dict(value)
