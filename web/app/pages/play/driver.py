"""Sets the pace of a session on this device: it shows each move, asks who is next, and saves."""

import asyncio

from engine.errors import IllegalAction
from engine.games.view import View
from engine.session.device import Device
from engine.session.session import NEXT_DEAL, UNDO, Session
from engine.session.sitting import Sitting
from web.app.coach import thinker
from web.app.platform import inputs, timers
from web.app.store import saves, storage
from web.app.table import outcome
from web.app.table.pace import pace
from web.app.table.table import Table
from web.app.text.i18n import _
from web.app.ui import saving, stage
from web.app.ui.deck import Deck
from web.app.ui.screen import Screen

_BREATH = 0.01  # for the browser to finish a frame, before a bot takes the processor


class Driver:
    def __init__(self, sitting: Sitting, deck: Deck, screen: Screen) -> None:
        self.sitting, self.screen = sitting, screen
        self.session = Session(sitting)
        self.device = Device(self.session)
        self.save = saves.Save(saves.slot_of(sitting))
        self.table = Table(self._opening_view(), deck, self._tapped)
        self.table.anchor = sitting.people[0]
        self.shown = self.session.move_number  # a tap answers the position on the screen
        self.question = ""  # about a monte, while play waits for the viewer's word on it

    def submit(self, action: str) -> None:
        """A person's move, or their next deal, undo or "play on"."""
        seat = self.device.viewer if self.device.viewer >= 0 else self.sitting.people[0]
        try:
            self.device.submit(seat, action, self.shown)
        except IllegalAction as refusal:
            return self.table.refuse(refusal)
        if action in (NEXT_DEAL, UNDO):
            self.table.jump(self._opening_view())
        return self.carry_on()

    def pick_up(self) -> None:
        self.device.pick_up()
        self.table.jump(self.device.view())
        self.carry_on()

    def carry_on(self) -> None:
        """Save, drop whatever was being thought or shown, and go on from the match as it is."""
        stage.cancel_tasks()
        self.screen.state, self.screen.frozen = "waiting", False
        self.table.can_move, self.question = False, ""
        if self.saved():
            self.table.display(self.device.view())
            self.screen.frozen = True
            stage.spawn(self._run())

    def _opening_view(self) -> View:
        """A deal with no moves yet starts from an empty hand, so that the dealing is shown."""
        view = self.device.view()
        return view if self.sitting.match.deals[-1].moves else view._replace(events=(), hand=())

    def _tapped(self, action: str) -> None:
        view, state = self.table.view, self.screen.state
        if state in ("your-turn", "waiting") and (
            self.table.can_move or action in view.interjections
        ):
            self.submit(action)
        elif state == "waiting" and view.to_move != view.seat:
            self.table.note = _("Wait: it is not your turn.")

    async def _run(self) -> None:
        await timers.drawn()  # the person's own move, which no bot's thinking may hold up
        self.screen.frozen, self.shown = False, self.session.move_number
        if "expert" in self.sitting.seats:
            asyncio.get_running_loop().call_later(0.1, thinker.warm_up)
        await asyncio.sleep(_BREATH)
        while (need := self.device.need()) != "deal-over":
            # Started now, so that a bot thinks while the last card is still gliding.
            thought = stage.spawn(self._bot_move())
            await self.table.dwell()
            if need == "monte":
                return await self._ask_about_monte()
            pause = stage.spawn(asyncio.sleep(pace().pause))
            if not (move := await thought):
                return await (self._ask() if need == "move" else self._hand_over(pause))
            await pause
            await stage.undisturbed()
            self.device.submit(*move)
            if not self.saved():
                return None
            self.shown = self.session.move_number
            self.table.display(self.device.view())
        return await self._end_deal()

    async def _bot_move(self) -> tuple[int, str, int] | None:
        number = self.session.move_number
        for turn in self.session.bot_turns():
            if action := await thinker.bot_action(turn, capped=not self.sitting.origin.compared):
                return turn.view.seat, action, number
        return None

    async def _ask(self) -> None:
        await inputs.settled()
        self.screen.state = "your-turn"
        self.table.offer_turn()

    async def _ask_about_monte(self) -> None:
        await inputs.settled()
        if self.table.view.monte:
            self.question = _("With so few points you may throw the deal in.")
        else:
            self.question = _("Look at your cards before the auction ends.")
        self._rest("your-turn", self.question)

    async def _hand_over(self, pause: "asyncio.Future[None]") -> None:
        await pause
        await inputs.settled()
        await stage.undisturbed()
        self._put_down()
        stage.hush()
        name = self.sitting.match.names[self.session.awaited()[0]]
        self._rest("hand-over", _("Pass the device to %(name)s", name=name))

    async def _end_deal(self) -> None:
        # Started now, because a player may leave while the last trick is still on the table.
        kept = self.sitting.finished and asyncio.shield(saving.file_finished())
        await self.table.dwell()
        if kept:
            await kept
        await inputs.settled()
        self._put_down()
        state = "match-over" if self.sitting.finished else "deal-over"
        self._rest(state, outcome.spoken(self.table.view))

    def _put_down(self) -> None:
        self.device.put_down()
        self.table.jump(self.device.view())

    def _rest(self, state: str, text: str) -> None:
        self.screen.state = state
        stage.tell(text)

    def saved(self) -> bool:
        try:
            self.save.write(self.sitting)
        except storage.Conflict:
            stage.cancel_tasks()
            self._rest("elsewhere", _("This match has gone on in another tab."))
            return False
        return True
