"""What a live table adds to the match screen."""

from engine.live.messages import SIT, HostMessage
from engine.session.snapshot import Snapshot
from web.app.match.live import LiveSource
from web.app.pages.live import phrases, seating, standings
from web.app.pages.live.news import News, cost_of_taking_over
from web.app.platform import attention
from web.app.rules_form import fields
from web.app.store import settings
from web.app.table.covers import onward
from web.app.text.i18n import _, join_names
from web.app.ui import stage
from web.app.ui.icons import icon
from web.app.ui.markup import Child, h
from web.app.ui.screen import button


class AtTable(LiveSource):
    def __init__(self, news: News, message: HostMessage, snapshot: Snapshot) -> None:
        super().__init__(news.connection, message, snapshot)
        self._news = news

    @property
    def moved_on(self) -> HostMessage | None:
        """The table's present, while this player still reads the last result."""
        latest = self.connection.visit.message
        return latest if latest and latest.position.run != self.message.run else None

    def news(self) -> Child:
        if latest := self.moved_on:
            begun = latest.snapshot and _("%(name)s has started another match.", name=latest.host)
            return self._news.render(latest, begun or None)
        message = self.message
        if message.dealing:
            return self._news.render(message)
        ready = [message.chairs[seat].person.name for seat in message.ready]
        keen = [each.person.name for each in (*message.chairs, *message.onlookers) if each.asks]
        line = ""
        if keen and self.snapshot.view.over:
            line = _("For another match: %(names)s", names=join_names(keen))
        elif ready:
            line = _("Ready: %(names)s", names=join_names(ready))
        return self._news.render(message, line, phrases.opener("icon-only"))

    def prompt(self) -> str:
        return cost_of_taking_over() if self.connection.visit.may_take_over else super().prompt()

    def again(self) -> Child:
        return standings.wins_this_evening(self.connection.visit.ledger), self._onward()

    def _onward(self) -> Child:
        if latest := self.moved_on:
            return onward(_("Join the match") if latest.snapshot else _("To the table"), "rematch")
        if self.connection.visit.host:
            return button(_("New match"), "reopen"), onward(_("Rematch"), "rematch")
        if self.playing and not self.message.chairs[self.message.seat].asks:
            return onward(phrases.wording("again"), "rematch")
        return h("p", _("%(name)s can start a rematch.", name=self.message.host))

    def menu(self) -> Child:
        host = self.connection.visit.host
        hosting = bool(host) and not self.snapshot.view.over
        may_pass_on = bool(host and host.heirs()) and not self.message.dealing
        return (
            phrases.opener(),
            button((icon("people"), _("Players")), "people"),
            button((icon("share"), _("Invite friends")), "invite"),
            self.message.standing == "watching"
            and button((icon("plus"), _("Join the table")), "ask", SIT),
            h("a.button", icon("home"), _("Home"), href="../"),
            may_pass_on and button((icon("next"), _("Hand the table over")), "heirs"),
            hosting and button((icon("pause"), _("End this match")), "end-match"),
            seating.way_out(),
            attention.can_vibrate()
            and fields.check("vibrate", _("Vibrate on my turn"), settings.get("vibrate") == "on"),
            attention.can_notify()
            and fields.check("notify", _("Notify me of my turn"), settings.get("notify") == "on"),
        )

    def do_vibrate(self, on: bool) -> None:
        settings.change("vibrate", "on" if on else "off")

    async def do_notify(self, on: bool) -> None:
        settings.change("notify", "on" if on else "off")
        stage.refresh()
        if on and not await attention.may_notify():
            settings.change("notify", "off")
            stage.notify(_("The browser does not allow notifications. See its settings."))
