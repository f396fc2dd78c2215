"""Shows the frames of the host's letters one after another, and then offers the turn."""

import asyncio
from collections.abc import Callable

from engine.errors import IllegalAction
from engine.games.view import View
from engine.live.messages import HINT, Frame, Letter, Request, Scene
from engine.session.session import NEXT_DEAL
from web.app.pages.live import wording
from web.app.platform import attention, inputs, timers
from web.app.store import settings
from web.app.table import outcome
from web.app.table.pace import PACES
from web.app.table.table import Table
from web.app.text.i18n import _
from web.app.ui import stage
from web.app.ui.decks import deck_for

_AID_SECONDS = 6
# What the table may raise on a view that no game leads to.
UNSHOWABLE = (LookupError, ValueError, TypeError, AttributeError, AssertionError)


class Presenter:
    """One match. A person's move is drawn at once, over whatever was still to be shown."""

    def __init__(
        self,
        letter: Letter,
        scene: Scene,
        on_move: Callable[[str], None],
        failed: Callable[[], None],
    ) -> None:
        self.letter, self.scene, self._failed = letter, scene, failed
        self.pending: tuple[Request, ...] = ()
        view = scene.frames[-1].view
        self.table = Table(view, deck_for(view.rules), on_move)
        # A match that has only just been dealt is shown from its start, and any other as it is.
        fresh = len(scene.frames[0].view.events) == 1 and not view.results
        self.shown = 0 if fresh else scene.frames[-1].move_number
        self.state = "waiting"
        self.aid = ""
        self._task: asyncio.Future[None] | None = None
        self._shown_at = 0.0
        self._offered: object = None

    def follow(self, letter: Letter, scene: Scene, pending: tuple[Request, ...]) -> bool:
        """True if it has drawn the page itself."""
        before, aided = self.letter, scene.aid != self.scene.aid
        if scene.holding and not self.scene.holding:
            stage.announce(wording.monte_wait())
            self._buzz()
        self.letter, self.scene, self.pending = letter, scene, pending
        table, first = self.table, scene.frames[0]
        table.portraits = {seat: chair.person.portrait for seat, chair in enumerate(letter.chairs)}
        drawn = first.move_number > self.shown
        if drawn:
            self.stop()
            self._show(first, undone=aided and scene.aid.kind == "undo")
        elif first.view.names != table.view.names or first.view.seat != table.view.seat:
            self.stop()
            self.shown = first.move_number
            table.jump(first.view)
        if not self._may_move():
            table.can_move = False
            self.state = "waiting" if self.state == "your-turn" else self.state
        if letter.refused and letter.done != before.done:
            drawn = False
            rule, details = letter.refused
            table.refuse(IllegalAction(rule, **{pair[0]: pair[1] for pair in details}))
        if aided:
            stage.spawn(self._tell_aid())
        if not self._task or self._task.done():
            self._task = stage.spawn(self._run())
        return drawn

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    @property
    def playing(self) -> bool:
        """This device has a seat, and no bot stands in for it."""
        letter = self.letter
        return letter.seat >= 0 and letter.chairs[letter.seat].sitter != "stand-in"

    @property
    def ready(self) -> bool:
        """It has asked for the next deal."""
        asked = any(request.action == NEXT_DEAL for request in self.pending)
        return asked or self.letter.seat in self.scene.ready

    def _may_move(self) -> bool:
        moving = any(not request.action.startswith((HINT, "say:")) for request in self.pending)
        on_turn = self.playing and bool(self.scene.frames[-1].view.legal)
        return on_turn and not moving and not self.scene.holding

    def _show(self, frame: Frame, undone: bool = False) -> None:
        table, view = self.table, frame.view
        self.shown, self.state = frame.move_number, "waiting"
        self._shown_at = asyncio.get_running_loop().time()
        if undone:
            table.jump(view)
            return stage.refresh()
        if len(view.events) == 1:
            table.jump(view._replace(events=(), hand=()))  # so that the dealing is shown
        return table.display(view)

    async def _run(self) -> None:
        try:
            while True:
                await timers.drawn()  # the move, before any work on what follows it
                await self._dwell()
                if not (frame := self._next_frame()):
                    await inputs.settled()
                    if not self._next_frame():
                        return self._settle(self.table.view)
                    continue
                pause = PACES[self.letter.terms.pace].pause * frame.by_bot
                await asyncio.sleep(self._shown_at + pause - asyncio.get_running_loop().time())
                self._show(frame)
        except UNSHOWABLE:
            return self._failed()

    def _next_frame(self) -> Frame | None:
        return next((frame for frame in self.scene.frames if frame.move_number > self.shown), None)

    async def _dwell(self) -> None:
        if self.letter.terms.pace == "instant":
            self.table.do_hurry()
        await self.table.dwell()

    def _settle(self, view: View) -> None:
        if view.to_move is None:
            told, self.state = self.state != "waiting", "match-over" if view.over else "deal-over"
            return None if told else stage.tell(outcome.spoken(view))
        if not self._may_move():
            return None
        self.state = "your-turn"
        # Talk brings a new frame, but not a new turn.
        turn = len(view.results), [event for event in view.events if event.kind != "say"]
        if turn == self._offered:
            self.table.can_move = True
            return stage.refresh()
        self._offered = turn
        self._buzz()
        return self.table.offer_turn()

    def _buzz(self) -> None:
        if self.playing and settings.get("vibrate") == "on":
            attention.vibrate()

    async def _tell_aid(self) -> None:
        aid = self.scene.aid
        name = self.table.view.names[aid.seat]
        if aid.kind == "hint":
            self.aid = _("%(name)s asks for a hint.", name=name)
        else:
            self.aid = _("%(name)s takes back a move.", name=name)
        stage.announce(self.aid)
        stage.refresh()
        await asyncio.sleep(_AID_SECONDS)
        if aid == self.scene.aid:
            self.aid = ""
            stage.refresh()
