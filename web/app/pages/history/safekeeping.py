"""The history page's backup: making one, restoring one, and whether the browser keeps the data."""

from collections.abc import Awaitable, Callable
from datetime import date

from engine.formats import backup
from web.app.platform import files
from web.app.share.downloads import Downloads
from web.app.store import safety, transfer
from web.app.store.transfer import Report
from web.app.text.i18n import _
from web.app.ui import stage
from web.app.ui.icons import icon
from web.app.ui.markup import Child, h
from web.app.ui.screen import Dialog, button


class Safekeeping(Downloads):
    def __init__(self, read_again: Callable[[], Awaitable[None]]) -> None:
        self.read_again = read_again
        self.promise = safety.Promise()
        self.report: Report | None = None

    def render(self) -> Child:
        text = _(
            "Everything stays in this browser. One file saves it all: history, matches in "
            "progress, score sheets, lessons and settings."
        )
        file = h("input.visually-hidden", type="file", data_change="restore")
        return [
            h("h2", _("Backup")),
            h("p", text),
            self.promise.render(link=False),
            h(
                "div.row",
                button([icon("download"), _("Download a backup")], "backup"),
                h("label.button", icon("upload"), _("Restore a backup"), file),
                button([icon("copy"), _("Paste a backup")], "paste"),
            ),
            self.other_ways(),
            h("p.muted", _("Restoring adds to what is here. Of two copies, the later one stays.")),
            h("div", self._report(), role="status", id="report"),
        ]

    def _report(self) -> Child:
        return self.report and h(
            f"div.notice.stack.{'good' if self.report.complete else 'bad'}",
            [h("p", line) for line in self.report.lines],
            self.report.with_deleted and button(_("Restore these too"), "bring-back"),
        )

    def save(self, kind: str, contents: backup.Backup) -> None:
        self.download(f"toa-{kind}-{date.today()}.json", backup.dumps(contents), "application/json")

    async def do_backup(self) -> None:
        self.save("backup", await transfer.gather())
        safety.backed_up()

    async def do_restore(self, file: files.Upload) -> None:
        await self._restore(transfer.restore_file(file))

    def do_paste(self) -> None:
        stage.open(Paste(lambda text: self._restore(transfer.restore_data(text.encode()))))

    async def do_bring_back(self) -> None:
        if self.report and (contents := self.report.with_deleted):
            await self._restore(transfer.restore(contents, even_deleted=True))

    async def _restore(self, restoring: Awaitable[Report]) -> None:
        stage.screen.state, self.report = "restoring", Report([_("Restoring…")], True)
        stage.refresh()
        report = await restoring
        await self.read_again()
        self.report = report


class Paste(Dialog):
    """For a backup that could only be copied."""

    def __init__(self, then: Callable[[str], object]) -> None:
        self.then = then

    def title(self) -> str:
        return _("Paste a backup")

    def body(self) -> Child:
        field = h("textarea", name="backup", rows=6, aria_label=self.title(), data_focus=True)
        submit = h("button.primary", _("Restore a backup"), type="submit")
        return h("form.stack", field, submit, data_submit="pasted")

    def do_pasted(self, fields: dict[str, str]) -> object:
        stage.close()
        return self.then(fields["backup"])
