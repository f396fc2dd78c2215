"""Making a backup and restoring one, on the history page and for what could not be saved."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import date

from engine.formats.backup import Backup, check_size, dumps, loads
from web.app.pages.history import report
from web.app.pages.history.moving import Moving
from web.app.platform import database, files, persistence
from web.app.share.downloads import Downloads
from web.app.store import backup, safety, storage
from web.app.text.i18n import _
from web.app.ui import saving, stage
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Dialog, button


async def _gathered(tables: bool) -> Backup:
    try:
        contents = await backup.gather()
    except database.Unavailable:  # the rest is still worth saving
        stage.notify(_("The history could not be read, so this backup has no finished matches."))
        contents = Backup({}, {}, storage.texts())
    return backup.with_tables(contents) if tables else contents


class BackupDownloads(Downloads):
    tables = False  # whether the keys to the live tables go in

    def save(self, kind: str, contents: Backup) -> None:
        self.download(f"toa-{kind}-{date.today()}.json", dumps(contents), "application/json")

    async def do_backup(self) -> None:
        self.save("backup", await _gathered(self.tables))
        safety.put_off_reminder()


class NotSaved(BackupDownloads, Dialog):
    kind = "not-saved"

    def render(self) -> Html:
        self.title = _("Not saved") if storage.unsaved else _("Saved")
        return super().render()

    def body(self) -> Child:
        text = _("If you leave this page, the latest changes are lost. A backup holds them too.")
        actions = [
            button([icon("download"), _("Download a backup")], "backup", style="primary"),
            button(_("Try again"), "retry"),
        ]
        ways = h("p", saving.reasons()), h("p", text), h("div.row", actions), self.other_ways()
        return h("div.stack", ways) if storage.unsaved else None

    def do_retry(self) -> None:
        storage.retry()


def merge_overtaken() -> None:
    """What this tab could not save meets what another has saved, as a backup's copy would."""

    async def merge(texts: dict[str, str]) -> None:
        if (await backup.restore(Backup({}, {}, texts))).doubled:
            stage.notify(_("Another tab changed this too, so two versions are kept."))

    if storage.overtaken:
        asyncio.ensure_future(merge(dict(storage.overtaken)))  # noqa: RUF006 - it outlives screens
        storage.overtaken.clear()


class BackupPanel(BackupDownloads):
    def __init__(self, read_again: Callable[[], Awaitable[None]]) -> None:
        self.read_again = read_again
        self.persistence = saving.Persistence()
        self.report: Child = None
        self.restored = Backup({}, {}, {})

    def render(self) -> Child:
        text = _(
            "Everything stays in this browser. One file saves it all: history, matches in "
            "progress, score sheets, lessons and settings."
        )
        file = h("input.visually-hidden", type="file", data_change="restore")
        return [
            h("h2", _("Backup")),
            h("p", text),
            self.persistence.render(link=False),
            self._tables_choice(),
            safety.in_safari()
            and button(_("Move to the home screen"), "move-home", style="primary"),
            h(
                "div.row",
                button([icon("download"), _("Download a backup")], "backup"),
                h("label.button", icon("upload"), _("Restore a backup"), file),
                button([icon("copy"), _("Paste a backup")], "paste"),
            ),
            self.other_ways(),
            h("p.muted", _("Restoring adds to what is here. Of two copies, the later one stays.")),
            h("div", self.report, role="status", id="report"),
        ]

    def _tables_choice(self) -> Child:
        box = h("input", type="checkbox", checked=self.tables, data_change="with-tables")
        risk = h("small", _("Whoever has the file can then sit in your place."))
        label = h("span", _("Put my tables with friends in the backup"), risk)
        return storage.keys(storage.TABLES) and h("label.check", box, label)

    def do_with_tables(self, chosen: bool) -> None:
        self.tables = chosen

    async def do_move_home(self) -> None:
        stage.open(Moving(await _gathered(self.tables)))

    def do_paste(self) -> None:
        stage.open(Paste(self.do_restore))

    async def do_restore(self, source: files.Upload | str) -> None:
        try:
            check_size(len(source) if isinstance(source, str) else source.size)
            self.restored = loads(
                source.encode() if isinstance(source, str) else await source.read()
            )
        except ValueError as error:
            self.report = h("div.notice.bad", h("p", report.refusal(error)))
        else:
            await self._restore()

    async def do_bring_back(self) -> None:
        await self._restore(even_deleted=True)

    async def _restore(self, even_deleted: bool = False) -> None:
        stage.screen.state, self.report = "restoring", h("p.notice.good", _("Restoring…"))
        stage.refresh()
        done = await backup.restore(self.restored, even_deleted)
        await self.read_again()
        short = done.trouble or done.unsaved or done.crowded or done.too_large
        self.report = h(
            f"div.notice.stack.{'bad' if short else 'good'}",
            [h("p", line) for line in report.lines(done)],
            bool(done.tables) and h("p", _("Your tables with friends are on the home page.")),
            bool(done.once_deleted) and button(_("Restore these too"), "bring-back"),
        )


class Paste(Dialog):
    """For a backup that could only be copied."""

    def __init__(self, then: Callable[[str], object]) -> None:
        self.then = then
        self.title = _("Paste a backup")

    def body(self) -> Child:
        field = h("textarea", name="backup", rows=6, aria_label=self.title, data_focus=True)
        submit = h("button.primary", _("Restore a backup"), type="submit")
        how = persistence.on_apple() == "home-screen" and _(
            "In Safari, open the history page and tap “Move to the home screen”. Then paste here."
        )
        return h("form.stack", how and h("p", how), field, submit, data_submit="pasted")

    def do_pasted(self, fields: dict[str, str]) -> object:
        stage.close()
        return self.then(fields["backup"])
