"""Steps a table through a recorded deal, for the replay and the coach's review."""

import asyncio

from engine.formats.link.kinds import Replay
from engine.games.seats import NOBODY
from engine.games.view import Event
from web.app.table import glides
from web.app.table.pace import pace
from web.app.table.scene import scene_of
from web.app.table.table import Table
from web.app.text.i18n import _, in_turn
from web.app.ui import stage
from web.app.ui.deck import Deck
from web.app.ui.markup import Html, h
from web.app.ui.screen import tool

_QUICKEST = 0.3  # seconds a move: a replay with no waits could not be followed


class Stepper:
    """Its table shows `match.deals[deal]` after `step` moves. It runs on through `deals`."""

    def __init__(self, start: Replay, deals: range, deck: Deck) -> None:
        self.match, self.seat, self.deal, self.step, self.open_hands = start
        self.deals = deals
        self.news: tuple[Event, ...] = ()  # what the last move brought about
        self.playing: asyncio.Future[None] | None = None
        self.table = Table(self.match.view(self.seat), deck)
        self.go_to(self.step)

    def here(self) -> Replay:
        return Replay(self.match, self.seat, self.deal, self.step, self.open_hands)

    @property
    def steps(self) -> int:
        return len(self.match.deals[self.deal].moves)

    def go_to(self, step: int) -> None:
        self.step = step = max(0, min(step, self.steps))
        position = self.match.rewound(self.deal, max(0, step - 1))
        before = len(position.deals[-1].log) if step else 0
        if step:
            position.apply(self.match.deals[self.deal].moves[step - 1])
        self.table.jump(
            position.open_view(self.seat) if self.open_hands else position.view(self.seat)
        )
        self.news = self.table.view.events[before:]
        if any(event.kind == "trick" for event in self.news):
            self.table.lingering = self.table.view.tricks[-1]

    def story(self) -> str:
        """The last move in words, by name: the reader is not the one in the seat."""
        scene = scene_of(self.table.view._replace(seat=NOBODY), self.table.deck)
        told = [scene.sentence(event) for event in self.news if event.kind != "drew"]
        if scene.view.phase == "done" and (verdict := scene.verdict()):
            return in_turn(*told[-1:], in_turn(verdict, ".", between=""))
        return in_turn(*told[-2:])

    def controls(self) -> Html:
        playing = self.playing is not None
        place = _("Move %(number)s of %(count)s", number=self.step, count=self.steps)
        return h(
            "div.transport",
            tool(
                "step-back",
                _("Previous move"),
                "back",
                data_key="ArrowLeft",
                aria_disabled=not self.has_previous(),
            ),
            tool(
                "autoplay",
                _("Pause") if playing else _("Play by itself"),
                "pause" if playing else "play",
            ),
            tool(
                "step",
                _("Next move"),
                "next",
                data_key="ArrowRight",
                data_focus=True,
                aria_disabled=not self.has_next(),
            ),
            h(
                "input",
                type="range",
                min=0,
                max=self.steps,
                value=self.step,
                data_input="scrub",
                aria_label=_("Move"),
                aria_valuetext=place,
            ),
            h("span", f"{self.step}/{self.steps}", aria_hidden=True),
            id="transport",
        )

    def has_previous(self) -> bool:
        return self.step > 0 or self.deal - 1 in self.deals

    def has_next(self) -> bool:
        return self.step < self.steps or self.deal + 1 in self.deals

    def advance(self, by: int) -> None:
        if 0 <= self.step + by <= self.steps:
            self.go_to(self.step + by)
        elif self.deal + by in self.deals:
            self.deal += by
            self.go_to(0 if by > 0 else self.steps)

    def pause(self) -> None:
        if self.playing:
            self.playing.cancel()
        self.playing = None

    def entered(self) -> None:
        self.table.entered()
        self.pause()  # its task ended when this screen was last left

    def _forward(self) -> None:
        self.advance(1)
        stage.refresh()
        stage.announce(self.story())
        scene = self.table.scene
        for event in filter(scene.glide, self.news if pace().glide else ()):
            glides.show(scene, event, glides.origin(scene, event), pace().glide)

    async def _play(self) -> None:
        while self.has_next():
            await stage.undisturbed()
            self._forward()
            long = self.table.lingering or self.step == self.steps
            await asyncio.sleep(max(_QUICKEST, pace().read if long else pace().pause))
        self.playing = None
        stage.refresh()

    def do_step(self) -> None:
        self.pause()
        self._forward()

    def do_step_back(self) -> None:
        self.pause()
        self.advance(-1)
        stage.announce(self.story())

    def do_scrub(self, step: str) -> None:
        self.pause()
        self.go_to(int(step))

    def do_autoplay(self) -> None:
        if self.playing:
            self.pause()
            return
        if not self.has_next():
            self.go_to(0)
        self.playing = stage.spawn(self._play())
