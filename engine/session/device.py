"""One device at a session. Several people may pass it round, and it shows one hand at a time."""

from engine.games.seats import NOBODY
from engine.games.view import View
from engine.session.session import NEXT_DEAL, UNDO, Session
from engine.session.snapshot import Need, Snapshot


class Device:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.put_down()

    def snapshot(self) -> Snapshot:
        view = self.session.view(self.viewer)
        return self.session.snapshot(view, self._need(view), self.session.sitting.last_chooser())

    def put_down(self) -> None:
        """Hide the cards, unless there is nobody to hide them from."""
        people = self.session.sitting.people
        self.viewer: int = people[0] if len(people) == 1 else NOBODY

    def pick_up(self) -> None:
        """The person who is waited for takes the device."""
        self.viewer = self.session.awaited()[0]
        self.look()

    def look(self) -> None:
        if self.viewer != NOBODY:
            self.session.look(self.viewer)

    def submit(self, action: str, move_number: int) -> None:
        """The viewer's move, or between deals anyone's."""
        seat = self.session.sitting.people[0] if self.viewer == NOBODY else self.viewer
        self.session.submit(seat, action, move_number)
        self.put_down() if action in (NEXT_DEAL, UNDO) else self.look()

    def _need(self, view: View) -> Need:
        """The bots go first, unless this is "monte": they would leave no time for one."""
        session = self.session
        if view.to_move is None:
            return "match-over" if session.sitting.finished else "deal-over"
        if view.seat in session.window:
            return "monte"
        if session.held:
            return "hand-over"
        if view.to_move == view.seat:
            return "move"
        if view.monte and view.seat not in session.playing_on:
            spoken = any(event.seat == view.seat for event in view.events[1:])
            return "hand-over" if spoken else "monte"
        return "hand-over"
