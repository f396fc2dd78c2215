"""Before the deal: the invitation, who has come, and the rules of this table."""

import time

from engine.live.invitation import Invitation
from engine.live.messages import SIT, WATCH, HostMessage
from web.app.match.live import way_out
from web.app.pages.live import seating, terms
from web.app.pages.live.hosting import Hosting
from web.app.platform import address, device
from web.app.share import qr
from web.app.share.send import ShowDialog
from web.app.store import tables
from web.app.text.i18n import _
from web.app.ui import stage
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button

_RESUMABLE = 7 * 24 * 3600  # seconds for which an unfinished match is offered
_THIS_COMPUTER = ("127.0.0.1", "localhost")


class Lobby:
    """One of the screen's `parts`."""

    def __init__(self, invitation: Invitation, hosting: Hosting | None) -> None:
        self.fragment, self.hosting = invitation.fragment(), hosting
        self.link = self._dialog()  # never opened: it has the address, and hands it over
        self.code: Html | None = None
        lately = time.time() - _RESUMABLE
        under_way = [
            each.invitation for each in tables.known() if each.playing and each.used > lately
        ]
        self.other = next((each for each in under_way if each != invitation), None)

    def _dialog(self) -> ShowDialog:
        note = _("Whoever has this link can come to the table.")
        return ShowDialog(_("Invite friends"), self.fragment, note)

    async def draw_code(self) -> None:
        try:
            self.code = await qr.code(self.link.address)
        except Exception:
            self.code = h("p", _("The QR code could not be loaded. Check the connection."))
        stage.refresh()

    def render(self, message: HostMessage, trouble: str) -> Child:
        hosting, invite = self.hosting, self._invite()
        company, rules = self._company(message), self._rules(message)
        back = _("Go back to your match with friends")
        if hosting:
            onward: Child = button(_("Deal the cards"), "start", style="primary.large")
        else:
            onward = not trouble and h("p", _waiting(message), role="status")
        return (
            self.other and h("a.button", icon("back"), back, href=f"#{self.other.fragment()}"),
            h("div.lobby", (invite, company, rules) if hosting else (company, rules, invite)),
            h("div.start", h("div", trouble and h("p.notice", trouble), role="status"), onward),
        )

    def _invite(self) -> Html:
        local = address.site_url().split("/")[2].partition(":")[0] in _THIS_COMPUTER
        advice = _(
            "This link works only on this computer. "
            "For other devices, start Töa with %(option)s and open the address it shows.",
            option="--lan",
        )
        sheet = device.can_share()
        return h(
            "section.panel.stack.invite",
            h("h2", self.link.title),
            h("p", _("Send them the link, or show them this code.")),
            h(
                "div.row",
                sheet and button((icon("share"), _("Send")), "send", style="primary"),
                button((icon("copy"), _("Copy")), "copy", style="" if sheet else "primary"),
            ),
            h("p.status", self.link.status, role="status"),
            self.code,
            h("input", id="link", readonly=True, value=self.link.address, aria_label=_("Link")),
            local and h("small.muted", advice),
            data_invitation=self.link.address,
            id="invite",
        )

    def _company(self, message: HostMessage) -> Html:
        if hosting := self.hosting:
            own = hosting.own_fields()
        elif message.standing == "watching":
            own = button(_("Join the table"), "ask", SIT)
        else:
            own = button((icon("eye"), _("Only watch")), "ask", WATCH)
        everyone = seating.everyone(message, hosting.host if hosting else None)
        return h("section.stack", h("h2", _("At the table")), everyone, own, id="company")

    def _rules(self, message: HostMessage) -> Html:
        help_lines = (
            _("The host’s browser deals, and so holds all the cards: play with people you trust."),
            _("Every other device gets only its own cards."),
            _("If you lose the connection, open the same link in the same browser."),
        )
        return h(
            "section.stack",
            h("h2", _("The rules of this table")),
            terms.in_words(message.terms, bool(self.hosting)),
            bool(self.hosting) and terms.host_choices(message.terms),
            h("h2", _("How it works")),
            h("ul", (h("li", line) for line in help_lines)),
            way_out(bool(self.hosting)),
            id="rules",
        )

    def do_invite(self) -> None:
        stage.open(self._dialog())


def _waiting(message: HostMessage) -> str:
    if message.standing == "asking":
        return _("The table is full, so you are watching. You get the first seat that is free.")
    return _("%(name)s will start the match.", name=message.host)
