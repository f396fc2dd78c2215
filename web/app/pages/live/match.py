"""The table during a live match: its bar, its covers, and what their buttons do."""

from collections.abc import Callable

from engine.games.seats import NOBODY
from engine.live.messages import HINT, SIT, Letter, Scene
from engine.session.session import NEXT_DEAL, UNDO
from engine.session.sitting import Sitting
from web.app.coach.counting import CardsOut, aids
from web.app.coach.hints import hint
from web.app.pages.live import wording
from web.app.pages.live.connection import Connection
from web.app.pages.live.presenter import Presenter
from web.app.store import settings
from web.app.table import covers, dialogs, scores
from web.app.table.table import Slots, deal_title
from web.app.text.i18n import _, join_names
from web.app.ui import stage
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button, tool


class LiveMatch:
    def __init__(
        self, connection: Connection, letter: Letter, scene: Scene, failed: Callable[[], None]
    ) -> None:
        self.connection = connection
        self.presenter = Presenter(letter, scene, self._tapped, failed)
        self.table = self.presenter.table
        self.finished: Sitting | None = None
        self.ranking = False  # shown after the last deal's own summary

    @property
    def state(self) -> str:
        presenter = self.presenter
        return "waiting" if presenter.state == "deal-over" and presenter.ready else presenter.state

    def render(self) -> Html:
        view, letter = self.table.view, self.presenter.letter
        counting = letter.terms.hints and settings.get("aids") == "on" and view.seat != NOBODY
        slots = Slots(
            deal_title(view.deal_number, view.deal_count),
            tool("menu", _("Menu")),
            self._tools(),
            (counting and aids(view, self.table.deck), self._news()),
            self._prompt(),
            self._panel(),
            self._cover(),
        )
        return self.table.render(slots)

    def _tools(self) -> Child:
        view, presenter = self.table.view, self.presenter
        terms, playing = presenter.letter.terms, presenter.playing and view.to_move is not None
        return playing and (
            terms.undo
            and tool("undo", _("Undo"), aria_disabled=not presenter.scene.may_undo, id="undo"),
            terms.hints
            and tool("hint", _("Hint"), aria_disabled=self.state != "your-turn", id="hint"),
            view.rules.talk
            and view.caller is not None
            and tool("talk", _("Table talk"), id="talk"),
        ), self.table.tools()

    def _news(self) -> Child:
        """The one thing most worth saying about the table, with what can be done about it."""
        letter, host = self.presenter.letter, self.connection.host
        asking = host and [
            each.person.name
            for each in host.room.onlookers
            if each.plays and each.key not in host.away and host.room.bot_seats()
        ]
        away = [chair.person.name for chair in letter.chairs if chair.sitter == "away"]
        decide = bool(host) and button(_("Players"), "people")
        line: Child
        if trouble := self.connection.trouble:
            line = wording.trouble(trouble, letter)
        elif self.presenter.aid:
            line = self.presenter.aid
        elif letter.seat != NOBODY and not self.presenter.playing:
            line = h("span", _("The computer is playing for you.")), _sit(_("Take my seat back"))
        elif asking:
            line = h("span", _("%(name)s would like to play.", name=asking[0])), decide
        elif away:
            line = h("span", _("Not connected: %(names)s", names=join_names(away))), decide
        elif letter.standing == "asking":
            line = _("You are watching, until %(name)s gives you a seat.", name=letter.host)
        else:
            line = None
        # For the stylesheet, which moves and dims the seats.
        marks = [f".away-{n}" for n, chair in enumerate(letter.chairs) if chair.sitter == "away"]
        marks += [".watching"] * (letter.seat == NOBODY)
        return h("div.live-news" + "".join(marks), line, role="status", id="live-news")

    def _prompt(self) -> str:
        letter, view = self.presenter.letter, self.table.view
        if self.presenter.scene.holding:
            return wording.monte_wait()
        if self.connection.trouble == "silence":
            return wording.waiting_for(letter.host)
        if view.to_move is not None and letter.chairs[view.to_move].sitter == "away":
            return wording.waiting_for(view.names[view.to_move])
        return ""

    def _panel(self) -> Child:
        monte = self.presenter.playing and self.table.view.monte
        if self.table.can_move or not monte:
            return None
        return h("div.moves", self.table.decision().move(monte, _("A monte")))

    def _cover(self) -> Child:
        presenter, table = self.presenter, self.table
        if presenter.state not in ("deal-over", "match-over"):
            return None
        news = self._news()
        if presenter.state == "deal-over":
            waits = h("p", _("The next deal starts when everyone is ready."))
            onward = covers.onward(_("Next deal"), "next-deal")
            footer = onward if presenter.playing and not presenter.ready else waits
            return covers.deal_end(table.view, table.deck, table.portraits, (news, footer))
        looks_back = bool(self.finished) and (
            button(_("Review"), "review"),
            button(_("Share"), "share"),
        )
        if self.connection.host:
            again: Child = button(_("New match"), "reopen"), covers.onward(_("Rematch"), "rematch")
        else:
            again = h("p", _("%(name)s can start a rematch.", name=presenter.letter.host))
        if self.ranking:
            return covers.match_end(table.view, table.portraits, (news, looks_back, again))
        result = covers.onward(_("See the result"), "result")
        return covers.deal_end(table.view, table.deck, table.portraits, (news, looks_back, result))

    def _tapped(self, action: str) -> None:
        view = self.table.view
        if self.table.can_move or (self.presenter.playing and action in view.interjections):
            if action in view.legal:
                self.table.marked = (action,)  # until the host has answered
            self._ask(action)
        elif view.to_move != view.seat:
            self.table.note = _("Wait: it is not your turn.")

    def _ask(self, action: str) -> None:
        self.connection.ask(action, self.presenter.shown)

    def do_next_deal(self) -> None:
        self._ask(NEXT_DEAL)

    def do_undo(self) -> None:
        self.connection.ask(UNDO, self.presenter.scene.frames[-1].move_number)

    def do_result(self) -> None:
        self.ranking = True
        stage.announce(scores.winners(self.table.view))

    def do_talk(self) -> None:
        stage.open(dialogs.talk(self.table.view))

    def do_cards_out(self) -> None:
        stage.open(CardsOut(self.table.view, self.table.deck))

    async def do_hint(self) -> None:
        view = self.table.view
        self._ask(HINT)
        self.table.note = _("Thinking…")
        stage.refresh()
        action, reason = await hint(view, self.table.deck, seed=0)
        if self.table.view.legal == view.legal:
            self.table.point_at(action, reason)
            stage.announce(reason)


def _sit(label: str) -> Html:
    return button(label, "ask", SIT, "primary")
