"""The pace of play, and when each bot moves. The caller has the clock, and runs the searches."""

from collections import deque
from typing import Literal, NamedTuple

from engine.session.session import BotTurn, Session

PaceName = Literal["slow", "normal", "fast", "instant"]


class Pace(NamedTuple):
    """In seconds."""

    pause: float  # before a bot's move
    glide: float
    read: float  # a finished trick, or a surprise, stays this long


PACES: dict[PaceName, Pace] = {
    "slow": Pace(1.6, 0.5, 3.0),
    "normal": Pace(0.8, 0.32, 1.7),
    "fast": Pace(0.35, 0.2, 0.9),
    "instant": Pace(0, 0, 0),
}

_THINKING = 2.2  # seconds that an expert takes: a little more than the cap on a search
_LONGEST_THINKING = 6.0
_SEARCHES_REMEMBERED = 20


class Pacer:
    """Call `plan`, then `answer` while a bot is `thinking`, then `move` once its move is `due`."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.turn: BotTurn | None = None  # the bot that acts next, if any does
        self.action = ""
        self._others: list[BotTurn] = []
        self._since = 0.0
        self._searches: deque[float] = deque(maxlen=_SEARCHES_REMEMBERED)

    @property
    def thinking(self) -> BotTurn | None:
        return None if self.action else self.turn

    def plan(self, now: float) -> None:
        """Start afresh, from the position as it is."""
        self._since, self._others = now, self.session.bot_turns()
        self._ask_next()

    def _ask_next(self) -> None:
        self.turn, self.action = None, ""
        while self._others:
            turn = self._others.pop(0)
            # Only a poor hand would search for a monte, and the wait would give it away.
            if turn.searches and not turn.on_turn:
                turn = turn._replace(bot=turn.bot._replace(level="normal"))
            if turn.searches or self._answers(turn):
                self.turn = turn
                return

    def _answers(self, turn: BotTurn) -> bool:
        self.action = turn.answer()
        return bool(self.action)

    def answer(self, turn: BotTurn, action: str, took: float) -> None:
        """The end of a search of so many seconds. It counts only if the table has not moved on."""
        if turn is self.thinking:
            self._searches.append(min(took, _LONGEST_THINKING))
            self.action = action

    def due(self, shown_at: float, pace: Pace) -> float:
        """`shown_at` is when the last move has been in sight for long enough.

        An expert with no choice takes as long as a search might, or the haste would show it.
        """
        turn, thinking = self.turn, 0.0
        if turn and turn.on_turn and turn.bot.level == "expert" and len(turn.view.hand) > 1:
            thinking = max([_THINKING if pace.pause else 0, *self._searches])
        return max(shown_at + pace.pause, self._since + thinking)

    def move(self) -> None:
        if self.turn:
            self.session.submit(self.turn.view.seat, self.action, self.session.move_number)
        self.turn, self.action = None, ""
