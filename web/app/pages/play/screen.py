"""A saved match on the match screen: the ways in and out, and the table shown before Python."""

import asyncio

from engine.games.match import Match
from engine.session.sitting import Sitting
from web.app.match.local import LocalSource
from web.app.match.screen import MatchScreen
from web.app.pages.play import early_table
from web.app.platform import address, loader
from web.app.rules_form import memory
from web.app.store import saves, settings, storage
from web.app.text import labels
from web.app.text.i18n import _
from web.app.ui import controls, router, second_bundle, stage
from web.app.ui.dialogs import Question
from web.app.ui.markup import Html

_HEAD_START = 1  # seconds in which the cards are dealt, before the worker starts for a par


def play(sitting: Sitting) -> None:
    """Put a sitting on the table, in place of whatever its slot holds."""
    screen = PlayScreen(sitting)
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

    def start() -> None:
        memory.keep_table(sitting)
        play(sitting)

    old = saves.load(saves.slot_of(sitting))
    if not old or old.finished:
        start()
        return
    on_a_form = stage.screen.state == "setup" and stage.started()
    if not on_a_form:
        play(old)
    game = labels.game_name(old.match.game)
    text = _("You have a match of %(game)s in progress. A new one takes its place.", game=game)
    no = _("Cancel") if on_a_form else _("Play on")
    stage.open(Question(_("Start a new match?"), text, _("New match"), start, no))


async def _find_par(sitting: Sitting) -> None:
    await asyncio.sleep(_HEAD_START)
    if await second_bundle.arrived():
        from web.app.coach import par

        par.work_out(sitting)


class PlayScreen(MatchScreen):
    source: LocalSource

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(LocalSource(sitting), self._return)
        self.sitting, self.save = sitting, self.source.save
        self._keeper = early_table.Keeper(self, self.source)
        self._early_taps: list[list[str]] = []

    def take_over(self, taps: list[list[str]]) -> None:
        """The page shows this position already, and these commands were tapped on it."""
        self.table.jump(view := self.snapshot.view)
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
        self.source.carry_on()
        if self.sitting.origin.day:
            stage.spawn(_find_par(self.sitting), lasting=True)

    def do_move(self, action: str) -> None:
        if self.held:
            self._early_taps = [["move", action]]
        else:
            self.table.do_move(action)

    def do_result(self) -> None:
        if self.sitting.origin.compared:
            settings.change("table", "")  # so that "To my table" does not lead back here
            router.go(router.Play(self.sitting, "result"))
        else:
            super().do_result()

    def do_rematch(self) -> None:
        old = self.sitting.match
        begin(Sitting(Match(old.game, old.options, None, old.names), self.sitting.seats))

    def do_catch_up(self) -> None:
        if not resume(self.save.slot):
            self.do_setup()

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

    def _return(self) -> None:
        self.do_catch_up()
        if isinstance(stage.screen, MatchScreen):
            stage.screen.ranking = self.ranking
