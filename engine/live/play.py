"""A session among several devices: true shuffles, a timed monte, and the views to send."""

from engine.errors import IllegalAction
from engine.formats.link.kinds import Replay
from engine.games.seats import NOBODY
from engine.games.view import View
from engine.live.checks import MOST_FRAMES
from engine.live.messages import HINT, Aid, Ending, Frame, Request, Scene, Terms
from engine.session.session import NEXT_DEAL, PLAY_ON, UNDO, BotTurn, Session
from engine.session.sitting import PERSON, Sitting

# Seconds, by the table's pace. The first leaves time for the bots' bids to be shown, too.
MONTE_WAIT = {"slow": 12, "normal": 8, "fast": 6, "instant": 3}
READING_TIME = {"slow": 15, "normal": 10, "fast": 5, "instant": 0}
_PHRASES_IN_A_ROW = 2


class Play(Session):
    def __init__(self, sitting: Sitting, terms: Terms) -> None:
        if not sitting.match.deals:
            sitting.match.deal()
        super().__init__(sitting)
        self.terms = terms
        self.thinking: BotTurn | None = None  # a search, which is the caller's to run
        self.ready: list[int] = []
        self.aid = Aid()
        self._due: float | None = None  # the end of the wait for a monte, or for the next deal
        self._last_move = NOBODY, 0  # a person's: the seat, and its place in the deal
        self._steps: list[tuple[int, bool, dict[int, View]]] = []
        self.retell()

    def waits_for(self, seat: int) -> list[int]:
        """Everyone, and for a fixed time, so that neither a hand nor a hesitation shows."""
        return self.sitting.people

    def _deal(self) -> None:
        self.match.deal()  # never from a seed, which one hand would be enough to find

    # What people do

    def take(self, seat: int, request: Request, now: float) -> None:
        """Raises IllegalAction, and then nothing has changed."""
        action = request.action
        if seat not in self.sitting.people or action == PLAY_ON:
            raise IllegalAction("not-your-move")
        behind = self.move_number - request.move_number
        if action == NEXT_DEAL and behind > 0:
            return  # another's tap has brought it already
        if request.match != self.sitting.id or not 0 <= behind <= self._leeway(action):
            raise IllegalAction("stale-move")
        if action == HINT:
            self._hint(seat)
        elif action == NEXT_DEAL:
            self._ask_for_deal(seat, now)
        elif action == UNDO:
            self._take_back(seat)
        elif action.startswith("say:"):
            if sum([self.owner(move) == seat for move in self._talk()]) >= _PHRASES_IN_A_ROW:
                raise IllegalAction("not-your-move")
            self.submit(seat, action, self.move_number)
            self._note(by_bot=False)
        else:
            place = len(self.match.deals[-1].moves)
            self.submit(seat, action, self.move_number)
            self._last_move, self._due = (seat, place), None
            self.retell()

    def _leeway(self, action: str) -> int:
        """Nobody loses a move to a phrase that crossed it on the way, nor a monte to a bid."""
        made = len(self.match.deals[-1].moves)
        if action.startswith(("monte:", HINT)):
            return made
        return min(made, self.match.players) if action.startswith("say:") else len(self._talk())

    def _talk(self) -> list[str]:
        """What has been said since the last move."""
        moves = self.match.deals[-1].moves
        start = len(moves)
        while start and moves[start - 1].startswith("say:"):
            start -= 1
        return moves[start:]

    def _hint(self, seat: int) -> None:
        if not self.terms.hints:
            raise IllegalAction("not-your-move")
        self.sitting.hints += 1
        self.aid = Aid(self.aid.tally + 1, "hint", seat)

    def may_undo(self, seat: int) -> bool:
        """One's own choice, until another person has moved or the deal has ended."""
        open_to_it = self.terms.undo and self.match.to_move is not None and not self.held
        return open_to_it and self._last_move == (seat, self.sitting.undo_point())

    def _take_back(self, seat: int) -> None:
        if not self.may_undo(seat):
            raise IllegalAction("nothing-to-undo")
        self.submit(seat, UNDO, self.move_number)
        self.aid, self._last_move = Aid(self.aid.tally + 1, "undo", seat), (NOBODY, 0)
        self.retell()

    def _ask_for_deal(self, seat: int, now: float) -> None:
        if self.match.to_move is not None or self.match.over:
            raise IllegalAction("match-over" if self.match.over else "deal-in-progress")
        if not self.ready:
            self._due = now + READING_TIME[self.terms.pace]
        self.ready = sorted({*self.ready, seat})

    # What happens by itself

    def advance(self, now: float, present: set[int]) -> bool:
        """End any wait that is over, and let the bots move. True if anything has changed."""
        before = self.move_number, self.held
        over = self._due is not None and now >= self._due
        if self.ready and (over or present <= set(self.ready)):
            self.submit(self.sitting.people[0], NEXT_DEAL, self.move_number)
            self.ready, self._due, self._last_move = [], None, (NOBODY, 0)
            self.retell()
        elif self.held and over:
            self._release()
        while not self.thinking and (move := self._quick_move()):
            self.bot_moved(*move)
        if self.held and self._due is None:
            self._due = now + MONTE_WAIT[self.terms.pace]
        return before != (self.move_number, self.held)

    def _release(self) -> None:
        self._apply(self.held)
        self._due = None
        self.retell()

    def _quick_move(self) -> tuple[int, str] | None:
        for turn in self.bot_turns():
            if turn.bot.searches(turn.view, turn.on_turn):
                if turn.on_turn:
                    self.thinking = turn
                    return None
                # Only a poor hand would search for a monte, and the pause would give it away.
                turn = turn._replace(bot=turn.bot._replace(level="normal"))
            if action := turn.answer():
                return turn.view.seat, action
        return None

    def bot_moved(self, seat: int, action: str) -> None:
        self.submit(seat, action, self.move_number)
        self._note(by_bot=True)

    def hand_over(self, seat: int, name: str, to_bot: bool) -> None:
        """Another player takes a seat, with its cards and its score."""
        sitting = self.sitting
        seats = list(sitting.seats)
        seats[seat] = self.terms.level if to_bot else PERSON
        sitting.seats, sitting.match = tuple(seats), self.match.renamed(seat, name)
        self._last_move = NOBODY, 0
        self.retell()

    # What is told

    def retell(self) -> None:
        """Start the frames afresh, from the table as it is."""
        self._steps = []
        self._note(by_bot=False)

    def _note(self, by_bot: bool) -> None:
        self.thinking = None
        views = {seat: self.view(seat) for seat in range(NOBODY, self.match.players)}
        earlier = [step for step in self._steps if step[0] < self.move_number]
        self._steps = [*earlier, (self.move_number, by_bot, views)][-MOST_FRAMES:]

    def scene(self, seat: int) -> Scene:
        frames = [Frame(number, by_bot, views[seat]) for number, by_bot, views in self._steps]
        may_undo = seat != NOBODY and self.may_undo(seat)
        return Scene(
            self.sitting.id, tuple(frames), bool(self.held), may_undo, tuple(self.ready), self.aid
        )

    def ending(self) -> Ending:
        sitting = self.sitting
        replay = Replay(self.match).fragment()
        return Ending(sitting.id, replay, sitting.seats, sitting.hints, sitting.undos)
