"""The screen of a live table, from the lobby to the rematch. It shows the host's last message."""

import asyncio
from collections.abc import Callable

from engine.live import saved
from engine.live.messages import LEAVE, Ending, HostMessage
from engine.live.saved import Membership
from web.app.match import trouble
from web.app.match.connection import Connection
from web.app.match.live import LiveSource
from web.app.match.screen import MatchScreen
from web.app.pages.live.hosting import Hosting
from web.app.pages.live.lobby import Lobby
from web.app.pages.live.seating import People
from web.app.platform import address, attention, relays
from web.app.share import linked
from web.app.store import tables
from web.app.text import labels, players
from web.app.text.i18n import _
from web.app.ui import saving, second_bundle, stage
from web.app.ui.dialogs import Question
from web.app.ui.markup import Html, h
from web.app.ui.screen import button

_GOODBYE = 3  # seconds for the host to hear that a guest is leaving
# What the table may raise on a view that no game leads to.
_UNSHOWABLE = (LookupError, ValueError, TypeError, AttributeError, AssertionError)


class _Match(MatchScreen):
    source: LiveSource
    failed: Callable[[], None]

    async def run(self) -> None:
        try:
            await super().run()
        except _UNSHOWABLE:
            self.failed()


class LiveScreen(linked.PlainPage):
    """`new_membership` is asked only if this device is no member of the table with that key."""

    def __init__(self, table: str, new_membership: Callable[[relays.Line], Membership]) -> None:
        self.table, self.new_membership = table, new_membership
        self.connection: Connection | None = None
        self.match: _Match | None = None
        self.ended = ""  # the state, once this tab has no part in the table any more
        self.farewell = ""
        self.hosting: Hosting | None = None
        self.lobby: Lobby | None = None
        self._leaving = False
        self._kept = ""
        self._unshowable: HostMessage | None = None

    def entered(self) -> None:
        stage.spawn(self._visit())

    async def _visit(self) -> None:
        if not (new_line := await relays.client()):
            return self._end("error", second_bundle.missing())
        # Read only now: another tab may have joined, or moved, while the client was loading.
        if not (membership := tables.load(self.table)):
            tables.make_room()
            membership = self.new_membership(new_line(""))
        self.table = membership.invitation.host
        address.set_fragment(membership.invitation.fragment())
        if membership.standing in ("removed", "closed"):
            return self._end("closed", trouble.farewell(membership.standing))
        self.connection = Connection(membership, new_line(membership.private_key), self._changed)
        if host := self.connection.host:
            self.hosting = Hosting(self.connection, host)
        self.lobby = Lobby(membership.invitation, self.hosting)
        stage.spawn(self.lobby.draw_code())
        stage.spawn(attention.keep_awake())
        try:
            await self.connection.run()
        finally:
            players.introduce({})
        if self._leaving:
            return self._left()
        if (message := self.message) and not message.welcome:
            return self._end("closed", trouble.farewell(message.standing))
        return self._end("elsewhere", _("This match has gone on in another tab."))

    def _end(self, state: str, message: str) -> None:
        stage.cancel_tasks()
        stage.close()
        self.ended, self.farewell, self.match = state, message, None
        stage.refresh()

    # Following the host's messages

    @property
    def message(self) -> HostMessage | None:
        return self.connection.peer.message if self.connection else None

    def _changed(self) -> None:
        if (message := self.message) and self.connection and message != self._unshowable:
            self._unshowable = None
            try:
                self._follow(message, self.connection)
            except _UNSHOWABLE:
                self._cannot_show()
        if not self.match:
            stage.refresh()

    def _follow(self, message: HostMessage, connection: Connection) -> None:
        snapshot, match = message.snapshot, self.match
        players.introduce({chair.person.name: chair.person.gender for chair in message.chairs})
        if match and (not snapshot or snapshot.match != match.snapshot.match):
            match.stop()
            self.match = None
        if snapshot and not self.match:
            stage.close()
            self.match = _Match(LiveSource(connection, message, snapshot), self.do_catch_up)
            self.match.failed, self.pace = self._cannot_show, message.terms.pace
            self.match.table.entered()
        if message.ending and message.ending.match != self._kept:
            own = message.chairs[message.seat].person.name if message.seat >= 0 else ""
            self._keep(message.ending, own)
        if snapshot and self.match:
            self.match.source.receive(message, snapshot)

    def _keep(self, ending: Ending, name: str) -> None:
        self._kept = ending.match
        sitting = saved.finished(ending, name)
        asyncio.ensure_future(saving.file_finished(sitting))  # noqa: RUF006 - it outlives the screen
        if self.match and self.match.snapshot.match == ending.match:
            self.match.source.sitting = sitting

    def _cannot_show(self) -> None:
        """A view can pass every check and still be of no game. The next message may be sound."""
        if self.hosting:
            raise  # its own views are, so this is a fault of ours
        if self.match:
            self.match.stop()
        self.match, self._unshowable = None, self.message
        stage.refresh()

    # The markup

    @property
    def state(self) -> str:  # type: ignore[override]
        message = self.message
        if self.ended or not self.connection:
            return self.ended or "loading"
        if self.match:
            return self.match.state
        if not message or self._unshowable:
            return "waiting"
        return "lobby" if message.welcome else "closed"

    @property
    def frozen(self) -> bool:  # type: ignore[override]
        return self.match is not None and self.match.frozen

    @property
    def parts(self) -> tuple[object, ...]:  # type: ignore[override]
        at_table = (self.match, *self.match.parts) if self.match else ()
        return (*at_table, self.lobby, self.lobby and self.lobby.link, self.hosting)

    def render(self) -> Html:
        if self.match:
            try:
                return self.match.render()
            except _UNSHOWABLE:
                self._cannot_show()
        message = self.message
        if message and self.lobby and self.state == "lobby":
            title = labels.game_name(message.terms.game)
            return self.page(title, self.lobby.render(message, self._trouble()))
        if self.ended or (message and not message.welcome):
            return self._farewell(self.farewell or trouble.farewell("closed"))
        problem = trouble.unreadable() if self._unshowable else self._trouble()
        return self.page(
            _("Play with friends"),
            h(
                "p.notice" if problem else "p",
                problem or _("Looking for the table…"),
                role="status",
            ),
            problem and h("div.row", button(_("Reload the page"), "reload"), linked.to_table()),
        )

    def _trouble(self) -> str:
        return trouble.explain(self.connection.trouble, self.message) if self.connection else ""

    def _farewell(self, message: str) -> Html:
        full = self.message is not None and self.message.standing == "full"
        if self.ended == "error":
            onward = button(_("Reload the page"), "reload", style="primary")
        elif self.ended == "elsewhere" or full:
            onward = button(
                _("Try again") if full else _("Go on here"), "catch-up", style="primary"
            )
        else:
            onward = h("a.button", _("Your matches"), href="../history/")
        notice = h("p.notice", message, role="alert")
        return self.page(_("Play with friends"), notice, h("div.row", onward, linked.to_table()))

    # Commands

    def do_ask(self, action: str) -> None:
        stage.close()
        if self.connection:
            self.connection.ask(action)

    def do_people(self) -> None:
        if self.connection:
            stage.open(People(self.connection))

    def do_catch_up(self) -> None:
        stage.show(LiveScreen(self.table, self.new_membership))

    def do_reload(self) -> None:
        address.reload()

    def do_leave(self) -> None:
        if self.hosting:
            title, text = _("Close the table"), _("This ends the game for everyone.")
        else:
            title, text = _("Leave the table"), _("The computer will take your seat.")
        stage.open(Question(title, text, title, self._leave))

    async def _leave(self) -> None:
        if self.hosting:
            return self.hosting.close()
        self._leaving = True
        self.do_ask(LEAVE)
        await asyncio.sleep(_GOODBYE)
        return self._left()

    def _left(self) -> None:
        tables.forget(self.table)  # so that the same link lets them in again
        address.set_fragment()
        self._end("closed", _("You have left the table."))
