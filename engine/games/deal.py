"""What the deals of every game share: hands, the stock, moves, the log and tricks."""

from abc import ABC, abstractmethod
from typing import Any

from engine.errors import IllegalAction
from engine.games.cards import CARDS, NAMES, NO_SUIT, SUITS, covered, names
from engine.games.kinds import Phase
from engine.games.result import Result
from engine.games.rules import Rules
from engine.games.seats import NOBODY
from engine.games.tricks import Tricks
from engine.games.view import Event, Play, Trick

Hands = tuple[tuple[str, ...], ...]


class Deal(ABC):
    def __init__(
        self, rules: Rules, dealer: int, hands: Hands, stock: tuple[str, ...] = ()
    ) -> None:
        self.rules = rules
        self.dealer = dealer
        self.dealt = hands
        self.dealt_stock = stock  # top first; the last card is turned
        self.stock = list(stock)
        self.players = len(hands)
        self.first = (dealer + 1) % self.players
        self.hands = [[CARDS[name] for name in hand] for hand in hands]
        self.moves: list[str] = []
        self.choosers: list[int] = []  # by move; NOBODY for talk and for a forced move
        self.log = [Event("dealt", dealer)]
        self.result: Result | None = None
        self.transcript = ""  # for the views of later deals, if its game keeps one
        self.kernel: Tricks | None = None
        self.trick: list[Play] = []
        self.tricks: list[Trick] = []

    @property
    def piles(self) -> Hands:
        """The hands as they were dealt, and then the stock if there is one."""
        return (*self.dealt, self.dealt_stock) if self.dealt_stock else self.dealt

    @property
    @abstractmethod
    def phase(self) -> Phase: ...

    @property
    @abstractmethod
    def turn(self) -> int: ...

    @abstractmethod
    def legal_actions(self) -> list[str]: ...

    @abstractmethod
    def _act(self, action: str) -> None:
        """Make the move, or raise IllegalAction before changing anything."""

    @abstractmethod
    def _position(self, seat: int) -> dict[str, Any]:
        """The fields of a view that belong to this family."""

    def interjections(self, seat: int) -> list[str]:
        return []

    def apply(self, action: str) -> None:
        logged, free = len(self.log), len(self.legal_actions()) > 1
        self._act(action)
        self.moves.append(action)
        event = self.log[logged]
        chosen = event.kind == "monte" or (free and event.kind != "say")
        self.choosers.append(event.seat if chosen else NOBODY)

    def seen_by(self, seat: int, open_hands: bool = False) -> dict[str, Any]:
        """The fields of a view. Cards are hidden here and nowhere else."""

        def hides(owner: int) -> bool:
            return owner != seat and not open_hands

        kernel = self.kernel
        turned = self.dealt_stock[-1] if self.dealt_stock else ""
        nothing = (0,) * self.players
        to_move = None if self.result else self.turn
        return self._position(seat) | {
            "dealer": self.dealer,
            "phase": self.phase,
            "to_move": to_move,
            "legal": tuple(self.legal_actions()) if seat == to_move else (),
            "interjections": tuple(self.interjections(seat)),
            "hand": names(self.hands[seat]) if seat >= 0 else (),
            "hand_sizes": tuple(map(len, self.hands)),
            "open_hands": tuple(map(names, self.hands)) if open_hands else (),
            "events": tuple(
                [
                    event._replace(value=covered(event.value))
                    if event.kind == "covered" and hides(event.seat)
                    else event._replace(value="")
                    if event.kind == "drew" and hides(event.seat) and event.value != turned
                    else event
                    for event in self.log
                ]
            ),
            "trick": tuple(
                [
                    play._replace(card=covered(play.card))
                    if play.covered and hides(play.seat)
                    else play
                    for play in self.trick
                ]
            ),
            "tricks": tuple(self.tricks),
            "stock_size": len(self.stock),
            "turned": turned,
            "trump": SUITS[kernel.trump] if kernel and kernel.trump != NO_SUIT else "",
            "taken": tuple(kernel.taken) if kernel else nothing,
            "points": tuple(kernel.points) if kernel else nothing,
        }

    def _held(self, action: str) -> int:
        """The card that the action names, which must be in the hand on turn."""
        if action not in CARDS:
            raise IllegalAction("must-play")
        if CARDS[action] not in self.hands[self.turn]:
            raise IllegalAction("not-in-hand", card=action)
        return CARDS[action]

    def _playable(self, kernel: Tricks, action: str) -> int:
        card = self._held(action)
        if card not in kernel.legal():
            raise IllegalAction("follow-suit", suit=SUITS[kernel.led])
        return card

    def _show(self, seat: int, card: int, face_down: bool = False) -> None:
        self.trick.append(Play(seat, NAMES[card], face_down))
        self.log.append(Event("covered" if face_down else "card", seat, NAMES[card]))

    def _gather(self, kernel: Tricks) -> None:
        """Give the trick that the kernel has just judged to its winner, who is first to draw."""
        cards = tuple(play.card for play in self.trick)
        self.tricks.append(Trick(tuple(self.trick), kernel.winner, kernel.pot))
        self.log.append(Event("trick", kernel.winner, str(kernel.pot), cards))
        self.trick = []
        for after in range(self.players if self.stock else 0):
            seat, name = (kernel.winner + after) % self.players, self.stock.pop(0)
            self.hands[seat] = sorted([*self.hands[seat], CARDS[name]], key=self.rules.deck.index)
            self.log.append(Event("drew", seat, name))
