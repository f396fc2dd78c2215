"""The screen of a live table, from the lobby to the rematch. It shows the host's last message."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import ClassVar

from engine.formats import history
from engine.live import checkpoint
from engine.live.messages import PHRASE, HostMessage
from engine.live.saved import Membership
from engine.live.visit import End, Visit
from web.app.match.connection import Connection
from web.app.match.screen import MatchScreen
from web.app.pages.live import identity, lobby, outside, standings
from web.app.pages.live.at_table import AtTable
from web.app.pages.live.attending import Attending
from web.app.pages.live.hosting import Hosting
from web.app.pages.live.news import News
from web.app.platform import address, attention, relays
from web.app.rules_form import memory
from web.app.share import linked
from web.app.store import settings, tables, unfiled
from web.app.text import players
from web.app.text.i18n import _
from web.app.ui import router, saving, second_bundle, stage
from web.app.ui.dialogs import Question
from web.app.ui.markup import Html, h
from web.app.ui.screen import button

# What the table may raise on a view that no game leads to.
_UNSHOWABLE = (LookupError, ValueError, TypeError, AttributeError, AssertionError)


class _Match(MatchScreen):
    source: AtTable
    failed: Callable[[], None]

    async def run(self) -> None:
        try:
            await super().run()
        except _UNSHOWABLE:
            self.failed()


def _finished(visiting: "asyncio.Future[None]") -> None:
    if not visiting.cancelled():
        stage.run(visiting.result)  # which draws the page again, or shows the failure


class LiveScreen(linked.PlainPage):
    """`joining` gets this device's membership of that table, if any, and a line with a new key."""

    latest: ClassVar["LiveScreen | None"] = None  # a page is at one table

    def __init__(
        self, table: str, joining: Callable[[Membership | None, relays.Line], Membership | None]
    ) -> None:
        self.table, self.joining = table, joining
        self.connection: Connection | None = None
        self.match: _Match | None = None
        self.hosting: Hosting | None = None
        self.attending: Attending | None = None
        self.naming = identity.Naming()
        self.ended: End | None = None  # once this tab has no part in the table any more
        self._visiting: asyncio.Future[None] | None = None
        self._offline = self._sleepy = False
        self._keen = False  # on the next match, without stopping at this one's result
        self._unshowable: HostMessage | None = None
        self._turn: object = None

    def entered(self) -> None:
        """Also on the way back from a review, through which the visit goes on."""
        LiveScreen.latest = self
        if not self._visiting:
            self._visiting = asyncio.ensure_future(self._visit())
            self._visiting.add_done_callback(_finished)
        elif self.match:
            self._show(self.match.source, self.match.ranking)
            self.match.follow()
            self._changed()

    async def _visit(self) -> None:
        if not (new_line := await relays.client()):
            self._offline = True
            return
        if stage.screen is not self:
            return
        # Read only now: another tab may have joined, or moved, while the client was loading.
        if not (known := tables.load(self.table)):
            tables.make_room()
        if not (membership := self.joining(known, new_line(""))):
            return router.go(address.fragment())  # another tab has forgotten it
        self.table, fragment = membership.invitation.host, membership.invitation.fragment()
        address.set_fragment(fragment)
        line = new_line(membership.private_key)
        self.connection = Connection(membership, line, self._changed, standings.for_home_page)
        self.news = News(self.connection, stage.refresh)
        self.attending = Attending(self.connection, self.naming)

        def wanted() -> bool:
            within = address.fragment().startswith(fragment) and stage.screen.state != "error"
            return LiveScreen.latest is self and (stage.screen is self or within)

        awake = asyncio.ensure_future(attention.keep_awake(self._may_sleep))
        try:
            await self.connection.run(wanted)
        finally:
            awake.cancel()
            attention.beckon("")
            if LiveScreen.latest is self:
                players.introduce({})
        self.ended, self.match, self.hosting = self.connection.visit.end, None, None
        if stage.screen is self:
            stage.cancel_tasks()
            stage.close()

    def _may_sleep(self) -> None:
        if self.hosting and not self._sleepy:
            self._sleepy = True
            text = _("This screen may switch itself off. Keep it on: the table needs it.")
            self.news.advise(text)
            stage.refresh()

    # Following the host's messages

    @property
    def visit(self) -> Visit:
        assert self.connection
        return self.connection.visit

    @property
    def message(self) -> HostMessage | None:
        """While this device has a place at the table."""
        message = self.visit.message if self.connection and not self.visit.leaving else None
        return message if message and message.welcome else None

    def _changed(self) -> None:
        assert self.connection
        host, message = self.visit.host, self.message
        if host is not (self.hosting and self.hosting.host):
            if self.hosting and stage.screen is self:
                stage.close()  # its choices are no longer this device's to make
            self.hosting = Hosting(self.connection, host) if host else None
        self._file()
        self._beckon(message)
        if stage.screen is not self:
            return
        if not message:
            self._drop_match()
        elif message != self._unshowable:
            self._unshowable = None
            try:
                self._follow(message)
            except _UNSHOWABLE:
                self._cannot_show()
        if not self.match or self.match.source.moved_on:
            stage.refresh()

    def _follow(self, message: HostMessage) -> None:
        snapshot, ranking = message.snapshot, False
        self.news.follow(message)
        if self.match and self.match.source.moved_on:
            old = self.match.source
            another = not snapshot or snapshot.match != old.snapshot.match
            if another and old.snapshot.view.over and old.playing and not self._keen:
                return
            ranking = self.match.ranking and not another  # only the host has changed
            self._drop_match()
        players.introduce({chair.person.name: chair.person.gender for chair in message.chairs})
        if snapshot and not self.match:
            stage.close()
            self._keen = False
            self._show(AtTable(self.news, message, snapshot), ranking)
            if message.seat >= 0:
                memory.keep_rules(*message.terms[:2])
        if snapshot and self.match:
            self.match.source.receive(message, snapshot)

    def _show(self, source: AtTable, ranking: bool) -> None:
        self.match = _Match(source, lambda: stage.show(self))
        self.match.failed, self.match.ranking = self._cannot_show, ranking
        self.pace = source.message.terms.pace
        self.match.table.entered()

    def _drop_match(self) -> None:
        if self.match:
            self.match.stop()
        self.match = None

    def _cannot_show(self) -> None:
        """A view can pass every check and still be of no game. The next message may be sound."""
        if self.hosting:
            raise  # its own views are, so this is a fault of ours
        self._drop_match()
        self._unshowable = self.message
        stage.refresh()

    def _file(self) -> None:
        ended = self.visit.to_file()
        for saved, seat in ended:
            with suppress(ValueError):
                when = datetime.fromtimestamp(min(saved.stamp, self.visit.ledger.today()))
                sitting = checkpoint.for_history(saved, seat)
                unfiled.hold_summary(history.summarise(sitting, when.astimezone()))
            if len(self.visit.ledger.matches[saved.match]) > 1:
                stage.notify(
                    _("The table split and both halves played on: both versions are kept.")
                )
        if ended:
            asyncio.ensure_future(saving.file_finished())  # noqa: RUF006 - it outlives the screen

    def _beckon(self, message: HostMessage | None) -> None:
        snapshot = message and message.snapshot
        turn = snapshot and snapshot.need == "move" and (snapshot.match, snapshot.view.hand)
        if (turn or None) != self._turn:
            self._turn = turn or None
            attention.beckon(_("Your turn") if turn else "", settings.get("notify") == "on")
            if turn and stage.screen is not self:
                stage.notify(_("It is your turn at the table."))

    def do_seen_again(self) -> None:
        attention.beckon("")

    # The markup

    @property
    def state(self) -> str:  # type: ignore[override]
        if self.ended is not None:
            return "elsewhere" if self.ended in ("", "moved") else "closed"
        if not self.connection:
            return "error" if self._offline else "loading"
        if self.match:
            return self.match.state
        if self.visit.leaving:
            return "closed"
        return "lobby" if self.message and not self._unshowable else "waiting"

    @property
    def frozen(self) -> bool:  # type: ignore[override]
        return self.match is not None and self.match.frozen

    @property
    def parts(self) -> tuple[object, ...]:  # type: ignore[override]
        at_table = (self.match, *self.match.parts) if self.match else ()
        return (*at_table, self.naming, self.hosting, self.attending)

    def render(self) -> Html:
        if self.match:
            try:
                return self.match.render()
            except _UNSHOWABLE:
                self._cannot_show()
        if not self.connection:
            problem = h("p.notice", second_bundle.missing(), role="alert")
            failed = self._offline and (problem, button(_("Reload the page"), "reload"))
            return self.page(_("Play with friends"), failed)
        if self.ended is not None:
            body = outside.farewell(self.ended)
        elif (message := self.message) and not self._unshowable:
            body = lobby.render(self.visit, message, self.news, self.naming)
        else:
            body = outside.waiting(self.connection, bool(self._unshowable))
        return self.page(standings.table_name(self.visit), body)

    # Commands

    def do_rematch(self) -> None:
        self._keen = True
        if self.match and self.match.source.moved_on:
            self._changed()
        elif self.hosting:
            self.hosting.do_start()
        elif self.attending:
            self.attending.do_ask(f"{PHRASE}:again")

    def do_reopen(self) -> None:
        self._keen = True
        if self.hosting:
            self.hosting.do_reopen()

    def do_catch_up(self) -> None:
        stage.show(LiveScreen(self.table, lambda known, _line: known))

    def do_rejoin(self) -> None:
        def back(known: Membership | None, _line: relays.Line) -> Membership | None:
            return known and known._replace(leaving=False)

        stage.show(LiveScreen(self.table, back))

    def do_forget(self) -> None:
        def forget() -> None:
            LiveScreen.latest = None
            tables.forget(self.table)
            address.redirect("../")

        title = _("Forget this table")
        text = _("This device loses its seat and the table’s score. Your history stays.")
        stage.open(Question(title, text, title, forget))
