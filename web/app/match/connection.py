"""Runs one end of the protocol over the relays, and keeps its membership stored."""

import asyncio
import re
from collections.abc import Callable
from typing import Literal

from engine.live import guest
from engine.live.guest import Guest
from engine.live.host import Host
from engine.live.saved import Membership
from engine.session.pace import Pacer
from engine.session.session import BotTurn
from web.app.coach import thinker
from web.app.platform import relays
from web.app.store import tables
from web.app.ui import stage

Trouble = Literal["no-relay", "clock", "slowed", "refused"] | guest.Trouble

_TICK = 0.2
_GRACE = 4.0  # seconds without a relay before that is worth saying
# Relays word their refusals freely. These fit strfry, nostr-sdk and nostr-relay.
_RATE = re.compile("rate.limit|slow down", re.I)
_CLOCK = re.compile("created_at|expired|too old|future", re.I)
_SIZE = re.compile("too (large|big|long)|characters", re.I)


class Connection:
    def __init__(
        self, membership: Membership, line: relays.Line, changed: Callable[[], None]
    ) -> None:
        self.membership, self.line, self._changed = membership, line, changed
        self._clock = asyncio.get_running_loop().time
        self.peer = membership.peer(line, self._clock)
        self.host = self.peer if isinstance(self.peer, Host) else None
        self._hold = tables.Hold(membership.invitation.host)
        self._news: list[tuple[relays.News, str, str]] = []
        self._woken = asyncio.Event()
        self._refusal: Trouble = ""
        self._reached_at = self._clock()
        self._shown: tuple[object, ...] = ()
        self._thought: BotTurn | None = None

    @property
    def trouble(self) -> Trouble:
        if self._clock() > self._reached_at + _GRACE:
            return "no-relay"
        return self._refusal or (self.peer.trouble if isinstance(self.peer, Guest) else "")

    async def run(self) -> None:
        """Until another tab takes the membership, or the host has sent this device away."""
        ticks = stage.spawn(self._tick())
        try:
            with self.line.connected(self.membership.invitation.host, self._tell):
                while not self._hold.stale and not self._sent_away():
                    self._woken.clear()
                    news, self._news = self._news, []
                    for each in news:
                        self._take(*each)
                    self.step()
                    await self._woken.wait()
        finally:
            ticks.cancel()

    def _sent_away(self) -> bool:
        """The host of a closed table stays, to tell whoever asks."""
        return not self.host and self.peer.message is not None and not self.peer.message.welcome

    def ask(self, action: str, move_number: int = 0) -> None:
        self.peer.ask(action, move_number)
        self.step()

    def step(self) -> None:
        """Store, send, and only then draw, so that no other device waits for this one's screen."""
        if self._hold.stale:
            return
        peer, reached = self.peer, self.line.reached
        if reached:
            self._reached_at = self._clock()
        peer.tick()
        self._store()
        if reached and (text := peer.outgoing()):
            self.line.send(text)
        self._think()
        if (shown := (peer.message, self.trouble, peer.pending)) != self._shown:
            self._shown = shown
            self._changed()

    def _store(self) -> None:
        membership = self.membership.following(self.peer.message)
        if self.peer.unsaved or membership != self.membership:
            self.membership, self.peer.unsaved = membership, False
            self._hold.write(membership.after(self.peer))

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
                self.peer.receive(sender, text)
            case "reached":
                self.peer.repeat()
            case "taken":
                self._refusal = ""
            case "refused":
                self._refused(text)

    def _refused(self, reasons: str) -> None:
        if _SIZE.search(reasons) and self.host and self.host.shorten():
            return
        if _CLOCK.search(reasons):
            self._refusal = "clock"
        elif _RATE.search(reasons):
            self._refusal = "slowed"
        elif re.search("timed out|connection", reasons):
            return  # the socket is being opened again, and then everything is repeated
        else:
            self._refusal = "refused"
        self.peer.slow_down()

    def _think(self) -> None:
        play = self.host.room.play if self.host else None
        if play and (turn := play.pacer.thinking) and turn is not self._thought:
            self._thought = turn
            stage.spawn(self._search(play.pacer, turn))

    async def _search(self, pacer: Pacer, turn: BotTurn) -> None:
        pacer.answer(turn, *await thinker.bot_action(turn, capped=True))
        self._woken.set()
