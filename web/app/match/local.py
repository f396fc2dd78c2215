"""A session on this device, as a source: it runs the bots, passes the device round, and saves."""

import asyncio
from collections.abc import Awaitable, Callable

from engine.errors import IllegalAction
from engine.formats import record
from engine.session import own_score
from engine.session.device import Device
from engine.session.pace import Pacer
from engine.session.session import HINT, Session
from engine.session.sitting import Sitting
from web.app.coach import examiner, thinker
from web.app.glossary import subtitles
from web.app.match.source import Source
from web.app.platform import inputs
from web.app.store import saves, settings, storage
from web.app.table import narration
from web.app.table.covers import onward, sheet
from web.app.table.pace import pace
from web.app.text.i18n import _
from web.app.ui import saving, stage
from web.app.ui.deck import Deck
from web.app.ui.icons import icon
from web.app.ui.markup import Child, h
from web.app.ui.screen import button

_BREATH = 0.01  # for the browser to finish a frame, before a bot takes the processor


class LocalSource(Source):
    sitting: Sitting

    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.people, self.seed = sitting, sitting.people, sitting.bot_seed
        self.session = Session(sitting)
        self.device, self.pacer = Device(self.session), Pacer(self.session)
        self.save = saves.Save(saves.slot_of(sitting))
        self.snapshot = self.device.snapshot()
        examiner.resume()

    def portraits(self) -> dict[int, str]:
        return {self.people[0]: settings.get("portrait")}

    def bots(self) -> list[int]:
        return [seat for seat in range(len(self.sitting.seats)) if seat not in self.people]

    def submit(self, action: str, move_number: int) -> None:
        if action == HINT:
            self.session.hint(self.device.viewer, move_number)
            return None if self._store() else self.changed()
        try:
            self.device.submit(action, move_number)
        except IllegalAction as refusal:
            return self.refused(refusal)
        return self.carry_on()

    def do_reveal(self) -> None:
        self.device.pick_up()
        self.carry_on()

    def carry_on(self) -> None:
        """Save, drop whatever was being thought or shown, and go on from the match as it is."""
        stage.cancel_tasks()
        self._store()
        self.changed()

    def _store(self) -> bool:
        try:
            self.save.write(self.sitting)
        except storage.Conflict:
            self.snapshot = self.snapshot._replace(
                need="elsewhere", move_number=self.session.move_number, fresh=False
            )
            return False
        self.snapshot = self.device.snapshot()
        return True

    async def proceed(self, showing: Callable[[], Awaitable[None]]) -> bool:
        loop, need = asyncio.get_running_loop(), self.snapshot.need
        if need in ("monte", "elsewhere"):
            return await super().proceed(showing)
        if "expert" in self.sitting.seats:
            loop.call_later(0.1, thinker.warm_up)
        # Started now: a player may leave, and a bot may think, while the last card is gliding.
        filing = need == "match-over" and asyncio.shield(saving.file_finished())
        thinking = stage.spawn(self._think())
        await showing()
        shown_at = loop.time()
        await thinking
        if filing:
            await filing
        if self.pacer.action or need == "hand-over":
            await asyncio.sleep(self.pacer.due(shown_at, pace()) - loop.time())
            await stage.undisturbed()
        if self.pacer.action:
            self.pacer.move()
            self.device.look()
            self._store()
            return True
        if need != "move":
            await inputs.settled()
            self.device.put_down()
            self.snapshot = self.device.snapshot()
        return False

    async def _think(self) -> None:
        clock, capped = asyncio.get_running_loop().time, not self.sitting.origin.compared
        await asyncio.sleep(_BREATH)
        self.pacer.plan(clock())
        while turn := self.pacer.thinking:
            self.pacer.answer(turn, *await thinker.bot_action(turn, capped))

    def deal_ended(self) -> None:
        """On a shared device nothing says which of the people is its owner."""
        sitting, deal = self.sitting, len(self.sitting.match.results) - 1
        if len(self.people) == 1:
            source, view = record.dumps(sitting.match), self.snapshot.view
            left_out = *sitting.not_own(), *own_score.unjudged(view.game, sitting.origin.kind)
            examiner.submit(sitting.id, view, deal, self.people[0], source, left_out)

    def prompt(self) -> str:
        if self.snapshot.need == "hand-over":
            name = self.snapshot.view.names[self.session.awaited()[0]]
            return _("Pass the device to %(name)s", name=name)
        return (
            _("This match has gone on in another tab.") if self.snapshot.need == "elsewhere" else ""
        )

    def cover(self, deck: Deck) -> Child:
        """The view is an onlooker's: whoever still holds the device can read this."""
        title, view = h("h2", subtitles.line(self.prompt()), id="cover-title"), self.snapshot.view
        if self.snapshot.need == "elsewhere":
            return sheet(title, onward(_("Go on here"), "catch-up"))
        seat = self.session.awaited()[0]
        missed = view.events[self.sitting.seen[seat] :]
        story = missed and (h("h3", _("Since you last looked")), narration.log(view, deck, missed))
        reveal = onward(_("I am %(name)s: show my cards", name=view.names[seat]), "reveal")
        return sheet((title, story), reveal)

    def menu(self) -> Child:
        return (
            button((icon("share"), _("Share")), "share"),
            button((icon("plus"), _("New match")), "setup"),
            h("a.button", icon("home"), _("Save and leave"), href="../"),
            not self.sitting.finished
            and button((icon("trash"), _("Give up this match")), "abandon", style="danger"),
        )

    def again(self) -> Child:
        return button(_("New match"), "setup"), onward(_("Rematch"), "rematch")
