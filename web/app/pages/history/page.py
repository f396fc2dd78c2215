"""The history page."""

from collections.abc import Awaitable

from engine.formats.backup import Backup
from web.app.pages.history import listing
from web.app.pages.history.backup import BackupPanel
from web.app.platform import address, database, persistence
from web.app.platform.database import DAMAGED
from web.app.store import history, safety, storage
from web.app.text import labels
from web.app.text.i18n import _, ngettext
from web.app.ui import saving, stage
from web.app.ui.dialogs import Question
from web.app.ui.frame import framed
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Screen, button

_FIRST_SHOWN, _MORE_SHOWN = 6, 30


class HistoryPage(Screen):
    state = "loading"

    def __init__(self) -> None:
        self.found = history.Sorted([], {}, {})
        self.trouble = ""
        self.shown = _FIRST_SHOWN
        self.backup = BackupPanel(self._read)
        self.parts = (self.backup,)

    def entered(self) -> None:
        stage.run(self._arrive)

    async def _arrive(self) -> None:
        """`#move` and `#paste` are the two ends of a move to the home screen."""
        asked = address.fragment()
        address.set_fragment()
        await self._read()
        if asked == "move":
            await self.backup.do_move_home()
        elif asked == "paste":
            self.backup.do_paste()

    def do_seen_again(self) -> None:
        """Another tab may have finished a match while this one was out of sight."""
        if self.state == "history":
            stage.run(self._read)

    async def _read(self) -> None:
        try:
            self.found, self.trouble = await history.read(), ""
        except database.Unavailable as trouble:
            self.trouble = saving.explain(trouble)
        if self.found.matches:
            safety.ask()
        await self.backup.persistence.find_out()
        self.state = "history"

    def render(self) -> Html:
        title = h("h1", _("Your matches"))
        if self.state == "loading":
            return framed("history", title, h("progress", aria_label=_("Your matches")))
        newer = self.found.newer and _("Some matches come from a newer Töa, and are not shown.")
        notices = [h("p.notice.bad", text, role="alert") for text in (self.trouble, newer) if text]
        if self.trouble and history.waiting():
            notices.append(
                h("p.notice", _("Your latest matches are safe, and will be added later."))
            )
        parts = [
            not self.trouble and h("section", self._matches(), id="matches"),
            h("section.panel.stack", self.backup.render(), id="backup"),
        ]
        return framed("history", title, notices, self._damaged(), h("div.history-parts", parts))

    def _matches(self) -> Child:
        matches = self.found.matches
        if not matches:
            text = _("The matches you finish will be here, with their replays.")
            moved = persistence.on_apple() == "home-screen"
            bring = moved and button(_("Bring your matches over from Safari"), "paste")
            return [h("p", text), h("a.button.primary", _("Play"), href="../play/"), " ", bring]
        count = ngettext("%(num)d finished match", "%(num)d finished matches", len(matches))
        return [
            h("h2", count),
            h("p", h("a", _("Your progress and statistics"), href="../progress/")),
            h("ol.history-list", map(listing.item, matches[: self.shown])),
            len(matches) > self.shown and button(_("Show more"), "more", id="more"),
        ]

    def _damaged(self) -> Child:
        if not (self.found.damaged or storage.texts(storage.SET_ASIDE)):
            return None
        return h(
            "div.notice.stack",
            h("p", _("Some saved data was damaged. It is kept aside, exactly as it was found.")),
            h(
                "div.row",
                button([icon("download"), _("Download the damaged data")], "export"),
                button([icon("trash"), _("Delete it")], "discard"),
            ),
            id="damaged",
        )

    def do_more(self) -> None:
        self.shown += _MORE_SHOWN

    def do_delete(self, key: str) -> None:
        match = next(match for match in self.found.matches if match.key == key)
        text = f"{labels.game_name(match.game)}, {listing.when(match)}"
        title = _("Delete this match for good?")
        stage.open(Question(title, text, _("Delete"), lambda: self._delete(history.delete(match))))

    def do_discard(self) -> None:
        async def discard() -> None:
            for key in storage.texts(storage.SET_ASIDE):
                storage.remove(key)
            await self._delete(database.change({}, {DAMAGED: list(self.found.damaged)}))

        title = _("Delete the damaged data for good?")
        stage.open(
            Question(title, _("Download it first if you may need it."), _("Delete"), discard)
        )

    async def _delete(self, deleting: Awaitable[None]) -> None:
        try:
            await deleting
        except database.Unavailable as trouble:
            stage.notify(saving.explain(trouble))
        await self._read()

    def do_export(self) -> None:
        damaged = Backup({}, self.found.damaged, storage.texts(storage.SET_ASIDE))
        self.backup.save("damaged", damaged)
