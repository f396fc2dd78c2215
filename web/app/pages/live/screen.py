"""The screen of a live table, from the lobby to the rematch. It shows the host's last letter."""

import asyncio
from collections.abc import Callable

from engine.live import saved
from engine.live.messages import LEAVE, Ending, Letter
from engine.live.saved import Place
from web.app.pages.live import menu, wording
from web.app.pages.live.connection import Connection
from web.app.pages.live.hosting import Hosting
from web.app.pages.live.lobby import Lobby
from web.app.pages.live.match import LiveMatch
from web.app.pages.live.presenter import UNSHOWABLE
from web.app.platform import address, attention, relays
from web.app.share import linked
from web.app.store import tables
from web.app.text import labels, players
from web.app.text.i18n import _
from web.app.ui import router, saving, stage
from web.app.ui.dialogs import Question
from web.app.ui.markup import Html, h
from web.app.ui.screen import button

_GOODBYE = 3  # seconds for the host to hear that a guest is leaving


class LiveScreen(linked.PlainPage):
    """`new_place` is asked only if this device has no place at the table of the key `table`."""

    def __init__(self, table: str, new_place: Callable[[relays.Line], Place]) -> None:
        self.table, self.new_place = table, new_place
        self.connection: Connection | None = None
        self.match: LiveMatch | None = None
        self.ended = ""  # the state, once this tab has no part in the table any more
        self.message = ""
        self.hosting: Hosting | None = None
        self.lobby: Lobby | None = None
        self._leaving = False
        self._kept = ""
        self._unshowable: Letter | None = None

    def entered(self) -> None:
        stage.spawn(self._visit())

    async def _visit(self) -> None:
        if not (new_line := await relays.client()):
            return self._end(
                "error",
                _("The game could not be downloaded. Check your connection and reload the page."),
            )
        # Read only now: another tab may have joined, or moved, while the client was loading.
        if not (place := tables.load(self.table)):
            tables.make_room()
            place = self.new_place(new_line(""))
        self.table = place.invitation.host
        address.set_fragment(place.invitation.fragment())
        if place.standing in ("removed", "closed"):
            return self._end("closed", wording.farewell(place.standing))
        self.connection = Connection(place, new_line(place.private_key), self._changed)
        if host := self.connection.host:
            self.hosting = Hosting(self.connection, host)
        self.lobby = Lobby(place.invitation, self.hosting)
        stage.spawn(self.lobby.draw_code())
        stage.spawn(attention.keep_awake())
        try:
            await self.connection.run()
        finally:
            players.introduce({})
        if self._leaving:
            return self._left()
        if (letter := self.letter) and not letter.welcome:
            return self._end("closed", wording.farewell(letter.standing))
        return self._end("elsewhere", _("This match has gone on in another tab."))

    def _end(self, state: str, message: str) -> None:
        stage.cancel_tasks()
        stage.close()
        self.ended, self.message, self.match = state, message, None
        stage.refresh()

    # Following the host's letters

    @property
    def letter(self) -> Letter | None:
        return self.connection.peer.letter if self.connection else None

    def _changed(self, news: bool) -> None:
        """With no news, only a request of this device's is new, and its command redraws."""
        if (letter := self.letter) and self.connection and letter != self._unshowable:
            self._unshowable = None
            try:
                news &= not self._follow(letter, self.connection)
            except UNSHOWABLE:
                self._cannot_show()
        if news:
            stage.refresh()

    def _follow(self, letter: Letter, connection: Connection) -> bool:
        """True if the page is drawn already."""
        scene, match = letter.scene, self.match
        players.introduce({chair.person.name: chair.person.gender for chair in letter.chairs})
        if match and (not scene or scene.match != match.presenter.scene.match):
            match.presenter.stop()
            self.match = None
        if scene and not self.match:
            stage.close()
            self.match = LiveMatch(connection, letter, scene, self._cannot_show)
            self.match.table.entered()
        if letter.ending and letter.ending.match != self._kept:
            own = letter.chairs[letter.seat].person.name if letter.seat >= 0 else ""
            self._keep(letter.ending, own)
        pending = connection.peer.pending
        return bool(scene and self.match and self.match.presenter.follow(letter, scene, pending))

    def _keep(self, ending: Ending, name: str) -> None:
        self._kept = ending.match
        sitting = saved.finished(ending, name)
        asyncio.ensure_future(saving.file_finished(sitting))  # noqa: RUF006 - it outlives the screen
        if self.match and self.match.presenter.scene.match == ending.match:
            self.match.finished = sitting

    def _cannot_show(self) -> None:
        """A view can pass every check and still be of no game. The next letter may be sound."""
        if self.hosting:
            raise  # its own views are, so this is a fault of ours
        if self.match:
            self.match.presenter.stop()
        self.match, self._unshowable = None, self.letter
        stage.refresh()

    # The markup

    @property
    def state(self) -> str:  # type: ignore[override]
        letter = self.letter
        if self.ended or not self.connection:
            return self.ended or "loading"
        if self.match:
            return self.match.state
        if not letter or self._unshowable:
            return "waiting"
        return "lobby" if letter.welcome else "closed"

    @property
    def parts(self) -> tuple[object, ...]:  # type: ignore[override]
        at_table = (self.match, self.match.table) if self.match else ()
        return (*at_table, self.lobby, self.hosting)

    def render(self) -> Html:
        if self.match:
            try:
                return self.match.render()
            except UNSHOWABLE:
                self._cannot_show()
        letter = self.letter
        if letter and self.lobby and self.state == "lobby":
            title = labels.game_name(letter.terms.game)
            return self.page(title, self.lobby.render(letter, self._trouble()))
        if self.ended or (letter and not letter.welcome):
            return self._farewell(self.message or wording.farewell("closed"))
        problem = wording.unreadable() if self._unshowable else self._trouble()
        return self.page(
            _("Play with friends"),
            h(
                "p" + ".notice" * bool(problem),
                problem or _("Looking for the table…"),
                role="status",
            ),
            problem and h("div.row", button(_("Reload the page"), "reload"), linked.to_table()),
        )

    def _trouble(self) -> str:
        return wording.trouble(self.connection.trouble, self.letter) if self.connection else ""

    def _farewell(self, message: str) -> Html:
        full = self.letter is not None and self.letter.standing == "full"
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

    def do_menu(self) -> None:
        if self.letter:
            stage.open(menu.Menu(self.letter, bool(self.hosting)))

    def do_people(self) -> None:
        if self.connection:
            stage.open(menu.People(self.connection))

    def do_review(self) -> None:
        if self.match and (sitting := self.match.finished):
            deal, seat = len(sitting.match.deals) - 1, self.match.table.anchor
            router.go(router.Review(sitting.match, deal, seat, self.do_catch_up))

    def do_share(self) -> None:
        if self.match and self.match.finished:
            router.go(router.Share(self.match.finished, self.match.table.anchor))

    def do_catch_up(self) -> None:
        stage.show(LiveScreen(self.table, self.new_place))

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
