"""A dialog that hands a link over: by the system's share sheet, the clipboard or a QR code."""

from collections.abc import Awaitable, Coroutine
from typing import Any

from web.app.platform import address, device, dom
from web.app.share import qr
from web.app.text.i18n import _
from web.app.ui import stage
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Dialog, button


class SendDialog(Dialog):
    """`note` is shown to the sender, and `text` goes out with the link."""

    kind = "send"

    def __init__(self, title: str, fragment: str, note: Child, text: str = "") -> None:
        self.title = title
        self.note = note
        self.offer(fragment, text)

    def offer(self, fragment: str, text: str = "") -> None:
        # The site's root, which opens in the reader's language and not in the sender's.
        self.address = f"{address.site_url()}#{fragment}"
        self.text = text
        self.status = ""
        self.code: Html | None = None

    def body(self) -> Child:
        return h(
            "div.stack",
            self.choices(),
            self.text and h("p.message", self.text),
            h("p.note", icon("info"), h("span", self.note)),
            h("label.field", _("Link"), h("input", id="link", readonly=True, value=self.address)),
            h("div.row", self.extras()),
            self.code,
        )

    def choices(self) -> Child:
        return None

    def extras(self) -> Child:
        return button(_("QR code"), "qr", aria_pressed=self.code is not None)

    def footer(self) -> Child:
        sheet = device.can_share()
        return (
            h("p.status", self.status, role="status"),
            button((icon("copy"), _("Copy")), "copy", style="" if sheet else "primary"),
            sheet and button((icon("share"), _("Send")), "send", style="primary"),
        )

    def do_send(self) -> Coroutine[Any, Any, None]:
        message = {"title": "Töa", "url": self.address} | ({"text": self.text} if self.text else {})
        return self._handed(device.share(message), "")

    def do_copy(self) -> Coroutine[Any, Any, None]:
        return self._handed(device.copy(f"{self.text}\n{self.address}".lstrip()), _("Link copied."))

    async def _handed(self, allowed: Awaitable[bool], status: str) -> None:
        if await allowed:
            self.status = status
        else:
            self.status = _("The browser did not allow that. Copy the link by hand.")
            dom.select("#link")

    async def do_qr(self) -> None:
        link, self.status = self.address, ""
        if self.code:
            self.code = None
        elif len(link) > qr.LONGEST:
            self.status = _("This link is too long for a QR code. Copy it instead.")
        else:
            try:
                code = await qr.code(link)
            except Exception:
                self.status = _("The QR code could not be loaded. Check the connection.")
                return
            if link == self.address and stage.dialog is self:
                self.code = code
                stage.refresh()
                dom.reveal(".qr", "nearest")


class ShowDialog(SendDialog):
    """For someone in the same room: it opens on the QR code."""

    def entered(self) -> None:
        stage.run(self.do_qr)


def rules_dialog(fragment: str) -> SendDialog:
    note = _("The link opens a new match’s form with these rules.")
    return SendDialog(_("Send these rules"), fragment, note)
