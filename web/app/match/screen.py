"""The screen of a match in play. It shows its source's snapshots, and passes the taps on."""

import asyncio
from collections.abc import Callable

from engine.errors import IllegalAction
from engine.games.seats import NOBODY
from engine.session import own_score
from engine.session.session import HINT, NEXT_DEAL, PLAY_ON, UNDO
from web.app.coach.counting import CardsOut, aids
from web.app.coach.hints import hint
from web.app.match import menu
from web.app.match.source import Source
from web.app.platform import inputs, timers
from web.app.store import settings
from web.app.table import covers, outcome, scores
from web.app.table.table import Slots, Table
from web.app.text.i18n import _
from web.app.ui import router, stage
from web.app.ui.decks import deck_for
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Screen, button, tool

_STATES = {"others": "waiting", "last-look": "waiting", "move": "your-turn", "monte": "your-turn"}


class MatchScreen(Screen):
    """`back` opens it again, after a review."""

    def __init__(self, source: Source, back: Callable[[], object]) -> None:
        self.source, self.back, self.snapshot = source, back, source.snapshot
        source.changed, source.refused = self.follow, self._refuse
        self.table = Table(self.snapshot.view, deck_for(self.snapshot.view.rules), self._tapped)
        self.table.anchor = source.people[0] if source.people else self.table.anchor
        self.parts = (self.table, source)
        self.need = ""  # the snapshot's, once all that led to it has been shown
        self.ranking = False  # shown after the last deal's own summary
        self.shown = -1  # the number of the position on the screen, which a tap answers
        self._running: asyncio.Future[None] | None = None
        self._offered: object = None
        self._before_dealing()

    @property
    def state(self) -> str:  # type: ignore[override]
        waits = not self.need or (self.source.playing and self.source.awaits_deal())
        return "waiting" if waits else _STATES.get(self.need, self.need)

    # Following the source

    def follow(self) -> None:
        """A new position is drawn at once, over whatever was still being shown."""
        if self.source.snapshot.need != self.need:
            self.need, self.table.can_move = "", False
        self.frozen = False
        if not self._only_talk() and self._show():
            self.stop()
            self.frozen = True
        else:
            stage.refresh()
        if not self.need and (not self._running or self._running.done()):
            self._running = stage.spawn(self.run())

    def stop(self) -> None:
        if self._running:
            self._running.cancel()
        self._running = None

    def _only_talk(self) -> bool:
        """Another's phrase does not sweep a trick away."""
        old, new = self.snapshot.view, self.source.snapshot.view
        news = self.table.lingering and new.events[len(old.events) :]
        return bool(news and all(each.kind == "say" and each.seat != new.seat for each in news))

    def _show(self) -> bool:
        """Put the source's snapshot on the table. False if it has that position already."""
        old, new = self.snapshot, self.source.snapshot
        self.snapshot, table = new, self.table
        reseated = (old.view.seat, old.view.names) != (new.view.seat, new.view.names)
        cut = reseated or old.undos != new.undos
        if not cut and old.move_number == new.move_number and self._running:
            return False
        self.need = ""
        if cut:
            self._offered = None
            table.jump(new.view)
        elif old.move_number != new.move_number:
            self._before_dealing()
        table.display(new.view)
        if new.undos > old.undos:
            stage.announce(_("The move is taken back."))
        elif old.view.to_move is None and new.view.to_move is not None:
            stage.announce(table.title())
        return True

    def _before_dealing(self) -> None:
        """A deal starts from an empty hand, so that the dealing is shown."""
        if self.snapshot.fresh:
            self.table.jump(self.snapshot.view._replace(events=(), hand=()))

    async def run(self) -> None:
        await timers.drawn()  # the player's own move, which no bot's thinking may hold up
        self.frozen = False
        while not self.need:
            self.shown = self.snapshot.move_number
            if await self.source.proceed(self.table.dwell):
                self._show()
                continue
            await inputs.settled()
            self._show()
            if self.snapshot.move_number == self.shown:
                self._rest()

    def _rest(self) -> None:
        """All has been shown: say what the table waits for."""
        view, need = self.snapshot.view, self.snapshot.need
        self.need = need
        if need == "move":
            self._offer_turn()
        elif view.to_move is None and need != "elsewhere":
            stage.tell(outcome.spoken(view))
            self.source.deal_ended()
        elif need != "others":
            if need == "hand-over":
                stage.hush()
            self.source.alert()
            stage.tell(self._prompt())

    def _offer_turn(self) -> None:
        view = self.snapshot.view
        turn = len(view.results), [event for event in view.events if event.kind != "say"]
        if turn == self._offered:  # talk brings a new position, but not a new turn
            self.table.can_move = True
            return stage.refresh()
        self._offered = turn
        self.source.alert()
        return self.table.offer_turn()

    def _refuse(self, refusal: IllegalAction) -> None:
        self.frozen = False
        self.table.refuse(refusal)
        stage.refresh()

    # The markup

    def render(self) -> Html:
        source, view = self.source, self.table.view
        self.table.portraits = source.portraits()
        counting = source.hints and settings.get("aids") == "on" and view.seat != NOBODY
        strip = counting and aids(view, self.table.deck), source.news()
        bar = self.table.title(), tool("menu", _("Menu")), self._tools()
        return self.table.render(Slots(*bar, strip, self._prompt(), self._panel(), self._cover()))

    def _tools(self) -> Child:
        source = self.source
        at_table = self.need in ("", *_STATES)
        may_undo = self.need != "elsewhere" and source.snapshot.undoable != NOBODY
        return source.playing and (
            source.undo and tool("undo", _("Undo"), aria_disabled=not may_undo, id="undo"),
            at_table
            and source.hints
            and tool("hint", _("Hint"), aria_disabled=self.state != "your-turn", id="hint"),
            at_table and self.table.scene.talks and tool("talk", _("Table talk"), id="talk"),
        ), self.table.tools()

    def _prompt(self) -> str:
        if self.need in ("monte", "last-look"):
            return self.table.scene.window_question()
        return self.source.prompt() if self.need else self._before_hand_over()

    def _before_hand_over(self) -> str:
        """The last move, in place of whose turn it is: that would invite a look at these cards."""
        table, view = self.table, self.table.view
        waits = view.seat not in (NOBODY, view.to_move) and view.to_move in self.source.people
        if not (waits and view.events) or table.lingering or table.moment:
            return ""
        return table.scene.sentence(view.events[-1])

    def _panel(self) -> Child:
        monte, asked = self.source.playing and self.table.interjection(), self.need == "monte"
        if self.table.can_move or not (monte or asked):
            return None
        play_on = asked and button(_("Play on"), "play-on", style="primary", data_focus=True)
        return h("div.moves", monte, play_on)

    def _cover(self) -> Child:
        source, table, view = self.source, self.table, self.table.view
        if self.need in ("hand-over", "elsewhere"):
            return source.cover(table.deck)
        if self.need not in ("deal-over", "match-over"):
            return None
        looks_back = source.sitting is not None and not view.results[-1].void
        footer = (
            source.news(),
            looks_back
            and (
                button(_("Review"), "review"),
                button(_("Share"), "share"),
            ),
        )
        if self.need == "match-over" and self.ranking:
            return covers.match_end(view, table.portraits, (footer, source.again()))
        if self.need == "match-over":
            onward = covers.onward(_("See the result"), "result")
        elif source.awaits_deal():
            onward = h("p", _("The next deal starts when everyone is ready."))
        else:
            # At a live table the summary stays until the others are ready too.
            clears = bool(source.people) and "#cover"
            onward = covers.onward(_("Next deal"), "next-deal", data_clears=clears)
        return covers.deal_end(view, table.deck, table.portraits, (footer, onward))

    # Commands

    def _tapped(self, action: str) -> None:
        view = self.table.view
        if self.need not in ("", *_STATES):
            return
        if self.table.can_move or (self.source.playing and action in view.interjections):
            if action in view.legal:
                self.table.sent = action
            self.source.submit(action, self.shown)
        elif self.state == "waiting" and view.to_move != view.seat:
            self.table.note = _("Wait: it is not your turn.")

    def do_play_on(self) -> None:
        self.source.submit(PLAY_ON, self.shown)

    def do_next_deal(self) -> None:
        self.source.submit(NEXT_DEAL, self.shown)

    def do_undo(self) -> None:
        view, seat = self.table.view, self.source.snapshot.undoable
        if seat in (NOBODY, view.seat):
            self._undo()
        else:
            stage.open(menu.take_back(view.names[seat], self._undo))

    def _undo(self) -> None:
        self.ranking = False
        self.source.submit(UNDO, self.shown)

    def do_result(self) -> None:
        self.ranking = True
        stage.announce(scores.winners(self.table.view))

    def do_menu(self) -> None:
        stage.open(menu.Menu(self.source))

    def do_talk(self) -> None:
        stage.open(self.table.scene.talk())

    def do_cards_out(self) -> None:
        stage.open(CardsOut(self.table.view, self.table.deck))

    async def do_hint(self) -> None:
        view, number = self.table.view, self.shown
        asked = own_score.narrowed(view) if self._daily() else view
        self.table.note = _("Thinking…")
        stage.refresh()
        action, reason = await hint(asked, self.table.deck, self.source.seed)
        if (self.table.view.hand, self.table.view.legal) == (view.hand, view.legal):
            self.source.submit(HINT, number)
            self.table.point_at(action, reason)
            stage.announce(reason)

    def do_review(self, seat: str = "") -> None:
        if not (sitting := self.source.sitting):
            return
        if len(self.source.people) > 1 and not seat:
            stage.open(menu.whose_review(sitting.match.names, self.source.people))
        else:
            deal, whose = len(sitting.match.deals) - 1, int(seat or self.table.anchor)
            router.go(router.Review(sitting.match, deal, whose, self.back, not self._daily()))

    def _daily(self) -> bool:
        return bool(self.source.sitting and self.source.sitting.origin.day)

    def do_share(self) -> None:
        if self.source.sitting:
            router.go(router.Share(self.source.sitting, self.table.anchor))
