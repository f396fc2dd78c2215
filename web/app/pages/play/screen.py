"""The screen of a match on this device: its bar, its covers, and what its buttons do."""

import asyncio

from engine.games.match import Match
from engine.session.session import NEXT_DEAL, PLAY_ON, UNDO
from engine.session.sitting import Sitting
from web.app.coach.counting import CardsOut, aids
from web.app.coach.hints import hint
from web.app.pages.play import covers, early_table, menu
from web.app.pages.play.driver import Driver
from web.app.platform import address, loader
from web.app.rules_form import memory
from web.app.store import saves, settings, storage
from web.app.table import dialogs, scores
from web.app.table.table import Slots, deal_title
from web.app.text import labels
from web.app.text.i18n import _
from web.app.ui import controls, router, stage
from web.app.ui.decks import deck_for
from web.app.ui.dialogs import Question
from web.app.ui.markup import Child, Html, h
from web.app.ui.portraits import ANYONE
from web.app.ui.screen import Screen, button, tool


def play(sitting: Sitting) -> None:
    """Put a sitting on the table, in place of whatever its slot holds."""
    screen = MatchScreen(sitting)
    if (taps := loader.early_table()) is None:
        stage.show(screen)
    else:
        screen.take_over(taps)


def resume(slot: str) -> bool:
    if sitting := saves.load(slot):
        play(sitting)
    return bool(sitting)


def begin(sitting: Sitting) -> None:
    """Like `play`, but ask before replacing an unfinished match."""
    old = saves.load(saves.slot_of(sitting))
    if not old or old.finished:
        play(sitting)
        return
    on_a_form = stage.screen.state == "setup" and stage.started()
    if not on_a_form:
        play(old)
    game = labels.game_name(old.match.game)
    text = _("You have a match of %(game)s in progress. A new one takes its place.", game=game)
    no = _("Cancel") if on_a_form else _("Play on")
    stage.open(Question(_("Start a new match?"), text, _("New match"), lambda: play(sitting), no))


class MatchScreen(Screen):
    state = "waiting"

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.driver = Driver(sitting, deck_for(sitting.match.rules), self)
        self.table, self.save = self.driver.table, self.driver.save
        self.parts = (self.table,)
        self.ranking = False  # shown after the last deal's own summary
        self._hinted: tuple[int, int] | None = None
        self._keeper = early_table.Keeper(self.driver)
        self._early_taps: list[list[str]] = []

    def take_over(self, taps: list[list[str]]) -> None:
        """The page shows this position already, and these commands were tapped on it."""
        self.table.jump(view := self.driver.device.view())
        self._early_taps = taps
        self.held = view.to_move in (view.seat, None)
        stage.take_over(self, "#app .table")

    def drawn(self, markup: Html) -> None:
        self._keeper.note(markup)
        if self._early_taps:
            asyncio.get_running_loop().call_soon(self._carry_out, self._early_taps)
            self._early_taps = []

    def _carry_out(self, taps: list[list[str]]) -> None:
        controls.command(*taps[0])
        if taps[1:] and taps[1][0] == "move" and self.table.can_move:
            controls.command(*taps[1])

    def entered(self) -> None:
        self.table.entered()
        address.set_fragment()
        if settings.get("table") != self.save.slot:
            settings.change("table", self.save.slot)
        if self.sitting.bots_changed:
            stage.notify(
                _("The computer players have changed since this match began, and play differently.")
            )
        self.driver.carry_on()

    def render(self) -> Html:
        view, deck = self.table.view, self.table.deck
        self.table.portraits = self._portraits()
        strip = settings.get("aids") == "on" and view.seat >= 0 and aids(view, deck)
        bar = self._title(), tool("menu", _("Menu")), self._tools()
        return self.table.render(
            Slots(*bar, strip, self.driver.question, self._panel(), self._cover())
        )

    def _portraits(self) -> dict[int, str]:
        people = self.sitting.people
        bots = {seat: ANYONE for seat in range(self.table.view.players) if seat not in people}
        return bots | {people[0]: settings.get("portrait")}

    def _title(self) -> str:
        return deal_title(self.table.view.deal_number, self.sitting.deal_count)

    def _tools(self) -> Child:
        view, at_table = self.table.view, self.state in ("your-turn", "waiting")
        may_undo = self.state != "elsewhere" and self.sitting.undo_point() is not None
        talks = view.rules.talk and view.caller is not None and view.seat >= 0
        return (
            tool("undo", _("Undo"), aria_disabled=not may_undo, id="undo"),
            at_table
            and tool("hint", _("Hint"), aria_disabled=self.state != "your-turn", id="hint"),
            at_table and talks and tool("talk", _("Table talk"), id="talk"),
            self.table.tools(),
        )

    def _panel(self) -> Child:
        monte, asked = self.table.view.monte, self.driver.question
        if self.table.can_move or not (monte or asked):
            return None
        return h(
            "div.moves",
            monte and self.table.decision().move(monte, _("A monte")),
            asked and button(_("Play on"), "play-on", style="primary", data_focus=True),
        )

    def _cover(self) -> Child:
        view, deck = self.table.view, self.table.deck
        if self.state == "hand-over":
            seat = self.driver.session.awaited()[0]
            return covers.hand_over(view, deck, seat, self.sitting.seen[seat])
        if self.state == "elsewhere":
            return covers.elsewhere()
        if self.state == "match-over" and self.ranking:
            return covers.match_end(view, self.table.portraits)
        if self.state in ("deal-over", "match-over"):
            return covers.deal_end(view, deck, self.sitting.finished, self.table.portraits)
        return None

    def do_move(self, action: str) -> None:
        if self.held:
            self._early_taps = [["move", action]]
        else:
            self.table.do_move(action)

    def do_reveal(self) -> None:
        self.driver.pick_up()

    def do_play_on(self) -> None:
        self.driver.submit(PLAY_ON)

    def do_next_deal(self) -> None:
        self.driver.submit(NEXT_DEAL)
        stage.announce(self._title())

    def do_undo(self) -> None:
        match, point = self.sitting.match, self.sitting.undo_point()
        if point is None or (seat := match.deals[-1].choosers[point]) == self.driver.device.viewer:
            self._undo()
        else:
            stage.open(menu.take_back(match.names[seat], self._undo))

    def _undo(self) -> None:
        self.ranking = False
        self.driver.submit(UNDO)
        stage.announce(_("The move is taken back."))

    def do_result(self) -> None:
        if self.sitting.origin.compared:
            settings.change("table", "")  # so that "To my table" does not lead back here
            router.go(router.Play(self.sitting, "result"))
        else:
            self.ranking = True
            stage.announce(scores.winners(self.table.view))

    def do_rematch(self) -> None:
        old = self.sitting.match
        begin(Sitting(Match(old.game, old.options, None, old.names), self.sitting.seats))

    def do_catch_up(self) -> None:
        if not resume(self.save.slot):
            self.do_setup()

    def do_menu(self) -> None:
        match, people = self.sitting.match, self.sitting.people
        bots = [name for seat, name in enumerate(match.names) if seat not in people]
        stage.open(menu.match_menu(labels.game_name(match.game), self.sitting.finished, bots))

    def do_talk(self) -> None:
        stage.open(dialogs.talk(self.table.view))

    def do_setup(self) -> None:
        memory.keep_table(self.sitting)
        address.follow(f"setup={self.sitting.match.game}")

    def do_abandon(self) -> None:
        def give_up() -> None:
            stage.cancel_tasks()
            try:
                self.save.discard()
            except storage.Conflict:
                stage.notify(_("This match has already ended in another tab. Nothing was deleted."))
            early_table.forget()
            self.do_setup()

        text = _("The match will be deleted. This cannot be undone.")
        stage.open(Question(_("Give up this match?"), text, _("Give up this match"), give_up))

    async def do_hint(self) -> None:
        position = self.driver.session.move_number, self.table.view.seat
        self.table.note = _("Thinking…")
        stage.refresh()
        action, reason = await hint(self.table.view, self.table.deck, self.sitting.bot_seed)
        if position != self._hinted:  # asking twice gives the same hint
            self._hinted = position
            self.sitting.hints += 1
            self.driver.saved()
        self.table.point_at(action, reason)
        stage.announce(reason)

    def do_cards_out(self) -> None:
        stage.open(CardsOut(self.table.view, self.table.deck))

    def do_review(self, seat: str = "") -> None:
        match, people = self.sitting.match, self.sitting.people
        if len(people) > 1 and not seat:
            stage.open(menu.whose_review(match.names, people))
        else:
            deal, whose = len(match.deals) - 1, int(seat or people[0])
            router.go(router.Review(match, deal, whose, self._return))

    def _return(self) -> None:
        self.do_catch_up()
        if isinstance(stage.screen, MatchScreen):
            stage.screen.ranking = self.ranking

    def do_share(self) -> None:
        router.go(router.Share(self.sitting, self.table.anchor))
