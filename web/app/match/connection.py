"""Runs a visit to a live table over the relays, and keeps its membership stored."""

import asyncio
import re
from collections.abc import Callable, Mapping
from typing import Literal

from engine.live import visit
from engine.live.saved import Membership
from engine.live.visit import Visit
from engine.session.pace import Pacer
from engine.session.session import BotTurn
from web.app.coach import thinker
from web.app.platform import relays
from web.app.store import tables

Trouble = Literal["no-relay", "clock", "slowed", "refused"] | visit.Trouble

_TICK = 0.2
_GRACE = 4.0  # seconds without a relay before that is worth saying
# Relays word their refusals freely. These fit strfry, nostr-sdk and nostr-relay.
_RATE = re.compile("rate.limit|slow down", re.I)
_CLOCK = re.compile("created_at|expired|too old|future", re.I)
_SIZE = re.compile("too (large|big|long)|characters", re.I)


class Connection:
    """Its tasks are not the stage's, so that the player stays at the table during a review."""

    def __init__(
        self,
        membership: Membership,
        line: relays.Line,
        changed: Callable[[], None],
        home: Callable[[Visit], Mapping[str, object] | None],
    ) -> None:
        self.line, self._changed, self._home = line, changed, home
        self._clock = asyncio.get_running_loop().time
        self.visit = Visit(membership, line, self._clock, line.now)
        self._hold = tables.Hold(membership.invitation.host)
        self._news: list[tuple[relays.News, str, str]] = []
        self._woken = asyncio.Event()
        self._refusal: Trouble = ""
        self._reached_at = self._clock()
        self._shown: tuple[object, ...] = ()
        self._thought: BotTurn | None = None
        self._searching: asyncio.Future[None] | None = None

    @property
    def trouble(self) -> Trouble:
        if self._clock() > self._reached_at + _GRACE:
            return "no-relay"
        return self._refusal or self.visit.trouble

    async def run(self, wanted: Callable[[], bool]) -> None:
        """While it is wanted, the visit goes on, and no other tab has taken the membership."""
        if self.visit.end:
            return self.step()
        ticks = asyncio.ensure_future(self._tick())
        try:
            with self.line.connected(self.visit.invitation, self._tell):
                while wanted() and not self.visit.end:
                    self._woken.clear()
                    news, self._news = self._news, []
                    for each in news:
                        self._take(*each)
                    if self._hold.stale:
                        return None
                    self.step()
                    await self._woken.wait()
        finally:
            ticks.cancel()
            if self._searching:
                self._searching.cancel()

    def ask(self, action: str, move_number: int = 0) -> None:
        self.visit.ask(action, move_number)
        self.step()

    def step(self) -> None:
        """Store, send, and only then draw, so that no other device waits for this one's screen."""
        if self._hold.stale:
            return
        visit, reached = self.visit, self.line.reached
        if reached:
            self._reached_at = self._clock()
        visit.tick(reached)
        if membership := visit.to_store():
            self._hold.write(membership, self._home(visit))
        if event := visit.outgoing():
            self.line.send(*event)
        self._think()
        role = visit.role, visit.may_take_over, visit.role.looks_around
        state = role, visit.ledger.revision, visit.filing.catching_up
        if (shown := (visit.message, self.trouble, visit.pending, state)) != self._shown:
            self._shown = shown
            self._changed()

    def _tell(self, kind: relays.News, text: str = "", sender: str = "") -> None:
        self._news.append((kind, text, sender))
        self._woken.set()

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(_TICK)
            self._woken.set()

    def _take(self, kind: relays.News, text: str, sender: str) -> None:
        match kind:
            case "event":
                self.visit.receive(sender, text)
            case "reached":
                self.visit.repeat()
            case "taken":
                self._refusal = ""
            case "refused":
                self._refused(text)

    def _refused(self, reasons: str) -> None:
        if _SIZE.search(reasons) and self.visit.shorten():
            return
        if _CLOCK.search(reasons):
            self._refusal = "" if self.line.set_clock() else "clock"
        elif _RATE.search(reasons):
            self._refusal = "slowed"
        elif re.search("timed out|connection", reasons):
            return  # the socket is being opened again, and then everything is repeated
        else:
            self._refusal = "refused"
        self.visit.slow_down()

    def _think(self) -> None:
        if self._searching and self._searching.done():
            self._searching.result()  # a failure is the table's
        play = self.visit.host.room.play if self.visit.host else None
        if play and (turn := play.pacer.thinking) and turn is not self._thought:
            if self._searching:
                self._searching.cancel()
            self._thought = turn
            self._searching = asyncio.ensure_future(self._search(play.pacer, turn))

    async def _search(self, pacer: Pacer, turn: BotTurn) -> None:
        pacer.answer(turn, *await thinker.bot_action(turn, capped=True))
        self._woken.set()
