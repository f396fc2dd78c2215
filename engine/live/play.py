"""A session among several devices: true shuffles, timed waits, and a snapshot for each seat."""

from engine.errors import IllegalAction
from engine.games.seats import NOBODY
from engine.live.messages import Aid, Terms
from engine.session.pace import PACES, Pacer
from engine.session.session import HINT, NEXT_DEAL, PLAY_ON, UNDO, Session
from engine.session.sitting import PERSON, Sitting
from engine.session.snapshot import Need, Snapshot

# Seconds, by the table's pace.
MONTE_WAIT = {"slow": 12, "normal": 8, "fast": 6, "instant": 3}
READING_TIME = {"slow": 15, "normal": 10, "fast": 5, "instant": 0}
# The host cannot see the guests' screens, so it allows for what they stage: in `Pace.read`s.
_STAGED = {"trick": 1.5, "dealt": 0.7, "turned": 0.6, "drew": 0.5}
_STAGED |= dict.fromkeys(("call", "carichi", "partner", "returned"), 1.1)
_PHRASES_IN_A_ROW = 2
_REVEALS = ("turned", "partner", "drew")  # what nobody can be made to forget


class Play(Session):
    def __init__(self, sitting: Sitting, terms: Terms) -> None:
        if not sitting.match.deals:
            sitting.match.deal()
        super().__init__(sitting)
        self.terms = terms
        self.pacer = Pacer(self)
        self.ready: list[int] = []
        self.aid = Aid()
        self._due: float | None = None  # the end of the wait for a monte, or for the next deal
        self._last_move = NOBODY, 0  # a person's: the seat, and its place in the deal
        self._logged = 0  # the deal's events before that move
        self._planned: object = None  # the position for which the pacer has planned
        self._shown, self._shown_at = 0, 0.0  # so many of the deal's events, by that time

    def waits_for(self, seat: int) -> list[int]:
        """Everyone, and for a fixed time, so that neither a hand nor a hesitation shows."""
        return self.sitting.people

    def _deal(self) -> None:
        self.match.deal()  # never from a seed, which one hand would be enough to find

    # What people do

    def take(self, seat: int, action: str, move_number: int, now: float) -> None:
        """Raises IllegalAction, and then nothing has changed."""
        barred = action == PLAY_ON or (action == HINT and not self.terms.hints)
        if seat not in self.sitting.people or barred:
            raise IllegalAction("not-your-move")
        behind = self.move_number - move_number
        if action == NEXT_DEAL and behind > 0:
            return  # another's tap has brought it already
        if not 0 <= behind <= self._leeway(action):
            raise IllegalAction("stale-move")
        if action == HINT:
            if self.hint(seat, move_number):
                self.aid = Aid(self.aid.tally + 1, "hint", seat)
        elif action == NEXT_DEAL:
            self._ask_for_deal(seat, now)
        elif action == UNDO:
            self._take_back(seat)
        elif action.startswith("say:"):
            if sum([self.owner(move) == seat for move in self._talk()]) >= _PHRASES_IN_A_ROW:
                raise IllegalAction("too-many-phrases")
            self.submit(seat, action, self.move_number)
        else:
            place, logged = len(self.match.deals[-1].moves), len(self.match.deals[-1].log)
            self.submit(seat, action, self.move_number)
            self._last_move, self._logged, self._due = (seat, place), logged, None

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

    @property
    def turns(self) -> int:
        """The moves of this deal, but for what has just been said."""
        return len(self.match.deals[-1].moves) - len(self._talk())

    def _may_undo(self, seat: int) -> bool:
        """One's own choice, until another person moves, a secret comes out or the deal ends."""
        if not self.terms.undo or self.match.to_move is None or self.held:
            return False
        revealed = any(each.kind in _REVEALS for each in self.match.deals[-1].log[self._logged :])
        return not revealed and self._last_move == (seat, self.sitting.undo_point())

    def _take_back(self, seat: int) -> None:
        if not self._may_undo(seat):
            raise IllegalAction("nothing-to-undo")
        self.submit(seat, UNDO, self.move_number)
        self.aid, self._last_move = Aid(self.aid.tally + 1, "undo", seat), (NOBODY, 0)

    def _ask_for_deal(self, seat: int, now: float) -> None:
        if self.match.to_move is not None or self.match.over:
            raise IllegalAction("match-over" if self.match.over else "deal-in-progress")
        if not self.ready:
            self._due = now + READING_TIME[self.terms.pace]
        self.ready = sorted({*self.ready, seat})

    def hand_over(self, seat: int, name: str, to_bot: bool) -> None:
        """Another player takes a seat, with its cards and its score."""
        sitting = self.sitting
        seats = list(sitting.seats)
        seats[seat] = self.terms.level if to_bot else PERSON
        sitting.seats, sitting.match = tuple(seats), self.match.renamed(seat, name)
        self._last_move = NOBODY, 0

    # What happens by itself

    def advance(self, now: float, present: set[int], may_send: bool) -> bool:
        """End any wait that is over. A bot moves only if the guests can be told at once.

        True if anything has changed.
        """
        before, pacer = self._planned, self.pacer
        over = self._due is not None and now >= self._due
        if self.ready and (over or present <= set(self.ready)):
            self.submit(self.sitting.people[0], NEXT_DEAL, self.move_number)
            self.ready, self._due, self._last_move, self._shown = [], None, (NOBODY, 0), 0
        elif self.held and over:
            self._apply(self.held)
            self._due = None
        self._plan(now)
        while (
            may_send and pacer.action and now >= pacer.due(self._shown_at, PACES[self.terms.pace])
        ):
            pacer.move()
            self._plan(now)
        if self.held and self._due is None:
            self._due = now + MONTE_WAIT[self.terms.pace]
        return before != self._planned

    def _plan(self, now: float) -> None:
        if (position := (self.move_number, self.held, self.sitting.seats)) != self._planned:
            log = self.match.deals[-1].log
            staged = sum([_STAGED.get(kind, 0) for kind in {e.kind for e in log[self._shown :]}])
            self._shown_at = max(self._shown_at, now + staged * PACES[self.terms.pace].read)
            self._planned, self._shown = position, len(log)
            self.pacer.plan(now)

    # What is told

    def snapshot_of(self, seat: int) -> Snapshot:
        view = self.view(seat)
        need: Need = "others"
        if view.to_move is None:
            need = "match-over" if view.over else "deal-over"
        elif self.held:
            need = "last-look"
        elif view.legal and not self.pacer.turn:
            need = "move"
        return self.snapshot(view, need, seat if self._may_undo(seat) else NOBODY)
