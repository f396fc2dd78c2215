"""The line above the table or the lobby: what has just happened, or what waits for an answer."""

import asyncio
from collections.abc import Callable

from engine.games.seats import NOBODY
from engine.live.messages import KEEP_OUT, LET_IN, PHRASE, SIT, HostMessage, Knock
from web.app.match import trouble
from web.app.match.connection import Connection
from web.app.pages.live import phrases
from web.app.platform import attention
from web.app.store import settings
from web.app.text.i18n import _, join_names
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button

_BRIEFLY, _AT_LENGTH = 6, 15  # seconds


class News:
    def __init__(self, connection: Connection, redraw: Callable[[], None]) -> None:
        self.connection, self._redraw = connection, redraw
        self._before: HostMessage | None = None
        self._passing = self._advice = ""
        self._timer: asyncio.TimerHandle | None = None

    def follow(self, message: HostMessage) -> None:
        before, self._before = self._before, message
        if before is message:
            return
        if not before or message.run != before.run:
            self.tell(_cause(message), _AT_LENGTH)
        elif message.snapshot and message.aid != before.aid:
            name = message.snapshot.view.names[message.aid.seat]
            if message.aid.kind == "hint":
                self.tell(_("%(name)s asks for a hint.", name=name))
            else:
                self.tell(_("%(name)s takes back a move.", name=name))
        if not before:
            return
        if before.cause and not message.cause:
            self._passing = ""
        if message.host_label != before.host_label and not message.cause:
            self.tell(_("%(name)s now hosts the table.", name=message.host))
        own = message.chairs[message.seat].person.name if message.seat != NOBODY else ""
        for remark in [each for each in message.remarks if each not in before.remarks]:
            self.tell(phrases.said(remark))
            if own and remark.to == own and settings.get("vibrate") == "on":
                attention.vibrate()
        if message.refused and message.done != before.done:
            self.tell(trouble.table_rule(message.refused.rule))

    def tell(self, text: str, seconds: float = _BRIEFLY) -> None:
        if text:
            if self._timer:
                self._timer.cancel()
            self._passing = text
            self._timer = asyncio.get_running_loop().call_later(seconds, self._pass)

    def advise(self, text: str) -> None:
        """It waits for what is being told, and is told afterwards."""
        if self._passing:
            self._advice = text
        else:
            self.tell(text, _AT_LENGTH)

    def _pass(self) -> None:
        advice, self._advice, self._passing = self._advice, "", ""
        self.advise(advice)
        self._redraw()

    def render(self, message: HostMessage, otherwise: Child = None, tool: Child = None) -> Html:
        """The one thing most worth saying about the table, with what can be done about it."""
        line = self._urgent(message) or self._passing or self._standing(message) or otherwise
        away = [n for n, chair in enumerate(message.chairs) if chair.sitter in ("away", "stand-in")]
        # For the style sheet, which moves and dims the seats.
        classes = [f".away-{seat}" for seat in away] + [".watching"] * (message.seat == NOBODY)
        content = (line and h("span", line) if isinstance(line, str) else line), tool
        return h("div.live-news" + "".join(classes), content, role="status", id="live-news")

    def _urgent(self, message: HostMessage) -> Child:
        visit = self.connection.visit
        if visit.may_take_over:
            return h("span", _("%(name)s does not answer.", name=message.host)), take_over(message)
        if kind := self.connection.trouble:
            return trouble.explain(kind, message)
        for knock in message.knocks:
            if visit.peer.key.startswith(knock.label):
                return waiting_at_door(knock.name, knock.claims)
            return _question(knock)
        return None

    def _standing(self, message: HostMessage) -> Child:
        host, chairs = self.connection.visit.host, message.chairs
        own = chairs[message.seat] if message.seat != NOBODY else None
        if own and own.sitter == "stand-in":
            back = button(_("Take my seat back"), "ask", SIT, "primary")
            return h("span", _("The computer is playing for you.")), back
        if own and own.pausing:
            back = button(phrases.wording("back"), "ask", f"{PHRASE}:back", "primary")
            return h("span", _("The others know that you are away.")), back
        if not message.snapshot or message.snapshot.view.over:
            return None
        if self.connection.visit.role.looks_around:
            return _("Looking for the table…")
        decide = bool(host) and button(_("Players"), "people")
        asking = [each.person.name for each in message.onlookers if each.asks]
        if asking and host and host.room.bot_seats():
            return h("span", _("%(name)s would like to play.", name=asking[0])), decide
        if pausing := [each.person.name for each in chairs if each.pausing]:
            return h("span", _("Back in a minute: %(names)s", names=join_names(pausing))), decide
        if away := [each.person.name for each in chairs if each.sitter == "away"]:
            return h("span", _("Not connected: %(names)s", names=join_names(away))), decide
        if message.standing == "asking":
            return _("You are watching, until %(name)s gives you a seat.", name=message.host)
        return None


def take_over(message: HostMessage | None) -> Html:
    in_lobby = message and not message.snapshot
    return button(_("Host the table") if in_lobby else _("Carry on"), "take-over", style="primary")


def cost_of_taking_over() -> str:
    return _("If you carry on, the deal that was interrupted is dealt again.")


def waiting_at_door(name: str, claims: bool) -> str:
    if claims:
        return _("Someone at the table must confirm that you are %(name)s.", name=name)
    return _("Someone at the table must let you in.")


def _question(knock: Knock) -> Child:
    if knock.claims:
        text = _("Is it %(name)s, on another device?", name=knock.name)
    else:
        text = _("%(name)s is at the door. May they come in?", name=knock.name)
    yes = button(_("Yes"), "ask", f"{LET_IN}:{knock.label}", "primary")
    return h("span", text), yes, button(_("No"), "ask", f"{KEEP_OUT}:{knock.label}")


def _cause(message: HostMessage) -> str:
    name = message.host
    match message.cause:
        case "taken-over" | "handed-over" if message.dealing:
            return _("%(name)s now hosts the table. The cards are dealt again.", name=name)
        case "taken-over" | "handed-over":
            return _("%(name)s now hosts the table.", name=name)
        case "lost":
            return _(
                "The device of %(name)s could not save the last moves. The cards are dealt again.",
                name=name,
            )
        case "" | "resumed":
            return ""
