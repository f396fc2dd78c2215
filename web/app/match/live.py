"""This device's end of a live table, as a source. The host reads its own message as guests do."""

import asyncio

from engine.errors import IllegalAction
from engine.games.seats import NOBODY
from engine.live.messages import SIT, HostMessage
from engine.session.session import HINT, NEXT_DEAL
from engine.session.snapshot import Snapshot
from web.app.match import trouble
from web.app.match.connection import Connection
from web.app.match.source import Source
from web.app.platform import attention
from web.app.store import settings
from web.app.table.covers import onward
from web.app.text.i18n import _, join_names
from web.app.ui import stage
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button

_AID_SECONDS = 6


def way_out(hosting: bool) -> Html:
    label = _("Close the table") if hosting else _("Leave the table")
    return button((icon("close"), label), "leave", style="danger")


class LiveSource(Source):
    def __init__(self, connection: Connection, message: HostMessage, snapshot: Snapshot) -> None:
        self.connection, self.message, self.snapshot = connection, message, snapshot
        self.hints, self.undo = message.terms.hints, message.terms.undo
        self._aid = ""  # who has just had a hint or an undo

    def receive(self, message: HostMessage, snapshot: Snapshot) -> None:
        before, self.message = self.message, message
        self.playing = message.seat >= 0 and message.chairs[message.seat].sitter != "stand-in"
        asked = [request.action for request in self.connection.peer.pending]
        moving = any(not action.startswith((HINT, "say:")) for action in asked)
        self.snapshot = (
            snapshot._replace(need="others") if snapshot.need == "move" and moving else snapshot
        )
        if message.aid != before.aid:
            stage.spawn(self._tell_aid())
        self.changed()
        if message.refused and message.done != before.done:
            rule, details = message.refused
            self.refused(IllegalAction(rule, **{pair[0]: pair[1] for pair in details}))

    async def _tell_aid(self) -> None:
        aid = self.message.aid
        name = self.snapshot.view.names[aid.seat]
        if aid.kind == "hint":
            self._aid = _("%(name)s asks for a hint.", name=name)
        else:
            self._aid = _("%(name)s takes back a move.", name=name)
        stage.announce(self._aid)
        self.changed()
        await asyncio.sleep(_AID_SECONDS)
        if aid == self.message.aid:
            self._aid = ""
            stage.refresh()

    def submit(self, action: str, move_number: int) -> None:
        self.connection.ask(action, move_number)

    def portraits(self) -> dict[int, str]:
        return {seat: chair.person.portrait for seat, chair in enumerate(self.message.chairs)}

    def bots(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.message.chairs) if chair.sitter == "bot"]

    def awaits_deal(self) -> bool:
        asked = any(request.action == NEXT_DEAL for request in self.connection.peer.pending)
        ready = asked or self.message.seat in self.message.ready
        return self.snapshot.need == "deal-over" and (ready or not self.playing)

    def alert(self) -> None:
        if self.playing and settings.get("vibrate") == "on":
            attention.vibrate()

    def do_vibrate(self, on: bool) -> None:
        settings.change("vibrate", "on" if on else "off")

    def menu(self) -> Child:
        on = settings.get("vibrate") == "on"
        switch = h("input", type="checkbox", checked=on, data_change="vibrate")
        return (
            button((icon("people"), _("Players")), "people"),
            button((icon("share"), _("Invite friends")), "invite"),
            self.message.standing == "watching"
            and button((icon("plus"), _("Join the table")), "ask", SIT),
            way_out(bool(self.connection.host)),
            attention.can_vibrate() and h("label.check", switch, _("Vibrate on my turn")),
        )

    def again(self) -> Child:
        if self.connection.host:
            return button(_("New match"), "reopen"), onward(_("Rematch"), "rematch")
        return h("p", _("%(name)s can start a rematch.", name=self.message.host))

    def prompt(self) -> str:
        message, view = self.message, self.snapshot.view
        if self.connection.trouble == "silence":
            return trouble.waiting_for(message.host)
        if view.to_move is not None and message.chairs[view.to_move].sitter == "away":
            return trouble.waiting_for(view.names[view.to_move])
        return ""

    def news(self) -> Child:
        """The one thing most worth saying about the table, with what can be done about it."""
        message, host = self.message, self.connection.host
        asking = host and [
            each.person.name
            for each in host.room.onlookers
            if each.plays and each.key not in host.away and host.room.bot_seats()
        ]
        away = {
            n: each.person.name for n, each in enumerate(message.chairs) if each.sitter == "away"
        }
        decide = bool(host) and button(_("Players"), "people")
        line: Child = None
        if kind := self.connection.trouble:
            line = trouble.explain(kind, message)
        elif self._aid:
            line = self._aid
        elif message.seat != NOBODY and not self.playing:
            back = button(_("Take my seat back"), "ask", SIT, "primary")
            line = h("span", _("The computer is playing for you.")), back
        elif asking:
            line = h("span", _("%(name)s would like to play.", name=asking[0])), decide
        elif away:
            names = join_names(list(away.values()))
            line = h("span", _("Not connected: %(names)s", names=names)), decide
        elif message.standing == "asking":
            line = _("You are watching, until %(name)s gives you a seat.", name=message.host)
        # For the style sheet, which moves and dims the seats.
        classes = [f".away-{seat}" for seat in away] + [".watching"] * (message.seat == NOBODY)
        return h("div.live-news" + "".join(classes), line, role="status", id="live-news")
